"""Proofs: the answer for one deal, with the ranks that it rests on.

A *proof* is a set of ranked cards, in each suit all from some rank upwards, and the bit YES. Its answer holds for
every deal with the same suit lengths and the same owners of those cards. The cards below them are *small*: none
of them won a trick by its rank, so they may change places freely.
"""

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, highest
from cards.euchre.game.rules import TRUMPS, suit_of
from cards.euchre.game.sure_tricks import SURE_TRICKS
from cards.jit import jitable

YES = 0x80  # the spare bit above the right bower
UNPROVED = 0xFF << 48

_FROM = np.array([(0x7F << (8 * suit_of(card))) & (-1 << card) if card < 32 else 0 for card in range(64)])


@jitable
def from_rank(card: int) -> int:
    """The card, and all above it in its suit."""
    return int(_FROM[card & 63])


@jitable
def at_or_above(cards: int) -> int:
    """In each suit, every card from the lowest of `cards` upwards."""
    tops = cards | 0x80808080
    return ~((tops - 0x01010101) & ~tops) & 0x7F7F7F7F


@jitable
def top_of_run(low: int, cards: int, live: int) -> int:
    """The highest of `cards` that no other `live` card parts from `low`."""
    splits = ((live & ~cards) | 0x8080808080) & (-1 << low)
    return highest(cards & ((splits & -splits) - 1))


@jitable
def after_failing(untried: int, proof: int, low: int, top: int) -> tuple[int, int]:
    """A card of the run from `low` to `top` has failed by `proof`: the cards left to try, and the proof for the rest.

    If the run is small, the suit's other small cards fail in the same way. If not, it must stay a run.
    """
    matters = -((proof >> top) & 1)
    small = (0xFF << (low & 56)) & ~proof & ~matters
    return untried & ~(small | (1 << low)), proof | (from_rank(low) & matters)


@jitable
def trick_ranks(trick: int, best: int) -> int:
    """What a trick adds to a proof: the winning card's rank, if it beat another of its suit."""
    return from_rank(best) if count(trick & (0xFF << (best & 24))) > 1 else 0


def _sure_trumps() -> NDArray[np.uint8]:
    """For their trumps, mine and a number of tricks: the fewest ranks that make those tricks sure, or 0xFF."""
    ranks = np.full((128 * 128, 8), 0xFF, np.uint8)
    rows = np.flatnonzero((np.arange(128)[:, None] & np.arange(128)) == 0)
    theirs, mine = np.divmod(rows, 128)
    for lowest_rank in range(8):
        small = (1 << lowest_rank) - 1
        # At worst, all my small trumps are under all of theirs.
        my_small, all_small = ((1 << np.bitwise_count(cards & small)) - 1 for cards in (mine, mine | theirs))
        tricks = SURE_TRICKS[(((theirs & ~small) | (all_small ^ my_small)) << 7) | (mine & ~small) | my_small]
        ranks[rows] = np.where(np.arange(8) <= tricks[:, None], TRUMPS & ~small, ranks[rows])
    return ranks.ravel()


_SURE_TRUMPS = _sure_trumps()


@jitable
def sure_ranks(hand: int, partner: int, opponents: int, tricks: int) -> int:
    """The trumps that show one of two partners to be sure of so many tricks. Above TRUMPS if neither is."""
    row = ((opponents & TRUMPS) << 10) | (tricks & 7)
    return int(min(_SURE_TRUMPS[row | ((hand & TRUMPS) << 3)], _SURE_TRUMPS[row | ((partner & TRUMPS) << 3)]))
