import statistics

import pytest

from cards import pool
from cards.estimates import Estimate, wilson_interval


def test_an_estimate_from_sums():
    values = [2, -2, 1, 1, 4]
    estimate = Estimate.from_sums(len(values), sum(values), sum(value**2 for value in values))
    assert (estimate.mean, estimate.stderr) == pytest.approx((1.2, statistics.stdev(values) / 5**0.5))
    assert not estimate.is_clear


def test_no_successes_is_a_bound_and_not_a_certainty():
    assert wilson_interval(0, 100) == pytest.approx((0, 0.0370), abs=1e-4)
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000\n"}, 8),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 8),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
    ],
)
def test_the_pool_is_sized_from_the_cpu_quota(tmp_path, monkeypatch, files, cores):
    (tmp_path / "cpu").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    monkeypatch.setattr(pool, "_CGROUP", tmp_path)
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: range(8), raising=False)
    assert pool.usable_cores() == cores
