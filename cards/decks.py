"""Decks as data, and hands as bit sets.

A card is the number `suit * deck.stride + rank`, with rank 0 the lowest. A hand is an integer with
one bit set for each card.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

Card = int
Hand = int

SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
SUIT_SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def cards_of(hand: Hand) -> list[Card]:
    """The cards of a hand, lowest number first."""
    return [card for card in range(hand.bit_length()) if hand >> card & 1]


def hand_of(cards: Iterable[Card]) -> Hand:
    return sum(1 << card for card in set(cards))


@dataclass(frozen=True)
class Deck:
    game: str
    ranks: str  # lowest first
    suits: str  # in the order that a hand is written
    stride: int  # bits from one suit to the next
    hand_sizes: tuple[int, ...]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(suit * self.stride + rank for suit in range(4) for rank in range(len(self.ranks)))

    @cached_property
    def full(self) -> Hand:
        return hand_of(self.cards)

    def card(self, code: str) -> Card:
        """The card for a trusted code such as `Td`. A user's text goes through `cards.notation`."""
        return self.suits.index(code[1]) * self.stride + self.ranks.index(code[0])

    def suit(self, card: Card) -> str:
        return self.suits[card // self.stride]

    def rank(self, card: Card) -> str:
        return self.ranks[card % self.stride]

    def code(self, card: Card) -> str:
        """Like `Td`."""
        return self.rank(card) + self.suit(card)

    def label(self, card: Card) -> str:
        """Like `10♦`."""
        return self.rank(card).replace("T", "10") + SUIT_SYMBOLS[self.suit(card)]

    def name(self, card: Card) -> str:
        """Like `10 of diamonds` or `ace of spades`."""
        rank = self.rank(card)
        return f"{RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[self.suit(card)]}"

    def holdings(self, hand: Hand) -> tuple[int, ...]:
        """Each suit's ranks as a bit set of its own."""
        return tuple(hand >> suit * self.stride & (1 << len(self.ranks)) - 1 for suit in range(4))

    def from_holdings(self, holdings: Iterable[int]) -> Hand:
        return sum(holding << suit * self.stride for suit, holding in enumerate(holdings))

    def holding_text(self, holding: int) -> str:
        """One suit's ranks, highest first, like `AKT4`."""
        return "".join(self.ranks[rank] for rank in reversed(cards_of(holding)))

    def dotted(self, hand: Hand) -> str:
        """As PBN writes a hand: `AKT4.QJ9.763.A82`."""
        return ".".join(map(self.holding_text, self.holdings(hand)))

    def listed(self, hand: Hand) -> str:
        """Card after card: `JcTsAsAhTd`."""
        return "".join(map(self.code, cards_of(hand)))

    def deal(self, size: int, rng: Random, without: Hand = 0) -> Hand:
        return hand_of(rng.sample(cards_of(self.full & ~without), size))


BRIDGE = Deck("bridge", "23456789TJQKA", "shdc", 13, (13,))
PIQUET = Deck("piquet", "789TJQKA", "shdc", 8, (12, 16))
# Suits of one colour are neighbours, so that `suit ^ 1` is the suit of the left bower.
EUCHRE = Deck("euchre", "9TJQKA", "cshd", 8, (5,))
