"""Deals to practise on, with the built-in player in the other three seats."""

from random import Random

import numpy as np

from cards.batches import stream_seed
from cards.euchre.game.deal import Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LAST_TURN, PASS
from cards.euchre.game.score import Score
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.network import stored_networks
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import stored_stakes

CLOSE_POINTS = 0.15  # between the policy's best two bids
_DEALS_A_TRY = 400


def bidding_decisions(
    deals: Records, seat: int, rules: Rules, score: Score | None = None
) -> list[tuple[Position, float]]:
    """Each real bidding decision that `seat` meets in these deals, with the policy's margin between its best two."""
    stakes, decisions = stored_stakes(rules, score, seat), []
    for turn in range(LAST_TURN + 1):
        deals["turn"], deals["seat"] = turn, turn % 4
        opinions = consult(deals, stored_networks(), stakes)
        if turn % 4 == seat:
            ordered = np.sort(opinions.values, axis=1)
            for deal, margin in zip(deals, ordered[:, -1] - ordered[:, -2], strict=True):
                if np.isfinite(margin):
                    position = Position(seat, tuple(deal["hands"].tolist()), int(deal["up"]), rules, (PASS,) * turn)
                    decisions.append((position, float(margin)))
        deals = deals[opinions.choice == PASS]
    return decisions


def practice_deal(
    seed: int,
    rules: Rules = STANDARD_RULES,
    seat: int | None = None,
    close_only: bool = False,
    score: Score | None = None,
) -> Position:
    """A full deal, standing at a bid for the user to make. The same arguments give the same deal."""
    lots = Random(stream_seed(seed, "practice"))
    seat = lots.randrange(4) if seat is None else seat
    while True:
        deals = random_deals(_DEALS_A_TRY, rules.flags, np.random.default_rng(lots.getrandbits(63)))
        decisions = bidding_decisions(deals, seat, rules, score)
        if fitting := [position for position, margin in decisions if not close_only or margin < CLOSE_POINTS]:
            return lots.choice(fitting)


def others_reply(position: Position, score: Score | None = None) -> Position:
    """A full deal carried on by the built-in player, until the user is to act or it is over."""
    while position.to_act not in (None, position.seat):
        position = after(position, chosen_action(position, score))
    return position
