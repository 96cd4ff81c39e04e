"""The chance of winning the game from each score, as the stored table has it."""

from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cards.euchre.game.house_rules import HOUSE_RULES, Rules
from cards.euchre.game.rules import DEALER
from cards.euchre.game.score import Score
from cards.euchre.game.scoring import GAME_POINTS, OUTCOMES
from cards.tables import read_recipe, read_table

SCORE_TABLE = "euchre-score"
RULE_COLUMNS = tuple(rule.name for rule in HOUSE_RULES)

Chances = NDArray[np.float64]  # that the team about to deal wins the game, by its score and the other's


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


def largest_error(rules: Rules) -> float:
    return float(_rows_for(rules)["stderr"].max())
