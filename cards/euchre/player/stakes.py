"""What each outcome of a deal is worth to each team at a score."""

from dataclasses import dataclass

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


def stakes_at(chances: WinChances, score: Score, seat: int) -> Stakes:
    """How both teams weigh the outcomes, `score` being that of `seat`'s team and then the other's."""
    wins = wins_after(chances, score, seat)
    # Scaled so that a march and a euchre lie as far apart as they do in points.
    swing = max(wins[OUTCOMES.index(_MARCH)] - wins[OUTCOMES.index(-_MARCH)], 1e-12)
    worth = (wins - wins[OUTCOMES.index(0)]) * 2 * _MARCH / swing
    ours, theirs = tuple(worth.tolist()), tuple((-worth[::-1]).tolist())
    needs = len(chances) - score[0], len(chances) - score[1]
    return Stakes((theirs, ours), needs[::-1]) if seat & 1 else Stakes((ours, theirs), needs)


def stored_stakes(rules: Rules, score: Score | None, seat: int) -> Stakes:
    return FOR_POINTS if score is None else stakes_at(stored_win_chances(rules), score, seat)
