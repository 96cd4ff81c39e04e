"""The card in words, for its page and its command."""

from collections.abc import Iterator

import numpy as np

from cards.estimates import Estimate
from cards.euchre.advice.wording import action_label, capitalised
from cards.euchre.card.costs import CountCost, Shape, Slip
from cards.euchre.card.count import THRESHOLDS, Count, is_forced
from cards.euchre.card.donating import OCCASIONS, Donating
from cards.euchre.card.lines import PICKS, SITUATIONS
from cards.euchre.card.players import LearningCard
from cards.euchre.card.reckoning import Reckoning, SuitCount
from cards.euchre.card.storage import MeasuredCard
from cards.euchre.game.actions import suit_name
from cards.euchre.game.deal import as_records
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, PASS, ROUND_TWO, SEAT_NAMES, called_suit

SEATS = ("First seat", "Second seat", "Third seat", "Dealer")
STUCK = "stuck"
HOW_TO_COUNT = (
    "Count the suit that you could make trumps, and add up every line that fits. The left bower is a trump, a side "
    "card is any other, and a void is a side suit that you lack.",
    "In round one the dealer counts the up-card too, and one void more for holding any side singleton but an ace.",
)
HOW_TO_BID = (
    "Call with at least your seat's number, and go alone if you reach that number too. First seat is on the dealer's "
    "left. Next is the suit of the same colour as the card turned down; to cross is to name one of the other colour.",
    "In round two count each suit. Of those that reach their number, name the one that counts most; next wins a tie.",
)
HOW_TO_PICK = (
    "The leads are to the first trick. Between equal cards take the shorter suit, and then the other colour from "
    "trumps. With nothing but trumps, discard the lowest and lead the highest."
)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_BOWERS = {(0, 0): "no bower", (0, 1): "the left bower", (1, 0): "the right bower", (1, 1): "both bowers"}


def points_text(points: float) -> str:
    return f"{points:g}".replace("-", "−")


def cost_text(cost: Estimate, decimals: int = 3) -> str:
    return f"{cost.mean:z.{decimals}f} ± {cost.stderr:.{decimals}f}".replace("-", "−")


def title(rules: Rules) -> str:
    return f"The euchre card, {'with' if rules.stick else 'without'} stick the dealer"


def threshold_rows(count: Count, stick: bool) -> Iterator[list[str]]:
    for (name, label), numbers in zip(THRESHOLDS.items(), count.thresholds, strict=True):
        yield [
            label,
            *(STUCK if is_forced(name, seat, stick) else points_text(each) for seat, each in enumerate(numbers)),
        ]


def donating_scores(donating: Donating, rules: Rules) -> list[str]:
    return [f"{rules.game_to - ours}-{rules.game_to - theirs}" for ours, theirs in sorted(donating.needs, reverse=True)]


def _donating(donating: Donating, rules: Rules) -> str:
    if not donating.needs:
        return "Never."
    scores, occasion = " or ".join(donating_scores(donating, rules)), OCCASIONS[donating.occasion].words
    return f"In first seat at {scores}, your score first, order up to block a loner, {occasion}."


def lines_in_words(card: LearningCard, rules: Rules) -> dict[str, str]:
    """By heading."""
    picks = {
        heading: capitalised("; or else ".join(PICKS[name].words for name in card.lines[situation])) + "."
        for situation, heading in SITUATIONS.items()
    }
    return {"Donate": _donating(card.donating, rules), **picks}


def loss_sentence(who: str, cost: CountCost) -> str:
    figure = f"{cost_text(cost.loss)} points a deal"
    if not cost.loss.is_clear:
        return f"{who} is too close to call against the built-in player: it loses {figure}."
    if cost.loss.mean < 0:
        return f"{who} gains {cost_text(Estimate(-cost.loss.mean, cost.loss.stderr))} points a deal."
    pace = f", or one point in {1 / cost.loss.mean:.0f} deals" if cost.loss.mean < 0.5 else ""
    return f"{who} loses {figure} to the built-in player{pace}."


