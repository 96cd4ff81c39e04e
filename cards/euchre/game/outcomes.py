"""What a deal scores. An *outcome* is one team's points less the other's."""

import numpy as np

from cards.euchre.game.house_rules import STANDARD_RULES, Rules, every_setting
from cards.euchre.game.rules import HAND_SIZE, LAST_TURN, LONE_EUCHRE, PASS, legal_bids, setting
from cards.jit import jitable

TO_MAKE = 3


@jitable
def makers_points(tricks: int, alone: int, flags: int) -> int:
    if tricks < TO_MAKE:
        return -2 - alone * setting(flags, LONE_EUCHRE)
    return 1 if tricks < HAND_SIZE else 2 + 2 * alone


@jitable
def makers_outcomes(alone: int, flags: int) -> tuple[int, int, int]:
    """When they are euchred, make their point, and march."""
    return makers_points(0, alone, flags), makers_points(TO_MAKE, alone, flags), makers_points(HAND_SIZE, alone, flags)


def possible_outcomes(rules: Rules) -> tuple[int, ...]:
    """In rising order. 0 is a deal thrown in."""
    scored = {points for alone in {False, rules.loners} for points in makers_outcomes(alone, rules.flags)}
    thrown_in = {0} if (legal_bids(0, 0, LAST_TURN, rules.flags) >> PASS) & 1 else set()
    return tuple(sorted(scored | {-points for points in scored} | thrown_in))


def listed_outcomes(rules: Rules) -> tuple[int, ...]:
    """Those that a result always has a share for, and any more that these rules allow."""
    return tuple(sorted({0, *possible_outcomes(STANDARD_RULES), *possible_outcomes(rules)}))


OUTCOMES = tuple(sorted({points for rules in every_setting() for points in possible_outcomes(rules)}))
POINTS = np.array(OUTCOMES)
_PLACES = np.zeros(2 * max(OUTCOMES) + 1, np.int64)
_PLACES[POINTS + max(OUTCOMES)] = range(len(OUTCOMES))


@jitable
def outcome_index(points: int) -> int:
    """The place of `points` in OUTCOMES. It serves an array too."""
    return _PLACES[points + POINTS[-1]]
