"""Finding a decision to practise on, among those that come up when the built-in player plays all four hands."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from cards.errors import InputError
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.game.deal import Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LAST_TURN, PASS
from cards.euchre.matches.dealing import BLOCK, dealt_twice, position_of, set_stakes
from cards.euchre.matches.in_play import carry_on, rows
from cards.euchre.player.playouts import action_chances, consult
from cards.euchre.player.stakes import stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.practice.drills import DRILLS, UNFIT, Drill
from cards.euchre.practice.setup import Setup
from cards.euchre.referee.deal import as_deal
from cards.work.jobs import complete_here, stream_seed

CLOSE_POINTS = 0.15  # between the policy's best two bids
_DEALS_A_TRY, _TRIES_A_SEAT = 400, 3
_CHECKED_A_TRY, _MOST_CHECKED, _CHECK_WORLDS = 3, 15, 2_000
_LEAST_POINTS, _LEAST_WIN = 0.05, 0.001  # that the choice in a drill is worth, without a score and with one


def bids_met(deals: Records, seat: int, setup: Setup) -> list[tuple[Position, float]]:
    """Each real bid that `seat` meets in fresh deals, with the policy's margin between its best two.

    Unlike a drill, this needs no kernel that the first page has not compiled.
    """
    seating = setup.company.around(seat)
    player = stored_policy(), stored_stakes(setup.rules, setup.score, seat), seating
    bids, luck = [], np.random.default_rng(deals["hands"][0])
    for turn in range(LAST_TURN + 1):
        deals["turn"], deals["seat"] = turn, turn % 4
        opinions = consult(deals, *player)
        if turn % 4 == seat:
            ordered = np.sort(opinions.values, axis=1)
            for deal, margin in zip(deals, ordered[:, -1] - ordered[:, -2], strict=True):
                if np.isfinite(margin):
                    hands = tuple(deal["hands"].tolist())
                    bids.append((Position(seat, hands, int(deal["up"]), setup.rules, (PASS,) * turn), float(margin)))
        if seating.styles[turn % 4].strays:
            deals = deals[luck.random(len(deals)) < action_chances(deals, *player)[:, PASS]]
        else:
            deals = deals[opinions.choice == PASS]
    return bids


def _found_bid(lots: Random, setup: Setup) -> Position:
    seat = lots.randrange(4) if setup.seat is None else setup.seat
    widest = CLOSE_POINTS if setup.close_only else np.inf
    while True:
        deals = random_deals(_DEALS_A_TRY, setup.rules.flags, np.random.default_rng(lots.getrandbits(63)))
        if fitting := [position for position, margin in bids_met(deals, seat, setup) if margin < widest]:
            return lots.choice(fitting)


def _decisions_met(setup: Setup, seat: int, phase: int, seed: int) -> Records:
    """As IN_PLAY records, each real choice that `seat` has in this phase of some deals."""
    deals = dealt_twice(setup.rules, seed, 0, BLOCK)
    deals = rows(deals, deals["team"] == seat & 1)
    set_stakes(deals, setup.rules, setup.score)
    deals["asked_in"][:, seat & 1] = 1 << phase
    met = []
    while len(deals):
        carry_on(deals, stored_policy(), setup.company.around(seat))
        deals = rows(deals, deals["legal"] != 0)
        met.append(rows(deals, (deals["state"]["seat"] == seat) & (deals["has_choice"] != 0)))
        deals["answer"] = deals["built_in"]
    return np.concatenate(met)


def _candidates(drill: Drill, lots: Random, setup: Setup) -> Iterator[Position]:
    """Those in which the policy thinks that the choice matters."""
    wished = [] if setup.seat is None else [setup.seat]
    for seat in wished * _TRIES_A_SEAT + lots.sample(range(4), 4) * _TRIES_A_SEAT:
        decisions = _decisions_met(setup, seat, drill.phase, lots.getrandbits(63))
        sorts = drill.sorts(decisions, setup.rules)
        if on_offer := sorted(set(sorts.tolist()) - {UNFIT}):
            fitting = np.flatnonzero(sorts == lots.choice(on_offer)).tolist()
            for index in lots.sample(fitting, min(len(fitting), _CHECKED_A_TRY)):
                yield position_of(decisions[index], setup.rules)


def _found_for(drill: Drill, lots: Random, setup: Setup) -> Position:
    """The advice has the last word, as the policy also ranks cards that turn out to do the same."""
    for position in islice(_candidates(drill, lots, setup), _MOST_CHECKED):
        job = evaluation_job(position, worlds=_CHECK_WORLDS, score=setup.score, company=setup.company)
        stake = drill.stake(as_deal(position, setup.score).view(), complete_here(job))
        if stake.is_clear and stake.mean - stake.stderr > (_LEAST_WIN if setup.score else _LEAST_POINTS):
            return position
    raise InputError("This choice hardly ever matters at this score and under these rules. Change them, or the drill.")


def found_decision(seed: int, setup: Setup) -> Position:
    """A full deal, at the user's turn. It depends on the policy, so a link must spell out the deal."""
    lots = Random(stream_seed(seed, "practice"))
    return _found_for(DRILLS[setup.drill], lots, setup.in_force) if setup.drill else _found_bid(lots, setup)