def beside_the_card(beyond: Estimate) -> str:
    if not beyond.stderr and not beyond.mean:
        return "On these deals it has scored just as the card does."
    figure = f"{cost_text(Estimate(abs(beyond.mean), beyond.stderr))} {'worse' if beyond.mean > 0 else 'better'}"
    return f"That is {figure} than the card on the same deals{'' if beyond.is_clear else ': too close to call'}."


def cost_in_words(measured: MeasuredCard) -> str:
    return (
        f"{loss_sentence('Bidding by this card', measured.cost)} Discarding and leading by it too, the loss is "
        f"{cost_text(measured.whole_loss)}. Both are from {measured.cost.deals:,} duplicate deals that the fit never "
        "saw, with no score, the built-in player making every other choice. Each ± is one standard error."
    )


def _several(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def slip_trump(slip: Slip) -> int:
    """The suit in which its hands are described."""
    return called_suit(slip.position.own_actions()[slip.said if slip.better == "pass" else slip.better])


def slip_hands(slip: Slip) -> str:
    """Like `The dealer in round one, with two trumps (no bower) and one side ace`."""
    position, bids = slip.position, slip.position.own_actions()
    shape = Shape.at_issue(as_records(position.deal), np.array([bids[slip.said]]), np.array([bids[slip.better]]))
    trumps, right, left, aces = (int(each[0]) for each in shape)
    bowers = f" ({_BOWERS[right, left]})" if trumps else ""
    up_card = " counting the up-card," if position.deal.turn == DEALER else ""
    return (
        f"{capitalised(SEAT_NAMES[position.seat])} in {position.place.lower()},{up_card} "
        f"with {_several(trumps, 'trump')}{bowers} and {_several(aces, 'side ace')}"
    )


def _manner(position: Position, bid: str) -> str:
    if bid == "pass":
        return "pass"
    if bid.endswith("alone"):
        return "go alone"
    return "call" if position.deal.turn >= ROUND_TWO else "pick up" if position.seat == DEALER else "order up"


def slip_fault(slip: Slip) -> str:
    """Like `some pass, and should pick up`."""
    said, better = (slip.position.own_actions()[bid] for bid in (slip.said, slip.better))
    should = _manner(slip.position, slip.better)
    if PASS not in (said, better) and called_suit(said) != called_suit(better):
        should += " in another suit"
    elif better != PASS and slip.said.endswith("alone"):
        should = "keep their partner"
    return f"some {_manner(slip.position, slip.said)}, and should {should}"


def slip_size(slip: Slip) -> str:
    once_in = float(f"{1 / slip.share:.2g}")
    return f"About 1 deal in {once_in:,.0f}, at about {slip.cost.mean:.1f} points each."


def slip_sentence(slip: Slip) -> str:
    return f"{slip_hands(slip)}: {slip_fault(slip)}."


def sum_text(parts: tuple[float, ...]) -> str:
    """Like `6 + 3 + 0 − 1`."""
    return " + ".join(map(points_text, parts)).replace("+ −", "− ")


def _suit_count(counted: SuitCount, is_called: bool) -> str:
    numbers = {"to call": counted.to_call, "to go alone": counted.to_go_alone if is_called else None}
    needed = ", ".join(f"{points_text(number)} {use}" for use, number in numbers.items() if number is not None)
    return f"{suit_name(counted.suit)} count {points_text(counted.points)}" + (f" ({needed})" if needed else "")


def reckoning_sentence(position: Position, reckoning: Reckoning) -> str:
    """Like `Spades count 10 (7 to call, 15 to go alone), so order it up.`"""
    is_called = reckoning.bid != "pass" and not reckoning.is_donation
    counts = " and ".join(_suit_count(each, is_called) for each in reckoning.suits) or "you hold no suit to call"
    label = action_label(position, reckoning.bid).lower()
    return capitalised(
        f"{counts}, but at this score donate: {label}." if reckoning.is_donation else f"{counts}, so {label}."
    )
