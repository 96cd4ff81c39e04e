import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import psutil
import pytest

from cards.batches import Run, complete, complete_here
from cards.bridge import Chance, analyse, dds
from cards.bridge.deals import deal_text
from cards.bridge.double_dummy import chance_job, contracts_job, tricks_job
from cards.errors import CardLabError, InputError
from tests.bridge.support import bits, needs_endplay, random_deal

NEAR = "AKQ2.AKQ.AKQ.AKQ"
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}


def test_no_successes_are_an_upper_bound():
    assert str(Chance(0, 100)) == "7NT made on none of 100 deals, so its chance is probably under 3.7%."
    assert "over 96.3%" in str(Chance(100, 100))
    assert (Chance(50, 100).stderr, str(Chance(50, 100))[-16:]) == (0.05, "40.4% to 59.6%).")


def test_without_endplay_only_double_dummy_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)
    assert analyse(NEAR).refutation
    with pytest.raises(CardLabError, match="need the endplay package"):
        analyse(NEAR, deals=5)


@needs_endplay
def test_the_twenty_contracts_are_endplays():
    from endplay.dds import calc_dd_table
    from endplay.types import Deal

    deal = random_deal(Random(3))
    assert list(complete(contracts_job(deal)).values()) == calc_dd_table(Deal(deal_text(deal))).to_list()


@needs_endplay
def test_a_finesse_makes_half_the_time():
    # Twelve top tricks, and the king of spades must lie under the ace and queen. Dummy has no other threat.
    chance = analyse("AQ.AKQJ.AKQJ.KQ2", partner="32.5432.5432.A43", deals=400).chance
    assert abs(chance.mean - 0.5) < 3 * chance.stderr


@needs_endplay
def test_both_jobs_see_the_same_deals_on_any_threads():
    south = bits("AKQ2.AKQ.AKQ.KQJ")
    counts = complete(tricks_job(south, 0, 45, seed=7))
    assert counts.chance == complete(chance_job(south, 0, 45, seed=7)) == complete_here(chance_job(south, 0, 45, 7))
    assert 0 < counts.chance.made < 45 == counts.chance.deals and 11 < counts.tricks.mean < 13
    assert counts != complete(tricks_job(south, 0, 45, seed=8))


@needs_endplay
def test_users_at_once_get_their_own_answers_beside_a_long_run():
    alone = [analyse(NEAR, deals=30, seed=seed) for seed in range(6)]
    long_run = Run(tricks_job(bits(NEAR), 0, 1_000_000, seed=0), lease=600)
    try:
        with ThreadPoolExecutor(6) as users:
            assert list(users.map(lambda seed: analyse(NEAR, deals=30, seed=seed), range(6))) == alone
        assert long_run.poll().state == "running"
    finally:
        long_run.stop()


@needs_endplay
def test_a_crashed_worker_is_replaced():
    before = analyse(NEAR, deals=40)
    assert dds._idle_workers
    for worker in dds._idle_workers:
        worker.process.kill()
    assert analyse(NEAR, deals=40) == before


@needs_endplay
def test_a_bad_deal_never_reaches_dds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    north, east, south, west = random_deal(Random(1))
    for deal in [(north, east, south, south), (north, east, south, west & west - 1), (north, 0, south, 0)]:
        with pytest.raises(InputError):
            dds.declarer_tricks([dds.Question(deal, 4, 0)])
    assert not list(tmp_path.iterdir())


@needs_endplay
def test_an_unguarded_script_runs_once_and_its_workers_end_when_it_is_killed(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(f"from cards import bridge\nprint(bridge.analyse({NEAR!r}, deals=20).chance_7nt)\ninput()\n")
    command = [sys.executable, "-u", script]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=tmp_path, env=ENVIRONMENT) as run:
        try:
            assert float(run.stdout.readline()) == analyse(NEAR, deals=20).chance_7nt
            workers = psutil.Process(run.pid).children()
            assert workers and all(worker.memory_info().rss < 80 << 20 for worker in workers)
        finally:
            run.kill()

    def has_ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    deadline = time.monotonic() + 20
    while not all(map(has_ended, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert list(tmp_path.iterdir()) == [script]


def test_an_endplay_that_cannot_load_is_named(tmp_path):
    (tmp_path / "endplay" / "_dds").mkdir(parents=True)
    (tmp_path / "endplay" / "__init__.py").touch()
    (tmp_path / "endplay" / "_dds" / "__init__.py").write_text("raise RuntimeError('built for another system')")
    command = [sys.executable, "-m", "cards", "bridge", NEAR, "--deals", "5"]
    done = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, f"cardlab: {dds.MISSING_MESSAGE}\n")
