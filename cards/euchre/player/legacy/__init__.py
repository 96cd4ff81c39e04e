"""The one way in to what release 1.0.0 left behind. The rest loads only when an old table or link asks for it."""

from collections.abc import Iterable

import pandas as pd

from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position
from cards.euchre.player.policy import AnyPolicy


def policy_in_format_1(table: pd.DataFrame) -> AnyPolicy:
    from cards.euchre.player.legacy.format_1 import from_table

    return from_table(table)


def numbered_deal(
    number: int, rules: Rules, seat: int | None, close_only: bool, score: Score | None, moves: Iterable[str] = ()
) -> Position:
    """What a practice link with `deal` and `moves` names: a deal picked, and answered, by that release's player."""
    from cards.euchre.player.legacy.first_release import answered, picked

    position = picked(number, rules, seat, close_only, score)
    for move in moves:
        position = answered(position, move, score)
    return position
