"""OpenSpiel beside us on the same deals. Its own alpha-beta refuses four players, so a plain one drives its states."""

import importlib.util
import math

import numpy as np

from cards.decks import EUCHRE
from cards.euchre.game.deal import as_records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.position import Position
from cards.euchre.game.rules import NO_ACTION, PASS, ROUND_TWO, call
from cards.euchre.player.playouts import play_out_each
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy
from cards.euchre.solver.values import solve
from tests.benchmarks.timing import seconds
from tests.euchre.spiel import spiel_start

DEALS, REPEATS = 100, 200
_SPIEL_PASS, _SPIEL_FIRST_SUIT, _SPIEL_WITH_PARTNER = 24, 25, 30


def _alpha_beta(state, low=-math.inf, high=math.inf):
    """The points of first seat's team."""
    if state.is_terminal():
        return state.returns()[0]
    maximising = state.current_player() % 2 == 0
    for action in state.legal_actions():
        value = _alpha_beta(state.child(action), low, high)
        low, high = (max(low, value), high) if maximising else (low, min(high, value))
        if low >= high:
            break
    return low if maximising else high


def _at_the_lead(position):
    """Our position and OpenSpiel's, once all have passed and first seat has called next."""
    state, suit = spiel_start(position), position.up >> 3 ^ 1
    for _ in range(ROUND_TWO):
        position = position.then(PASS)
        state.apply_action(_SPIEL_PASS)
    state.apply_action(_SPIEL_FIRST_SUIT + "cdhs".index(EUCHRE.suits[suit]))
    state.apply_action(_SPIEL_WITH_PARTNER)
    return position.then(call(suit, 0)).deal, state


def measure():
    if not importlib.util.find_spec("pyspiel"):
        yield "OpenSpiel", "not installed"
        return
    import pyspiel

    deals = random_deals(DEALS, STANDARD_RULES.flags, np.random.default_rng(1))
    positions = [Position(0, tuple(deal["hands"].tolist()), int(deal["up"])) for deal in deals]
    leads, states = zip(*map(_at_the_lead, positions), strict=True)
    worlds, values = as_records(*leads), []
    theirs = seconds(lambda: values.extend(map(_alpha_beta, states))) / DEALS
    agreed = (solve(worlds, [NO_ACTION], 0)[:, 0] == values).sum()
    ours = seconds(solve, worlds, [NO_ACTION], 0, repeats=5) / DEALS
    yield (
        f"solving {DEALS} deals from the opening lead",
        f"{ours * 1e6:.1f} µs each, against {theirs * 1e3:.0f} ms in Python over OpenSpiel; {agreed} values agree",
    )
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    starts = [start.clone() for start in map(spiel_start, positions) for _ in range(REPEATS)]
    theirs = seconds(lambda: [pyspiel.evaluate_bots(start, bots, 1) for start in starts]) / len(starts)
    ours = seconds(play_out_each, deals, [NO_ACTION], 0, stored_policy(), FOR_POINTS, repeats=5) / DEALS
    yield (
        "playing the same deals from the first bid",
        f"{ours * 1e6:.1f} µs each by the policy, against {theirs * 1e6:.1f} µs by OpenSpiel's random moves in C++",
    )
