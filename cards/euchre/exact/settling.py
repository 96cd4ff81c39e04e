"""Settling one question for a whole block: a proof for the first open world, marked on all that it covers, and so on.

A set of a block's worlds is a matrix of bits, 64 columns to a word. Under a contract each half has a *signature*:

    bits 0-23   the owners of its live cards in order, as two sets of 12; every known card counts as the fourth lane's
         24-31  the lengths of its first suit, which within a block fix those of the second
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, lowest, squeeze
from cards.euchre.exact.blocks import LANE, Halves, Ints
from cards.euchre.exact.matching import WORD, matches
from cards.euchre.exact.proofs import YES, after_failing, top_of_run
from cards.euchre.exact.search import prove
from cards.euchre.game.deal import Record
from cards.euchre.game.rules import DEALER, HAND_SIZE, distinct, ranked
from cards.euchre.solver.ordering import likeliest_discard
from cards.euchre.solver.search import from_the_leader
from cards.euchre.solver.values import NO_DISCARD
from cards.jit import jitable, kernel

NO_LANE = 3 * LANE  # it is empty, unless all four hands are unseen
_SHAPES = 256  # the most ways in which four hands can split a colour's 12 cards
_HALF = (1 << LANE) - 1
_SHAPE_BITS = -1 << 24


class Contract(NamedTuple):
    """What is known of the play to come."""

    hands: tuple[int, ...]  # the known cards, ranked, with any on the table; ABSENT for a seat sitting out
    lanes: tuple[int, ...]  # where each seat's unseen cards are in a half; NO_LANE if none are in play
    trump: int
    leader: int
    table: int


class Index(NamedTuple):
    """A block's rows or columns, as one contract sees them."""

    colour: int
    cards: Ints
    signatures: NDArray[np.int32]  # padded to whole words
    words: Ints  # [shape, n]: bits for the words of halves, from the 64 n-th on, in which the shape occurs


class Answers(NamedTuple):
    """The worlds in which first seat's team is known to take a number of tricks, and known not to."""

    yes: Ints
    no: Ints
    yes_to_more: Ints  # the same for other numbers, whose answers carry over
    no_to_fewer: Ints


@jitable
def _dealt(half: int, colour: int, lane: int) -> int:
    return ((half >> lane) & _HALF) << (LANE * colour)


@jitable
def _colour_shift(colour: int, trump: int) -> int:
    """Where a colour lies among ranked cards."""
    return LANE * (colour ^ (trump >> 1))


@kernel()
def _sign(contract: Contract, index: Index) -> None:
    shift, trump = _colour_shift(index.colour, contract.trump), contract.trump
    known = (contract.hands[0] | contract.hands[1] | contract.hands[2] | contract.hands[3]) & (_HALF << shift)
    in_play = 0
    for lane in contract.lanes:
        in_play |= _HALF << lane
    for place in range(len(index.cards)):
        half = index.cards[place] & in_play
        x = ranked(_dealt(half, index.colour, 0), trump)
        y = ranked(_dealt(half, index.colour, LANE), trump)
        z = ranked(_dealt(half, index.colour, 2 * LANE), trump)
        w = ranked(_dealt(half, index.colour, 3 * LANE), trump) | known
        live, shape = x | y | z | w, 0
        for cards in (x, y, z, w):
            shape = shape * (count(cards) + 1) + count(cards & (0xFF << shift))
        index.signatures[place] = squeeze(y | w, live) | (squeeze(z | w, live) << 12) | (shape << 24)
        index.words[shape, place >> 12] |= 1 << ((place >> 6) & 63)


