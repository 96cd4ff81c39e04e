"""Putting a maxim to the test: its player meets the built-in one in a duplicate match."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from itertools import cycle, islice

import numpy as np
from numpy.typing import NDArray

from cards.euchre.advice.decision_costs import REVIEW_WORLDS
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.game.deal import Records
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.matches.dealing import BLOCK
from cards.euchre.matches.decisions import Decisions
from cards.euchre.matches.duplicate import Match, Played
from cards.euchre.matches.python_players import views_of
from cards.euchre.maxims.maxim import Maxim, best_among, worth_of_keeping
from cards.euchre.maxims.traits import traits_of
from cards.euchre.maxims.verdict import Example, Verdict
from cards.euchre.maxims.weak_spots import WRONG_BY, Figures, mean_of, weak_spots
from cards.euchre.referee.view import View
from cards.euchre.text.reading import read_position
from cards.work.jobs import batch_count, batch_size, complete_here

SEED = 27
_MOST_DESCRIBED = 12_000  # decisions, among which the exceptions and examples are sought
_MOST_TRIED = 8  # for one example
_LEAST_POINTS, _LEAST_WIN = 0.08, 0.008  # that an example turns on, without a score and with one


@dataclass(frozen=True)
class _Findings:
    gains: Figures  # of each duplicate deal
    came_up: Figures  # the share of its two playings in which the maxim did
    # For each time that it came up:
    decisions: Records
    worth: Figures  # of keeping it, by the policy
    keeping_costs: Figures  # by playing the deal out
    breaking_costs: Figures

    @classmethod
    def of(cls, maxim: Maxim, played: Played) -> "_Findings":
        decisions = played.decisions.deals
        keeping, broken = maxim.keeping(decisions, STANDARD_RULES), decisions.copy()
        broken["answer"] = best_among(decisions, decisions["legal"] & ~keeping)
        came_up = np.zeros((len(played.gains), 2))
        came_up[decisions["sample"], decisions["playing"]] = 1
        worth = worth_of_keeping(decisions, keeping)
        return cls(
            played.gains, came_up.mean(axis=1), decisions, worth, played.decisions.costs, Decisions(broken).costs
        )

    @classmethod
    def joined(cls, parts: list["_Findings"]) -> "_Findings":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))


def _batches(maxim: Maxim, deals: int) -> Iterator[_Findings]:
    """The maxim's scores take turns."""
    for batch, score in zip(range(batch_count(deals, BLOCK)), cycle(maxim.scores or [None])):
        match = Match(maxim.player, score=score, seed=SEED)
        yield _Findings.of(maxim, match.deals(batch * BLOCK, batch_size(deals, BLOCK, batch)))


def _confirmed(maxim: Maxim, views: Iterable[View], holds: bool) -> Iterator[Example]:
    """The policy's word is quick, and the advice has the last."""
    for view in islice(views, _MOST_TRIED):
        advice = complete_here(evaluation_job(read_position(view.position), worlds=REVIEW_WORLDS, score=view.score))
        trial, least = maxim.trial(view, advice), _LEAST_WIN if view.score else _LEAST_POINTS
        if trial and trial.gain.is_clear and (trial.gain.mean if holds else -trial.gain.mean) > least:
            yield Example(view.position, view.score, trial)


def _example(maxim: Maxim, views: list[View], worth: Figures, among: NDArray[np.bool_], holds: bool) -> list[Example]:
    """One that is neither a freak nor a near tie. Where the maxim holds, it is one that tempts a player to break it."""
    by_weight = sorted(np.flatnonzero(among).tolist(), key=lambda index: -abs(worth[index]))
    candidates = by_weight[int(len(by_weight) * (0.6 if holds else 0.25)) :]
    return list(islice(_confirmed(maxim, (views[index] for index in candidates), holds), 1))


def verdict_on(maxim: Maxim, deals: int) -> Verdict:
    found = _Findings.joined(list(_batches(maxim, deals)))
    stride = batch_count(len(found.worth), _MOST_DESCRIBED)
    views, worth = list(views_of(found.decisions[::stride], STANDARD_RULES)), found.worth[::stride]
    traits = list(map(traits_of, views))
    spots = weak_spots(traits, worth)
    # One where it holds, and one where it fails for each weak spot and for the rest.
    examples, is_left = _example(maxim, views, worth, worth > WRONG_BY, True), worth < -WRONG_BY
    for when in [*(spot.when for spot in spots), ()][:2]:
        inside = np.array([each.issuperset(when) for each in traits])
        examples += _example(maxim, views, worth, is_left & inside, False)
        is_left &= ~inside
    return Verdict(
        deals,
        len(found.worth),
        mean_of(found.came_up),
        mean_of(found.worth >= -WRONG_BY),
        mean_of(-found.gains),
        mean_of(found.keeping_costs),
        mean_of(found.breaking_costs),
        spots,
        tuple(examples),
    )
