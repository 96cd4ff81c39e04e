"""A job under way: watched by a page, or followed to its end by a command."""

import math
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, Literal
from weakref import WeakSet

from cards.work.jobs import Checkpoint, Job, Ledger, Result, Tally
from cards.work.pool import shared_pool, usable_cores
from cards.work.scheduler import HUNGRY_RUNS, Turns

State = Literal["running", "paused", "stopped", "finished", "failed"]

LEASE_SECONDS = 3.0
LIVE_BATCHES_AT_ONCE, HUNGRY_BATCHES_AT_ONCE = 2, 8
# Batches differ in length. So many may finish ahead of a slow one, which keeps the cores busy.
MOST_OVERTAKERS = 64
_RUNS_PREPARED = 4  # with more under way, each lets go of its memory between turns
_REPORT_SECONDS = 0.2

_UNDER_WAY: WeakSet["Run[Any, Any]"] = WeakSet()


def runs_under_way() -> int:
    return len(_UNDER_WAY)


@dataclass(frozen=True)
class Progress(Generic[Result]):
    result: Result | None  # None before the first batch; partial unless the state is "finished"
    state: State
    batches_done: int
    batches: int
    is_waiting: bool = False  # for another run that needs much memory
    may_end_early: bool = False  # `batches` is then only a limit

    @property
    def is_going(self) -> bool:
        return self.state in ("running", "paused")


class Run(Generic[Tally, Result]):
    """Keeps `at_once` batches of a job going, and merges each in its turn.

    It pauses once nobody has called `poll` for `lease` seconds, and the next poll resumes it.
    """

    def __init__(
        self,
        job: Job[Tally, Result],
        executor: Executor | None = None,
        at_once: int = LIVE_BATCHES_AT_ONCE,
        lease: float = LEASE_SECONDS,
        start: Checkpoint[Tally] | None = None,
    ) -> None:
        self._job = job
        self._ledger = Ledger(job, start)
        self._inherited = self.batches_done
        self._turns = Turns(executor or shared_pool(), job.executor)
        self._at_once = HUNGRY_BATCHES_AT_ONCE if job.is_hungry else at_once
        self._lease, self._expires = lease, 0.0
        self._changed = threading.Condition()  # re-entrant, as a finished future calls back at once
        self._unmerged: dict[int, Future[Tally]] = {}  # by batch number
        self._state: State = "finished" if self.checkpoint.is_complete else "paused"
        self._error: BaseException | None = None
        self._is_waiting = False
        self._reported: tuple[int, Result | None] = (0, None)
        self.resume()

    @property
    def state(self) -> State:
        return self._state

    @property
    def checkpoint(self) -> Checkpoint[Tally]:
        return self._ledger.checkpoint

    @property
    def batches_done(self) -> int:
        return self.checkpoint.merged

    def poll(self) -> Progress[Result]:
        """Renew the lease and report. Raises whatever a batch raised."""
        with self._changed:
            if self._error is not None:
                raise self._error
            if self._state != "stopped":
                self.resume()
            tally, state, merged = self.checkpoint.tally, self._state, self.batches_done
        reported, result = self._reported
        if tally is not None and reported != merged:
            result = self._job.finish(tally)
            self._reported = merged, result
            if self._job.release and state != "running":
                self._job.release()
        is_waiting = self._is_waiting and state == "running"
        return Progress(result, state, merged, self._job.batches, is_waiting, self._job.enough is not None)

    def stop(self) -> None:
        """End the work, keeping the partial result."""
        with self._changed:
            if self._state in ("running", "paused"):
                self._end("stopped")

    def resume(self, lease: float | None = None) -> None:
        with self._changed:
            self._lease = lease or self._lease
            if self._state not in ("finished", "failed"):
                self._enter("running")
                self._expires = time.monotonic() + self._lease
                self._start_batches()

    def wait(self, seconds: float, batches: float = math.inf) -> Progress[Result]:
        """Block until the run ends, or has merged `batches`, or `seconds` pass. Then poll."""
        with self._changed:
            self._changed.wait_for(lambda: self._state != "running" or self.batches_done >= batches, seconds)
        return self.poll()

    @property
    def _next_batch(self) -> int:
        return self.batches_done + len(self._unmerged)

    def _enter(self, state: State) -> None:
        self._state = state
        (_UNDER_WAY.add if state == "running" else _UNDER_WAY.discard)(self)

    def _end(self, state: State, error: BaseException | None = None) -> None:
        self._error = error
        self._enter(state)
        HUNGRY_RUNS.leave(self)
        dropped, self._unmerged = self._unmerged, {}
        for future in dropped.values():
            future.cancel()
        self._changed.notify_all()

    def _has_room(self) -> bool:
        overtakers = sum(future.done() for future in self._unmerged.values())
        return len(self._unmerged) < self._at_once + min(overtakers, MOST_OVERTAKERS)

    def _start_batches(self) -> None:
        if self._job.is_hungry and self._state == "running":
            self._is_waiting = not HUNGRY_RUNS.is_first(self, self._expires)  # the next poll asks again
        while self._state == "running" and self._has_room() and self._next_batch < self._ledger.known_until:
            if time.monotonic() > self._expires:
                self._enter("paused")
            elif self._is_waiting:
                return
            else:
                self._start(self._next_batch)

    def _start(self, batch: int) -> None:
        try:
            future = self._unmerged[batch] = self._turns.submit(self._ledger.work, batch)
        except RuntimeError as error:  # the executor is broken, or the interpreter is closing
            self._end("failed", error)
        else:
            future.add_done_callback(self._collect)

    def _merge_finished(self) -> None:
        try:
            while self.batches_done in self._unmerged and self._unmerged[self.batches_done].done():
                self._ledger.add(self._unmerged.pop(self.batches_done).result())
                if self.checkpoint.is_complete:
                    self._end("finished")
        except Exception as error:  # handed to whoever polls
            self._end("failed", error)

    def _collect(self, _: Future[Tally]) -> None:
        job = self._job
        with self._changed:
            self._merge_finished()
            # A job that may end early seldom comes near its limit, so it is judged by what it has used.
            counts = self.batches_done, self._next_batch, self.batches_done if job.enough else job.batches
            has_had_turn = self._turns.give_way(*(count - self._inherited for count in counts))
            self._start_batches()
            self._changed.notify_all()
            rests = self._state != "running" or (has_had_turn and runs_under_way() > _RUNS_PREPARED)
        if job.release and rests:
            job.release()


def follow(job: Job[Tally, Result], threads: int | None = None) -> Generator[Progress[Result]]:
    """Run a job to its end, on the shared pool or on `threads` of its own, and say now and then how far it is."""
    own_pool = ThreadPoolExecutor(threads) if threads else None
    run = Run(job, own_pool, at_once=2 * (threads or usable_cores()), lease=math.inf)
    try:
        while (progress := run.wait(_REPORT_SECONDS)).state != "finished":
            yield progress
        yield progress
    finally:
        run.stop()
        if own_pool:
            own_pool.shutdown(wait=False)


def complete(
    job: Job[Tally, Result], threads: int | None = None, report: Callable[[int, int], None] | None = None
) -> Result:
    """The result that `follow` ends with. `report` gets (done, total) on the way."""
    with closing(follow(job, threads)) as reports:
        for progress in reports:
            if report:
                report(progress.batches_done, progress.batches)
    assert progress.result is not None
    return progress.result
