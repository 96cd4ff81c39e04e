"""The chance of winning the game from each score, as the stored table has it."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import DEAL_RULES, HOUSE_RULES, Rules
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.game.rules import DEALER
from cards.stored.tables import read_recipe, read_table

# The first has every rule and length of game. The second has more deals, for a game to 10 under SCORE_RULES alone.
CHANCES_TABLE, SCORE_TABLE = "euchre-chances", "euchre-score"
SCORE_RULES = ("stick", "loners", "partner_alone", "must_hold")
LONGEST_GAME = max(next(rule for rule in HOUSE_RULES if rule.name == "game_to").choices)

# That the team about to deal wins the game, by its score and the other's. Its length is that of the game.
WinChances = NDArray[np.float64]


def _grid(table: pd.DataFrame, rules: Rules, columns: Iterable[str], values: str, axes: str) -> WinChances:
    """A rule that is newer than the table has no column there, and is priced at its default."""
    for column in table.columns.intersection(list(columns)):
        table = table[table[column] == getattr(rules, column)]
    return table.pivot(index=f"dealers_{axes}", columns=f"others_{axes}", values=values).to_numpy()


def with_score_table(grid: WinChances, table: pd.DataFrame, rules: Rules, values: str = "dealers_win") -> WinChances:
    """`grid`, with the last ten points of the game taken from a `euchre-score` table if that has these rules."""
    grid = grid.copy()
    if Rules(**{name: getattr(rules, name) for name in SCORE_RULES}).flags == rules.flags:
        finer = _grid(table, rules, SCORE_RULES, values, "score")[-len(grid) :, -len(grid) :]
        grid[-len(finer) :, -len(finer) :] = finer
    return grid


@lru_cache(maxsize=32)
def _stored(rules: Rules, values: str, *_checksums: str) -> WinChances:
    by_need = _grid(read_table(CHANCES_TABLE), rules, (rule.name for rule in DEAL_RULES), values, "need")
    by_score = by_need[: rules.game_to, : rules.game_to][::-1, ::-1]
    return with_score_table(by_score, read_table(SCORE_TABLE), rules, values)


def _stored_values(rules: Rules, values: str) -> WinChances:
    return _stored(rules, values, *(read_recipe(name)["sha256"] for name in (CHANCES_TABLE, SCORE_TABLE)))


def stored_win_chances(rules: Rules) -> WinChances:
    return _stored_values(rules, "dealers_win")


def largest_error(rules: Rules) -> float:
    return float(_stored_values(rules, "stderr").max())


def chance_of_game(chances: WinChances, score: Score, we_deal: bool) -> float:
    """Before the cards are dealt."""
    us, them = score
    if max(us, them) >= len(chances):
        return float(us > them)
    return float(chances[us, them] if we_deal else 1 - chances[them, us])


def wins_after(chances: WinChances, score: Score, seat: int) -> NDArray[np.float64]:
    """For each of OUTCOMES, the chance that `seat`'s team goes on to win. The deal then passes to the other team."""
    scores = ((score[0] + max(points, 0), score[1] + max(-points, 0)) for points in OUTCOMES)
    return np.array([chance_of_game(chances, after, we_deal=(seat ^ DEALER) & 1 == 1) for after in scores])
