"""The score of a game to 10: what each outcome of this deal does to the chance of winning."""

import re
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cards.errors import InputError
from cards.euchre.game.rules import DEALER, GAME_POINTS, HAND_SIZE, OUTCOMES, Rules, makers_points
from cards.euchre.player.policy import FOR_POINTS, Stakes
from cards.tables import read_recipe, read_table

SCORE_TABLE = "euchre-score"
RULE_COLUMNS = ("stick", "loners", "partner_alone", "must_hold")

Score = tuple[int, int]  # us, them
Chances = NDArray[np.float64]  # that the team about to deal wins the game, by its score and the other's


def read_score(score: str | Score | None) -> Score | None:
    """From `9-6` or `(9, 6)`, our score first."""
    if score is None:
        return None
    text = "-".join(map(str, score)) if isinstance(score, tuple | list) else str(score)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–—:,/ ]|to)\s*([0-9]{1,9})\s*", text[:50])
    if not match:
        raise InputError("Give the score as ours, then theirs, such as 9-6.")
    us, them = int(match[1]), int(match[2])
    if max(us, them) >= GAME_POINTS:
        raise InputError(f"At {us}-{them} the game is over: each score must be 0 to {GAME_POINTS - 1}.")
    return us, them


def _rows_for(rules: Rules) -> pd.DataFrame:
    table = read_table(SCORE_TABLE)
    for column in RULE_COLUMNS:
        table = table[table[column] == getattr(rules, column)]
    return table


@lru_cache(maxsize=16)
def _stored_chances(rules: Rules, _checksum: str) -> Chances:
    return _rows_for(rules).pivot(index="dealers_score", columns="others_score", values="dealers_win").to_numpy()


def stored_chances(rules: Rules) -> Chances:
    return _stored_chances(rules, read_recipe(SCORE_TABLE)["sha256"])


def chance_of_game(chances: Chances, score: Score, we_deal: bool) -> float:
    """Before the cards are dealt."""
    us, them = score
    if max(us, them) >= GAME_POINTS:
        return float(us > them)
    return float(chances[us, them] if we_deal else 1 - chances[them, us])


def wins_after(chances: Chances, score: Score, seat: int) -> NDArray[np.float64]:
    """For each of OUTCOMES, the chance that `seat`'s team goes on to win. The deal then passes to the other team."""
    scores = ((score[0] + max(points, 0), score[1] + max(-points, 0)) for points in OUTCOMES)
    return np.array([chance_of_game(chances, after, we_deal=(seat ^ DEALER) & 1 == 1) for after in scores])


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


def largest_error(rules: Rules) -> float:
    return float(_rows_for(rules)["stderr"].max())
