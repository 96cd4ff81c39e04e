"""The drills: each takes one kind of decision, where the choice matters and yet is not plain."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.estimates import Estimate
from cards.euchre.advice.results import Evaluation
from cards.euchre.game.deal import BIDDING, DISCARDING, PLAYING, Records
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.rules import DEALER, LONE_CALLS, NOBODY, PASS, ROUND_TWO
from cards.euchre.maxims.maxim import Maxim, values_among, worth_of_keeping
from cards.euchre.maxims.sayings import MAXIMS
from cards.euchre.referee.view import View

Flags = NDArray[np.bool_]
# For each decision, the sort of answer that is right; UNFIT where it does not serve. The sorts come equally often.
Sorts = NDArray[np.int64]
UNFIT = -1
_LEAST_MARGIN, _WIDEST_MARGIN = 0.08, 0.6  # in points, as the policy rates the best choice above the next


@dataclass(frozen=True)
class Drill:
    title: str
    task: str  # what the user is asked to do
    phase: int
    sorts: Callable[[Records, Rules], Sorts]  # of IN_PLAY records
    scores: tuple[Score, ...] = ()  # in a game to 10, at one of which it must be played
    needs_loners: bool = False
    maxim: Maxim | None = None

    def stake(self, view: View, evaluation: Evaluation) -> Estimate:
        """What the advice says that the choice is worth: in points, or with a score in the chance of winning."""
        if self.maxim and (trial := self.maxim.trial(view, evaluation)):
            return Estimate(abs(trial.gain.mean), trial.gain.stderr)
        rival = next(value for value in evaluation.actions[1:] if not value.equal_to)
        return Estimate(rival.gap, rival.gap_stderr)


@dataclass(frozen=True)
class Choices:
    """The policy's best action in each deal, and the next that is not its equal."""

    states: Records
    best: NDArray[np.int64]
    rival: NDArray[np.int64]
    margin: NDArray[np.float32]

    @classmethod
    def of(cls, deals: Records) -> "Choices":
        values = values_among(deals, deals["legal"])
        worse = np.where(values < values.max(axis=1, keepdims=True), values, -np.inf)
        return cls(deals["state"], values.argmax(axis=1), worse.argmax(axis=1), values.max(axis=1) - worse.max(axis=1))

    @property
    def lone_calls(self) -> NDArray[np.int64]:
        """How many of the two bids go alone."""
        return (LONE_CALLS >> self.best & 1) + (LONE_CALLS >> self.rival & 1)

    @property
    def is_against_loner(self) -> Flags:
        return (self.states["sitting_out"] != NOBODY) & ((self.states["seat"] ^ self.states["turn"]) & 1 == 1)


def _matters(margin: NDArray[np.float32]) -> Flags:
    return (margin >= _LEAST_MARGIN) & (margin <= _WIDEST_MARGIN)


def _sorts_of_kind(is_of_kind: Callable[[Choices], Flags], deals: Records, rules: Rules) -> Sorts:
    """A pass, a call and a loner are three sorts, and all cards one."""
    choices = Choices.of(deals)
    sorts = np.where(choices.states["phase"] == BIDDING, (choices.best != PASS) + (LONE_CALLS >> choices.best & 1), 0)
    return np.where(is_of_kind(choices) & _matters(choices.margin), sorts, UNFIT)


def _sorts_of_maxim(maxim: Maxim, deals: Records, rules: Rules) -> Sorts:
    """Keeping it is one sort, and breaking it the other."""
    keeping = maxim.keeping(deals, rules)
    worth = worth_of_keeping(deals, keeping)
    return np.where((keeping != 0) & _matters(np.abs(worth)), worth > 0, UNFIT)


def _round_one(choices: Choices) -> Flags:
    return (choices.states["turn"] < ROUND_TWO) & (choices.lone_calls == 0)


def _round_two(choices: Choices) -> Flags:
    return (choices.states["turn"] >= ROUND_TWO) & (choices.lone_calls == 0)


def _loners(choices: Choices) -> Flags:
    return choices.lone_calls == 1


def _donating(choices: Choices) -> Flags:
    is_against_dealer = (choices.states["turn"] < ROUND_TWO) & ((choices.states["seat"] ^ DEALER) & 1 == 1)
    return is_against_dealer & ((choices.best == PASS) | (choices.rival == PASS))


def _discards(choices: Choices) -> Flags:
    return choices.states["phase"] == DISCARDING


def _opening_leads(choices: Choices) -> Flags:
    return (choices.states["leads"] == 0) & ~choices.is_against_loner


def _against_loner(choices: Choices) -> Flags:
    return choices.is_against_loner


def _later_cards(choices: Choices) -> Flags:
    return (choices.states["leads"] != 0) & ~choices.is_against_loner


def _drill(title: str, task: str, phase: int, is_of_kind: Callable[[Choices], Flags], **needs: Any) -> Drill:
    return Drill(title, task, phase, partial(_sorts_of_kind, is_of_kind), **needs)


def _drill_of(maxim: Maxim) -> Drill:
    title, sorts = f"“{maxim.saying}”", partial(_sorts_of_maxim, maxim)
    return Drill(title, "Obey it here, or break it?", maxim.phase, sorts, maxim.scores, maxim.needs_loners, maxim)


# By a name for links. A maxim's drill has the maxim's.
DRILLS = {
    "round-one": _drill("Round one", "Take the up-card's suit, or pass?", BIDDING, _round_one),
    "round-two": _drill("Round two", "Which suit, if any?", BIDDING, _round_two),
    "loners": _drill("Going alone", "Is this hand worth going alone?", BIDDING, _loners, needs_loners=True),
    "donating": _drill(
        "Donating",
        "Order it up to block their loner, or pass?",
        BIDDING,
        _donating,
        scores=((9, 6), (9, 7), (8, 6), (8, 7)),
        needs_loners=True,
    ),
    "discards": _drill("Discards", "Find the best discard.", DISCARDING, _discards),
    "leads": _drill("Opening leads", "Find the best lead.", PLAYING, _opening_leads),
    "against-loner": _drill(
        "Defending against a loner", "Find the best defence.", PLAYING, _against_loner, needs_loners=True
    ),
    "later-cards": _drill("Later cards", "Find the best card.", PLAYING, _later_cards),
} | {name: _drill_of(maxim) for name, maxim in MAXIMS.items()}
# For each kind of decision in a player's record.
DRILL_FOR_KIND = {
    "round one": "round-one",
    "round two": "round-two",
    "loners": "loners",
    "discards": "discards",
    "leads": "leads",
    "following": "later-cards",
}
