"""What the play is worth to elder, pique included: exactly, and by an estimate that is hundreds of times as fast."""

import numpy as np
from numpy.typing import NDArray

from cards.jit import kernel
from cards.piquet.arrays import Masks
from cards.piquet.deal import NET_OF_RESULT, NO_PIQUE, PIQUE_BONUS
from cards.piquet.exchange.network import Cases, Values, Weights, value
from cards.piquet.solver import best_results, patterns, top_tricks


def solved_play(elders: Masks, youngers: Masks, streaks: Masks) -> tuple[Masks, NDArray[np.bool_]]:
    """The solver's results, and where elder has pique. Elder plays for it unless that costs more than it brings."""
    results = best_results(elders, youngers, np.zeros_like(elders))
    piques = streaks < NO_PIQUE
    free, forced = results[piques], best_results(elders[piques], youngers[piques], streaks[piques])
    pays = (forced >= 0) & (NET_OF_RESULT[forced] + PIQUE_BONUS >= NET_OF_RESULT[free])
    results[piques] = np.where(pays, forced, free)
    piques[piques.copy()] = pays
    return results, piques


@kernel(fastmath=True)
def _estimate_each(weights: Weights, elders: Masks, youngers: Masks, streaks: Masks, points: Values) -> None:
    for index in range(len(elders)):
        suits = patterns(elders[index], youngers[index])
        points[index] = value(weights, suits) + PIQUE_BONUS * (top_tricks(suits) >= streaks[index])


def estimated_play(weights: Weights, elders: Masks, youngers: Masks, streaks: Masks) -> Values:
    points = np.empty(elders.size, np.float32)
    _estimate_each(weights, elders.ravel(), youngers.ravel(), streaks.ravel(), points)
    return points.reshape(elders.shape)


@kernel()
def _list_patterns(elders: Masks, youngers: Masks, cases: Cases) -> None:
    for index in range(len(elders)):
        for suit, pattern in enumerate(patterns(elders[index], youngers[index])):
            cases[index, suit] = pattern


def play_cases(elders: Masks, youngers: Masks) -> Cases:
    """What the estimate sees of each deal: the pattern of each suit."""
    cases = np.empty((len(elders), 4), np.int16)
    _list_patterns(elders, youngers, cases)
    return cases
