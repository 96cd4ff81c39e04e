"""The worlds of a position, cut into blocks that can be worked on apart.

A *holding* gives each unseen card of one suit to an unseen seat or to the kitty, and a *half* does so for the two
suits of a colour. Either is one number: a *lane* of 16 bits for each of the three seats, a byte to a suit. A *block*
is every world that joins one of its rows, halves of one colour, to one of its columns, halves of the other.

Holdings that no trump suit can tell apart, as where they differ in which of two touching cards is in the kitty,
are kept once, with a weight.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.decks import EUCHRE, Card, cards_of
from cards.euchre.game.position import Position
from cards.euchre.game.rules import JACK, ROUND_TWO, suit_cards
from cards.euchre.game.unseen import UnseenSeat, open_hand_seats

Ints = NDArray[np.int64]
_Lengths = tuple[int, ...]  # the cards of a suit or a colour that each unseen seat holds

LANE = 16
BLOCK_CELLS = 2_000_000  # so that a block takes some tens of milliseconds
_KITTY = 3  # as an owner, after the three unseen seats
_KNOWN = 3  # as a digit of a pattern
_OUT_OF_PLAY = 4  # the kitty's three cards and the discard


class _Holdings(NamedTuple):
    """Those of one suit that have the same lengths."""

    cards: Ints
    weights: Ints
    weight: int  # in all


class Halves(NamedTuple):
    colour: int
    cards: Ints
    weights: Ints


@dataclass
class Side:
    """A block's rows or columns, not yet listed."""

    colour: int
    pairs: list[tuple[_Holdings, _Holdings]]  # each holding of the first makes a half with each of the second

    @property
    def size(self) -> int:
        return sum(len(first.cards) * len(second.cards) for first, second in self.pairs)

    @property
    def weight(self) -> int:
        return sum(first.weight * second.weight for first, second in self.pairs)

    def listed(self) -> Halves:
        cards = [np.add.outer(first.cards, second.cards).ravel() for first, second in self.pairs]
        weights = [np.outer(first.weights, second.weights).ravel() for first, second in self.pairs]
        return Halves(self.colour, np.concatenate(cards), np.concatenate(weights))

    def pieces(self, most: int) -> Iterator["Side"]:
        """Of `most` halves at most, unless one pair makes more: to cut a pair would be to find its proofs twice."""
        piece = Side(self.colour, [])
        for first, second in self.pairs:
            if piece.pairs and piece.size + len(first.cards) * len(second.cards) > most:
                yield piece
                piece = Side(self.colour, [])
            piece.pairs.append((first, second))
        yield piece


Block = tuple[Side, Side]


def lanes(position: Position) -> list[UnseenSeat]:
    """The unseen seats, in the order of their lanes."""
    return list(open_hand_seats(position).values())


def _has_open_discard(position: Position, seat: UnseenSeat) -> bool:
    """Whether it kept the up-card, and so discarded one of the unseen cards."""
    return seat.hides_discard and bool(seat.kept >> position.up & 1)


def _ways_to_deal(seats: list[UnseenSeat], cards: list[Card]) -> Ints:
    """For each card (rows), its owner in each way (columns) that gives no seat a suit that it has failed to follow."""

    def owners(card: Card) -> list[int]:
        return [*(lane for lane, seat in enumerate(seats) if not seat.barred >> card & 1), _KITTY]

    return np.array(list(product(*map(owners, cards))), np.int64).T


def _pattern(owners: dict[Card, Ints], live: int) -> Ints:
    """The owners of the live cards that are in a hand, from the top, as digits."""
    pattern = np.ones(1, np.int64)
    for card in sorted(cards_of(live), reverse=True):
        owner = owners.get(card)
        pattern = 4 * pattern + _KNOWN if owner is None else np.where(owner == _KITTY, pattern, 4 * pattern + owner)
    return pattern


def _looks(position: Position, suit: int, owners: dict[Card, Ints]) -> Ints:
    """All that play can tell of a holding. Its jack ranks in the suit or as a bower; the up-card only as a trump."""
    jack, cards = 8 * suit + JACK, EUCHRE.full & suit_cards(suit)
    as_side_suit = cards & ~(1 << position.up)
    as_trumps = (cards if position.deal.turn < ROUND_TWO else as_side_suit) & ~(1 << jack)
    return (owners.get(jack, 0) << 32) | (_pattern(owners, as_trumps) << 16) | _pattern(owners, as_side_suit)


def _worlds_behind(position: Position, seats: list[UnseenSeat], suit: int, lengths: Ints) -> Ints:
    """Each way to deal a suit. A maker may owe a trump, and an open discard is any card out of play."""
    if suit != position.trump:
        return np.ones_like(lengths[0])
    discards = _OUT_OF_PLAY if any(_has_open_discard(position, seat) for seat in seats) else 1
    for lane, seat in enumerate(seats):
        if seat.owed:
            return np.where(lengths[lane], discards, lengths[_KITTY] if _has_open_discard(position, seat) else 0)
    return np.full_like(lengths[0], discards)


def _holdings(position: Position, seats: list[UnseenSeat], suit: int) -> dict[_Lengths, _Holdings]:
    unseen = list(cards_of(position.unseen & suit_cards(suit)))
    owners = _ways_to_deal(seats, unseen)
    lengths = np.array([(owners == owner).sum(axis=0) for owner in range(4)])
    places = LANE * owners + np.array(unseen, np.int64)[:, None] % LANE
    cards = np.where(owners == _KITTY, 0, 1 << places).sum(axis=0)
    looks = _looks(position, suit, dict(zip(unseen, owners, strict=True)))
    _, firsts, kinds = np.unique(looks, return_index=True, return_inverse=True)
    weights = np.bincount(kinds, _worlds_behind(position, seats, suit, lengths)).astype(np.int64)
    groups = defaultdict(list)
    for kind in np.flatnonzero(weights):
        groups[tuple(lengths[:_KITTY, firsts[kind]].tolist())].append(kind)
    return {
        held: _Holdings(cards[firsts[group]], weights[group], int(weights[group].sum()))
        for held, group in sorted(groups.items())
    }


def _sides(position: Position, seats: list[UnseenSeat], colour: int) -> dict[_Lengths, Side]:
    sides: dict[_Lengths, Side] = defaultdict(lambda: Side(colour, []))
    suits = (_holdings(position, seats, suit).items() for suit in (2 * colour, 2 * colour + 1))
    for (one, first), (other, second) in product(*suits):
        sides[one[0] + other[0], one[1] + other[1], one[2] + other[2]].pairs.append((first, second))
    return sides


def blocks_of(position: Position) -> list[Block]:
    """The worlds that the open-hand method draws from."""
    seats = lanes(position)
    needs = [seat.missing - _has_open_discard(position, seat) for seat in seats]
    blocks, reds = [], _sides(position, seats, 1)
    for held, black in _sides(position, seats, 0).items():
        if red := reds.get(tuple(need - cards for need, cards in zip(needs, held, strict=True))):
            short, long = sorted((black, red), key=lambda side: side.size)
            for piece in long.pieces(BLOCK_CELLS // short.size):
                blocks.append((short, piece) if short.size < piece.size else (piece, short))
    return blocks
