"""From a position to the exact open-hand value of each legal action."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.advice.evaluation import DEFAULT_SEED, Report, evaluation_job
from cards.euchre.advice.outcome_counts import CONTRACTS, Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Trials
from cards.euchre.exact.blocks import Ints
from cards.euchre.exact.counting import Census
from cards.euchre.game.deal import is_decided
from cards.euchre.game.game_score import Score
from cards.euchre.game.kinds import Kind
from cards.euchre.game.outcomes import POINTS
from cards.euchre.game.position import Position
from cards.work.jobs import Job
from cards.work.runs import complete

_POSITIONS_KEPT = 500
_recent: OrderedDict[Position, Ints] = OrderedDict()  # their counts, which serve any score; the latest last
_recent_lock = threading.Lock()


@dataclass(frozen=True)
class Counted:
    """How far a run has got. Its blocks are no fair sample, so it has no values until it has all of them."""

    worlds: int
    all_worlds: int
    evaluation: Evaluation | None


class _WholeTally(Tally):
    """Of every world, so that nothing has an error. `joint` pairs each action with itself alone."""

    @classmethod
    def from_counts(cls, counts: Ints) -> "_WholeTally":
        actions, outcomes = np.eye(len(counts) - 1, dtype=np.int64), np.eye(len(POINTS), dtype=np.int64)
        return cls(np.einsum("ab,ax,xy->abxy", actions, counts[:-1], outcomes), counts[-1], np.zeros(CONTRACTS, int))

    def value(self, action: int, worth: NDArray[np.float64] = POINTS) -> Estimate:
        return Estimate(float(self.counts(action) @ worth) / self.worlds, 0.0)

    def lead(self, action: int, other: int, worth: NDArray[np.float64] = POINTS) -> Estimate:
        return Estimate(float((self.counts(action) - self.counts(other)) @ worth) / self.worlds, 0.0)


def has_many_worlds(position: Position) -> bool:
    """Otherwise one world gives the exact answer."""
    return not position.is_full_deal and not is_decided(position.deal)


def counting_job(census: Census) -> Job[Ints, Ints]:
    return Job(len(census.blocks), census.count, np.add, np.copy, is_hungry=True)


def _keep(position: Position, counts: Ints) -> None:
    with _recent_lock:
        _recent[position] = counts
        _recent.move_to_end(position)
        if len(_recent) > _POSITIONS_KEPT:
            _recent.popitem(last=False)


def exact_job(position: Position, score: Score | None = None, seed: int = DEFAULT_SEED) -> Job[Ints, Counted]:
    """For a position that `has_many_worlds`. The seed serves `whereabouts` alone."""
    trials = Trials(position, "open", score)
    report = Report(trials, score, seed)
    if (known := _recent.get(position)) is not None:
        job, all_worlds = Job[Ints, Ints](1, lambda _: known, np.add, np.copy), int(known[-1].sum())
    else:
        census = Census(position, trials.actions)
        job, all_worlds = counting_job(census), sum(rows.weight * columns.weight for rows, columns in census.blocks)

    def finish(counts: Ints) -> Counted:
        worlds = int(counts[-1].sum())
        if worlds < all_worlds:
            return Counted(worlds, all_worlds, None)
        _keep(position, counts)
        return Counted(
            worlds, worlds, replace(report.evaluation(_WholeTally.from_counts(counts)), exact=True, stderr=0.0)
        )

    return Job(job.batches, job.work, job.merge, finish, is_hungry=job.is_hungry)


def evaluate_exactly(
    position: Position | Kind,
    score: Score | None = None,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    report: Callable[[int, int], None] | None = None,
) -> Evaluation:
    if isinstance(position, Kind):
        raise InputError("A kind of hand cannot be worked out exactly. Name all five cards: any position will do.")
    if not has_many_worlds(position):
        return complete(evaluation_job(position, "open", None, seed, score), threads)
    evaluation = complete(exact_job(position, score, seed), threads, report).evaluation
    assert evaluation is not None
    return evaluation
