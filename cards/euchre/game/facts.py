"""Facts about who holds what now, which a player may suppose and a reason may name."""

from dataclasses import dataclass
from functools import cache

from cards.decks import EUCHRE, Hand, hand_of
from cards.euchre.game.rules import ranked_card, suit_of

KITTY = 4  # as a holder, after the four seats: out of play, as the discard is too


@dataclass(frozen=True)
class Fact:
    """The holder has from `fewest` to `most` of `cards`, which are one card or a whole suit."""

    holder: int
    cards: Hand
    fewest: int
    most: int

    @property
    def is_of_one_card(self) -> bool:
        return self.cards.bit_count() == 1


@cache
def suit_in_play(suit: int, trump: int | None) -> Hand:
    """The cards that follow a suit. The left bower is a trump, where there are trumps."""
    if trump is None:
        return hand_of(card for card in EUCHRE.cards if suit_of(card) == suit)
    return hand_of(card for card in EUCHRE.cards if suit_of(ranked_card(card, trump)) ^ trump == suit)
