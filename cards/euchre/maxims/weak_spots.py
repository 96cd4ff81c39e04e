"""Where a maxim fails, in a trait or two. They are chosen on one half of the decisions and measured on the other."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cards.estimates import Estimate
from cards.euchre.maxims.verdict import WeakSpot

WRONG_BY = 0.02  # points. The policy's values do not tell actions apart that are closer.
_MOST_EXCEPTIONS, _FEWEST_DECISIONS = 2, 20
_GAIN_OF_A_SECOND_TRAIT = 1.15  # without which one trait is said alone
_LEAST_MENDED = 0.1  # the share of the maxim's whole loss that an exception must win back

Flags = NDArray[np.bool_]
Figures = NDArray[np.floating]


def mean_of(values: Flags | Figures) -> Estimate:
    figures = values.astype(float)
    return Estimate.from_sums(len(figures), float(figures.sum()), float((figures**2).sum()))


def _richest(has: Flags, gains: Figures) -> list[int]:
    """The one or two traits (columns) whose decisions (rows) have the largest sum of gains."""
    sums = (has.T * gains) @ has
    single, pair = int(sums.diagonal().argmax()), np.unravel_index(sums.argmax(), sums.shape)
    return sorted(set(map(int, pair))) if sums[pair] > _GAIN_OF_A_SECOND_TRAIT * sums[single, single] else [single]


def weak_spots(traits: Sequence[set[str]], worth: Figures) -> tuple[WeakSpot, ...]:
    """From each decision's traits, and what keeping the maxim is worth there.

    These are its exceptions, if it has any that pay. Else it is the one place where it goes wrong most, if any is.
    """
    clauses = sorted(set().union(*traits) - set.intersection(*traits))
    if not clauses:
        return ()
    has = np.array([[clause in each for clause in clauses] for each in traits])
    is_wrong, loss = worth < -WRONG_BY, -worth.clip(max=0)
    choosing, is_left = np.arange(len(worth)) % 2 == 0, np.ones(len(worth), bool)

    def spot(columns: list[int], is_exception: bool) -> WeakSpot:
        inside = has[:, columns].all(axis=1) & is_left & ~choosing
        when = tuple(clauses[column] for column in columns)
        return WeakSpot(when, float(inside.sum() / (~choosing).sum()), mean_of(is_wrong[inside]), is_exception)

    def holds_up(columns: list[int], gains: Figures, least: float) -> bool:
        measured = gains[has[:, columns].all(axis=1) & is_left & ~choosing]
        return len(measured) >= _FEWEST_DECISIONS and measured.sum() > least and mean_of(measured).is_clear

    exceptions: list[WeakSpot] = []
    while len(exceptions) < _MOST_EXCEPTIONS:
        columns = _richest(has[choosing & is_left], -worth[choosing & is_left])
        if not holds_up(columns, -worth, _LEAST_MENDED * loss[~choosing].sum()):
            break
        exceptions.append(spot(columns, True))
        is_left &= ~has[:, columns].all(axis=1)
    if exceptions:
        return tuple(exceptions)
    beyond_usual = is_wrong - is_wrong.mean()
    columns = _richest(has[choosing], beyond_usual[choosing])
    return (spot(columns, False),) if holds_up(columns, beyond_usual, 0) else ()
