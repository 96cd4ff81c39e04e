"""A game and its review in a player's words, for the page and the command alike. People count deals from 1."""

from collections.abc import Iterator

from cards.estimates import Estimate
from cards.euchre.advice.wording import action_label
from cards.euchre.game.position import UNSEEN_DISCARD
from cards.euchre.player.styles import Company
from cards.euchre.records.game import Game, RecordedDeal, UnreadDeal, player_at
from cards.euchre.records.results import GameDecision, GameReview


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def in_100(cost: Estimate) -> str:
    places = 1 if cost.stderr >= 0.0005 else 2
    return f"{100 * cost.mean:.{places}f} ± {100 * cost.stderr:.{places}f}" if cost.mean else "0"


def signed_in_100(change: float) -> str:
    return f"{round(100 * change):+d}".replace("-", "−").replace("+0", "0")


def played_label(decision: GameDecision) -> str:
    return "Discard" if decision.played == UNSEEN_DISCARD else action_label(decision.view, decision.played)


def best_label(decision: GameDecision) -> str:
    return action_label(decision.view, decision.best or decision.played)


def mistake_words(game: Game, decision: GameDecision) -> str:
    return (
        f"{game.players[decision.player]} chose “{played_label(decision)}”, where “{best_label(decision)}” "
        f"wins {in_100(decision.estimate)} more games in 100."
    )


def deal_words(game: Game, deal: RecordedDeal | UnreadDeal) -> str:
    """Who named trumps, and what came of it."""
    if isinstance(deal, UnreadDeal):
        return f"Not read. {deal.problem}"
    position, points = deal.position, deal.points
    if position.maker is None:
        return "The record stops in the bidding." if points is None else "All four passed twice."
    call = action_label(position.first(len(position.bids) - 1), position.bids[-1][1])
    ending = f"{game.team_name(points < 0)} scored {abs(points)}." if points else "The record stops before the end."
    return f"{game.players[player_at(position.maker, deal.dealer)]}: “{call}”. {ending}"


def result_words(game: Game) -> str:
    high, low = sorted(game.score, reverse=True)
    if high == low:
        return f"The record ends at {high}–{low}."
    leaders = game.team_name(game.score[1] == high)
    return f"{leaders} won {high}–{low}." if game.is_over_at(game.score) else f"{leaders} lead {high}–{low}."


def account_words(review: GameReview, team: int) -> str:
    account = review.account(team)
    return (
        f"{review.game.team_name(team)} went from a {account.start:.0%} chance to {account.end:.0%}: "
        f"the cards {signed_in_100(account.cards)}, own choices {signed_in_100(-account.own_choices.mean)}, "
        f"opponents' choices {signed_in_100(account.their_choices.mean)}."
    )


def table_words(game: Game, company: Company) -> str:
    who = f"All four are taken to be {company.partner} players"
    if company.partner != company.opponents:
        who = f"{game.team_name(0)} are taken to be {company.partner} players, and the others {company.opponents}"
    return f"{who}." if company.donate else f"{who}, who never order up merely to block a loner."


def cautions(game: Game) -> Iterator[str]:
    """What the review had to leave out."""
    yield from game.notes
    if unscored := [str(place) for place, deal in enumerate(game.deals[:-1], 1) if deal.points is None]:
        yield (
            f"The points of deal{'s' * (len(unscored) > 1)} {', '.join(unscored)} are not known. "
            "Later deals are judged at the score without them."
        )
