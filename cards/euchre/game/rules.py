"""The rules of euchre, written once for the solver, the player and the checks on a typed position.

The game: 24 cards, two rounds of bidding, the dealer discards any of six, the first active seat left of the
dealer leads. Seats are 0 to 3, the dealer being 3, and a seat's team is `seat & 1`.

Until trumps are named, a card is its number in `decks.EUCHRE`. From then on cards are *ranked*: byte 0 holds
the seven trumps, byte 1 the rest of that colour, bytes 2 and 3 the other suits, and a higher bit is a higher
card. So the bowers are confined to `ranked` and its inverse.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from cards.bits import lowest
from cards.decks import EUCHRE
from cards.errors import InputError
from cards.jit import jitable

DEALER = 3
DEALERS_PARTNER = 1
NOBODY = NO_CARD = -1
NO_ACTION = -2  # asks for the value of a deal as it stands
HAND_SIZE = 5
TO_MAKE = 3
GAME_POINTS = 10
OUTCOMES = (-4, -2, -1, 0, 1, 2, 4)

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
LONE_CALLS = 0b101010100

STICK, LONERS, PARTNER_ALONE, MUST_HOLD = 1, 2, 4, 8


@dataclass(frozen=True)
class Rules:
    """House rules. They bind all four players."""

    stick: bool = True  # the dealer may not pass in round two
    loners: bool = True
    partner_alone: bool = False  # the dealer's partner must go alone on ordering up
    must_hold: bool = False  # a caller must have been dealt a card of the suit; the left bower is not one

    def __post_init__(self) -> None:
        if self.partner_alone and not self.loners:
            raise InputError("The dealer's partner cannot be made to go alone when loners are not allowed.")

    @property
    def flags(self) -> int:
        """As kernels take them."""
        switches = {
            STICK: self.stick,
            LONERS: self.loners,
            PARTNER_ALONE: self.partner_alone,
            MUST_HOLD: self.must_hold,
        }
        return sum(flag for flag, is_on in switches.items() if is_on)

    def __str__(self) -> str:
        parts = [
            "stick the dealer" if self.stick else "the dealer may pass",
            "loners allowed" if self.loners else "no loners",
        ]
        if self.partner_alone:
            parts.append("the dealer's partner must go alone on ordering up")
        if self.must_hold:
            parts.append("a caller must hold a card of the suit (the left bower does not count)")
        return ", ".join(parts)


STANDARD_RULES = Rules()
STUDY_RULES = Rules(loners=False)  # those of "pass on the bower"


@jitable
def suit_cards(suit: int) -> int:
    return 0xFF << 8 * suit


@jitable
def ranked(hand: int, trump: int) -> int:
    """A hand laid out for play with this trump suit."""
    if trump & 1:
        hand = (hand & 0x00FF00FF) << 8 | (hand >> 8) & 0x00FF00FF
    if trump & 2:
        hand = (hand & 0xFFFF) << 16 | hand >> 16
    bowers = (hand >> JACK & 1) << RIGHT_BOWER | (hand >> 8 + JACK & 1) << LEFT_BOWER
    return hand & 0x3F3F3B03 | (hand & 0x38) >> 1 | bowers


@jitable
def ranked_card(card: int, trump: int) -> int:
    return lowest(ranked(1 << card, trump))


@cache
def unranked_card(card: int, trump: int) -> int:
    return next(plain for plain in EUCHRE.cards if ranked_card(plain, trump) == card)


@jitable
def playable(hand: int, led: int) -> int:
    """The cards that may be played to a lead of the card `led`."""
    following = hand & 0xFF << (led & 24)
    return following if following else hand


_BEATING = np.array([suit_cards(card >> 3) & -2 << card | (TRUMPS if card > 7 else 0) for card in range(32)])


@jitable
def beating(best: int) -> int:
    """The cards that take a trick from `best`."""
    return int(_BEATING[best & 31])


@jitable
def distinct(cards: int, live: int) -> int:
    """The lowest of each run of `cards` that no other `live` card splits. The rest are its equals."""
    gaps = ~live & 0x7F7F7F7F7F
    above = cards << 1
    return cards & ~(above | (gaps + (above & gaps)) & ~gaps)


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
def legal_bids(hand: int, up: int, turn: int, flags: int) -> int:
    """A bit for each bid. A stuck dealer whom the house rules leave nothing to name may pass."""
    bids = 0
    for suit in range(4):
        if (suit == up >> 3) == (turn < ROUND_TWO) and (not flags & MUST_HOLD or hand & suit_cards(suit)):
            bids |= 3 << call(suit, 0)
    if not flags & LONERS:
        bids &= ~LONE_CALLS
    elif flags & PARTNER_ALONE and turn == DEALERS_PARTNER:
        bids &= LONE_CALLS
    return bids if bids and turn == LAST_TURN and flags & STICK else bids | 1 << PASS


@jitable
def next_seat(seat: int, sitting_out: int) -> int:
    seat = (seat + 1) & 3
    return (seat + 1) & 3 if seat == sitting_out else seat


@jitable
def makers_points(tricks: int, alone: int) -> int:
    """The makers' points, less the defenders'."""
    if tricks < TO_MAKE:
        return -2
    return 1 if tricks < HAND_SIZE else 2 + 2 * alone


@jitable
def outcome_index(points: int) -> int:
    """The place of `points` in OUTCOMES."""
    return points + 3 - (points == 4) + (points == -4)
