"""The review of a game as tables."""

from collections.abc import Callable

from cards.euchre.advice.wording import card_label
from cards.euchre.game.actions import suit_name
from cards.euchre.game.gaps import Recalled, filled, up_name
from cards.euchre.player.styles import Company
from cards.euchre.records.game import RecordedDeal
from cards.euchre.records.results import BID_KINDS, CARD_KINDS, GameDecision, GameReview
from cards.euchre.records.review import company_of
from cards.euchre.records.wording import (
    best_label,
    change_figure,
    cost_figure,
    cost_unit,
    counted,
    deal_words,
    played_label,
    standing_figure,
    standing_name,
)
from cards.ui.euchre.parts.faces import euchre_hand, up_card
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.euchre.parts.why import why_link
from cards.ui.kit.controls import button
from cards.ui.kit.markup import Html, join, table, tag

OPEN_DEAL = ".cl-open-deal"


def _small(*parts: object) -> Html:
    return tag("div", *parts, css="cl-small")


def _settings(review: GameReview, index: int, decision: GameDecision, company: Company) -> Settings:
    score = review.game.at_stake(index, decision.player)
    return Settings(decision.view.rules, score, company_of(decision.player, company))


def _link(content: object, review: GameReview, index: int, decision: GameDecision, company: Company) -> object:
    """To the hand page, at the position, score and table of the decision."""
    if decision.unvalued:
        return content
    return position_link(content, decision.view, _settings(review, index, decision, company))


def _assumption(decision: GameDecision) -> object:
    assumed = decision.assumed_discard
    return _small(f"taking the discard as {card_label(assumed)}") if assumed else ""


def _verdict(review: GameReview, index: int, decision: GameDecision, company: Company) -> object:
    if decision.unvalued:
        return _small(f"not valued: {decision.unvalued}")
    if not decision.mistake:
        return "✓ the best" if decision.best == decision.played else "✓ as good as any"
    better = tag("b", f"Better: {best_label(decision)}", css="cl-bad")
    why = why_link(decision.view, _settings(review, index, decision, company), decision.played, decision.best)
    return join([better, _small(f"cost {cost_figure(review.game, decision.estimate)}"), _assumption(decision), why])


def _cards_then(recalled: Recalled) -> Html:
    view = filled(recalled)
    held = euchre_hand(view.held(view.seat), view.likely_trump, size="small")
    context = f"{card_label(up_name(recalled))} {'turned down' if view.is_turned_down else 'up'}"
    return join([held, _small(context if view.trump is None else f"{suit_name(view.trump)} are trumps")])


def costly_table(review: GameReview, costly: list[tuple[int, GameDecision]], company: Company) -> Html:
    def row(rank: int, index: int, decision: GameDecision) -> list[object]:
        when = _link(f"Deal {index + 1}, {decision.outline.place.lower()}", review, index, decision, company)
        chose = tag("div", tag("b", review.players[decision.player]), f": {played_label(decision)}")
        return [
            f"{'▼▲'[decision.player % 2]}\u00a0{rank}",
            join([when, chose, _cards_then(decision.view)]),
            _verdict(review, index, decision, company),
        ]

    rows = (row(rank, *each) for rank, each in enumerate(costly, 1))
    return table(["No.", "Decision", f"Cost, in {cost_unit(review.game)}"], rows, css="cl-game-table cl-costly")


def players_table(review: GameReview, retry: Callable[[int], object]) -> Html:
    """`retry` gives a player's link to their mistakes."""

    def row(player: int) -> list[object]:
        unvalued = sum(bool(decision.unvalued) for _, decision in review.decisions([player]))
        mistakes = counted(len(review.mistakes([player])), "mistake") + (f", {unvalued} not valued" if unvalued else "")
        who = join([tag("b", review.players[player]), _small(mistakes), retry(player)])
        return [who, *(cost_figure(review.game, review.cost([player], kinds)) for kinds in (BID_KINDS, CARD_KINDS))]

    return table(["Player", "Bids cost", "Cards cost"], map(row, (0, 2, 1, 3)), css="cl-game-table cl-players")


def teams_table(review: GameReview) -> Html:
    game, accounts = review.game, [review.account(team) for team in range(2)]
    name = standing_name(game).capitalize()
    when = "at the end" if review.is_whole else f"after {counted(len(review.deals), 'deal')}"
    gifts = ["Opponents' choices", *(change_figure(game, account.their_choices.mean) for account in accounts)]
    rows = [
        [f"{name} at the start", *(standing_figure(game, account.start) for account in accounts)],
        ["The luck of the cards", *(change_figure(game, account.cards) for account in accounts)],
        ["Own choices", *(change_figure(game, -account.own_choices.mean) for account in accounts)],
        *([] if game.rules.total_points else [gifts]),
        [f"{name} {when}", *(standing_figure(game, account.end) for account in accounts)],
    ]
    return table(["Team", *map(game.team_name, range(2))], rows, css="cl-game-table cl-teams")


def _open_deal(review: GameReview, index: int, company: Company) -> Html:
    deal, parts = review.game.deals[index], []
    if isinstance(deal, RecordedDeal):
        position, trump = deal.position, deal.outline.likely_trump
        hands = (
            [name, euchre_hand(hand, trump, size="small") if hand else _small("not known")]
            for name, hand in zip(review.game.names_by_seat(deal.dealer), position.hands, strict=True)
        )
        parts += [tag("div", f"{review.players[deal.dealer]} dealt.", up_card(position), css="cl-dealt")]
        parts += [table(["Player", "Was dealt"], hands)]
    rows = [
        [
            _link(decision.outline.place, review, index, decision, company),
            f"{review.players[decision.player]}: {played_label(decision)}",
            _verdict(review, index, decision, company),
        ]
        for decision in review.deals[index].decisions
    ]
    parts += [table(["When", "Choice", "Verdict"], rows, css="cl-review")] if rows else []
    parts = parts or [_small("No cards of this deal are known.")]
    return tag("div", *parts, css=f"cl-stack {OPEN_DEAL[1:]}")


def deals_list(review: GameReview, opened: int | None, company: Company) -> Html:
    """Each deal judged so far. The one whose place is `opened` shows every decision."""

    def entry(index: int) -> Html:
        deal, is_open = review.deals[index], opened == index + 1
        mistakes = sum(decision.mistake for decision in deal.decisions)
        score = "" if deal.points is None or index >= review.game.length else " · {}–{}".format(*deal.score)
        title = tag("b", f"Deal {index + 1}{score}", f" · {counted(mistakes, 'mistake')}" if mistakes else "")
        head = join([title, tag("span", deal_words(review.game, review.game.deals[index]))])
        changes = {"deal": None if is_open else index + 1}
        opener = button(head, changes, show=None if is_open else OPEN_DEAL, aria_expanded=str(is_open).lower())
        return tag("li", opener, _open_deal(review, index, company) if is_open else "")

    return tag("ol", *map(entry, range(len(review.deals))), css="cl-deals cl-game-table")
