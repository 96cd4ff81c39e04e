"""A policy stored in format 1, so that one that a user trained plays as it did. Nothing here may change.

It has two networks of one shape. It knows four house rules, and heeds the score only in how it weighs a bid's outcomes.
"""

import math
from typing import NamedTuple

import numpy as np
import pandas as pd

from cards.bits import count, lowest
from cards.euchre.game.deal import BIDDING, DISCARDING, DealState, Record, legal_actions
from cards.euchre.game.outcomes import makers_points, outcome_index
from cards.euchre.game.rules import (
    CALLS,
    LONE_CALLS,
    LONERS,
    MUST_HOLD,
    NOBODY,
    PARTNER_ALONE,
    PASS,
    RANKED_ACES,
    ROUND_TWO,
    STICK,
    TRUMPS,
    beating,
    call,
    called_suit,
    is_alone,
    ranked,
    suit_of,
)
from cards.euchre.player.network import aligned_zeros, forward_pass, network_type
from cards.euchre.player.policy import VALUERS
from cards.euchre.player.valuing import outcome_worth
from cards.euchre.player.view import cards_gone
from cards.jit import jitable

_KNOWN_RULES = STICK | LONERS | PARTNER_ALONE | MUST_HOLD
_OUTCOMES = (-4, -2, -1, 0, 1, 2, 4)
_EUCHRED = _OUTCOMES.index(-2)


class Format1Policy(NamedTuple):
    bids: Record
    cards: Record


def _starts(*sizes: int) -> list[int]:
    return [sum(sizes[:index]) for index in range(len(sizes) + 1)]


# Where each group of inputs starts. The last name is the total.
_TURN_UP, _TURN_RULES, _BID_CARD, _BID_SUIT, _TRUMP_HOLDING, _STRENGTH, _BID_INPUTS = _starts(
    8 * 6, 8 * 16, 8 * 32, 2 * 4 * 64, 2 * 4 * 128, 8 * 4 * 6 * 4 * 4
)
# fmt: off
(
    _HELD, _TAKES_TRICK, _PLAYED, _ON_TABLE, _LED, _SUIT, _VOIDS, _TRICK, _TRICKS_WON, _CONTRACT, _UP, _RULES,
    _PLAY_INPUTS,
) = _starts(
    2 * 32, 32, 4 * 32, 4 * 32, 4 * 32, 3**7 + 3 * 3**6, 4 * 16, 4 * 4 * 4 + 2, 5 * 3 * 8, 4 * 8 * 2, 4 * 32 * 2, 2 * 16
)
# fmt: on
_INPUTS = max(_BID_INPUTS, _PLAY_INPUTS)

_BASE_THREE = np.array([int(f"{holding:b}", 3) for holding in range(128)])
_SUIT_START = _SUIT + np.array(_starts(3**7, 3**6, 3**6))


@jitable
def _swapped(cards: int, swap: int) -> int:
    """With bytes 2 and 3 exchanged, if `swap`."""
    difference = (cards ^ cards >> 8) & 0xFF0000 & -swap
    return cards ^ difference ^ difference << 8


@jitable
def _switch_on(workspace: Record, active: int, start: int, cards: int) -> int:
    while cards:
        workspace.inputs[active] = start + lowest(cards)
        active += 1
        cards &= cards - 1
    return active


@jitable
def _look_at_bidding(deal: DealState, workspace: Record) -> None:
    """Fill `workspace.inputs`. A suit's place among the outputs is `_output_suit(suit ^ the up-card's)`."""
    inputs, turn, second_round = workspace.inputs, deal.turn, int(deal.turn >= ROUND_TWO)
    dealt, hand = deal.hands[deal.seat], 0
    for suit in range(4):
        hand |= (dealt >> 8 * (suit ^ suit_of(deal.up)) & 0xFF) << 8 * suit
    workspace.swap = hand >> 16 & 0xFF < hand >> 24
    hand = _swapped(hand, workspace.swap)
    inputs[0] = _TURN_UP + turn * 6 + (deal.up & 7)
    inputs[1] = _TURN_RULES + turn * 16 + (deal.house_rules & _KNOWN_RULES)
    active = _switch_on(workspace, 2, _BID_CARD + turn * 32, hand)
    for suit in range(4):
        cards = ranked(hand, suit)
        voids = int(cards & 0xFF00 == 0) + int(cards & 0xFF0000 == 0) + int(cards >> 24 == 0)
        strength = (count(cards & TRUMPS) * 4 + count(cards & RANKED_ACES)) * 4 + voids
        inputs[active] = _BID_SUIT + (second_round * 4 + suit) * 64 + (hand >> 8 * suit & 63)
        inputs[active + 1] = _TRUMP_HOLDING + (second_round * 4 + suit) * 128 + (cards & TRUMPS)
        inputs[active + 2] = _STRENGTH + (turn * 4 + suit) * 96 + strength
        active += 3
    workspace.active = active


