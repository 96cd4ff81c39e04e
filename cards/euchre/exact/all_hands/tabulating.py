"""How many tricks first seat's team takes under one contract, for every red half (rows) with some black halves."""

from itertools import pairwise

import numpy as np

from cards.euchre.exact.all_hands.halves import BLACK, RED, with_suits_swapped
from cards.euchre.exact.blocks import Halves, Ints
from cards.euchre.exact.memo import shared_memo
from cards.euchre.exact.settling import Answers, Contract, Index, index_of, settle
from cards.euchre.game.outcomes import TO_MAKE
from cards.euchre.game.rules import HAND_SIZE

THREE, NONE, FIVE = range(3)  # the sets in a table: where the team takes three tricks or more, none, and all five
_ROWS_A_PIECE = 1024  # at least; so a piece's sets stay in the processor's cache, and the calls are few


def _index(colour: int, halves: Ints, contract: Contract) -> Index:
    return index_of(Halves(colour, halves, weights=np.ones_like(halves)), contract)


def _signatures(halves: Ints, contract: Contract) -> Ints:
    return _index(RED, halves, contract).signatures[: len(halves)].astype(np.int64)


def one_of_each_twin(halves: Ints, contract: Contract) -> Ints:
    """Under a black trump the red suits are alike, so a half and its twin with those swapped can share a row."""
    twins = with_suits_swapped(halves)
    return np.where(_signatures(halves, contract) <= _signatures(twins, contract), halves, twins)


def _where(contract: Contract, rows: Index, columns: Index, need: int, takes: bool, among: Ints) -> Ints:
    yes, no, found = np.zeros((3, *among.shape), np.int64)
    scratch = np.empty((2, 2 * max(among.shape) + 2), np.int64)
    settle(contract, need, rows, columns, Answers(yes, no, yes, no), among, takes, found, shared_memo(), scratch)
    return found


class Tabulator:
    """Red halves that play alike under the contract share a row. `rows` has the row of each."""

    def __init__(self, red: Ints, contract: Contract) -> None:
        signatures, firsts, self.rows = np.unique(_signatures(red, contract), return_index=True, return_inverse=True)
        self._contract, self._height, cuts = contract, len(firsts), [0]
        for start in np.flatnonzero(np.diff(signatures >> 24)) + 1:  # no proof serves two shapes
            if start - cuts[-1] >= _ROWS_A_PIECE:
                cuts.append(int(start))
        pieces = (slice(*ends) for ends in pairwise([*cuts, self._height]))
        self._pieces = [(piece, _index(RED, red[firsts[piece]], contract)) for piece in pieces]

    def table(self, black: Ints, real: Ints, with_five: bool = True) -> Ints:
        """[row, set, word], with a bit for each of the `black` halves that is `real` and no padding."""
        columns = _index(BLACK, black, self._contract)
        table = np.empty((self._height, FIVE + with_five, len(real)), np.int64)
        for piece, rows in self._pieces:
            block, everywhere = (self._contract, rows, columns), np.tile(real, (len(rows.cards), 1))
            table[piece, THREE] = three = _where(*block, TO_MAKE, True, everywhere)
            table[piece, NONE] = _where(*block, 1, False, everywhere ^ three)
            if with_five:
                table[piece, FIVE] = _where(*block, HAND_SIZE, True, three)
        return table
