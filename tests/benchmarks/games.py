"""The review of a whole game: the example, which has 12 deals."""

import subprocess
import time
from collections.abc import Iterator

from cards.euchre.records.egn import read_game
from cards.euchre.records.review import game_review_job
from cards.work.jobs import complete_here
from tests.benchmarks.timing import seconds, spread
from tests.browser import harness
from tests.commands import CARDLAB, ROOT, environment

EXAMPLE = ROOT / "cards" / "euchre" / "records" / "example.egn"


def command_seconds():
    """Until the first deal is printed, and the last."""
    started = time.perf_counter()
    with subprocess.Popen([*CARDLAB, "review", EXAMPLE, "--json"], stdout=subprocess.PIPE, env=environment()) as run:
        times = [time.perf_counter() - started for _ in run.stdout]
    return times[0], times[-1]


def page_seconds():
    """From following the link, on a server that has warmed up."""
    with harness.serve() as server, harness.chromium() as browser:
        page = harness.new_context(browser).new_page()
        page.goto(server.url("euchre-game"))
        page.locator(".cl-euchre").wait_for(timeout=harness.COMPILE_PATIENCE_MS)
        started = time.perf_counter()
        harness.follow(page, server.url("euchre-review"))
        marks = (".cl-deals li", "[data-run=game-review][data-state=finished]")
        return [harness.seconds_until(page, mark, started) for mark in marks]


def measure() -> Iterator[tuple[str, str]]:
    job = game_review_job(read_game(EXAMPLE.read_text("utf-8")))
    job.work(1)  # loads the kernels
    yield "the review of 12 deals, CPU time", f"{seconds(complete_here, job, clock=time.process_time):.0f} s"
    first, whole = zip(*(command_seconds() for _ in range(3)), strict=True)
    yield "cardlab review, from its start to the first deal", f"{spread(first)} (target 3 s)"
    yield "cardlab review, 12 deals", f"{spread(whole)} (target 30 s)"
    on_page = "{:.1f} s and {:.1f} s".format(*page_seconds())
    yield "the review page, the first deal and all 12", f"{on_page} (targets 3 s and 30 s)"
