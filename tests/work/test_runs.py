import random
import threading
import time
from concurrent.futures import Executor, ThreadPoolExecutor

import pytest

from cards.work import runs, scheduler
from cards.work.jobs import Checkpoint, Job, Ledger, Rounds, batch_count, batch_size, complete_here, stream_seed
from cards.work.runs import Run, complete, runs_under_way
from cards.work.scheduler import TURN_SECONDS
from cards.work.shelf import Shelf


class ByHand(Executor):
    """Runs a batch only when the test says so."""

    def __init__(self):
        self.waiting = []

    def submit(self, work):
        self.waiting.append(work)

    def run(self):
        self.waiting.pop(0)()

    def run_all(self):
        while self.waiting:
            self.run()


def listing(count, work=lambda index: [index], **options):
    return Job(count, work, list.__add__, list, **options)


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(runs, "time", fake := Clock())
    monkeypatch.setattr(scheduler, "time", fake)
    return fake


@pytest.mark.parametrize("enough", [None, lambda draws: sum(draws) > 9])
def test_any_number_of_threads_gives_the_same_result(enough):
    def draw(index):
        value = random.Random(stream_seed(5, index)).random()
        time.sleep(value / 500)  # so that batches finish out of order
        return [value]

    job = listing(40, draw, enough=enough)
    expected = complete_here(job)
    assert (len(expected) == 40) == (enough is None)
    assert [complete(job, threads) for threads in (None, 1, 2, 7)] == [expected] * 4


def test_streams_differ_and_never_change():
    seeds = {stream_seed(seed, name, index) for seed in (0, 1) for name in ("a", "b") for index in range(50)}
    assert len(seeds) == 200
    assert all(0 <= seed < 2**63 for seed in seeds)
    assert stream_seed(1, "piquet", 0) == 3005986801456984938


def test_batch_sizes_add_up():
    assert [batch_size(25, 10, index) for index in range(batch_count(25, 10))] == [10, 10, 5]


def test_only_so_many_batches_overtake_a_slow_one_and_never_more_at_once(clock, monkeypatch):
    def work(index):
        while index == 0 and pool.waiting:
            assert len(pool.waiting) == 1
            pool.run()
        ended.append(index)
        return [index]

    ended = []
    monkeypatch.setattr(runs, "MOST_OVERTAKERS", 3)
    run = Run(listing(8, work), pool := ByHand())
    pool.run()
    assert ended == [1, 2, 3, 4, 0]
    pool.run_all()
    assert run.poll().result == list(range(8))


def test_a_live_run_keeps_two_batches_going_and_merges_in_order(clock):
    def work(index):
        if index == 0:  # the second batch begins and ends meanwhile
            pool.run()
            assert (run.poll().result, len(pool.waiting)) == (None, 1)
        return [index]

    run = Run(listing(5, work), pool := ByHand())
    assert len(pool.waiting) == 2
    pool.run()
    assert (run.poll().result, len(pool.waiting)) == ([0, 1], 2)


def test_a_run_pauses_when_its_lease_ends_and_resumes_on_a_poll(clock):
    run = Run(listing(50), pool := ByHand(), lease=3)
    clock.now = 4
    pool.run_all()
    assert run.poll().result == [0, 1]
    pool.run_all()
    assert (run.poll().state, run.poll().result) == ("finished", list(range(50)))


def test_stop_keeps_the_partial_result_and_resume_loses_nothing(clock):
    run = Run(listing(6), pool := ByHand())
    pool.run()
    run.stop()
    pool.run_all()
    assert (run.poll().state, run.poll().result, pool.waiting) == ("stopped", [0], [])
    run.resume()
    pool.run_all()
    assert (run.poll().state, run.poll().result) == ("finished", list(range(6)))


def test_a_batch_that_outlives_a_stop_is_not_counted_twice():
    started, release = threading.Event(), threading.Event()

    def work(index):
        started.set()
        release.wait(30)
        return [index]

    with ThreadPoolExecutor(2) as pool:
        run = Run(listing(4, work), pool, lease=60)
        started.wait(30)
        run.stop()
        run.resume()
        release.set()
        assert run.wait(30).result == [0, 1, 2, 3]


def slowly(clock, batches_a_turn):
    def work(index):
        clock.now += TURN_SECONDS / batches_a_turn
        return [index]

    return work


def test_a_long_run_gives_way_to_a_new_one_and_long_ones_take_turns(clock):
    pool, work, before = ByHand(), slowly(clock, 8), runs_under_way()
    old = Run(listing(1000, work), pool, lease=99)
    for _ in range(200):
        pool.run()
    short, new = Run(listing(30, work), pool, lease=99), Run(listing(1000, work), pool, lease=99)
    assert runs_under_way() == before + 3
    for _ in range(34):  # its own batches, and the other new run's first turn
        pool.run()
    assert (short.state, old.batches_done <= 202) == ("finished", True)
    for _ in range(100):
        pool.run()
    assert old.batches_done > 240 and new.batches_done > 50
    old.stop()
    new.stop()
    assert runs_under_way() == before


@pytest.mark.parametrize(("needs", "gives_way"), [(30, False), (600, True)])
def test_a_run_that_may_end_early_is_long_by_its_use_and_not_by_its_limit(clock, needs, gives_way):
    pool, work = ByHand(), slowly(clock, 8)
    old = Run(listing(1000, work), pool, lease=999)
    for _ in range(20):
        pool.run()
    advice = Run(listing(1000, work, enough=lambda done: len(done) >= needs), pool, lease=999)
    while advice.state == "running":
        pool.run()
    assert (old.batches_done > 22) == gives_way
    old.stop()


