"""Piquet: one hand's answer, the live dealer, the pages and the tables."""

import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from cards.batches import complete
from cards.building import build_table
from cards.decks import PIQUET
from cards.piquet import repeats
from cards.piquet.classes import Classes, classes_of
from cards.piquet.declarations import declare
from cards.piquet.tables import TABLES
from tests.browser.harness import chromium, new_context, serve, settled
from tests.commands import python

FIRST_HAND = """
import time
from cards.piquet import classify
started = time.perf_counter()
classify("AKQ9.AJT9.K7.Q8", top=8)
print(time.perf_counter() - started)
"""


def seconds(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def round_trip(hand):
    classes = Classes(16, 8)  # not the cached one
    return classes.unindex(classes.index(classes.class_of(hand)))


def page_times():
    """From a click in the menu to the page's last chart, on the third visit."""
    with serve() as server, chromium() as browser:
        page = new_context(browser).new_page()
        page.goto(server.url("piquet"))

        def visit(name, last_chart):
            page.get_by_role("link", name=name, exact=True).click()
            page.locator(f"[class*=st-key-{last_chart}] .trace").first.wait_for(state="attached")
            settled(page)

        pages = {"Explore": "piquet-variance", "Your hand": "piquet-rarity"}
        return {name: seconds(visit, name, chart) for _ in range(3) for name, chart in pages.items()}


def measure() -> Iterator[tuple[str, str]]:
    rng = random.Random(1)
    slowest = max(seconds(declare, PIQUET.deal(12, rng)) for _ in range(100))
    yield "piquet declarations, slowest of 100 hands", f"{slowest * 1000:.0f} ms (target 300 ms)"
    first = float(python(FIRST_HAND))
    yield "piquet class at K = 8 and declarations, first in a process", f"{first * 1000:.0f} ms (target 300 ms)"
    yield (
        "piquet index and unindex at K = 8, from nothing",
        f"{seconds(round_trip, PIQUET.deal(16, rng)) * 1000:.1f} ms",
    )
    dealing = seconds(complete, repeats.dealer(classes_of(12, 4), seed=1))
    yield "piquet live dealer", f"{repeats.SERIES * repeats.SERIES_DEALS / dealing:,.0f} hands a second"
    for name, taken in page_times().items():
        yield f"piquet page “{name}”, on a warm server", f"{taken:.2f} s (target 1 s)"
    with tempfile.TemporaryDirectory() as folder:
        for spec in TABLES:
            yield f"building {spec.name}", f"{seconds(build_table, spec, Path(folder)):.1f} s"
