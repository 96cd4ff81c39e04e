"""A style at work: from the policy's values to the chance of each action, and to one action drawn by lot."""

import math

from cards.bits import count, lowest
from cards.euchre.game.deal import BIDDING, DISCARDING, DealState, Record, legal_actions
from cards.euchre.game.rules import LAST_TURN, PASS, ROUND_TWO, is_alone
from cards.euchre.player.styles import Style
from cards.jit import jitable

(
    _BID_TEMPERATURE, _FIRST_PASS_BIAS, _SECOND_PASS_BIAS, _LONE_PENALTY, _PASS_WEIGHT,
    _CARD_TEMPERATURE, _CARD_BLUNDERS, _BID_BLUNDERS, _STRAYS,
) = range(len(Style._fields))  # fmt: skip


@jitable
def strays(deal: DealState, workspace: Record) -> bool:
    return workspace.styles[deal.seat, _STRAYS] != 0


@jitable
def value_equal_cards(legal: int, choices: int, workspace: Record) -> None:
    """Give each legal card that is none of `choices` the value of the one below it, which is its equal."""
    value = 0.0
    while legal:
        action = lowest(legal)
        legal &= legal - 1
        value = workspace.values[action] = workspace.values[action] if (choices >> action) & 1 else value


@jitable
def values_to_chances(deal: DealState, legal: int, workspace: Record) -> None:
    """Replace the value of each `legal` action by the chance that the seat to act, in its style, takes it."""
    style, values, bidding = workspace.styles[deal.seat], workspace.values, deal.phase == BIDDING
    temperature = style[_BID_TEMPERATURE if bidding else _CARD_TEMPERATURE]
    blunders = style[_BID_BLUNDERS if bidding else _CARD_BLUNDERS]
    best, total, waiting = -math.inf, 0.0, legal
    while waiting:
        action = lowest(waiting)
        waiting &= waiting - 1
        if bidding and action == PASS:
            bias = style[_FIRST_PASS_BIAS if deal.turn < ROUND_TWO else _SECOND_PASS_BIAS]
            values[action] = style[_PASS_WEIGHT] * values[action] + bias
        elif bidding and is_alone(action):
            values[action] -= style[_LONE_PENALTY]
        best = max(best, values[action])
    waiting = legal
    while waiting:
        action = lowest(waiting)
        waiting &= waiting - 1
        values[action] = math.exp((values[action] - best) / temperature)
        total += values[action]
    waiting = legal
    while waiting:
        action = lowest(waiting)
        waiting &= waiting - 1
        values[action] = (1 - blunders) * values[action] / total + blunders / count(legal)


@jitable
def _decision_number(deal: DealState) -> int:
    if deal.phase == BIDDING:
        return deal.turn
    played = count(deal.played[0] | deal.played[1] | deal.played[2] | deal.played[3])
    return LAST_TURN + 1 + (0 if deal.phase == DISCARDING else 1 + played)


@jitable
def drawn_in_style(deal: DealState, choices: int, workspace: Record) -> int:
    """Once `choices` have been valued. The luck is the world's, so every action tried in it meets the same."""
    legal, luck = legal_actions(deal), workspace.luck[_decision_number(deal)]
    value_equal_cards(legal, choices, workspace)
    values_to_chances(deal, legal, workspace)
    while count(legal) > 1 and luck >= workspace.values[lowest(legal)]:
        luck -= workspace.values[lowest(legal)]
        legal &= legal - 1
    return lowest(legal)
