"""The dealer's points from pickup and from pass, with stick the dealer and no loners, summed over *parts*.

A part is the deals that give each seat a certain number of black cards. Each contract's tricks are tabulated once for
the halves that differ under it, whichever dealer's hands they serve, and the bidding is read from those tables.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from cards.bits import count
from cards.decks import EUCHRE, Hand
from cards.euchre.exact.all_hands.halves import BLACK, RED, Counts, dealers_hands, grouped_halves, with_suits_swapped
from cards.euchre.exact.all_hands.tabulating import FIVE, NONE, THREE, Tabulator, one_of_each_twin
from cards.euchre.exact.blocks import LANE, Ints
from cards.euchre.exact.matching import WORD, as_bits
from cards.euchre.exact.settling import Contract
from cards.euchre.game.rules import HAND_SIZE, RIGHT_BOWER
from cards.jit import kernel

PICKUP, PASS, WORLDS = range(3)
_LANES = tuple(range(0, 4 * LANE, LANE))
_BLACK_CARDS_IN_PLAY = range(8, 12)  # of eleven, as the kitty has three cards


def _contract(suit: str, taken_up: int = 0) -> Contract:
    return Contract((0, 0, 0, taken_up), _LANES, EUCHRE.suits.index(suit), leader=0, table=0)


_SPADES, _CLUBS, _HEARTS = _contract("s", 1 << RIGHT_BOWER), _contract("c"), _contract("h")


def parts_with(black_cards: int) -> list[Counts]:
    """Those in which the dealer holds so many black cards. Together they are every world of each such hand."""
    parts = ((*others, black_cards) for others in product(range(HAND_SIZE + 1), repeat=3))
    return [counts for counts in parts if sum(counts) in _BLACK_CARDS_IN_PLAY]


def hands_with(black_cards: int) -> list[Hand]:
    halves = product(dealers_hands(RED, HAND_SIZE - black_cards), dealers_hands(BLACK, black_cards))
    return [red << LANE | black for red, black in halves]


@kernel()
def _add_points(reds: Ints, spades: Ints, clubs: Ints, hearts: Ints, totals: Ints) -> None:
    """Add the dealer's points less one, by group of red halves and word of black ones.

    After a pass, first seat names its best suit if that makes. If not, the dealer's team names its own best, and is
    euchred only if every suit would have made.
    """
    width = hearts.shape[2]
    for red in reds:
        pickup, passing = totals[red[0], PICKUP], totals[red[0], PASS]
        s, c, h, d = spades[red[1]], clubs[red[2]], hearts[red[3]], hearts[red[4]]
        for word in range(len(pickup)):
            pickup[word] += count(s[NONE, word]) - 3 * count(s[THREE, word])
        for start in range(0, len(passing), width):
            for word in range(width):
                wide = np.uint64(start + word)
                makes = c[THREE, wide] | h[THREE, word] | d[THREE, word]
                marches = c[FIVE, wide] | h[FIVE, word] | d[FIVE, word]
                euchres = c[THREE, wide] & h[THREE, word] & d[THREE, word]
                is_swept = (c[NONE, wide] | h[NONE, word] | d[NONE, word]) & ~makes
                passing[wide] += count(is_swept) - 2 * count(makes) - count(marches | euchres)


class _Columns(NamedTuple):
    """The black halves with the same suit lengths. Each group is padded to whole words."""

    groups: Ints
    halves: Ints
    real: Ints  # a bit for each half that is no padding
    side_words: int  # as side suits, the halves repeat after so many words: they differ in which club is the jack


def _columns(black: Ints) -> Iterator[_Columns]:
    shapes = sum(np.bitwise_count((black >> lane) & 0xFF).astype(np.int64) << lane for lane in _LANES)
    for shape in np.unique(shapes):
        groups = np.flatnonzero((shapes == shape).any(axis=1))
        halves = black[shapes == shape].reshape(len(groups), -1)
        padded = np.pad(halves, ((0, 0), (0, -halves.shape[1] % WORD)), "edge").ravel()
        live = np.bitwise_or.reduce([(padded >> lane) & 0xFFFF for lane in _LANES])
        yield _Columns(groups, padded, as_bits(halves).ravel(), int((live == live[0]).sum()) // WORD)


def part_totals(black_counts: Counts) -> Ints:
    """For each of the `hands_with` the dealer's count (rows): PICKUP, PASS and the WORLDS that they are summed over."""
    black = grouped_halves(BLACK, black_counts)
    red = grouped_halves(RED, tuple(HAND_SIZE - cards for cards in black_counts))
    (red_groups, ways), halves = red.halves.shape, red.halves.ravel()
    sides = one_of_each_twin(halves, _CLUBS)
    spades, clubs = Tabulator(sides, _SPADES), Tabulator(sides, _CLUBS)
    hearts = Tabulator(np.concatenate([halves, with_suits_swapped(halves)]), _HEARTS)  # the twins are for diamonds
    reds = np.column_stack([np.arange(len(halves)) // ways, spades.rows, clubs.rows, *hearts.rows.reshape(2, -1)])
    reds = reds[np.argsort(clubs.rows, kind="stable")]  # so that the tables are read nearly in order
    totals = np.full((3, red_groups, len(black.halves)), ways * black.halves.shape[1])
    for groups, columns, real, side_words in _columns(black.halves):
        by_word = np.zeros((red_groups, WORLDS, len(real)), np.int64)
        red_trumps = hearts.table(columns[: side_words * WORD], real[:side_words])
        _add_points(reds, spades.table(columns, real, with_five=False), clubs.table(columns, real), red_trumps, by_word)
        totals[:WORLDS, :, groups] += by_word.reshape(red_groups, WORLDS, len(groups), -1).sum(axis=3).swapaxes(0, 1)
    return (red.shares @ totals @ black.shares.T).reshape(3, -1).T
