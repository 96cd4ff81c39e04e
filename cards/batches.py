"""Long work as a series of seeded batches: the one path for pages, commands and table builds.

Batches are merged in order, whenever they finish, so the result is the same on any number of threads.
"""

import hashlib
import heapq
import itertools
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Literal, TypeVar
from weakref import WeakKeyDictionary, WeakSet

from cards.pool import shared_pool, usable_cores

Tally = TypeVar("Tally")
Result = TypeVar("Result")
State = Literal["running", "paused", "stopped", "finished", "failed"]

LIVE_BATCHES_IN_FLIGHT = 2
LEASE_SECONDS = 3.0
# A run keeps its place for one turn of this much work. New runs go first, then the rest in rotation, and last those
# that promise to be long.
TURN_SECONDS, _LONG_SECONDS = 0.5, 15.0
_RUNS_PREPARED = 4  # with more under way, each lets go of its memory between turns
_TICKETS = itertools.count()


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
    """For work that depends on the results so far. A round starts once the one before it is merged."""

    batches: int  # in each round
    plan: Callable[[Tally], Callable[[int], Tally]]  # the `work` of the next round


@dataclass(frozen=True)
class Job(Generic[Tally, Result]):
    """Work that has not started. A batch should take some 50 ms at most, so that runs take turns."""

    batches: int
    work: Callable[[int], Tally]  # depends on the batch's number alone
    merge: Callable[[Tally, Tally], Tally]  # changes neither argument
    finish: Callable[[Tally], Result]  # also given the tally of a run in progress
    enough: Callable[[Tally], bool] | None = None  # ends the job early
    executor: Executor | None = None  # for work that must stay off the shared pool
    release: Callable[[], None] | None = None  # frees whatever the next batch can prepare again
    memory_for: int | None = None  # for hungry work: so many batches run at once, and one such job at a time
    rounds: Rounds[Tally] | None = None  # `work` is then that of the first round
    overtaking: int = 0  # for batches of unequal length: so many may finish ahead of a slow one, to keep the cores busy

    def opens_round(self, batch: int) -> bool:
        """Whether this batch is the first of a later round."""
        return self.rounds is not None and batch > 0 and batch % self.rounds.batches == 0

    def work_from(self, batch: int, tally: Tally, work: Callable[[int], Tally]) -> Callable[[int], Tally]:
        """The work for this batch, given the tally and the work of those before it."""
        return self.rounds.plan(tally) if self.rounds and self.opens_round(batch) else work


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


class _Queue:
    """The batches that wait for one executor, the lowest `place` first."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[tuple[tuple[int, ...], int, Future[Any], Callable[[], Any]]] = []

    def submit(self, executor: Executor, place: tuple[int, ...], work: Callable[[], Tally]) -> Future[Tally]:
        future: Future[Tally] = Future()
        with self._lock:
            executor.submit(self._run_next)
            heapq.heappush(self._waiting, (place, next(_TICKETS), future, work))
        return future

    def _run_next(self) -> None:
        with self._lock:
            _, _, future, work = heapq.heappop(self._waiting)
        if future.set_running_or_notify_cancel():
            try:
                result = work()
            except BaseException as error:
                future.set_exception(error)
            else:
                future.set_result(result)


class _Line:
    """The runs that need much memory, in the order in which they asked. One whose lease ends loses its place."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._leases: WeakKeyDictionary[object, float] = WeakKeyDictionary()

    def is_first(self, run: object, expires: float) -> bool:
        with self._lock:
            for lapsed in [other for other, lease in self._leases.items() if lease < time.monotonic()]:
                del self._leases[lapsed]
            self._leases[run] = expires
            return next(iter(self._leases)) is run

    def leave(self, run: object) -> None:
        with self._lock:
            self._leases.pop(run, None)


_LINE = _Line()
_QUEUES: WeakKeyDictionary[Executor, _Queue] = WeakKeyDictionary()
_UNDER_WAY: WeakSet["Run[Any, Any]"] = WeakSet()


def runs_under_way() -> int:
    return len(_UNDER_WAY)


