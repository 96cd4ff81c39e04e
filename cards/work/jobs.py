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
    executor: Executor | None = None  # for work that must stay off the shared pool
    is_hungry: bool = False  # each batch takes tens of megabytes


class Ledger(Generic[Tally]):
    """The batches of a job that are merged so far, and the work that follows from them."""

    def __init__(self, job: Job[Tally, Result]) -> None:
        self._job = job
        self.work = job.work
        self.known_until = min(job.work.batches, job.batches) if isinstance(job.work, Rounds) else job.batches
        self.merged = 0
        self.tally: Tally | None = None
        self.is_complete = False

    def add(self, batch: Tally) -> None:
        job = self._job
        self.tally = batch if self.tally is None else job.merge(self.tally, batch)
        self.merged += 1
        self.is_complete = self.merged == job.batches or bool(job.enough and job.enough(self.tally))
        if isinstance(job.work, Rounds) and self.merged == self.known_until and not self.is_complete:
            self.work = job.work.plan(self.tally)
            self.known_until = min(self.merged + job.work.batches, job.batches)


def complete_here(job: Job[Tally, Result]) -> Result:
    """The job's result, computed on the calling thread: for a job inside another job's batch."""
    ledger = Ledger(job)
    while not ledger.is_complete:
        ledger.add(ledger.work(ledger.merged))
    assert ledger.tally is not None
    return job.finish(ledger.tally)
