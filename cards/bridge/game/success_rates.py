"""How often a contract makes over random deals, and how two contracts compare."""

from dataclasses import dataclass, field
from math import comb, sqrt

from cards.estimates import Estimate, wilson_interval

_ALL_PARTNERS = comb(39, 13)


@dataclass(frozen=True)
class Chance:
    """How often a contract makes, with every card visible to all four players."""

    made: int
    deals: int
    contract: str = field(default="7NT", kw_only=True)

    @property
    def mean(self) -> float:
        return self.made / self.deals

    @property
    def stderr(self) -> float:
        return sqrt(self.mean * (1 - self.mean) / self.deals)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval, which still has a width when every deal fails or every deal makes."""
        return wilson_interval(self.made, self.deals)

    def percentages(self) -> list[str]:
        """The chance, and the two ends of its interval."""
        return [f"{share:.{1 if self.deals < 2000 else 2}%}" for share in (self.mean, *self.interval)]

    def __str__(self) -> str:
        share, low, high = self.percentages()
        if self.made == 0:
            return f"{self.contract} made on none of {self.deals:,} deals, so its chance is probably under {high}."
        if self.made == self.deals:
            return f"{self.contract} made on all of {self.deals:,} deals, so its chance is probably over {low}."
        return f"{self.contract} made on {self.made:,} of {self.deals:,} deals: {share} (95% interval {low} to {high})."


@dataclass(frozen=True)
class Comparison:
    """Two contracts on the same deals."""

    chances: tuple[Chance, Chance]
    scores: tuple[Estimate, Estimate]  # North-South's, at duplicate
    gap: Estimate  # the first one's score less the second's, deal by deal

    def __str__(self) -> str:
        first, second = (chance.contract for chance in self.chances)
        better, worse = (first, second) if self.gap.mean >= 0 else (second, first)
        margin = f"{abs(self.gap.mean):.0f} ± {self.gap.stderr:.0f} points a deal"
        if self.gap.is_clear and self.chances[0].deals > 1:
            return f"{better} scores more than {worse}, by {margin}."
        return f"{first} or {second} is too close to call: they differ by {margin}."


def rarity(hands: int) -> str:
    """A sentence on how many hands fit a description of partner, unless that is one or all."""
    if hands in (1, _ALL_PARTNERS):
        return ""
    share = f"{hands / _ALL_PARTNERS:.1%}" if 100 * hands >= _ALL_PARTNERS else f"1 in {round(_ALL_PARTNERS / hands):,}"
    return f"That fits {hands:,} hands, {share} of those that partner could hold."
