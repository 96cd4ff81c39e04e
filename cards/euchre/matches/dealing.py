"""The deals of a match: their cards, their luck and their stakes."""

import numpy as np
from numpy.typing import ArrayLike

from cards.euchre.game.deal import Record, Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position
from cards.euchre.game.rules import NO_ACTION
from cards.euchre.matches.in_play import IN_PLAY
from cards.euchre.player.network import DECISIONS
from cards.euchre.player.stakes import points_worth, stakes_at, stored_stakes
from cards.euchre.player.win_chances import stored_win_chances, wins_after
from cards.work.jobs import stream_seed

# Deals are shuffled so many at a time, so that a seed's deals are the same in batches of any size that divides this.
BLOCK = 1_000


def dealt_twice(rules: Rules, seed: int, start: int, count: int, deal_number: int = 0) -> Records:
    """Samples from `start` on, each twice running: with the player in first seat's team, then in the dealer's.

    In a game the deal passes, so an odd `deal_number` has them the other way round.
    """
    rng = np.random.default_rng(stream_seed(seed, "match", start // BLOCK, deal_number))
    twice = np.repeat(np.arange(count), 2)
    deals = np.zeros(2 * count, IN_PLAY)
    deals["state"] = random_deals(BLOCK, rules.flags, rng)[start % BLOCK + twice]
    deals["luck"] = rng.random((BLOCK, DECISIONS))[start % BLOCK + twice]
    deals["dealt"], deals["sample"], deals["answer"] = deals["state"]["hands"], twice, NO_ACTION
    deals["playing"][1::2] = 1
    deals["team"] = (deals["playing"] + deal_number) % 2
    return deals


def set_stakes(deals: Records, rules: Rules, scores: ArrayLike | None) -> None:
    """`scores` is one for all the deals or one for each, with the player's first."""
    if scores is None:
        deals["worth"], deals["payoffs"] = stored_stakes(rules, None, 0).worth, points_worth(rules)
        return
    chances = stored_win_chances(rules)
    standings = np.column_stack([np.broadcast_to(scores, (len(deals), 2)), deals["team"]])
    distinct, which = np.unique(standings, axis=0, return_inverse=True)
    stakes = [stakes_at(chances, (us, them), team) for us, them, team in distinct.tolist()]
    deals["worth"] = np.array([each.worth for each in stakes])[which]
    deals["needs"] = np.array([each.needs for each in stakes])[which]
    deals["payoffs"] = np.array([wins_after(chances, (us, them), team) for us, them, team in distinct.tolist()])[which]


def position_of(deal: Record, rules: Rules) -> Position:
    """With all four hands, for the seat to act."""
    actions = tuple(deal["actions"][: deal["steps"]].tolist())
    return Position(int(deal["state"]["seat"]), tuple(deal["dealt"].tolist()), int(deal["state"]["up"]), rules, actions)


def score_of(needs: list[int], team: int, rules: Rules) -> Score | None:
    """With this team first."""
    return (rules.game_to - needs[team], rules.game_to - needs[1 - team]) if needs[0] else None
