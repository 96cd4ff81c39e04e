"""The opponent's exchange: a fitted value for each discard, which sees the twelve cards dealt and no other."""

from functools import cache

import numpy as np

from cards.bits import count
from cards.jit import inlined, kernel
from cards.piquet.arrays import Masks
from cards.piquet.exchange.network import Cases, Values, Weights, value

_SUIT, _SEVENS, _TEN = 0xFF, 0x01010101, 3
# Blocks of rows: a suit's cards kept; those laid away; each rank's numbers of both, from the ten up; the cards taken.
_LAID_AWAY = 256
_RANKS = _LAID_AWAY + 256
_TAKEN = _RANKS + 5 * 25
ROWS = _TAKEN + 8
_ROWS_A_CASE = 14


@inlined
def _rank_row(kept: int, away: int, above_ten: int) -> int:
    rank = _SEVENS << (_TEN + above_ten)
    return _RANKS + 25 * above_ten + 5 * count(kept & rank) + count(away & rank)


@inlined
def _rows(hand: int, away: int, taken: int) -> tuple[int, ...]:
    kept = hand ^ away
    return (
        kept & _SUIT,
        (kept >> 8) & _SUIT,
        (kept >> 16) & _SUIT,
        kept >> 24,
        _LAID_AWAY + (away & _SUIT),
        _LAID_AWAY + ((away >> 8) & _SUIT),
        _LAID_AWAY + ((away >> 16) & _SUIT),
        _LAID_AWAY + (away >> 24),
        _rank_row(kept, away, 0),
        _rank_row(kept, away, 1),
        _rank_row(kept, away, 2),
        _rank_row(kept, away, 3),
        _rank_row(kept, away, 4),
        _TAKEN + taken,
    )


@kernel()
def _list_rows(hands: Masks, discards: Masks, taken: Masks, cases: Cases) -> None:
    for index in range(len(hands)):
        for place, row in enumerate(_rows(hands[index], discards[index], taken[index])):
            cases[index, place] = row


def exchange_cases(hands: Masks, discards: Masks, taken: Masks) -> Cases:
    """What a network sees, for arrays that broadcast together."""
    hands, discards, taken = np.broadcast_arrays(hands, discards, taken)
    cases = np.empty((hands.size, _ROWS_A_CASE), np.int16)
    _list_rows(hands.flatten(), discards.flatten(), taken.flatten(), cases)
    return cases.reshape(*hands.shape, _ROWS_A_CASE)


@kernel(fastmath=True)
def _value_each(weights: Weights, hands: Masks, discards: Masks, taken: int, values: Values) -> None:
    for row in range(len(hands)):
        for column in range(discards.shape[1]):
            values[row, column] = value(weights, _rows(hands[row], discards[row, column], taken))


def values_of(weights: Weights, hands: Masks, discards: Masks, taken: int) -> Values:
    """For each hand, and each discard in its row of `discards`."""
    values = np.empty(discards.shape, np.float32)
    _value_each(weights, hands, discards, taken, values)
    return values


@cache
def _places(size: int) -> Masks:
    """Each way to choose `size` of twelve places, as a bit set."""
    subsets = np.arange(1 << 12)
    return subsets[np.bitwise_count(subsets) == size]


@kernel()
def _list_discards(hands: Masks, places: Masks, halves: Masks, discards: Masks) -> None:
    """`halves` is room for every subset of a hand's lower six cards, and of its upper six."""
    for row in range(len(hands)):
        rest = hands[row]
        for half in range(2):
            for place in range(6):
                card = rest & -rest
                rest ^= card
                for subset in range(1 << place):
                    halves[half, (1 << place) + subset] = halves[half, subset] | card
        for column, chosen in enumerate(places):
            discards[row, column] = halves[0, chosen & 63] | halves[1, chosen >> 6]


def every_discard(hands: Masks, size: int) -> Masks:
    """A row for each hand, of its discards of `size` cards."""
    discards = np.empty((len(hands), len(_places(size))), np.int64)
    _list_discards(hands, _places(size), np.zeros((2, 64), np.int64), discards)
    return discards


def best_discards(weights: Weights, hands: Masks, size: int) -> tuple[Masks, Values]:
    """Each hand's favourite discard of `size` cards, and its value."""
    best, worth = np.empty_like(hands), np.empty(len(hands), np.float32)
    for start in range(0, len(hands), 64):  # few enough to stay in the processor's cache
        block = slice(start, start + 64)
        discards = every_discard(hands[block], size)
        values = values_of(weights, hands[block], discards, size)
        chosen = np.arange(len(values)), values.argmax(axis=1)
        best[block], worth[block] = discards[chosen], values[chosen]
    return best, worth


def choices_up_to(weights: Weights, hands: Masks, most: int) -> Masks:
    """Row n has what each hand lays away if it may take n cards at most. Row 0 is empty."""
    choices, best = np.zeros((most + 1, len(hands)), np.int64), np.full(len(hands), -np.inf)
    for size in range(1, most + 1):
        discards, values = best_discards(weights, hands, size)
        choices[size], best = np.where(values > best, discards, choices[size - 1]), np.maximum(values, best)
    return choices
