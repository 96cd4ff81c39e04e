"""Whose batch runs next: new runs first, then the rest in rotation, and last those that promise to be long."""

import heapq
import itertools
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from functools import partial
from weakref import WeakKeyDictionary

from cards.work.jobs import Tally

TURN_SECONDS = 0.5  # a run keeps its place for this much work
_FIRST_TURN_SECONDS = 0.1  # enough for an estimate, so that everyone in a crowd soon has one
_LONG_SECONDS = 15.0
_NEW, _ORDINARY, _LONG = range(3)
_TICKETS = itertools.count()


def _settle(future: Future[Tally], work: Callable[[], Tally]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            result = work()
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(result)


def _settle_elsewhere(future: Future[Tally], work: Callable[[], Tally], executor: Executor) -> None:
    """This thread rests meanwhile, which leaves its core to the other process. A slow batch keeps it for one turn."""
    try:
        wait([executor.submit(_settle, future, work)], TURN_SECONDS)
    except RuntimeError as error:  # the executor is broken, or the interpreter is closing
        if future.set_running_or_notify_cancel():
            future.set_exception(error)


class _Queue:
    """The batches that wait for one executor, the lowest `place` first."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[tuple[tuple[int, int], int, Callable[[], None]]] = []

    def submit(self, executor: Executor, place: tuple[int, int], task: Callable[[], None]) -> None:
        with self._lock:
            executor.submit(self._run_next)
            heapq.heappush(self._waiting, (place, next(_TICKETS), task))

    def _run_next(self) -> None:
        with self._lock:
            _, _, task = heapq.heappop(self._waiting)
        task()


_QUEUES: WeakKeyDictionary[Executor, _Queue] = WeakKeyDictionary()


class Turns:
    """One run's place among those that share an executor. Batches that run `elsewhere` wait for their turn here too."""

    def __init__(self, executor: Executor, elsewhere: Executor | None = None) -> None:
        self._executor = executor
        self._settle = partial(_settle_elsewhere, executor=elsewhere) if elsewhere else _settle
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

        future: Future[Tally] = Future()
        self._queue.submit(self._executor, self._place, lambda: self._settle(future, timed))
        return future

    def give_way(self, merged: int, submitted: int, expected: int) -> bool:
        """Go to the back after a turn's work, given these numbers of batches. True once that turn's last is merged."""
        turns = math.floor((self._seconds_had - _FIRST_TURN_SECONDS) / TURN_SECONDS) + 1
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
