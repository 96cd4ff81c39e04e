"""How deals end, as players name it, and which ending makes the difference between two sets of them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cards.euchre.advice.beliefs import Floats
from cards.euchre.advice.results import Source
from cards.euchre.game.outcomes import OUTCOMES, outcome_index
from cards.euchre.game.rules import NOBODY
from cards.euchre.why.sample import Sample

_OURS, _THEIRS, _UNKNOWN = range(3)  # the makers


class Ending(NamedTuple):
    title: str
    odds: str  # its chance, as part of a sentence
    usual: int = 0  # the outcome that it is a gain or a loss against: the makers' one point


_BY_US = {
    4: Ending("We march alone", "your chance of a lone march", 1),
    2: Ending("We march", "your chance of a march", 1),
    1: Ending("We make our point", "your chance of making your point", 1),
}
_BY_THEM = {
    -4: Ending("They march alone", "the risk of their lone march", -1),
    -2: Ending("They march", "the risk of their march", -1),
    -1: Ending("They make their point", "their chance of making their point", -1),
}
_EUCHRED = Ending("We are euchred", "your risk of being euchred", 1)
_EUCHRING = Ending("We euchre them", "your chance of euchring them", -1)


def _ending(points: int, makers: int) -> Ending:
    if makers == _OURS:
        return _BY_US.get(points, _EUCHRED)
    if makers == _THEIRS:
        return _BY_THEM.get(points, _EUCHRING)
    if points > 0:
        return Ending(f"We score {points}", f"your chance of scoring {points}")
    if points < 0:
        return Ending(f"They score {-points}", f"the risk that they score {-points}")
    return Ending("It is thrown in", "the chance that it is thrown in")


@dataclass(frozen=True)
class Endings:
    """Those of one choice over some worlds, the best first."""

    shares: dict[Ending, float]
    values: dict[Ending, float]  # what each adds to the mean

    @classmethod
    def of(cls, sample: Sample, column: int, seat: int, worth: Floats) -> "Endings":
        makers = sample.makers[:, column]
        sides = np.where(makers == NOBODY, _UNKNOWN, (makers ^ seat) & 1)
        cells = 3 * outcome_index(sample.points[:, column]) + sides  # type: ignore[arg-type]
        by_outcome = np.bincount(cells, minlength=3 * len(OUTCOMES)).reshape(-1, 3) / len(sample)
        found = cls({}, {})
        for outcome, side in np.argwhere(by_outcome)[::-1].tolist():
            ending, share = _ending(OUTCOMES[outcome], side), float(by_outcome[outcome, side])
            value = share * float(worth[outcome] - worth[outcome_index(0)])
            found.shares[ending] = found.shares.get(ending, 0) + share
            found.values[ending] = found.values.get(ending, 0) + value
        return found

    @property
    def mean(self) -> float:
        return sum(self.values.values())


def sources(ours: Endings, rivals: Endings) -> tuple[Source, ...]:
    """Where a gap comes from, the greatest gain first. The gains add up to it."""
    found = (
        Source(
            ending.title,
            ours.shares.get(ending, 0),
            rivals.shares.get(ending, 0),
            ours.values.get(ending, 0) - rivals.values.get(ending, 0),
        )
        for ending in ours.shares | rivals.shares
    )
    return tuple(sorted(found, key=lambda source: -source.gain))


class Shift(NamedTuple):
    ending: Ending
    before: float
    after: float


def main_shift(before: Endings, after: Endings, worth: Floats) -> Shift:
    """The ending whose change of share does most to move the mean the way that it goes."""

    def effect(shift: Shift) -> float:
        gain = after.values.get(shift.ending, 0) - before.values.get(shift.ending, 0)
        usual = worth[outcome_index(shift.ending.usual)] - worth[outcome_index(0)]
        return float(np.sign(after.mean - before.mean) * (gain - usual * (shift.after - shift.before)))

    endings = before.shares | after.shares
    return max((Shift(each, before.shares.get(each, 0), after.shares.get(each, 0)) for each in endings), key=effect)
