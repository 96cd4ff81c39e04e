import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import psutil
import pytest

from cards.bridge import analyse
from cards.bridge.double_dummy import dds, dds_worker
from cards.bridge.double_dummy.sampling import Layouts, tricks_job
from cards.bridge.game.contracts import Play
from cards.errors import CardLabError, InputError
from cards.work.runs import Run
from tests.bridge.support import bits, needs_endplay, random_deal

NEAR = "AKQ2.AKQ.AKQ.AKQ"
MANY_CORES = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <unistd.h>
long sysconf(int name) {
    if (name == _SC_NPROCESSORS_ONLN) return 64;
    if (name == _SC_PHYS_PAGES || name == _SC_AVPHYS_PAGES) return 1L << 24;
    return ((long (*)(int))dlsym(RTLD_NEXT, "sysconf"))(name);
}
"""
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])}


def test_without_endplay_only_double_dummy_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)
    assert analyse(NEAR).refutation
    with pytest.raises(CardLabError, match="need the endplay package"):
        analyse(NEAR, deals=5)


@needs_endplay
def test_users_at_once_get_their_own_answers_beside_a_long_run():
    alone = [analyse(NEAR, deals=30, seed=seed) for seed in range(6)]
    long_run = Run(tricks_job(Layouts(bits(NEAR), None, 1_000_000, seed=0), (Play(4, 2),)), lease=600)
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
def test_a_worker_gives_up_for_its_work_and_not_for_waiting(tmp_path, monkeypatch):
    source = Path(dds_worker.__file__).read_text().replace("PATIENCE_SECONDS = 30", "PATIENCE_SECONDS = 0.2")
    waiting = source.replace("WATCH_SECONDS = 1", "WATCH_SECONDS = 0.01").replace(
        "        print(", "        time.sleep(0.4)\n        print("
    )
    (tmp_path / "impatient.py").write_text(waiting)
    monkeypatch.setattr(dds_worker, "__file__", str(tmp_path / "impatient.py"))
    monkeypatch.setattr(dds, "_idle_workers", [])
    rng = Random(1)
    assert dds.tricks([random_deal(rng, bits("AKQJ.AKQ.AKQ.AKQ"))], Play(4, 2)) == [13]
    with pytest.raises(CardLabError, match="gave up"):
        dds.tricks([random_deal(rng) for _ in range(500)], Play(4, 2))


@needs_endplay
def test_a_bad_deal_never_reaches_dds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    north, east, south, west = random_deal(Random(1))
    for deal in [(north, east, south, south), (north, east, south, west & west - 1), (north, 0, south, 0)]:
        with pytest.raises(InputError):
            dds.tricks([deal], Play(4, 0))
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
    (tmp_path / "endplay" / "_dds" / "libdds.so").write_text("built for another system")
    command = [sys.executable, "-m", "cards", "bridge", NEAR, "--deals", "5"]
    done = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, f"cardlab: {dds.MISSING_MESSAGE}\n")


@needs_endplay
@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and a C compiler")
def test_a_worker_is_no_larger_on_a_host_of_many_cores(tmp_path, monkeypatch):
    (tmp_path / "host.c").write_text(MANY_CORES)
    subprocess.run(["cc", "-shared", "-fPIC", "host.c", "-o", "host.so", "-ldl"], cwd=tmp_path, check=True)
    monkeypatch.setenv("LD_PRELOAD", str(tmp_path / "host.so"))
    monkeypatch.setattr(dds, "_idle_workers", [])
    dds.tricks([random_deal(Random(1))], Play(4, 0))
    (worker,) = dds._idle_workers
    peak_kilobytes = Path(f"/proc/{worker.process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
    worker.close()
    assert int(peak_kilobytes) < 60_000
