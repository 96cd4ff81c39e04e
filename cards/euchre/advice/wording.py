"""An evaluation in a player's words, for the page and the command alike."""

from cards.decks import EUCHRE, SUIT_SYMBOLS
from cards.estimates import Estimate
from cards.euchre.advice.results import ActionValue, Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.game.actions import bid_name, suit_name
from cards.euchre.game.deal import BIDDING, DISCARDING
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, LAST_TURN, PASS, ROUND_TWO, SEAT_NAMES, suit_of

METHOD_TITLES: dict[Method, str] = {"blind": "Blind, as at the table", "open": "Open hand (PIMC)"}
EXACT_DECIMALS = 4
_GERUNDS = {
    "Pass": "passing",
    "Turn": "turning",
    "Pick": "picking",
    "Order": "ordering",
    "Call": "calling",
    "Discard": "discarding",
    "Lead": "leading",
    "Play": "playing",
    "Throw": "throwing",
}


def card_label(code: str) -> str:
    """Of a card, or of a kind's small card."""
    if code[0] == "*":
        return f"a small {SUIT_SYMBOLS.get(code[1], 'side card')}"
    return EUCHRE.label(EUCHRE.card(code))


def action_label(position: Position, action: str) -> str:
    """Like `Order it up`, `Call hearts (next) alone` or `Lead A♠`."""
    deal = position.deal
    if deal.phase != BIDDING:
        return f"{'Discard' if deal.phase == DISCARDING else 'Play' if deal.table else 'Lead'} {card_label(action)}"
    if action == "pass":
        return {DEALER: "Turn it down", LAST_TURN: "Throw it in"}.get(deal.turn, "Pass")
    call, _, alone = action.partition(" ")
    if deal.turn < ROUND_TWO:
        label = "Pick it up" if deal.seat == DEALER else "Order it up"
    else:
        label = f"Call {call}" + (" (next)" if call == suit_name(suit_of(position.up) ^ 1) else "")
    return f"{label} alone" if alone else label


def doing(position: Position, action: str) -> str:
    verb, space, rest = action_label(position, action).partition(" ")
    return _GERUNDS[verb] + space + rest


def capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def doing_first(position: Position, action: str) -> str:
    return capitalised(doing(position, action))


def decimals(evaluation: Evaluation) -> int:
    """A mean over every world is good to more places than an estimate."""
    return EXACT_DECIMALS if evaluation.exact and evaluation.worlds > 1 else 2


def percent(share: float, places: int = 0) -> str:
    """What can happen never reads as 0%, and what can fail never as 100%."""
    step = 0.01 / 10**places
    if 1e-12 < share < step / 2:
        return f"under {step:.{places}%}"
    return f"over {1 - step:.{places}%}" if 1e-12 < 1 - share <= step / 2 else f"{share:.{places}%}"


def points_text(points: float, places: int = 2) -> str:
    return f"{points:.{places}f} points" if points != round(points) else f"{points:.0f} point{'s' * (abs(points) != 1)}"


def _margin(evaluation: Evaluation, rival: ActionValue) -> str:
    if evaluation.win is not None:
        return f"{100 * rival.gap:.{1 if rival.gap >= 0.001 else 2}f} more games won in 100 than"
    if rival.own_points is not None:
        return f"{rival.gap:.{decimals(evaluation)}f} more points of your own than"
    is_one_deal = evaluation.exact and evaluation.worlds == 1
    return f"{points_text(rival.gap, decimals(evaluation))}{'' if is_one_deal else ' a hand'} better than"


def _standing(position: Position, evaluation: Evaluation) -> str:
    if position.to_act is None:
        team = "your team" if evaluation.value > 0 else "the other team"
        result = f"{team} scores {points_text(abs(evaluation.value))}" if evaluation.value else "nobody scores"
        return f"The deal is over: {result}."
    error = "" if evaluation.exact else f" ± {evaluation.stderr:.2f}"
    return f"It is {SEAT_NAMES[position.to_act]}'s turn. Your team stands at {evaluation.value:+.2f}{error} points."


def usual_choice(position: Position, evaluation: Evaluation) -> ActionValue | None:
    """What a player would do but for the score: the best for points, or a pass where the best call mostly fails."""
    best, usual = evaluation.actions[0], evaluation.best_for_points
    mostly_fails = sum(share for points, share in best.points.items() if points < 0) > 0.5
    if usual is None and best.win is not None and position.phase == BIDDING and mostly_fails:
        usual = bid_name(PASS, 0)
    return next((value for value in evaluation.actions[1:] if value.action == usual), None)


def _is_clearly_worse(evaluation: Evaluation, value: ActionValue) -> bool:
    return evaluation.exact or (evaluation.worlds > 1 and Estimate(value.gap, value.gap_stderr).is_clear)


def main_rival(position: Position, evaluation: Evaluation) -> ActionValue | None:
    """The next choice that is not the best one's equal. Where the score changes clear advice, it is the usual one."""
    rival = next((value for value in evaluation.actions[1:] if not value.equal_to), None)
    return (usual_choice(position, evaluation) or rival) if rival and _is_clearly_worse(evaluation, rival) else rival


def advice(position: Position, evaluation: Evaluation) -> str:
    """The answer in a sentence or two."""
    if not evaluation.actions:
        return _standing(position, evaluation)
    best = evaluation.actions[0]
    lead = action_label(position, best.action) + (f" and discard {card_label(best.discard)}" if best.discard else "")
    rival = main_rival(position, evaluation)
    if rival is None:
        return f"{lead}: {'your cards are equal' if len(evaluation.actions) > 1 else 'you have no other choice'}."
    other = doing(position, rival.action)
    if not rival.gap and not rival.gap_stderr and (evaluation.exact or evaluation.worlds > 1):
        return f"{lead}, though {other} does just as well."
    if _is_clearly_worse(evaluation, rival):
        return f"{lead}: {_margin(evaluation, rival)} {other}."
    return f"Too close to call. {lead}, though {other} is within the error."


def seat_role(seat: int, own_seat: int) -> str:
    """`You`, `Partner`, or nothing for an opponent."""
    return {0: "You", 2: "Partner"}.get(seat ^ own_seat, "")


def seat_label(seat: int, own_seat: int) -> str:
    """A seat (0 to 3) as its owner's table sees it."""
    return f"{SEAT_NAMES[seat]}{ {0: ' (you)', 2: ' (your partner)'}.get(seat ^ own_seat, '') }"
