"""Whose batch runs next: new runs first, then the rest in rotation, and last those that promise to be long."""

import heapq
import itertools
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any
from weakref import WeakKeyDictionary

from cards.work.jobs import Tally

TURN_SECONDS = 0.5  # a run keeps its place for this much work
_LONG_SECONDS = 15.0
_NEW, _ORDINARY, _LONG = range(3)
_TICKETS = itertools.count()


class _Queue:
    """The batches that wait for one executor, the lowest `place` first."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[tuple[tuple[int, int], int, Future[Any], Callable[[], Any]]] = []

    def submit(self, executor: Executor, place: tuple[int, int], work: Callable[[], Tally]) -> Future[Tally]:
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


_QUEUES: WeakKeyDictionary[Executor, _Queue] = WeakKeyDictionary()


class Turns:
    """One run's place among those that share an executor."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._queue = _QUEUES.setdefault(executor, _Queue())
        self._place = (_NEW, next(_TICKETS))
        self._seconds_had = 0.0
        self._turns_had = 0
        self._turn_ends_at = math.inf

    def submit(self, work: Callable[[int], Tally], batch: int) -> Future[Tally]:
        def timed() -> Tally:
            start = time.monotonic()
            tally = work(batch)
            self._seconds_had += time.monotonic() - start
            return tally

        return self._queue.submit(self._executor, self._place, timed)

    def give_way(self, merged: int, submitted: int, expected: int) -> bool:
        """Go to the back after a turn's work, given these numbers of batches. True once that turn's last is merged."""
        turns = int(self._seconds_had / TURN_SECONDS)
        if turns > self._turns_had:
            self._turns_had, self._turn_ends_at = turns, submitted
            is_long = self._seconds_had * expected > _LONG_SECONDS * max(merged, 1)
            self._place = (_LONG if is_long else _ORDINARY, next(_TICKETS))
        if merged < self._turn_ends_at:
            return False
        self._turn_ends_at = math.inf
        return True


class _Line:
    """Runs that go one at a time, in the order in which they asked. One whose lease ends loses its place."""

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


HUNGRY_RUNS = _Line()
