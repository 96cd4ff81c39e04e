"""A game and its review in a player's words, for the page and the command alike. People count deals from 1."""

from collections.abc import Iterator, Sequence
from math import hypot

from cards.estimates import Estimate
from cards.euchre.advice.decision_costs import cost_of
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.wording import action_label
from cards.euchre.game.gap_filling import FORGOTTEN
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.records.game import BareDeal, Game, GameDeal, RecordedDeal, Result, player_at
from cards.euchre.records.results import GameDecision, GameReview


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def cost_unit(game: Game) -> str:
    return "points" if game.in_points else "games in 100"


def cost_figure(game: Game, cost: Estimate) -> str:
    """In the game's `cost_unit`."""
    scale, places = (1, 2) if game.in_points else (100, 1 if cost.stderr >= 0.0005 else 2)
    return f"{scale * cost.mean:.{places}f} ± {scale * cost.stderr:.{places}f}" if cost.mean else "0"


def change_figure(game: Game, change: float) -> str:
    rounded = round(change, 1) if game.in_points else round(100 * change)
    return f"{rounded:+g}".replace("-", "−") if rounded else "0"


def standing_figure(game: Game, standing: float) -> str:
    if not game.in_points:
        return f"{standing:.0%}"
    return f"{standing:.0f}" if game.rules.total_points else change_figure(game, standing)


def standing_name(game: Game) -> str:
    """What `GameReview.standings` measure."""
    return "points" if game.rules.total_points else "lead" if game.in_points else "chance"


def played_label(decision: GameDecision) -> str:
    if decision.played in (UNSEEN_DISCARD, FORGOTTEN):
        return "Discard" if decision.played == UNSEEN_DISCARD else "A card not remembered"
    return action_label(decision.outline, decision.played)


def best_label(decision: GameDecision) -> str:
    return action_label(decision.outline, decision.best or decision.played)


def mistake_words(game: Game, decision: GameDecision) -> str:
    figure = cost_figure(game, decision.estimate)
    gain = f"is worth {figure} points more" if game.in_points else f"wins {figure} more games in 100"
    return f"{game.players[decision.player]} chose “{played_label(decision)}”, where “{best_label(decision)}” {gain}."


def retry_words(game: Game, view: Position, found: Evaluation, choice: str, played: str) -> str:
    """The verdict on a second try at a decision, in which the game's choice was `played`."""
    cost, before, said = cost_of(found, choice), cost_of(found, played), action_label(view, choice)
    if not cost.is_clear:
        return f"Yes: “{said}” is right."
    costs = f"“{said}” costs {cost_figure(game, cost)} {cost_unit(game)}"
    if Estimate(before.mean - cost.mean, hypot(before.stderr, cost.stderr)).is_clear and cost.mean < before.mean:
        return f"Better, but not the best: {costs}, where the choice in the game cost {cost_figure(game, before)}."
    return f"Not yet: {costs}."


def _scoring_words(game: Game, points: int) -> str:
    return f"{game.team_name(points < 0)} scored {abs(points)}." if points else "All four passed twice."


def _stated_words(game: Game, result: Result) -> str:
    if result.maker is None:
        return _scoring_words(game, result.points)
    call = "went alone" if result.alone else "called"
    return f"{game.players[result.maker]} {call}. {_scoring_words(game, result.points)}"


def deal_words(game: Game, deal: GameDeal) -> str:
    """Who named trumps, and what came of it."""
    if isinstance(deal, BareDeal):
        if not deal.result:
            return f"Not read. {deal.problem}" if deal.problem else "The record has no result."
        stated = _stated_words(game, deal.result)
        return f"{stated} Only this result counts. {deal.problem}" if deal.problem else stated
    position, result = deal.outline, deal.result
    if position.maker is None:
        return _stated_words(game, result) if result else "The record stops in the bidding."
    call = action_label(position.first(len(position.bids) - 1), position.bids[-1][1])
    ending = _scoring_words(game, result.points) if result else "The record stops before the end."
    return f"{game.players[player_at(position.maker, deal.dealer)]}: “{call}”. {ending}"


