"""Classes of hands, numbered without gaps by arithmetic alone.

A class at depth `top` is what each suit holds among its `top` highest ranks, with the suits' names forgotten.
Classes are numbered by how many top cards they hold, then by shape, then by holdings. Users store these
numbers and spellings, so neither may ever change.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, combinations_with_replacement, groupby, product
from math import comb, factorial, perm, prod
from random import Random

from cards.decks import PIQUET, Hand

RANKS = len(PIQUET.ranks)
DEPTHS = range(1, RANKS + 1)
DEFAULT_DEPTH = 4

Holding = int  # one suit's ranks as a bit set
HandClass = tuple[Holding, ...]  # four holdings of top cards: the longest first, and of equal lengths the highest
Shape = tuple[int, ...]  # their lengths

# The ways in which one to four suits of the same length can be alike: (2, 1) is a matching pair and an odd one.
_LIKENESSES: dict[int, list[tuple[int, ...]]] = {
    1: [(1,)],
    2: [(2,), (1, 1)],
    3: [(3,), (2, 1), (1, 1, 1)],
    4: [(4,), (3, 1), (2, 2), (2, 1, 1), (1, 1, 1, 1)],
}


def spelling(hand_class: HandClass) -> str:
    """Like `AKQ.AJ.K.`: the top cards as a PBN hand, in the class's own order of suits."""
    return ".".join(map(PIQUET.holding_text, hand_class))


def multisets(kinds: int, size: int) -> int:
    """The ways to choose `size` things of `kinds` kinds, with repeats and without order."""
    return comb(kinds + size - 1, size)


def _multiset_number(descending: list[int]) -> int:
    return sum(multisets(kind, size) for size, kind in enumerate(reversed(descending), start=1))


def _multiset_at(number: int, kinds: int, size: int) -> Iterator[int]:
    for remaining in range(size, 0, -1):
        kind = next(kind for kind in reversed(range(kinds)) if multisets(kind, remaining) <= number)
        number -= multisets(kind, remaining)
        yield kind


def _symmetries(counts: Counter[int]) -> int:
    return prod(map(factorial, counts.values()))


@dataclass(frozen=True)
class Classes:
    """The classes at depth `top` that hands of `size` cards can reach. Get one from `classes_of`."""

    size: int
    top: int

    @property
    def all_hands(self) -> int:
        return comb(len(PIQUET.cards), self.size)

    @property
    def patterns(self) -> int:
        """The choices of top cards while suits keep their names."""
        return 2 ** (4 * self.top)

    @property
    def conceivable(self) -> int:
        """All classes, with those that hold too many or too few top cards for a hand of this size."""
        return multisets(2**self.top, 4)

    @property
    def reachable(self) -> int:
        return self._first_ids[-1]

    @cached_property
    def top_cards(self) -> Hand:
        return PIQUET.from_holdings([2**RANKS - 2 ** (RANKS - self.top)] * 4)

    @cached_property
    def shapes(self) -> list[Shape]:
        every_shape = combinations_with_replacement(range(self.top, -1, -1), 4)
        return sorted((shape for shape in every_shape if self._fillings(sum(shape))), key=lambda s: (sum(s), s))

    def groups(self, shape: Shape) -> list[tuple[list[Holding], int]]:
        """For each length in `shape`: the holdings of that length, and how many suits have it."""
        return [(self._holdings_by_length[length], suits) for length, suits in Counter(shape).items()]

    def class_of(self, hand: Hand) -> HandClass:
        return tuple(sorted(PIQUET.holdings(hand & self.top_cards), key=lambda h: (h.bit_count(), h), reverse=True))

    def index(self, hand_class: HandClass) -> int:
        number = 0
        for length, suits in groupby(hand_class, int.bit_count):
            holdings = self._holdings_by_length[length]
            kinds = [holdings.index(holding) for holding in suits]
            number = number * multisets(len(holdings), len(kinds)) + _multiset_number(kinds)
        return self._first_ids[self.shapes.index(tuple(map(int.bit_count, hand_class)))] + number

    def unindex(self, class_id: int) -> HandClass:
        place = bisect_right(self._first_ids, class_id) - 1
        rest = class_id - self._first_ids[place]
        hand_class: HandClass = ()
        for holdings, suits in reversed(self.groups(self.shapes[place])):
            rest, number = divmod(rest, multisets(len(holdings), suits))
            hand_class = (*(holdings[kind] for kind in _multiset_at(number, len(holdings), suits)), *hand_class)
        return hand_class

    def hands_in(self, hand_class: HandClass) -> int:
        namings = factorial(4) // _symmetries(Counter(hand_class))
        return namings * self._fillings(sum(map(int.bit_count, hand_class)))

    @cached_property
    def census(self) -> dict[int, int]:
        """How many classes there are of each number of hands, the largest first."""
        census: Counter[int] = Counter()
        for shape in self.shapes:
            groups = self.groups(shape)
            for likenesses in product(*(_LIKENESSES[suits] for _, suits in groups)):
                classes = prod(
                    perm(len(holdings), len(alike)) // _symmetries(Counter(alike))
                    for (holdings, _), alike in zip(groups, likenesses, strict=True)
                )
                namings = factorial(4) // prod(factorial(suits) for alike in likenesses for suits in alike)
                census[namings * self._fillings(sum(shape))] += classes
        return {hands: classes for hands, classes in sorted(census.items(), reverse=True) if classes}

    def draw(self, hand_class: HandClass, rng: Random) -> Hand:
        """One of the class's hands, each as likely as any other."""
        top_cards = PIQUET.from_holdings(rng.sample(hand_class, 4))
        return top_cards | PIQUET.deal(self.size - top_cards.bit_count(), rng, without=self.top_cards)

    def _fillings(self, top_cards: int) -> int:
        """The ways to make up a hand with low cards."""
        return comb(4 * (RANKS - self.top), self.size - top_cards) if top_cards <= self.size else 0

    @cached_property
    def _holdings_by_length(self) -> list[list[Holding]]:
        holdings = range(0, 2**RANKS, 2 ** (RANKS - self.top))
        return [[holding for holding in holdings if holding.bit_count() == n] for n in range(self.top + 1)]

    @cached_property
    def _first_ids(self) -> list[int]:
        counts = (prod(multisets(len(kinds), suits) for kinds, suits in self.groups(shape)) for shape in self.shapes)
        return list(accumulate(counts, initial=0))


@cache  # sixteen at most
def classes_of(size: int, top: int) -> Classes:
    return Classes(size, top)
