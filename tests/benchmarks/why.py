"""The time that reasons take beside the advice."""

import time
from collections.abc import Iterator
from itertools import islice
from statistics import median

from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.sampling import Trials
from cards.euchre.player.styles import EXPERTS
from cards.euchre.why.comparison import pair_to_compare, why_job
from cards.euchre.why.nearby import has_nearby, nearby_job
from cards.work.jobs import complete_here
from tests.euchre.decisions import real_decisions

TIMED = 40


def timed(job):
    started = time.process_time()
    return complete_here(job), time.process_time() - started


def measure() -> Iterator[tuple[str, str]]:
    times, turning = [], []
    for position in islice(real_decisions(seed=1), TIMED + 1):
        evaluation, advice = timed(evaluation_job(position))
        times.append((advice, timed(why_job(Trials(position, "blind"), *pair_to_compare(position, evaluation)))[1]))
        if has_nearby(position):
            turning.append(timed(nearby_job(position, evaluation.best, None, EXPERTS))[1])
    advice, reasons = zip(*times[1:], strict=True)  # the first loads the kernels
    ratios = [why / plain for plain, why in times[1:]]
    yield f"advice and reasons for {TIMED} decisions, CPU time", f"{sum(advice):.1f} s and {sum(reasons):.1f} s"
    yield (
        "reasons over advice, in all and the median",
        f"{sum(reasons) / sum(advice):.2f} and {median(ratios):.2f} (target 2)",
    )
    over = [why for why, ratio in zip(reasons, ratios, strict=True) if ratio > 2]
    yield "decisions over the target, and the longest of them", f"{len(over)}, {max(over, default=0):.2f} s"
    yield "what a bid turns on, the median", f"{median(turning):.2f} s"
