"""The review of a game as tables."""

from collections.abc import Callable

from cards.decks import EUCHRE
from cards.euchre.advice.wording import card_label
from cards.euchre.game.actions import suit_name
from cards.euchre.game.position import Position
from cards.euchre.player.styles import Company
from cards.euchre.records.game import RecordedDeal, player_at, score_for
from cards.euchre.records.results import BID_KINDS, CARD_KINDS, GameDecision, GameReview
from cards.euchre.records.review import company_of
from cards.euchre.records.wording import best_label, counted, deal_words, in_100, played_label, signed_in_100
from cards.ui.euchre.parts.faces import euchre_hand, up_card
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.controls import button
from cards.ui.kit.markup import Html, join, table, tag

OPEN_DEAL = ".cl-open-deal"


def _small(*parts: object) -> Html:
    return tag("div", *parts, css="cl-small")


def _link(content: object, review: GameReview, index: int, decision: GameDecision, company: Company) -> object:
    """To the hand page, at the position, score and table of the decision."""
    if decision.unvalued:
        return content
    score = score_for(decision.player, review.game.scores[index])
    settings = Settings(decision.view.rules, score, company_of(decision.player, company))
    return position_link(content, decision.view, settings)


def _assumption(decision: GameDecision) -> object:
    assumed = decision.assumed_discard
    return _small(f"taking the discard as {card_label(assumed)}") if assumed else ""


def _verdict(decision: GameDecision) -> object:
    if decision.unvalued:
        return _small(f"not valued: {decision.unvalued}")
    if not decision.mistake:
        return "✓ the best" if decision.best == decision.played else "✓ as good as any"
    better = tag("b", f"Better: {best_label(decision)}", css="cl-bad")
    return join([better, _small(f"cost {in_100(decision.estimate)}"), _assumption(decision)])


def _cards_then(view: Position) -> Html:
    held = euchre_hand(view.held(view.seat), view.likely_trump, size="small")
    context = f"{EUCHRE.label(view.up)} {'turned down' if view.is_turned_down else 'up'}"
    return join([held, _small(context if view.trump is None else f"{suit_name(view.trump)} are trumps")])


def costly_table(review: GameReview, costly: list[tuple[int, GameDecision]], company: Company) -> Html:
    def row(rank: int, index: int, decision: GameDecision) -> list[object]:
        when = _link(f"Deal {index + 1}, {decision.view.place.lower()}", review, index, decision, company)
        chose = tag("div", tag("b", review.players[decision.player]), f": {played_label(decision)}")
        return [
            f"{'▼▲'[decision.player % 2]}\u00a0{rank}",
            join([when, chose, _cards_then(decision.view)]),
            _verdict(decision),
        ]

    rows = (row(rank, *each) for rank, each in enumerate(costly, 1))
    return table(["", "Decision", "Cost, in games in 100"], rows, css="cl-game-table cl-costly")


def players_table(review: GameReview, retry: Callable[[int], object]) -> Html:
    """`retry` gives a player's link to their mistakes."""

    def row(player: int) -> list[object]:
        unvalued = sum(bool(decision.unvalued) for _, decision in review.decisions([player]))
        mistakes = counted(len(review.mistakes([player])), "mistake") + f", {unvalued} not valued" * bool(unvalued)
        who = join([tag("b", review.players[player]), _small(mistakes), retry(player)])
        return [who, *(in_100(review.cost([player], kinds)) for kinds in (BID_KINDS, CARD_KINDS))]

    return table(["Player", "Bids cost", "Cards cost"], map(row, (0, 2, 1, 3)), css="cl-game-table cl-players")


def teams_table(review: GameReview) -> Html:
    accounts = [review.account(team) for team in range(2)]
    when = "at the end" if review.is_whole else f"after {counted(len(review.deals), 'deal')}"
    rows = [
        ["Chance at the start", *(f"{account.start:.0%}" for account in accounts)],
        ["The luck of the cards", *(signed_in_100(account.cards) for account in accounts)],
        ["Own choices", *(signed_in_100(-account.own_choices.mean) for account in accounts)],
        ["Opponents' choices", *(signed_in_100(account.their_choices.mean) for account in accounts)],
        [f"Chance {when}", *(f"{account.end:.0%}" for account in accounts)],
    ]
    return table(["", *map(review.game.team_name, range(2))], rows, css="cl-game-table cl-teams")


def _open_deal(review: GameReview, index: int, company: Company) -> Html:
    deal, parts = review.game.deals[index], []
    if isinstance(deal, RecordedDeal):
        position = deal.position
        hands = (
            [
                review.players[player_at(seat, deal.dealer)],
                euchre_hand(hand, position.likely_trump, size="small") if hand else _small("not known"),
            ]
            for seat, hand in enumerate(position.hands)
        )
        parts += [tag("div", f"{review.players[deal.dealer]} dealt.", up_card(position), css="cl-dealt")]
        parts += [table(["Player", "Was dealt"], hands)]
    rows = [
        [
            _link(decision.view.place, review, index, decision, company),
            f"{review.players[decision.player]}: {played_label(decision)}",
            _verdict(decision),
        ]
        for decision in review.deals[index].decisions
    ]
    parts += [table(["When", "Choice", "Verdict"], rows, css="cl-review")] if rows else []
    return tag("div", *parts, css=f"cl-stack {OPEN_DEAL[1:]}")


def deals_list(review: GameReview, opened: int | None, company: Company) -> Html:
    """Each deal judged so far. The one whose place is `opened` shows every decision."""

    def entry(index: int) -> Html:
        deal, is_open = review.deals[index], opened == index + 1
        mistakes = sum(decision.mistake for decision in deal.decisions)
        score = "" if deal.points is None else " · {}–{}".format(*deal.score)
        title = tag("b", f"Deal {index + 1}{score}", f" · {counted(mistakes, 'mistake')}" * bool(mistakes))
        head = join([title, tag("span", deal_words(review.game, review.game.deals[index]))])
        changes = {"deal": None if is_open else index + 1}
        opener = button(head, changes, show=None if is_open else OPEN_DEAL, aria_expanded=str(is_open).lower())
        return tag("li", opener, _open_deal(review, index, company) if is_open else "")

    return tag("ol", *map(entry, range(len(review.deals))), css="cl-deals cl-game-table")
