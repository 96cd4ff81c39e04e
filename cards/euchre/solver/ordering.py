"""Which card or suit to try first, for both open-hand searches. A poor guess costs time, and changes no answer."""

import numpy as np

from cards.bits import count, highest, lowest
from cards.euchre.game.rules import RANKED_ACES, TRUMPS, beating
from cards.jit import jitable

_ALL = 0x7F7F7F7F
_TRUMP_WEIGHTS = (4, 4, 5, 5, 6, 7, 9)
_STRENGTH = np.array([sum(w for bit, w in enumerate(_TRUMP_WEIGHTS) if trumps >> bit & 1) for trumps in range(128)])


@jitable
def strength(hand: int) -> int:
    """Of a ranked hand, from its trumps and side aces."""
    return int(_STRENGTH[hand & TRUMPS]) + 2 * count(hand & RANKED_ACES)


@jitable
def cheapest(moves: int, preferred: int) -> int:
    """The next card to try: the lowest that is preferred, else the lowest of a side suit, else the lowest trump."""
    side = moves & ~TRUMPS
    return lowest(moves & preferred if moves & preferred else side if side else moves)


@jitable
def strongest(cards: int, best: int) -> int:
    """The card that is winning once the strongest of `cards` has been played over `best`."""
    winners = cards & beating(best)
    return highest((winners & TRUMPS) or winners or 1 << best)


@jitable
def suits_of(cards: int) -> int:
    """Every card of the suits in which there are any `cards`."""
    carries = ((cards & _ALL) + _ALL) & 0x80808080  # a byte overflows into its top bit unless it is empty
    return (carries >> 7) * 0x7F


@jitable
def at_or_below(cards: int) -> int:
    """In each suit, every card up to the highest of `cards`."""
    cards |= (cards >> 1) & 0x7F7F7F7F
    cards |= (cards >> 2) & 0x3F3F3F3F
    return cards | ((cards >> 4) & 0x0F0F0F0F)


@jitable
def ruffable(hand: int) -> int:
    """Every card of the suits that this hand can ruff."""
    return ~suits_of(hand) if hand & TRUMPS else 0


@jitable
def good_leads(a: int, b: int, c: int, d: int) -> tuple[int, int]:
    """The suits in which the side on lead should win the trick, and those that both opponents must follow."""
    ours_to_win = suits_of((a | c) & ~at_or_below(b | d)) | ruffable(c)
    return ours_to_win & ((~ruffable(b) & ~ruffable(d)) | TRUMPS), suits_of(b) & suits_of(d)


@jitable
def next_lead(leads: int, winning: int, followed: int) -> int:
    """A winner, and a suit that both opponents must follow, as that leaves them the fewest replies."""
    good = leads & winning
    return highest((good & followed) or (good & ~TRUMPS) or (leads & followed) or leads)


@jitable
def second_hand_tries(first: int, seconds: int, thirds: int, fourths: int) -> int:
    """Second hand plays low if fourth hand can win, and otherwise tries to beat third hand, or at least the lead."""
    over_third = beating(strongest(thirds, first))
    return 0 if fourths & over_third else over_third if seconds & over_third else beating(first)


@jitable
def likeliest_discard(six: int, untried: int) -> int:
    """As a set: a low side card, a singleton if there is one, and otherwise the highest that is left."""
    likely = untried & ~(TRUMPS | RANKED_ACES)
    for shift in (8, 16, 24):
        if count((six >> shift) & 0xFF) == 1 and (likely >> shift) & 0xFF:
            likely &= 0xFF << shift
    return 1 << (lowest(likely) if likely else highest(untried))
