"""The rules of euchre, written once for the solver, the player and the checks on a typed position.

The game: 24 cards, two rounds of bidding, the dealer discards any of six, and each house rule is in
`house_rules`. Seats are 0 to 3, the dealer being 3, and a seat's team is `seat & 1`.

Until trumps are named, a card is its number in `decks.EUCHRE`. From then on cards are *ranked*: a byte to a suit,
in which a higher bit is a higher card. So the bowers are confined to `ranked` and its inverse.

    bit                       6      5      4   3   2   1   0
    byte 0, trumps            right  left   A   K   Q   10  9
    byte 1, the same colour          A      K   Q   -   10  9
    bytes 2 and 3                    A      K   Q   J   10  9
"""

from functools import cache

import numpy as np

from cards.bits import lowest
from cards.decks import EUCHRE
from cards.euchre.game.house_rules import MASKS
from cards.jit import jitable

DEALER = 3
DEALERS_PARTNER = 1
NOBODY = NO_CARD = -1
NO_ACTION = -2  # asks for the value of a deal as it stands
HAND_SIZE = 5

SEAT_NAMES = ("first seat", "second seat", "third seat", "the dealer")

JACK = 2
TRUMPS = 0x7F
LEFT_BOWER, RIGHT_BOWER = 5, 6
RANKED_DECK = 0x3F3F3B7F
RANKED_ACES = 0x20202000

# A bid is PASS or a `call`. The bids of round one are turns 0 to 3, those of round two 4 to 7.
PASS = 0
BIDS = 9
ROUND_TWO, LAST_TURN = 4, 7
CALLS, LONE_CALLS = 0b111111110, 0b101010100  # as sets of bids

STICK, LONERS, PARTNER_ALONE, MUST_HOLD = (MASKS[name] for name in ("stick", "loners", "partner_alone", "must_hold"))
LONER_LEAD, LONE_EUCHRE = MASKS["loner_lead"], MASKS["lone_euchre"]


@jitable
def setting(flags: int, mask: int) -> int:
    """A house rule's place among its choices."""
    return (flags & mask) >> lowest(mask)


@jitable
def suit_of(card: int) -> int:
    """Of a card as dealt, its suit; of a ranked card, its byte."""
    return card >> 3


@jitable
def suit_cards(suit: int) -> int:
    return 0xFF << (8 * suit)


@jitable
def ranked(hand: int, trump: int) -> int:
    """A hand laid out for play with this trump suit."""
    if trump & 1:  # exchange the two suits of each colour
        hand = ((hand & 0x00FF00FF) << 8) | ((hand >> 8) & 0x00FF00FF)
    if trump & 2:  # exchange the colours
        hand = ((hand & 0xFFFF) << 16) | (hand >> 16)
    bowers = (((hand >> JACK) & 1) << RIGHT_BOWER) | (((hand >> (8 + JACK)) & 1) << LEFT_BOWER)
    unmoved, trump_honours = hand & 0x3F3F3B03, hand & 0x38
    return unmoved | (trump_honours >> 1) | bowers


@jitable
def ranked_card(card: int, trump: int) -> int:
    return lowest(ranked(1 << card, trump))


@cache
def unranked_card(card: int, trump: int) -> int:
    return next(plain for plain in EUCHRE.cards if ranked_card(plain, trump) == card)


@jitable
def playable(hand: int, led: int) -> int:
    """The cards that may be played to a lead of the card `led`."""
    following = hand & (0xFF << (led & 24))
    return following if following else hand


_BEATING = np.array([(suit_cards(suit_of(card)) & (-2 << card)) | (TRUMPS if card > 7 else 0) for card in range(32)])


@jitable
def beating(best: int) -> int:
    """The cards that take a trick from `best`."""
    return int(_BEATING[best & 31])


@jitable
def distinct(cards: int, live: int) -> int:
    """The lowest of each run of `cards` that no other `live` card splits. The rest are its equals."""
    gaps = ~live & 0x7F7F7F7F7F
    above = cards << 1
    across_gaps = (gaps + (above & gaps)) & ~gaps  # the carry of an addition runs through the dead cards
    return cards & ~(above | across_gaps)


@jitable
def call(suit: int, alone: int) -> int:
    return 1 + 2 * suit + alone


@jitable
def called_suit(bid: int) -> int:
    return (bid - 1) >> 1


@jitable
def is_alone(bid: int) -> int:
    return (bid - 1) & 1


@jitable
def _calls_of(suit: int) -> int:
    return 0b11 << call(suit, 0)


@jitable
def barred_calls(hand: int, up: int, turn: int, flags: int) -> tuple[int, int, int, int]:
    """The calls ruled out by the round, by a ban on loners, by the duty to go alone, and by a suit not held."""
    by_round = _calls_of(suit_of(up)) ^ (CALLS if turn < ROUND_TWO else 0)
    no_loners = 0 if flags & LONERS else LONE_CALLS
    only_alone = CALLS ^ LONE_CALLS if flags & PARTNER_ALONE and turn == DEALERS_PARTNER else 0
    not_held = 0
    for suit in range(4 if flags & MUST_HOLD else 0):
        not_held |= 0 if hand & suit_cards(suit) else _calls_of(suit)
    return by_round, no_loners, only_alone, not_held


@jitable
def legal_bids(hand: int, up: int, turn: int, flags: int) -> int:
    """A bit for each bid. A stuck dealer whom the house rules leave nothing to name may pass."""
    by_round, no_loners, only_alone, not_held = barred_calls(hand, up, turn, flags)
    calls = CALLS & ~(by_round | no_loners | only_alone | not_held)
    return calls if calls and turn == LAST_TURN and flags & STICK else calls | (1 << PASS)


@jitable
def next_seat(seat: int, sitting_out: int) -> int:
    seat = (seat + 1) & 3
    return (seat + 1) & 3 if seat == sitting_out else seat


@jitable
def opening_leader(sitting_out: int, flags: int) -> int:
    lone_maker = sitting_out ^ 2
    return next_seat(lone_maker if flags & LONER_LEAD and sitting_out != NOBODY else DEALER, sitting_out)
