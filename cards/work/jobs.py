"""A job says what its batches are and how they add up. When they run is the scheduler's affair.

Batches are merged in order, whenever they finish, so the result is the same on any number of threads.
"""

import hashlib
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Generic, TypeVar

Tally = TypeVar("Tally")
Result = TypeVar("Result")


def stream_seed(seed: int, *stream: int | str) -> int:
    """The seed of an independent random stream, named by for instance a hand and a batch number."""
    name = "/".join(map(str, (seed, *stream)))
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest()) >> 1


def batch_count(total: int, size: int) -> int:
    return -(-total // size)


def batch_size(total: int, size: int, index: int) -> int:
    return min(size, total - index * size)


@dataclass(frozen=True)
class Rounds(Generic[Tally]):
    """Work that depends on the results so far. A round starts once the one before it is merged."""

    batches: int  # in each round
    first: Callable[[int], Tally]
    plan: Callable[[Tally], Callable[[int], Tally]]  # the work of the next round

    def __call__(self, batch: int) -> Tally:
        return self.first(batch)


@dataclass(frozen=True)
class Job(Generic[Tally, Result]):
    """Work that has not started. A batch should take some 50 ms at most, so that runs take turns."""

    batches: int
    work: Callable[[int], Tally]  # depends on the batch's number alone, unless it is `Rounds`
    merge: Callable[[Tally, Tally], Tally]  # changes neither argument
    finish: Callable[[Tally], Result]  # also given the tally of a run in progress
    enough: Callable[[Tally], bool] | None = None  # ends the job early
    release: Callable[[], None] | None = None  # frees whatever the next batch can prepare again
    executor: Executor | None = None  # for batches that wait on another process, and may do so for long
    is_hungry: bool = False  # each batch takes tens of megabytes


@dataclass(frozen=True)
class Checkpoint(Generic[Tally]):
    """How far a job has got, as plain data from which the same job can go on."""

    merged: int = 0
    tally: Tally | None = None
    is_complete: bool = False
    planned_from: Tally | None = None  # the tally at the start of this round, in any but the first of `Rounds`


class Ledger(Generic[Tally]):
    """The batches of a job that are merged so far, and the work that follows from them."""

    def __init__(self, job: Job[Tally, Result], start: Checkpoint[Tally] | None = None) -> None:
        self._job = job
        self.checkpoint: Checkpoint[Tally] = start or Checkpoint()
        self.work = job.work
        self._plan_round()

    @property
    def known_until(self) -> int:
        """The batches that `work` can do."""
        size = self._job.work.batches if isinstance(self._job.work, Rounds) else self._job.batches
        return min((self.checkpoint.merged // size + 1) * size, self._job.batches)

    def add(self, batch: Tally) -> None:
        job, before = self._job, self.checkpoint
        merged, tally = before.merged + 1, batch if before.tally is None else job.merge(before.tally, batch)
        is_complete = merged == job.batches or bool(job.enough and job.enough(tally))
        ends_round = merged == self.known_until and not is_complete
        self.checkpoint = Checkpoint(merged, tally, is_complete, tally if ends_round else before.planned_from)
        if ends_round:
            self._plan_round()

    def _plan_round(self) -> None:
        now = self.checkpoint
        if isinstance(self._job.work, Rounds) and now.planned_from is not None and not now.is_complete:
            self.work = self._job.work.plan(now.planned_from)


def complete_here(job: Job[Tally, Result]) -> Result:
    """The job's result, computed on the calling thread: for a job inside another job's batch."""
    ledger = Ledger(job)
    while not (now := ledger.checkpoint).is_complete:
        ledger.add(ledger.work(now.merged))
    assert now.tally is not None
    return job.finish(now.tally)
