"""The hands that fit a description of partner: counted exactly, and numbered, so that one is drawn without a search."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations
from typing import NoReturn

from cards.bridge.game.descriptions import Description, Lengths, listed
from cards.bridge.game.holdings import HOLDINGS, Holding, holdings_of, suit_points
from cards.bridge.seven_nt.distributions import hands_by_lengths
from cards.decks import BRIDGE, Hand
from cards.errors import InputError


def _holdings_by_length_and_points(taken: Holding, held: Holding) -> list[dict[int, list[Holding]]]:
    groups: list[dict[int, list[Holding]]] = [{} for _ in range(14)]
    for holding in HOLDINGS:
        if not holding & taken and holding & held == held:
            groups[holding.bit_count()].setdefault(suit_points(holding), []).append(holding)
    return groups


class Partners:
    """North's possible hands opposite `south`. Raises `InputError`, with the reason, if there is none."""

    def __init__(self, south: Hand, description: Description) -> None:
        if shared := south & description.cards:
            raise InputError(f"You and partner both hold the {BRIDGE.name(shared.bit_length() - 1)}.")
        self.description = description
        self._suits = list(
            map(_holdings_by_length_and_points, holdings_of(south | description.lacks), holdings_of(description.cards))
        )
        self._ways: dict[Lengths, Counter[int]] = {(): Counter({0: 1})}
        possible = [each for each in hands_by_lengths() if all(map(list.__getitem__, self._suits, each))]
        self._lengths = [each for each in possible if all(shape.allows(each) for shape in description.shapes)]
        self._starts = [0, *accumulate(self._count(lengths, 0) for lengths in self._lengths)]
        self.count = self._starts[-1]
        if not self.count:
            self._refuse(possible)

    def _by_points(self, lengths: Lengths) -> Counter[int]:
        """The ways to fill the last suits to these lengths, by their points."""
        if lengths not in self._ways:
            ways: Counter[int] = Counter()
            for later_points, later_ways in self._by_points(lengths[1:]).items():
                for points, holdings in self._suits[-len(lengths)][lengths[0]].items():
                    ways[points + later_points] += len(holdings) * later_ways
            self._ways[lengths] = ways
        return self._ways[lengths]

    def _count(self, lengths: Lengths, points_so_far: int) -> int:
        allowed = self.description.points
        return sum(ways for points, ways in self._by_points(lengths).items() if points_so_far + points in allowed)

    def hand(self, number: int) -> Hand:
        """A different hand for each number below `count`."""
        place = bisect(self._starts, number) - 1
        lengths, number = self._lengths[place], number - self._starts[place]
        chosen: list[Holding] = []
        for suit, groups in enumerate(self._suits):
            points_so_far = sum(map(suit_points, chosen))
            for points, holdings in groups[lengths[suit]].items():
                hands = len(holdings) * self._count(lengths[suit + 1 :], points_so_far + points)
                if number < hands:
                    number, which = divmod(number, len(holdings))
                    chosen.append(holdings[which])
                    break
                number -= hands
        return BRIDGE.from_holdings(chosen)

    def _refuse(self, possible: Sequence[Lengths]) -> NoReturn:
        description = self.description
        given = "your cards and those named for partner" if description.cards else "your cards"
        fitting = {shape.words: set(filter(shape.allows, hands_by_lengths())) for shape in description.shapes}
        # The fewest conditions that clash say the most.
        for size in (1, 2, len(fitting)) if not self._lengths else ():
            for shapes in combinations(fitting, size):
                if not (lengths := set.intersection(*map(fitting.__getitem__, shapes))):
                    raise InputError(f"No hand has {listed(shapes)}.")
                if lengths.isdisjoint(possible):
                    raise InputError(f"Given {given}, partner cannot have {listed(shapes)}.")
        totals = {points for lengths in self._lengths for points in self._by_points(lengths)}
        low, high = min(totals), max(totals)
        limit = f"at most {high}" if high < description.points[0] else f"at least {low}"
        gap = low <= description.points[0] <= high
        raise InputError(
            f"Partner cannot have {description.points_in_words}: given {given}"
            f"{' and that shape' if description.shapes else ''}, "
            + ("the honours that are left do not add up to that." if gap else f"partner has {limit}.")
        )
