"""What is known of partner's hand: conditions that all hold together, each with the words that say it back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cards.bridge.game.deals import is_whole
from cards.bridge.game.holdings import cards_label, dotted
from cards.decks import Hand

Lengths = tuple[int, ...]  # of spades, hearts, diamonds and clubs

MOST_POINTS = 37
ANY_POINTS = range(MOST_POINTS + 1)


@dataclass(frozen=True)
class Shape:
    """One condition on the lengths of the suits."""

    words: str
    allows: Callable[[Lengths], bool]


@dataclass(frozen=True)
class Description:
    """With nothing given, it fits any hand."""

    points: range = ANY_POINTS
    shapes: tuple[Shape, ...] = ()
    cards: Hand = 0
    named: Hand = 0  # those of the cards that were not given as an x
    lacks: Hand = 0  # too high to be an x
    phrases: str = ""  # all but the plain cards, as it was typed
    unused: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """What `read_description` reads as this."""
        parting = " with " if self.lacks else ", "  # or Kxx would run on into the other cards
        return parting.join(filter(None, [self.phrases, dotted(self.cards) if self.cards else ""]))

    @property
    def points_in_words(self) -> str:
        return f"{in_words(self.points, MOST_POINTS)} high-card {'point' if self.points == range(1, 2) else 'points'}"

    def __str__(self) -> str:
        """How it was understood."""
        points = "" if self.points == ANY_POINTS else self.points_in_words
        share = "" if is_whole(self.cards) or not self.cards else f" ({self.cards.bit_count()} of the 13 cards)"
        parts = filter(None, [points, *(shape.words for shape in self.shapes), cards_label(self.cards) + share])
        return f"Partner has {listed(list(parts)) or 'any hand'}."


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def in_words(amounts: range, most: int) -> str:
    low, high = amounts[0], amounts[-1]
    if low == high:
        return f"exactly {low}"
    return f"{low} or more" if high >= most else f"{low} to {high}" if low else f"at most {high}"
