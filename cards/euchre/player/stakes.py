"""What each outcome of a deal is worth to each team at a score."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.outcomes import OUTCOMES, makers_points
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.player.win_chances import WinChances, stored_win_chances, wins_after

_MARCH = makers_points(HAND_SIZE, 0, 0)


@dataclass(frozen=True)
class Stakes:
    """The dealer's team is the second of each pair."""

    worth: tuple[tuple[float, ...], tuple[float, ...]] = (OUTCOMES, OUTCOMES)  # on the scale of points
    needs: tuple[int, int] = (0, 0)  # for game; both 0 in play for points


FOR_POINTS = Stakes()
_OWN_POINTS = tuple(max(points, 0) for points in OUTCOMES)
FOR_OWN_POINTS = Stakes((_OWN_POINTS, _OWN_POINTS))


def stakes_at(win_chances: WinChances, score: Score, seat: int) -> Stakes:
    """What the outcomes are worth to both teams, `score` being that of `seat`'s team and then the other's."""
    wins = wins_after(win_chances, score, seat)
    # Scaled so that a march and a euchre lie as far apart as they do in points.
    swing = max(wins[OUTCOMES.index(_MARCH)] - wins[OUTCOMES.index(-_MARCH)], 1e-12)
    worth = (wins - wins[OUTCOMES.index(0)]) * 2 * _MARCH / swing
    ours, theirs = tuple(worth.tolist()), tuple((-worth[::-1]).tolist())
    needs = len(win_chances) - score[0], len(win_chances) - score[1]
    return Stakes((theirs, ours), needs[::-1]) if seat & 1 else Stakes((ours, theirs), needs)


def stored_stakes(rules: Rules, score: Score | None, seat: int) -> Stakes:
    if score is None:
        return FOR_OWN_POINTS if rules.total_points else FOR_POINTS
    return stakes_at(stored_win_chances(rules), score, seat)


def points_worth(rules: Rules) -> NDArray[np.float64]:
    """What each of OUTCOMES is worth to a team where there is no score."""
    return np.array(stored_stakes(rules, None, 0).worth[0], float)
