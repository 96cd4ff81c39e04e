"""Finding a decision to practise on, among those that come up when the built-in player plays all four hands."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from cards.errors import InputError
from cards.euchre.game.deal import BIDDING, Records
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.position import Position
from cards.euchre.matches.dealing import dealt_twice, position_of, set_stakes
from cards.euchre.matches.in_play import carry_on, rows
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.practice.drills import DRILLS, UNFIT, Choices, Sorts
from cards.work.jobs import stream_seed

CLOSE_POINTS = 0.15  # between the policy's best two bids
_DEALS_A_TRY, _TRIES_A_SEAT = 400, 3


@dataclass(frozen=True)
class Setup:
    """What the user wants to practise. Without a drill it is a bid, and the play that follows."""

    rules: Rules = STANDARD_RULES
    score: Score | None = None  # the user's first
    company: Company = EXPERTS
    seat: int | None = None  # a drill takes another if it does not come up in this one
    close_only: bool = False  # a drill has its own measure
    drill: str | None = None

    @property
    def in_force(self) -> "Setup":
        """With the loners, and a score as near to game, that the drill cannot do without."""
        if self.drill is None:
            return self
        drill, rules, score = DRILLS[self.drill], self.rules, self.score
        if drill.needs_loners:
            rules = replace(rules, loners=True)
        if drill.scores:
            shift = rules.game_to - STANDARD_RULES.game_to
            scores = [(us + shift, them + shift) for us, them in drill.scores]
            rules, score = replace(rules, total_points=False), score if score in scores else scores[0]
        return replace(self, rules=rules, score=score)


def decisions_met(setup: Setup, seat: int, phase: int, seed: int, count: int) -> Records:
    """As IN_PLAY records, each real choice that `seat` has in this phase of `count` deals."""
    deals = dealt_twice(setup.rules, seed, 0, count)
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


def _sorts(setup: Setup, decisions: Records) -> Sorts:
    if setup.drill:
        return DRILLS[setup.drill].sorts(decisions, setup.rules)
    return np.where(Choices.of(decisions).margin < (CLOSE_POINTS if setup.close_only else np.inf), 0, UNFIT)


def found_decision(seed: int, setup: Setup) -> Position:
    """A full deal, at the user's turn. It depends on the policy, so a link must spell out the deal."""
    setup, lots = setup.in_force, Random(stream_seed(seed, "practice"))
    phase = DRILLS[setup.drill].phase if setup.drill else BIDDING
    wished = [] if setup.seat is None else [setup.seat]
    for seat in wished * _TRIES_A_SEAT + lots.sample(range(4), 4) * _TRIES_A_SEAT:
        decisions = decisions_met(setup, seat, phase, lots.getrandbits(63), _DEALS_A_TRY)
        sorts = _sorts(setup, decisions)
        if on_offer := sorted(set(sorts.tolist()) - {UNFIT}):
            fitting = np.flatnonzero(sorts == lots.choice(on_offer)).tolist()
            return position_of(decisions[lots.choice(fitting)], setup.rules)
    raise InputError("This choice hardly ever matters at this score and under these rules. Change them, or the drill.")
