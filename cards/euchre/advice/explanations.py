"""What stands around the advice, for the page and the command alike: its assumptions, outcomes and best line."""

from collections.abc import Callable

from cards.decks import EUCHRE, Card, hand_of
from cards.estimates import Estimate
from cards.euchre.advice.results import ActionValue, Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import action_label, card_label, decimals, doing, percent
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position, in_display_order
from cards.euchre.game.rules import DEALER, RANKED_ACES, SEAT_NAMES, TRUMPS, ranked
from cards.euchre.player.styles import EXPERTS, Company

_WAYS = {
    "expert": "play like the built-in player, an expert",
    "tournament": "play like tournament players",
    "cautious": "be cautious",
    "bold": "be bold",
}
STRATEGY_FUSION = (
    "Open hands make passing look too bad: whoever bids after you picks a suit knowing every card, which no real "
    "player can. This flaw is called strategy fusion."
)
TOTAL_POINTS_NOTE = (
    "Only what your own team scores counts, so a euchre costs no more than any lost deal. The players learned the game "
    "for net points, and merely count each result anew. That changes few bids, mostly to loners."
)


def worlds_done(evaluation: Evaluation) -> str:
    if not evaluation.exact:
        return f"{evaluation.worlds:,} worlds"
    return "exact, " + (
        "with nothing left to chance" if evaluation.worlds == 1 else f"over all {evaluation.worlds:,} worlds"
    )


def in_force(rules: Rules, score: Score | None) -> str:
    standing = f" Your team has {score[0]} and theirs {score[1]}, in a game to {rules.game_to}." if score else ""
    return f"Rules: {rules}.{standing}"


def company_words(company: Company) -> str:
    if company.partner == company.opponents:
        who = f"The others are taken to {_WAYS[company.partner]}"
    else:
        who = f"Your partner is taken to {_WAYS[company.partner]}, and the opponents to {_WAYS[company.opponents]}"
    return f"{who}, seeing only their own cards." + " None of them donates." * (not company.donate)


def assumptions(position: Position, method: Method, company: Company = EXPERTS) -> str:
    if method == "open":
        return "Everyone plays perfectly, seeing all the cards."
    view = f"Answered from the view of {SEAT_NAMES[position.seat]}, without the other hands. " * position.is_full_deal
    return view + company_words(company)


def open_hand_flaw(position: Position) -> str:
    if position.is_full_deal:
        return "This is the exact result for these four hands, which no real player can see."
    if position.maker is None:
        return STRATEGY_FUSION
    return (
        "Open hands learn nothing from the bidding, and let everyone play each deal of the unseen cards as if they "
        "knew it, which no real player can. This flaw is called strategy fusion."
    )


def outcome_words(position: Position, value: ActionValue) -> str:
    """How the deal ends after an action, in words that fit who the makers are."""

    def share(counts: Callable[[int], bool]) -> str:
        return f"{sum(part for points, part in value.points.items() if counts(points)):.0%}"

    ours, theirs = share(lambda points: points > 0), share(lambda points: points < 0)
    if value.equal_to:
        return f"equal to {card_label(value.equal_to)}"
    if value.action == "pass":
        return f"we score {ours} · they score {theirs}"
    if position.maker is None or position.is_our_side(position.maker):
        return (
            f"march {share(lambda points: points > 1)} · point {share(lambda points: points == 1)} · euchred {theirs}"
        )
    point, march = share(lambda points: points == -1), share(lambda points: points < -1)
    return f"we euchre {ours} · their point {point} · their march {march}"


def outcome_shares(position: Position, evaluation: Evaluation) -> dict[str, dict[int, float]]:
    """By label, the shares of each outcome that occurs after the leading actions, with a pass always among them."""
    distinct = [value for value in evaluation.actions if not value.equal_to]
    shown = [value for rank, value in enumerate(distinct) if rank < 2 or value.action == "pass"]
    series = {action_label(position, value.action): value.points for value in shown} or {"From here": evaluation.points}
    occurring = sorted({points for shares in series.values() for points, share in shares.items() if share})
    return {label: {points: shares.get(points, 0.0) for points in occurring} for label, shares in series.items()}


def outcome_figures(position: Position, evaluation: Evaluation) -> str:
    """`outcome_shares` in words."""

    def outcome(points: int) -> str:
        return f"{'we' if points > 0 else 'they'} score {abs(points)}" if points else "nobody scores"

    return " ".join(
        f"{label}: {', '.join(f'{outcome(points)} in {percent(share)}' for points, share in shares.items() if share)}."
        for label, shares in outcome_shares(position, evaluation).items()
    )


def pickup_note(position: Position, evaluation: Evaluation) -> str | None:
    values = {value.action: value for value in evaluation.actions}
    if not {"pickup", "pass"} <= values.keys():
        return None
    pickup, passing = values["pickup"], values["pass"]
    call = "Pickup" if position.seat == DEALER else "Ordering up"
    text = f"{call} minus pass: {pickup.mean - passing.mean:+.{decimals(evaluation)}f}".replace("-", "−")
    if evaluation.exact or evaluation.worlds == 1:
        return f"{text} points."
    if evaluation.win is None and pickup.own_points is None and evaluation.best in ("pickup", "pass"):
        return f"{text} ± {pickup.gap_stderr + passing.gap_stderr:.2f} points, in the same worlds."
    return f"{text} points, with an error of at most {pickup.stderr + passing.stderr:.2f}."


def kind_note(position: Position, evaluation: Evaluation) -> str | None:
    """How far the hands of a kind agree."""
    if evaluation.hands is None:
        return None
    size = f"This kind has {evaluation.hands:,} hand{'s' * (evaluation.hands != 1)}"
    if not evaluation.exceptions:
        return f"{size}, and none seems to go another way." if evaluation.actions else f"{size}."
    shares = (
        f"{doing(position, value.action)} for {value.best_for:.0%}" for value in evaluation.actions if value.best_for
    )
    return f"{size}. The best choice seems to be {', '.join(shares)}."


def cost_text(cost: Estimate, in_games: bool) -> str:
    if in_games:
        return f"{100 * cost.mean:.2f} ± {100 * cost.stderr:.2f} games in 100"
    return f"{cost.mean:.2f} ± {cost.stderr:.2f} points"


def line_bids(line: Position) -> str:
    """The bids and the discard of a line of play."""
    bids = [
        f"{SEAT_NAMES[seat].capitalize()}: “{action_label(line.first(turn), bid)}”."
        for turn, (seat, bid) in enumerate(line.bids)
    ]
    return " ".join(bids) + ("" if line.discard is None else f" The dealer discards {EUCHRE.label(line.discard)}.")


def cards_to_watch(position: Position, evaluation: Evaluation) -> list[Card]:
    """The unseen trumps and aces, or in round two the jacks and aces."""
    trump, unseen = position.likely_trump, list(map(EUCHRE.card, evaluation.whereabouts))
    if trump is None:
        return [card for rank in "JA" for card in unseen if EUCHRE.rank(card) == rank]
    return in_display_order(
        hand_of(card for card in unseen if ranked(1 << card, trump) & (TRUMPS | RANKED_ACES)), trump
    )
