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
from cards.euchre.game.rules import DEALER, HAND_SIZE, JACK, ROUND_TWO, ranked_card, suit_cards, suit_of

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


def unseen_seats(position: Position) -> list[int]:
    """In the order of their lanes."""
    return [seat for seat in range(4) if seat != position.seat]


def _ways_to_deal(position: Position, cards: list[Card]) -> Ints:
    """For each card (rows), its owner in each way (columns) that gives no seat a suit that it has failed to follow."""
    deal = position.deal

    def owners(card: Card) -> list[int]:
        suit = 1 << suit_of(ranked_card(card, deal.trump))
        return [*(lane for lane, seat in enumerate(unseen_seats(position)) if not deal.voids[seat] & suit), _KITTY]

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


def _worlds_behind(position: Position, suit: int, lengths: Ints, open_discard: bool) -> Ints:
    """Each way to deal a suit. A maker may have had to hold a trump, and an open discard is any card out of play."""
    if suit != position.trump:
        return np.ones_like(lengths[0])
    maker, discards = position.deal.turn & 3, _OUT_OF_PLAY if open_discard else 1
    if not position.rules.must_hold or position.states[0].hands[maker] & suit_cards(suit):
        return np.full_like(lengths[0], discards)
    trump_discards = lengths[_KITTY] if maker == DEALER and open_discard else 0
    return np.where(lengths[unseen_seats(position).index(maker)], discards, trump_discards)


def _holdings(position: Position, suit: int, open_discard: bool) -> dict[_Lengths, _Holdings]:
    unseen = list(cards_of(position.unseen & suit_cards(suit)))
    owners = _ways_to_deal(position, unseen)
    lengths = np.array([(owners == owner).sum(axis=0) for owner in range(4)])
    places = LANE * owners + np.array(unseen, np.int64)[:, None] % LANE
    cards = np.where(owners == _KITTY, 0, 1 << places).sum(axis=0)
    looks = _looks(position, suit, dict(zip(unseen, owners, strict=True)))
    _, firsts, kinds = np.unique(looks, return_index=True, return_inverse=True)
    weights = np.bincount(kinds, _worlds_behind(position, suit, lengths, open_discard)).astype(np.int64)
    groups = defaultdict(list)
    for kind in np.flatnonzero(weights):
        groups[tuple(lengths[:_KITTY, firsts[kind]].tolist())].append(kind)
    return {
        held: _Holdings(cards[firsts[group]], weights[group], int(weights[group].sum()))
        for held, group in sorted(groups.items())
    }


def _sides(position: Position, colour: int, open_discard: bool) -> dict[_Lengths, Side]:
    sides: dict[_Lengths, Side] = defaultdict(lambda: Side(colour, []))
    suits = (_holdings(position, suit, open_discard).items() for suit in (2 * colour, 2 * colour + 1))
    for (one, first), (other, second) in product(*suits):
        sides[one[0] + other[0], one[1] + other[1], one[2] + other[2]].pairs.append((first, second))
    return sides


def blocks_of(position: Position, keeps_up_card: bool) -> list[Block]:
    """The worlds that the open-hand method draws from. Without `keeps_up_card`, an unseen discard was the up-card."""
    if keeps_up_card and position.up_card_may_be_held and position.deal.voids[DEALER] & 1:  # has shown out of trumps
        return []
    open_discard = position.hides_discard and keeps_up_card
    needs = [
        HAND_SIZE - position.states[0].hands[seat].bit_count() - (open_discard and seat == DEALER)
        for seat in unseen_seats(position)
    ]
    blocks, reds = [], _sides(position, 1, open_discard)
    for held, black in _sides(position, 0, open_discard).items():
        if red := reds.get(tuple(need - cards for need, cards in zip(needs, held, strict=True))):
            short, long = sorted((black, red), key=lambda side: side.size)
            for piece in long.pieces(BLOCK_CELLS // short.size):
                blocks.append((short, piece) if short.size < piece.size else (piece, short))
    return blocks