class Run(Generic[Tally, Result]):
    """A job under way. It pauses once nobody has called `poll` for `lease` seconds, and the next poll resumes it."""

    def __init__(
        self,
        job: Job[Tally, Result],
        executor: Executor | None = None,
        in_flight: int = LIVE_BATCHES_IN_FLIGHT,
        lease: float = LEASE_SECONDS,
    ) -> None:
        self._job = job
        self._work = job.work
        self._executor = job.executor or executor or shared_pool()
        self._queue = _QUEUES.setdefault(self._executor, _Queue())
        self._in_flight = job.memory_for or in_flight
        self._lease = lease
        self._changed = threading.Condition()  # re-entrant, as a finished future calls back at once
        self._unmerged: dict[int, Future[Tally]] = {}
        self._submitted = self._merged = 0
        self._tally: Tally | None = None
        self._error: BaseException | None = None
        self._state: State = "paused"
        self._expires = self._seconds_had = 0.0
        self._turns_had, self._place = 0, (0, next(_TICKETS))
        self._turn_ends_at = math.inf
        self._is_waiting = False
        self._reported: tuple[int, Result | None] = (0, None)
        self.resume()

    @property
    def state(self) -> State:
        return self._state

    @property
    def batches_done(self) -> int:
        return self._merged

    def poll(self) -> Progress[Result]:
        """Renew the lease and report. Raises whatever a batch raised."""
        with self._changed:
            if self._error is not None:
                raise self._error
            if self._state != "stopped":
                self.resume()
            tally, state, merged = self._tally, self._state, self._merged
        reported, result = self._reported
        if tally is not None and reported != merged:
            result = self._job.finish(tally)
            self._reported = merged, result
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
                self._submit()

    def wait(self, seconds: float, batches: float = math.inf) -> Progress[Result]:
        """Block until the run ends, or has merged `batches`, or `seconds` pass. Then poll."""
        with self._changed:
            self._changed.wait_for(lambda: self._state != "running" or self._merged >= batches, seconds)
        return self.poll()

    def _enter(self, state: State) -> None:
        self._state = state
        (_UNDER_WAY.add if state == "running" else _UNDER_WAY.discard)(self)

    def _end(self, state: State) -> None:
        self._enter(state)
        _LINE.leave(self)
        dropped, self._unmerged, self._submitted = self._unmerged, {}, self._merged
        for future in dropped.values():
            future.cancel()
        self._changed.notify_all()

    def _has_room(self) -> bool:
        overtakers = sum(future.done() for future in self._unmerged.values())
        return len(self._unmerged) < self._in_flight + min(overtakers, self._job.overtaking)

    def _submit(self) -> None:
        if self._job.memory_for and self._state == "running":
            self._is_waiting = not _LINE.is_first(self, self._expires)  # the next poll asks again
        while self._state == "running" and self._has_room():
            if self._submitted == self._job.batches:
                return
            if self._job.opens_round(self._submitted) and self._unmerged:
                return
            if time.monotonic() > self._expires:
                self._enter("paused")
                return
            if self._is_waiting:
                return
            index = self._submitted
            try:
                future = self._queue.submit(self._executor, self._place, partial(self._timed, self._work, index))
            except RuntimeError as error:  # the executor is broken, or the interpreter is closing
                self._error = error
                self._end("failed")
                return
            self._submitted += 1
            self._unmerged[index] = future
            future.add_done_callback(self._collect)

    def _timed(self, work: Callable[[int], Tally], index: int) -> Tally:
        start = time.monotonic()
        tally = work(index)
        self._seconds_had += time.monotonic() - start
        return tally

    def _ends_turn(self) -> bool:
        """Send the run to the back once it has had a turn. True when that turn's last batch is in."""
        turns = int(self._seconds_had / TURN_SECONDS)
        if turns > self._turns_had:
            self._turns_had, self._turn_ends_at = turns, self._submitted
            # A job that may end early seldom comes near its limit, so it is judged by what it has used.
            batches = self._merged if self._job.enough else self._job.batches
            is_long = self._seconds_had * batches > _LONG_SECONDS * max(self._merged, 1)
            self._place = (2 if is_long else 1, next(_TICKETS))
        if self._merged < self._turn_ends_at:
            return False
        self._turn_ends_at = math.inf
        return True

    def _collect(self, _: Future[Tally]) -> None:
        job = self._job
        with self._changed:
            try:
                while self._merged in self._unmerged and self._unmerged[self._merged].done():
                    batch = self._unmerged.pop(self._merged).result()
                    self._tally = batch if self._tally is None else job.merge(self._tally, batch)
                    self._merged += 1
                    if self._merged == job.batches or (job.enough and job.enough(self._tally)):
                        self._end("finished")
                    else:
                        self._work = job.work_from(self._merged, self._tally, self._work)
            except Exception as error:  # handed to whoever polls
                self._error = error
                self._end("failed")
            has_had_turn = self._ends_turn()
            self._submit()
            self._changed.notify_all()
            rests = self._state != "running" or (has_had_turn and runs_under_way() > _RUNS_PREPARED)
        if job.release and rests:
            job.release()


def complete(
    job: Job[Tally, Result],
    threads: int | None = None,
    report: Callable[[int, int], None] | None = None,
    ahead: int | None = None,
) -> Result:
    """Run a job to its end, on the shared pool or on `threads` of its own.

    `report` gets (done, total). Batches of very unequal length need more of them started `ahead` of the oldest.
    """
    own_pool = ThreadPoolExecutor(threads) if threads else None
    run = Run(job, own_pool, in_flight=ahead or 2 * (threads or usable_cores()), lease=math.inf)
    try:
        while True:
            progress = run.wait(0.2)
            if report:
                report(progress.batches_done, progress.batches)
            if progress.state == "finished":
                assert progress.result is not None
                return progress.result
    finally:
        run.stop()
        if own_pool:
            own_pool.shutdown(wait=False)


def complete_here(job: Job[Tally, Result]) -> Result:
    """What `complete` gives, computed on the calling thread: for a job inside another job's batch."""
    work, tally = job.work, job.work(0)
    for index in range(1, job.batches):
        if job.enough and job.enough(tally):
            break
        work = job.work_from(index, tally, work)
        tally = job.merge(tally, work(index))
    return job.finish(tally)