def index_of(halves: Halves, contract: Contract) -> Index:
    words = -(-len(halves.cards) // WORD)
    signatures = np.full(words * WORD, -1, np.int32)
    index = Index(halves.colour, halves.cards, signatures, np.zeros((_SHAPES, -(-words // WORD)), np.int64))
    _sign(contract, index)
    return index


@jitable
def _covered(index: Index, place: int, ranks: int, found: Ints, start: int) -> int:
    """List the words, from the `start`-th on, with halves that agree with the one at `place` in these live `ranks`.

    Each gives two entries of `found`: its number, and its bits.
    """
    signature, used = index.signatures[place], 0
    shape, mask = (signature >> 24) & 0xFF, ranks | (ranks << 12) | _SHAPE_BITS
    for group in range(start >> 6, index.words.shape[1]):
        words = index.words[shape, group] & (-1 << max(start - WORD * group, 0))
        while words:
            word = WORD * group + lowest(words)
            words &= words - 1
            bits = matches(index.signatures, WORD * word, signature, mask)
            found[np.uint64(used)], found[np.uint64(used + 1)] = word, bits
            used += 2 * (bits != 0)
    return used


@jitable
def _first_team_takes(a: int, b: int, c: int, six: int, contract: Contract, need: int, memo: Record) -> int:
    """A proof of whether first seat's team takes `need` more tricks, a dealer with six cards discarding well."""
    leader, live, every_discard = contract.leader, a | b | c | six, YES
    untried = distinct(six, live) if count(six) > HAND_SIZE else NO_DISCARD
    while untried:
        low = lowest(likeliest_discard(six, untried))
        w, x, y, z = from_the_leader(a, b, c, six & ~(1 << low), leader)
        proof = prove(w, x, y, z, count(w) + 1 - need if leader & 1 else need, contract.table, memo) ^ (
            YES * (leader & 1)
        )
        if not proof & YES or untried == NO_DISCARD:
            return proof
        untried, proof = after_failing(untried, proof, low, top_of_run(low, six, live))
        every_discard |= proof
    return every_discard


@jitable
def _hand(contract: Contract, seat: int, black: int, red: int) -> int:
    lane = contract.lanes[seat]
    return contract.hands[seat] | ranked(_dealt(black, 0, lane) | _dealt(red, 1, lane), contract.trump)


@jitable
def _mark(worlds: Ints, rows: Ints, rows_used: int, columns: Ints, columns_used: int) -> None:
    """Add every world of these rows and columns, each as `_covered` lists them."""
    for entry in range(0, rows_used, 2):
        bits = rows[entry + 1]
        while bits:
            row = worlds[np.uint64(WORD * rows[entry] + lowest(bits))]
            bits &= bits - 1
            for other in range(0, columns_used, 2):
                row[np.uint64(columns[np.uint64(other)])] |= columns[np.uint64(other + 1)]


@kernel()
def settle(
    contract: Contract,
    need: int,
    rows: Index,
    columns: Index,
    answers: Answers,
    asked: Ints,
    wanted: bool,
    found: Ints,
    memo: Record,
    scratch: Ints,
) -> None:
    """Put in `found` the `asked` worlds in which "first seat's team takes `need` tricks" has the `wanted` answer."""
    row_cards = _HALF << _colour_shift(rows.colour, contract.trump)
    column_cards = _HALF << _colour_shift(columns.colour, contract.trump)
    for row in range(asked.shape[0]):
        for word in range(asked.shape[1]):
            worlds = asked[row, word]
            while worlds:
                yes = answers.yes[row, word] | answers.yes_to_more[row, word]
                unsettled = worlds & ~(yes | answers.no[row, word] | answers.no_to_fewer[row, word])
                if not unsettled:
                    worlds &= yes if wanted else ~yes
                    break
                column = WORD * word + lowest(unsettled)
                black, red = rows.cards[row], columns.cards[column]
                if rows.colour:
                    black, red = red, black
                a, b = _hand(contract, 0, black, red), _hand(contract, 1, black, red)
                c, d = _hand(contract, 2, black, red), _hand(contract, DEALER, black, red)
                proof, live = _first_team_takes(a, b, c, d, contract, need, memo), a | b | c | d
                rows_used = _covered(rows, row, squeeze(proof, live & row_cards), scratch[0], row >> 6)
                columns_used = _covered(columns, column, squeeze(proof, live & column_cards), scratch[1], 0)
                _mark(answers.yes if proof & YES else answers.no, scratch[0], rows_used, scratch[1], columns_used)
            found[row, word] = worlds


@kernel()
def count_worlds(worlds: Ints, row_weights: Ints, weight_bits: Ints) -> int:
    """The number of worlds in a set. `weight_bits[n]` is the columns whose weight has its n-th bit set."""
    total = 0
    for row in range(worlds.shape[0]):
        for bit in range(weight_bits.shape[0]):
            columns = 0
            for word in range(worlds.shape[1]):
                columns += count(worlds[row, word] & weight_bits[bit, word])
            total += (columns << bit) * row_weights[row]
    return total