@jitable
def _output_suit(suit: int, swap: int) -> int:
    return suit ^ (suit >> 1 & swap)


@jitable
def _output_card(card: int, swap: int) -> int:
    return card ^ (card >> 4 & swap) << 3


@jitable
def _look_at_play(deal: DealState, workspace: Record) -> None:
    """Fill `workspace.inputs` for a discard or a card. A card's place among the outputs is `_output_card`."""
    inputs, me = workspace.inputs, deal.seat
    hand, gone = deal.hands[me], cards_gone(deal)
    workspace.swap = swap = int((hand >> 8 & 0xFF00 | gone >> 16 & 0xFF) < (hand >> 16 & 0xFF00 | gone >> 24))
    hand, gone = _swapped(hand, swap), _swapped(gone, swap)
    maker, alone = (deal.turn - me) & 3, int(deal.sitting_out != NOBODY)
    discarding = int(deal.phase == DISCARDING)
    up_is_out = gone >> _output_card(deal.ranked_up, swap) & 1
    inputs[0] = _CONTRACT + (maker * 8 + deal.turn) * 2 + alone
    inputs[1] = _UP + (me * 32 + _output_card(deal.ranked_up, swap)) * 2 + up_is_out
    inputs[2] = _RULES + (deal.turn >> 2) * 16 + (deal.house_rules & _KNOWN_RULES)
    inputs[3] = _TRICKS_WON + (deal.makers_tricks * 3 + min(deal.defenders_tricks, 2)) * 8 + maker * 2 + alone
    active = _switch_on(workspace, 5, _HELD + 32 * discarding, hand)
    if deal.table:
        place = ((me - deal.leader) & 3) * 4 + ((me - deal.winner) & 3)
        inputs[4] = _TRICK + 2 + place * 4 + _output_suit(suit_of(deal.led), swap)
        active = _switch_on(workspace, active, _TAKES_TRICK, _swapped(legal_actions(deal) & beating(deal.best), swap))
    else:
        inputs[4] = _TRICK + discarding
    for suit in range(4):
        held, out = hand >> 8 * suit & TRUMPS, gone >> 8 * suit & TRUMPS
        inputs[active] = _SUIT_START[suit] + _BASE_THREE[held] + 2 * _BASE_THREE[out]
        active += 1
    table, leads = _swapped(deal.table, swap), _swapped(deal.leads, swap)
    for place in range(4):
        seat = (me + place) & 3
        played, voids = _swapped(deal.played[seat], swap), deal.voids[seat]
        active = _switch_on(workspace, active, _PLAYED + 32 * place, played & ~table & ~leads)
        active = _switch_on(workspace, active, _LED + 32 * place, played & ~table & leads)
        active = _switch_on(workspace, active, _ON_TABLE + 32 * place, played & table)
        inputs[active] = _VOIDS + 16 * place + (voids ^ ((voids ^ voids >> 1) >> 2 & swap) * 12)
        active += voids != 0
    workspace.active = active


@jitable
def _bid_value(deal: DealState, bid: int, workspace: Record) -> float:
    place = 0 if bid == PASS else call(_output_suit(called_suit(bid) ^ suit_of(deal.up), workspace.swap), is_alone(bid))
    total = value = 0.0
    for outcome in range(len(_OUTCOMES)):
        points = _OUTCOMES[outcome]
        if bid != PASS and outcome == _EUCHRED:
            points = makers_points(0, is_alone(bid), deal.house_rules)
        odds = math.exp(workspace.outputs[len(_OUTCOMES) * place + outcome])
        total += odds
        value += odds * outcome_worth(deal, bid, outcome_index(points), workspace)
    return value / total


def value_choices(deal: DealState, choices: int, policy: Format1Policy, workspace: Record) -> int:
    """As `valuing.value_choices`."""
    bidding = deal.phase == BIDDING
    if bidding:
        _look_at_bidding(deal, workspace)
    else:
        _look_at_play(deal, workspace)
    forward_pass(policy.bids if bidding else policy.cards, workspace)
    near_game = 0 < workspace.needs[deal.seat & 1] <= 2
    shunned = LONE_CALLS if bidding and near_game and choices & CALLS & ~LONE_CALLS else 0
    best, best_value = lowest(choices), -math.inf
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        if bidding:
            value = _bid_value(deal, action, workspace)
        else:
            value = workspace.outputs[_output_card(action, workspace.swap)]
        workspace.values[action] = value
        if value > best_value and not (shunned >> action) & 1:
            best, best_value = action, value
    return best


VALUERS[Format1Policy] = value_choices


def from_table(table: pd.DataFrame) -> Format1Policy:
    networks = aligned_zeros(2, network_type(_INPUTS, 256, 96, 64))
    for layer in networks.dtype.names or ():
        networks[layer] = table["weight"][table["layer"] == layer].to_numpy().reshape(networks[layer].shape)
    return Format1Policy(networks[0], networks[1])
