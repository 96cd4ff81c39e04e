"""The score of a game, as a player gives it."""

import re

from cards.errors import InputError
from cards.euchre.game.house_rules import STANDARD_RULES, Rules

Score = tuple[int, int]  # us, them


def read_score(score: str | Score | None, rules: Rules = STANDARD_RULES) -> Score | None:
    """From `9-6` or `(9, 6)`, our score first."""
    if score is None:
        return None
    if rules.total_points:
        raise InputError("Total points cannot go with a score, as there is no race to win. Leave out one of the two.")
    text = "-".join(map(str, score)) if isinstance(score, tuple | list) else str(score)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–—:,/ ]|to)\s*([0-9]{1,9})\s*", text[:50])
    if not match:
        raise InputError("Give the score as ours, then theirs, such as 9-6.")
    us, them = int(match[1]), int(match[2])
    if max(us, them) >= rules.game_to:
        raise InputError(f"At {us}-{them} the game is over: each score must be 0 to {rules.game_to - 1}.")
    return us, them
