"""Exact open-hand values: against the C prototype on one core, then on all cores, and the memory that they take."""

import resource
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from cards.decks import EUCHRE, hand_of
from cards.euchre.advice.sampling import Trials
from cards.euchre.exact.counting import Census
from cards.euchre.exact.evaluation import counting_job
from cards.euchre.exact.memo import shared_memo
from cards.euchre.game.features import hands_under
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.position import position_at_turn
from cards.euchre.game.rules import DEALER
from cards.euchre.studies.bower import UP_CARD, red_twin, study_position
from cards.euchre.studies.exact_table import hand_totals
from cards.euchre.warmup import EXACT_STEPS
from cards.work.runs import complete
from tests.benchmarks import baseline
from tests.benchmarks.timing import seconds, spread
from tests.commands import python

RANDOM_HANDS = Random(1).sample(hands_under(UP_CARD), 20)
COMPILE = "from cards.euchre.warmup import EXACT_STEPS\nEXACT_STEPS[0][1]()"
# All 20 contracts are in play here. Linux's own mark is read, as getrusage's starts from the parent process's peak.
PEAK_MEMORY = """
from pathlib import Path
from cards import euchre
peak = lambda: int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) >> 10
euchre.evaluate("AhTh9cQsKd|9h|PPPPD|AcKc9cTc|AsTsQs9s|Kh9d", "open", exact=True)
before = peak()
euchre.evaluate("QdAs9sKhTc|9d", "open", exact=True, threads={threads})
print(before, peak())
"""


def _our_turn(hand):
    shared_memo.cache_clear()
    started = time.process_time()
    row = hand_totals(hand).iloc[0]
    return time.process_time() - started, (row["pickup_total"], row["pass_total"])


def _prototypes_turn(program, hand):
    started = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run([program, EUCHRE.listed(hand)], check=True, capture_output=True).stdout.split()
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return sum(ended[:2]) - sum(started[:2]), (int(printed[3]), int(printed[4]))


def against_the_prototype(hands):
    """By CPU time, taking turns. Each of our runs starts with an empty memo."""
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(baseline.__file__).with_name("exact.c"), f"{folder}/exact"
        subprocess.run(["gcc", "-O3", "-march=native", source, "-o", program], check=True)
        for hand in hands:
            (ours, our_totals), (theirs, their_totals) = _our_turn(hand), _prototypes_turn(program, hand)
            totals = "the same totals" if our_totals == their_totals else "NOT the same totals"
            figure = f"{ours:.2f} s, {theirs / ours:.1f} times as fast as {theirs:.1f} s (target 3), with {totals}"
            yield f"{EUCHRE.listed(hand)} on one core", figure


def _seconds_on_all_cores(position):
    shared_memo.cache_clear()
    return seconds(lambda: complete(counting_job(Census(position, Trials(position, "open").actions))))


def random_hands():
    started = time.process_time()
    times = [_seconds_on_all_cores(study_position(hand)) for hand in RANDOM_HANDS]
    each = (time.process_time() - started) / len(RANDOM_HANDS)
    yield "random hands of the study, on all cores", spread(times)
    different = sum(hand <= red_twin(hand) for hand in hands_under(UP_CARD))
    yield (
        f"all {different:,} different hands one by one, at {each:.2f} s of CPU each",
        f"{different * each / 3600:.1f} core-hours",
    )


def other_seats(count=3):
    for turn, name in ((DEALER, "the dealer's"), (0, "first seat's")):
        deals = (Random(number).sample(EUCHRE.cards, 6) for number in range(count))
        positions = (position_at_turn(hand_of(cards[1:]), cards[0], turn, STANDARD_RULES) for cards in deals)
        yield f"{name} first bid with loners, on all cores", spread(list(map(_seconds_on_all_cores, positions)))


def memory():
    for threads in (2, 64):
        before, after = map(int, python(PEAK_MEMORY.format(threads=threads)).split())
        yield f"peak memory for first seat's bid on {threads} threads", f"{after} MB, {after - before} more than before"


def first_use():
    with tempfile.TemporaryDirectory() as cache:
        first, later = (seconds(lambda: python(COMPILE, CARDLAB_CACHE=cache)) for _ in range(2))
    yield "compiling on first use", f"{first - later:.1f} s"


def measure():
    EXACT_STEPS[0][1]()
    for part in (
        against_the_prototype(RANDOM_HANDS[:2]),
        random_hands(),
        other_seats(),
        memory(),
        first_use(),
    ):
        yield from part