def test_everyone_in_a_crowd_has_an_estimate_before_half_a_turn_each(clock):
    pool, started = ByHand(), clock.now
    crowd = [Run(listing(100, slowly(clock, 40)), pool, lease=999) for _ in range(20)]
    while not all(run.batches_done for run in crowd):
        pool.run()
    assert clock.now - started < len(crowd) * TURN_SECONDS / 2
    for run in crowd:
        run.stop()


def test_a_crowd_of_runs_holds_the_memory_of_a_few(clock):
    pool, prepared, most = ByHand(), set(), 0

    def job(name):
        def work(index):
            prepared.add(name)
            return slowly(clock, 8)(index)

        return listing(30, work, release=lambda: prepared.discard(name))

    crowd = [Run(job(name), pool, lease=999) for name in range(40)]
    while runs_under_way() > 4:
        pool.run()
        most = max(most, len(prepared))
    pool.run_all()
    assert (most <= 4, prepared) == (True, set())
    assert [run.poll().result for run in crowd] == [list(range(30))] * 40


def test_a_failure_reaches_the_caller_and_ends_the_work():
    begun = []

    def work(index):
        begun.append(index)
        return [1 / (index - 3)]

    with pytest.raises(ZeroDivisionError):
        complete(listing(1000, work), threads=1)
    assert len(begun) <= 5


def test_a_closed_executor_is_a_failure_and_not_a_hang():
    pool = ThreadPoolExecutor(1)
    pool.shutdown()
    with pytest.raises(RuntimeError):
        complete(listing(3, executor=pool))


def test_progress_is_reported_to_the_end():
    reports = []
    complete(listing(7), report=lambda *report: reports.append(report))
    assert reports[-1] == (7, 7)


def test_thousands_of_instant_batches_do_not_recurse():
    assert complete(Job(20_000, lambda index: 1, int.__add__, int), threads=2) == 20_000


def test_hungry_runs_go_one_at_a_time_in_the_order_of_asking(clock):
    pool = ByHand()
    first, second, third = (Run(listing(9, is_hungry=True), pool) for _ in range(3))
    assert len(pool.waiting) == runs.HUNGRY_BATCHES_AT_ONCE
    assert [run.poll().is_waiting for run in (third, second, first)] == [True, True, False]
    short = Run(listing(1), pool)
    pool.run_all()
    assert (first.state, short.state, second.batches_done) == ("finished", "finished", 0)
    assert [run.poll().is_waiting for run in (third, second)] == [True, False]
    second.stop()
    assert not third.poll().is_waiting
    second.resume()
    assert second.poll().is_waiting
    clock.now += runs.LEASE_SECONDS + 1  # the third's tab has closed
    assert not second.poll().is_waiting
    second.stop()


def test_each_round_is_planned_from_all_the_batches_before_it():
    job = listing(7, Rounds(3, lambda index: [0], lambda tally: lambda index: [len(tally)]))
    assert complete(job, threads=4) == complete_here(job) == [0, 0, 0, 3, 3, 3, 6]
    run = Run(job, executor := ByHand(), at_once=5)
    assert len(executor.waiting) == 3
    for _ in range(4):
        executor.run()
    run.stop()
    run.resume()
    executor.run_all()
    assert run.poll().result == [0, 0, 0, 3, 3, 3, 6]


def test_a_run_goes_on_from_any_checkpoint_and_repeats_no_batch():
    def noted(index, planned_from=0):
        begun.append(index)
        return [planned_from]

    job = listing(
        9, Rounds(3, noted, lambda tally: lambda index: noted(index, len(tally))), enough=lambda t: len(t) > 6
    )
    ledger, shelf, begun = Ledger(job), Shelf(10**6), []
    for done in range(1, 8):
        ledger.add(ledger.work(done - 1))
        shelf.put("run", ledger.checkpoint)
        begun.clear()
        run = Run(job, executor := ByHand(), start=shelf.get("run"))
        executor.run_all()
        assert (run.poll().state, run.poll().result, begun) == ("finished", [0, 0, 0, 3, 3, 3, 6], list(range(done, 7)))


def test_a_shelf_keeps_the_furthest_checkpoints_and_as_many_as_fit():
    shelf, large = Shelf(1_000_000), bytes(200_000)
    for name in range(10):
        shelf.put(name, Checkpoint(1, large))
        shelf.put(name, Checkpoint(3, large))
        shelf.put(name, Checkpoint(2, b""))
        assert shelf.get(0) == Checkpoint(3, large)
    shelf.put("too large", Checkpoint(1, large * 2))
    assert [name for name in (*range(10), "too large") if shelf.get(name)] == [0, 7, 8, 9]


def test_batches_that_run_elsewhere_take_their_turns_with_the_rest(clock):
    pool, work = ByHand(), slowly(clock, 8)
    long = Run(listing(1000, work), pool, lease=999)
    for _ in range(20):
        pool.run()
    with ThreadPoolExecutor(1) as elsewhere:
        solving = Run(listing(30, work, executor=elsewhere), pool, lease=999)
        assert solving.batches_done == 0
        for _ in range(30):
            pool.run()
            elsewhere.submit(int).result()
    assert (solving.state, long.batches_done) == ("finished", 20)
    long.stop()


def test_a_slow_batch_elsewhere_does_not_hold_the_pool(monkeypatch):
    monkeypatch.setattr(scheduler, "TURN_SECONDS", 0.01)
    solved = threading.Event()
    with ThreadPoolExecutor(1) as pool, ThreadPoolExecutor(1) as elsewhere:
        slow = Run(listing(1, lambda index: [solved.wait(30)], executor=elsewhere), pool, lease=60)
        assert Run(listing(3), pool, lease=60).wait(30).state == "finished"
        solved.set()
        assert slow.wait(30).result == [True]
