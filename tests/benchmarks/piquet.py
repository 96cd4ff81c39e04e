"""Piquet: one hand's answer, the exchange, and the live dealer."""

import random
import time
from collections.abc import Iterator

from cards.decks import PIQUET
from cards.piquet import repeats
from cards.piquet.classes import Classes, classes_of
from cards.piquet.deal import SEATS
from cards.piquet.declarations import declare
from cards.piquet.exchange.question import Question
from cards.piquet.exchange.race import Race
from cards.work.runs import Run, complete
from tests.benchmarks.timing import seconds, spread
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


def race_seconds(question):
    """Until the first ranking and the last, as a page runs it."""
    started, first = time.perf_counter(), None
    run = Run(Race(question).job())
    while (progress := run.wait(0.02)).state != "finished" or not first:
        first = first or (progress.result and time.perf_counter() - started)
    return first, time.perf_counter() - started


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
    _, *races = (race_seconds(Question(PIQUET.deal(12, rng), seat)) for seat in (SEATS[1], *SEATS * 12))
    firsts, lasts = zip(*races, strict=True)
    yield "the exchange's first ranking", f"{spread(firsts)} (target 1 s)"
    yield "the end of its race", f"{spread(lasts)} (target 10 s)"
