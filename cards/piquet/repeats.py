"""How soon a class comes round again: exactly, and by dealing."""

from bisect import bisect_left
from dataclasses import dataclass
from math import isqrt, lgamma, log

import numpy as np
from numpy.typing import NDArray

from cards.estimates import Estimate
from cards.piquet.arrays import class_keys, deal
from cards.piquet.classes import Classes
from cards.work.jobs import Job, stream_seed

SERIES_DEALS = 1_000
SERIES = 5_000
_SERIES_A_BATCH = 25
_CURVE_POINTS = 40


def _chances(classes: Classes) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each probability that a class has, and how many classes have it."""
    return np.array(list(classes.census)) / classes.all_hands, np.array(list(classes.census.values()), float)


def effective_classes(classes: Classes) -> float:
    """The number of equally likely classes with which two deals would match as often."""
    return classes.all_hands**2 / sum(count * hands**2 for hands, count in classes.census.items())


def expected_different(classes: Classes, deals: int) -> float:
    chances, counts = _chances(classes)
    return float(counts @ -np.expm1(deals * np.log1p(-chances)))


def chance_of_repeat(classes: Classes, deals: int) -> float:
    """The chance that some class comes twice in `deals` deals.

    No repeat has the chance n! [x^n] ∏(1 + p x) over all classes. The coefficient is the mean round the
    circle |x| = n, where the terms peak at x^n, so that those a whole turn away are lost in rounding.
    """
    if deals < 2 or deals > classes.reachable:
        return float(deals >= 2)
    chances, counts = _chances(classes)
    points = 64 + 12 * isqrt(deals)
    angles = 2j * np.pi * (np.arange(points) + 0.5) / points
    logs = (counts * np.log1p(np.outer(deals * np.exp(angles), chances))).sum(axis=1)
    no_repeat = np.exp(logs - deals * (angles + log(deals)) + lgamma(deals + 1)).mean().real
    return float(np.clip(1 - no_repeat, 0, 1))


def deals_until_repeat(classes: Classes, chance: float = 0.5) -> int:
    """The fewest deals that bring a repeat with at least this chance."""
    # Unequal classes repeat sooner than equal ones, which all but surely repeat within ten square roots.
    candidates = range(10 * isqrt(classes.reachable) + 2)
    return bisect_left(candidates, chance, key=lambda deals: chance_of_repeat(classes, deals))


def _plotted_deals(last: int) -> list[int]:
    return sorted({round(deals) for deals in np.linspace(1, last, _CURVE_POINTS)})


def repeat_curve(classes: Classes) -> dict[int, float]:
    """The chance of a repeat by each of some numbers of deals, up to near certainty."""
    return {deals: chance_of_repeat(classes, deals) for deals in _plotted_deals(deals_until_repeat(classes, 0.999))}


def different_curve(classes: Classes) -> dict[int, float]:
    return {deals: expected_different(classes, deals) for deals in _plotted_deals(SERIES_DEALS)}


@dataclass(frozen=True)
class DealtSeries:
    """What series of `SERIES_DEALS` deals brought. Each array has an entry for each deal."""

    series: int
    repeated: NDArray[np.float64]  # the share of series with a repeat by then
    different: NDArray[np.float64]  # the mean number of different classes by then
    different_at_end: Estimate


def dealer(classes: Classes, seed: int, series: int = SERIES) -> Job[NDArray[np.int64], DealtSeries]:
    def deal_batch(index: int) -> NDArray[np.int64]:
        rng = np.random.default_rng(stream_seed(seed, "piquet", index))
        keys = class_keys(deal(_SERIES_A_BATCH * SERIES_DEALS, classes.size, rng), classes)
        is_new = np.zeros((_SERIES_A_BATCH, SERIES_DEALS), bool)
        for row, dealt in zip(is_new, keys.reshape(is_new.shape), strict=True):
            row[np.unique(dealt, return_index=True)[1]] = True
        different = is_new.cumsum(axis=1)
        repeated = different <= np.arange(SERIES_DEALS)
        return np.array([np.ones_like(different), repeated, different, different**2]).sum(axis=1)

    def finish(tally: NDArray[np.int64]) -> DealtSeries:
        count, repeated, different, squares = tally
        at_end = Estimate.from_sums(int(count[-1]), int(different[-1]), int(squares[-1]))
        return DealtSeries(int(count[-1]), repeated / count, different / count, at_end)

    return Job(series // _SERIES_A_BATCH, deal_batch, np.add, finish)
