"""What a deal scores. An *outcome* is one team's points less the other's."""

import numpy as np

from cards.euchre.game.rules import HAND_SIZE
from cards.jit import jitable

TO_MAKE = 3
GAME_POINTS = 10


@jitable
def makers_points(tricks: int, alone: int) -> int:
    if tricks < TO_MAKE:
        return -2
    return 1 if tricks < HAND_SIZE else 2 + 2 * alone


def makers_outcomes(alone: bool) -> tuple[int, int, int]:
    """When they are euchred, make their point, and march."""
    return makers_points(0, alone), makers_points(TO_MAKE, alone), makers_points(HAND_SIZE, alone)


_SCORED = {points for alone in (False, True) for points in makers_outcomes(alone)}
OUTCOMES = tuple(sorted({0} | _SCORED | {-points for points in _SCORED}))  # 0 is a deal thrown in
POINTS = np.array(OUTCOMES)
_PLACES = np.zeros(2 * max(OUTCOMES) + 1, np.int64)
_PLACES[POINTS + max(OUTCOMES)] = range(len(OUTCOMES))


@jitable
def outcome_index(points: int) -> int:
    """The place of `points` in OUTCOMES. It serves an array too."""
    return _PLACES[points + POINTS[-1]]