def result_words(game: Game) -> str:
    high, low = sorted(game.score, reverse=True)
    if high == low:
        return f"The round is tied at {high}–{low}." if game.is_over else f"The record ends at {high}–{low}."
    leaders = game.team_name(game.score[1] == high)
    return f"{leaders} won {high}–{low}." if game.is_over else f"{leaders} lead {high}–{low}."


def game_words(game: Game) -> str:
    """To tell it from the others of a match."""
    return "{} against {}, {}–{}.".format(game.team_name(0), game.team_name(1), *game.score)


def stage_words(game: Game) -> str:
    """Of the deal that comes next."""
    deal = f"Deal {len(game.deals) + 1}"
    return f"{deal} of {game.num_deals}" if game.num_deals else f"{deal} · game to {game.rules.game_to}"


def rules_words(game: Game) -> str:
    length = f"a round of {counted(game.num_deals, 'deal')}, " if game.num_deals else ""
    return f"Rules: {length}{game.rules}."


def account_words(review: GameReview, team: int) -> str:
    game, account = review.game, review.account(team)
    start, end = (standing_figure(game, standing) for standing in (account.start, account.end))
    course = {"chance": f"a {start} chance", "lead": f"a lead of {start}", "points": f"{start} points"}
    causes = {"the cards": account.cards, "own choices": -account.own_choices.mean}
    if not game.rules.total_points:
        causes["opponents' choices"] = account.their_choices.mean
    listed = ", ".join(f"{cause} {change_figure(game, change)}" for cause, change in causes.items())
    return f"{game.team_name(team)} went from {course[standing_name(game)]} to {end}: {listed}."


def course_words(review: GameReview) -> str:
    """The figures of the graph."""
    game = review.game
    figures = (
        "{} at {}–{}".format(standing_figure(game, standing), *score)
        for standing, score in zip(review.standings(0), game.scores, strict=True)
    )
    return f"The {standing_name(game)} of {game.team_name(0)}, from deal to deal: {', '.join(figures)}."


def table_words(game: Game, company: Company) -> str:
    who = f"All four are taken to be {company.partner} players"
    if company.partner != company.opponents:
        who = f"{game.team_name(0)} are taken to be {company.partner} players, and the others {company.opponents}"
    return f"{who}." if company.donate else f"{who}, who never order up merely to block a loner."


def style_notes(game: Game, company: Company) -> tuple[str, ...]:
    """Where the record names styles, and the review takes others."""
    played = game.company
    if played in (EXPERTS, company):
        return ()
    styles = f"partner {played.partner}, opponents {played.opponents}{'' if played.donate else ', no donating'}"
    return (
        f"The record names its players' styles: {styles}. This review does not use them unless they are asked for.",
    )


def _deals_named(places: Sequence[int]) -> str:
    return f"deal{'s' if len(places) > 1 else ''} {', '.join(map(str, places))}"


def cautions(game: Game) -> Iterator[str]:
    """What the review had to leave out, or to assume."""
    yield from game.notes
    deals = dict(enumerate(game.deals[: game.length], 1))
    if unscored := [place for place, deal in deals.items() if deal.points is None and place < len(game.deals)]:
        yield f"The points of {_deals_named(unscored)} are not known. Later deals are judged at the score without them."
    if gapped := [
        place
        for place, deal in deals.items()
        if isinstance(deal, RecordedDeal) and not isinstance(deal.position, Position)
    ]:
        yield (
            f"Some cards of {_deals_named(gapped)} are not remembered. A choice is valued over all the cards that fit, "
            "and a card that is wholly unknown is taken not to have beaten the trick so far."
        )
    if late := len(game.deals) - game.length:
        yield f"The game ended with deal {game.length}. What follows, {counted(late, 'deal')}, changes nothing."
