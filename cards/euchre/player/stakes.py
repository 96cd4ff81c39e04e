"""What each outcome of a deal is worth to each team at a score."""

from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.game.score import Score
from cards.euchre.game.scoring import GAME_POINTS, OUTCOMES, makers_points
from cards.euchre.player.chances import Chances, stored_chances, wins_after
from cards.euchre.player.policy import FOR_POINTS, Stakes


def stakes_at(chances: Chances, score: Score, seat: int) -> Stakes:
    """How both teams weigh the outcomes, `score` being that of `seat`'s team and then the other's."""
    wins = wins_after(chances, score, seat)
    march = makers_points(HAND_SIZE, 0)
    # Scaled so that a march and a euchre lie as far apart as they do in points.
    worth = wins * 2 * march / (wins[OUTCOMES.index(march)] - wins[OUTCOMES.index(-march)])
    worth -= worth[OUTCOMES.index(0)]
    teams = [(tuple(worth), score[0] + march >= GAME_POINTS), (tuple(-worth[::-1]), score[1] + march >= GAME_POINTS)]
    first, second = teams[::-1] if seat & 1 else teams
    return Stakes((first[0], second[0]), (first[1], second[1]))


def stored_stakes(rules: Rules, score: Score | None, seat: int) -> Stakes:
    return FOR_POINTS if score is None else stakes_at(stored_chances(rules), score, seat)
