"""The two tables of the chance of winning the game."""

from itertools import product

import pandas as pd

from cards.euchre.game.house_rules import DEAL_RULES, STANDARD_RULES, Rules, every_setting
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.win_chances import LONGEST_GAME, SCORE_RULES
from cards.euchre.player.win_estimation import WinEstimator, deals_at

SEED = 10
SCORE_SETTINGS = tuple(
    dict.fromkeys(Rules(**{name: getattr(rules, name) for name in SCORE_RULES}) for rules in every_setting())
)
# For a usual score, under the standard rules and under the others.
SCORE_DEALS, CHANCES_DEALS = (30_000, 5_000), (10_000, 1_500)


def _rows(rules: Rules, usual_deals: tuple[int, int], length: int) -> pd.DataFrame:
    usual = usual_deals[rules != STANDARD_RULES]
    found = WinEstimator(rules, stored_policy(), usual, SEED, length)
    needs = list(product(range(length, 0, -1), repeat=2))
    return pd.DataFrame(needs, columns=["dealers_need", "others_need"]).assign(
        dealers_win=found.chances.ravel(),
        stderr=found.errors.ravel().round(5),
        deals=[deals_at((dealers, others), usual) for dealers, others in needs],
    )


def _under(rules: Rules, names: list[str], rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame({name: getattr(rules, name) for name in names}, rows.index).join(rows)


def chances_rows(rules: Rules, length: int = LONGEST_GAME) -> pd.DataFrame:
    return _under(rules, [rule.name for rule in DEAL_RULES], _rows(rules, CHANCES_DEALS, length))


def score_rows(rules: Rules, length: int = STANDARD_RULES.game_to) -> pd.DataFrame:
    """With a shorter `length`, only the highest scores."""
    rows = _rows(rules, SCORE_DEALS, length).rename(columns=lambda name: name.replace("_need", "_score"))
    rows[["dealers_score", "others_score"]] = STANDARD_RULES.game_to - rows[["dealers_score", "others_score"]]
    return _under(rules, list(SCORE_RULES), rows)
