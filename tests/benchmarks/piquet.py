"""Piquet: one hand's answer, and the live dealer."""

import random
from collections.abc import Iterator

from cards.decks import PIQUET
from cards.piquet import repeats
from cards.piquet.classes import Classes, classes_of
from cards.piquet.declarations import declare
from cards.work.runs import complete
from tests.benchmarks.timing import seconds
from tests.commands import python

FIRST_HAND = """
import time
from cards.piquet import classify
started = time.perf_counter()
classify("AKQ9.AJT9.K7.Q8", top=8)
print(time.perf_counter() - started)
"""


def round_trip(hand):
    classes = Classes(16, 8)  # not the cached one
    return classes.unindex(classes.index(classes.class_of(hand)))


def measure() -> Iterator[tuple[str, str]]:
    rng = random.Random(1)
    slowest = max(seconds(declare, PIQUET.deal(12, rng)) for _ in range(100))
    yield "piquet declarations, slowest of 100 hands", f"{slowest * 1000:.0f} ms (target 300 ms)"
    first = float(python(FIRST_HAND))
    yield "piquet class at K = 8 and declarations, first in a process", f"{first * 1000:.0f} ms (target 300 ms)"
    yield (
        "piquet hand to class number and back at K = 8, with nothing cached",
        f"{seconds(round_trip, PIQUET.deal(16, rng)) * 1000:.1f} ms",
    )
    dealing = seconds(complete, repeats.dealer(classes_of(12, 4), seed=1))
    yield "piquet live dealer", f"{repeats.SERIES * repeats.SERIES_DEALS / dealing:,.0f} hands a second"
