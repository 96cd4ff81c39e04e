"""The player of release 1.0.0, kept because that release's practice links name their deals through it."""

from functools import cache

from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.player.legacy.format_1 import Format1Policy, from_table
from cards.euchre.player.stakes import FOR_POINTS, Stakes, stakes_at
from cards.euchre.player.storage import POLICY_TABLE
from cards.euchre.player.win_chances import SCORE_TABLE, stored_win_chances, with_score_table
from cards.paths import bundle_folder
from cards.stored.tables import read_once, read_table

FOLDER = bundle_folder() / "precomputed" / "release-1.0.0"


@cache
def first_release_policy() -> Format1Policy:
    return from_table(read_once(POLICY_TABLE, FOLDER)[0])


def first_release_player(rules: Rules, score: Score | None, seat: int) -> tuple[Format1Policy, Stakes]:
    if score is None:
        return first_release_policy(), FOR_POINTS
    chances = with_score_table(stored_win_chances(rules), read_table(SCORE_TABLE, FOLDER), rules)
    return first_release_policy(), stakes_at(chances, score, seat)
