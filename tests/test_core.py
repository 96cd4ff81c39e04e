import os
import statistics

import pytest

from cards.estimates import Estimate, wilson_interval
from tests.commands import python


def test_an_estimate_from_sums():
    values = [2, -2, 1, 1, 4]
    estimate = Estimate.from_sums(len(values), sum(values), sum(value**2 for value in values))
    assert (estimate.mean, estimate.stderr) == pytest.approx((1.2, statistics.stdev(values) / 5**0.5))
    assert not estimate.is_clear


def test_no_successes_is_a_bound_and_not_a_certainty():
    assert wilson_interval(0, 100) == pytest.approx((0, 0.0370), abs=1e-4)
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs a way to confine a process to one core")
def test_the_pool_is_sized_by_what_the_process_may_use_and_not_by_the_host():
    confine = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); os.cpu_count = lambda: 64"
    assert python(f"{confine}; from cards.work.pool import shared_pool; print(shared_pool()._max_workers)") == "1"
