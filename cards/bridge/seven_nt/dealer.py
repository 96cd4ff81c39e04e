"""Dealing hands by the million.

The suit lengths are drawn with their exact chances, and then each suit evenly among the holdings of its length.
Every hand is as likely as after a shuffle, with no shuffle to pay for.
"""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from cards.bridge.game.holdings import HOLDINGS, is_solid, suit_points, suit_top_tricks
from cards.bridge.seven_nt.distributions import ALL_HANDS, hands_by_lengths
from cards.decks import BRIDGE, Hand
from cards.work.jobs import Job, batch_count, batch_size, stream_seed

_HANDS_A_BATCH = 100_000
# A hand's merit is one number that orders by top tricks, then solid suits, then points.
_TRICK_WEIGHT, _SOLID_WEIGHT = 1024, 64


@dataclass(frozen=True)
class Dealt:
    by_top_tricks: tuple[int, ...]
    best_hand: Hand
    best_merit: int

    @property
    def hands(self) -> int:
        return sum(self.by_top_tricks)


@cache
def _suit_tables() -> tuple[NDArray[np.uint16], NDArray[np.int16]]:
    """The holdings in order of length, and each holding's merit."""
    merits = [
        _TRICK_WEIGHT * suit_top_tricks(each) + _SOLID_WEIGHT * is_solid(each) + suit_points(each) for each in HOLDINGS
    ]
    return np.array(sorted(HOLDINGS, key=int.bit_count), np.uint16), np.array(merits, np.int16)


@cache
def _length_table() -> tuple[NDArray[np.int8], NDArray[np.float64]]:
    hands = hands_by_lengths()
    return np.array(list(hands), np.int8), np.array(list(hands.values())) / ALL_HANDS


def random_hands(count: int, rng: np.random.Generator) -> NDArray[np.uint16]:
    """Four holdings a row. The rows come grouped by suit lengths."""
    length_sets, chances = _length_table()
    lengths = np.repeat(length_sets, rng.multinomial(count, chances), axis=0)
    holdings_of_length = np.array([comb(13, length) for length in range(14)], np.uint16)
    ends = np.cumsum(holdings_of_length, dtype=np.uint16)
    return _suit_tables()[0][rng.integers((ends - holdings_of_length)[lengths], ends[lengths], dtype=np.uint16)]


def _merge(first: Dealt, second: Dealt) -> Dealt:
    best = max(first, second, key=lambda dealt: dealt.best_merit)
    counts = tuple(map(sum, zip(first.by_top_tricks, second.by_top_tricks, strict=True)))
    return Dealt(counts, best.best_hand, best.best_merit)


def dealer_job(hands: int, seed: int) -> Job[Dealt, Dealt]:
    def work(index: int) -> Dealt:
        rng = np.random.default_rng(stream_seed(seed, "bridge dealer", index))
        holdings = random_hands(batch_size(hands, _HANDS_A_BATCH, index), rng)
        merits = sum(_suit_tables()[1][suit] for suit in holdings.T)
        best = int(np.argmax(merits))
        counts = np.bincount(merits // _TRICK_WEIGHT, minlength=14)
        return Dealt(tuple(counts.tolist()), BRIDGE.from_holdings(holdings[best].tolist()), int(np.max(merits)))

    return Job(batch_count(hands, _HANDS_A_BATCH), work, _merge, lambda dealt: dealt)
