"""The player of release 1.0.0, kept because that release's practice links name their deals through it.

Nothing here may change, down to the order of the random draws.
"""

from functools import cache
from random import Random

import numpy as np

from cards.euchre.game.actions import action_name
from cards.euchre.game.deal import Records, as_records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LAST_TURN, PASS
from cards.euchre.player.legacy.format_1 import Format1Policy, from_table
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import FOR_POINTS, Stakes, stakes_at
from cards.euchre.player.win_chances import SCORE_TABLE, stored_win_chances, with_score_table
from cards.paths import bundle_folder
from cards.stored.tables import read_once, read_table
from cards.work.jobs import stream_seed

FOLDER = bundle_folder() / "precomputed" / "release-1.0.0"
_DEALS_A_TRY, _CLOSE_POINTS = 400, 0.15


@cache
def first_release_policy() -> Format1Policy:
    return from_table(read_once("euchre-policy", FOLDER)[0])


def first_release_player(rules: Rules, score: Score | None, seat: int) -> tuple[Format1Policy, Stakes]:
    if score is None:
        return first_release_policy(), FOR_POINTS
    chances = with_score_table(stored_win_chances(rules), read_table(SCORE_TABLE, FOLDER), rules)
    return first_release_policy(), stakes_at(chances, score, seat)


def _bids_met(deals: Records, seat: int, widest_margin: float, player: tuple[Format1Policy, Stakes]) -> Records:
    met = []
    for turn in range(LAST_TURN + 1):
        deals["turn"], deals["seat"] = turn, turn % 4
        opinions = consult(deals, *player)
        if turn % 4 == seat:
            ordered = np.sort(opinions.values, axis=1)
            met.append(deals[ordered[:, -1] - ordered[:, -2] < widest_margin])
        deals = deals[opinions.choice == PASS]
    return np.concatenate(met)


def picked(number: int, rules: Rules, seat: int | None, close_only: bool, score: Score | None) -> Position:
    lots = Random(stream_seed(number, "practice"))
    seat = lots.randrange(4) if seat is None else seat
    player = first_release_player(rules, score, seat)
    while True:
        deals = random_deals(_DEALS_A_TRY, rules.flags, np.random.default_rng(lots.getrandbits(63)))
        if fitting := list(_bids_met(deals, seat, _CLOSE_POINTS if close_only else np.inf, player)):
            deal = lots.choice(fitting)
            return Position(seat, tuple(deal["hands"].tolist()), int(deal["up"]), rules, (PASS,) * int(deal["turn"]))


def answered(position: Position, move: str, score: Score | None) -> Position:
    """After the user's move and the others' replies."""
    player, position = first_release_player(position.rules, score, position.seat), after(position, move)
    while (seat := position.to_act) is not None and seat != position.seat:
        view = position.seen_by(seat).deal
        position = after(position, action_name(view, int(consult(as_records(view), *player).choice[0])))
    return position
