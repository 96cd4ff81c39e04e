"""What the seat to act can see, as the network's inputs.

This is the player's only window on a deal: it reads the acting seat's hand, that seat's own discard, and what
lies face up. Seats are counted from the player. The two suits of the other colour are put in a fixed order,
which halves what there is to learn.
"""

import numpy as np

from cards.bits import count, lowest
from cards.euchre.game.deal import BIDDING, DISCARDING, Deal, Record, dealer_has_up_card, legal_actions
from cards.euchre.game.rules import (
    DEALER,
    NOBODY,
    RANKED_ACES,
    RANKED_DECK,
    ROUND_TWO,
    TRUMPS,
    beating,
    distinct,
    ranked,
)
from cards.jit import jitable

MOST_ACTIVE = 56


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
INPUTS = max(_BID_INPUTS, _PLAY_INPUTS)

_BASE_THREE = np.array([int(f"{holding:b}", 3) for holding in range(128)])
_SUIT_START = _SUIT + np.array(_starts(3**7, 3**6, 3**6))


@jitable
def _swapped(cards: int, swap: int) -> int:
    """With bytes 2 and 3 exchanged, if `swap`."""
    difference = (cards ^ cards >> 8) & 0xFF0000 & -swap
    return cards ^ difference ^ difference << 8


@jitable
def _switch_on(mind: Record, active: int, start: int, cards: int) -> int:
    while cards:
        mind.inputs[active] = start + lowest(cards)
        active += 1
        cards &= cards - 1
    return active


@jitable
def cards_gone(deal: Deal) -> int:
    """The ranked cards that the seat to act knows to be in nobody's hand."""
    gone = deal.played[0] | deal.played[1] | deal.played[2] | deal.played[3]
    if not dealer_has_up_card(deal):
        gone |= 1 << deal.ranked_up
    elif deal.seat == DEALER and deal.discard >= 0:
        gone |= 1 << deal.discard
    return gone


@jitable
def real_choices(deal: Deal) -> int:
    """The legal actions, with one card, the lowest, for each run that the seat can see to be equal."""
    legal = legal_actions(deal)
    if deal.phase == BIDDING:
        return legal
    live = RANKED_DECK & ~cards_gone(deal)
    return distinct(legal, live | 1 << deal.best if deal.table else live)


@jitable
def look_at_bidding(deal: Deal, mind: Record) -> None:
    """Fill `mind.inputs`. A suit's place among the outputs is `output_suit(suit ^ the up-card's)`."""
    inputs, turn, second_round = mind.inputs, deal.turn, int(deal.turn >= ROUND_TWO)
    dealt, hand = deal.hands[deal.seat], 0
    for suit in range(4):
        hand |= (dealt >> 8 * (suit ^ deal.up >> 3) & 0xFF) << 8 * suit
    mind.swap = hand >> 16 & 0xFF < hand >> 24
    hand = _swapped(hand, mind.swap)
    inputs[0] = _TURN_UP + turn * 6 + (deal.up & 7)
    inputs[1] = _TURN_RULES + turn * 16 + deal.house_rules
    active = _switch_on(mind, 2, _BID_CARD + turn * 32, hand)
    for suit in range(4):
        cards = ranked(hand, suit)
        voids = int(cards & 0xFF00 == 0) + int(cards & 0xFF0000 == 0) + int(cards >> 24 == 0)
        strength = (count(cards & TRUMPS) * 4 + count(cards & RANKED_ACES)) * 4 + voids
        inputs[active] = _BID_SUIT + (second_round * 4 + suit) * 64 + (hand >> 8 * suit & 63)
        inputs[active + 1] = _TRUMP_HOLDING + (second_round * 4 + suit) * 128 + (cards & TRUMPS)
        inputs[active + 2] = _STRENGTH + (turn * 4 + suit) * 96 + strength
        active += 3
    mind.active = active


@jitable
def output_suit(suit: int, swap: int) -> int:
    return suit ^ (suit >> 1 & swap)


@jitable
def output_card(card: int, swap: int) -> int:
    return card ^ (card >> 4 & swap) << 3


@jitable
def look_at_play(deal: Deal, mind: Record) -> None:
    """Fill `mind.inputs` for a discard or a card. A card's place among the outputs is `output_card`."""
    inputs, me = mind.inputs, deal.seat
    hand, gone = deal.hands[me], cards_gone(deal)
    mind.swap = swap = int((hand >> 8 & 0xFF00 | gone >> 16 & 0xFF) < (hand >> 16 & 0xFF00 | gone >> 24))
    hand, gone = _swapped(hand, swap), _swapped(gone, swap)
    maker, alone = (deal.turn - me) & 3, int(deal.sitting_out != NOBODY)
    discarding = int(deal.phase == DISCARDING)
    up_is_out = gone >> output_card(deal.ranked_up, swap) & 1
    inputs[0] = _CONTRACT + (maker * 8 + deal.turn) * 2 + alone
    inputs[1] = _UP + (me * 32 + output_card(deal.ranked_up, swap)) * 2 + up_is_out
    inputs[2] = _RULES + (deal.turn >> 2) * 16 + deal.house_rules
    inputs[3] = _TRICKS_WON + (deal.makers_tricks * 3 + min(deal.defenders_tricks, 2)) * 8 + maker * 2 + alone
    active = _switch_on(mind, 5, _HELD + 32 * discarding, hand)
    if deal.table:
        place = ((me - deal.leader) & 3) * 4 + ((me - deal.winner) & 3)
        inputs[4] = _TRICK + 2 + place * 4 + output_suit(deal.led >> 3, swap)
        active = _switch_on(mind, active, _TAKES_TRICK, _swapped(legal_actions(deal) & beating(deal.best), swap))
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
        active = _switch_on(mind, active, _PLAYED + 32 * place, played & ~table & ~leads)
        active = _switch_on(mind, active, _LED + 32 * place, played & ~table & leads)
        active = _switch_on(mind, active, _ON_TABLE + 32 * place, played & table)
        inputs[active] = _VOIDS + 16 * place + (voids ^ ((voids ^ voids >> 1) >> 2 & swap) * 12)
        active += voids != 0
    mind.active = active
