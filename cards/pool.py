"""The thread pool that every session and command shares."""

import math
import os
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


def usable_cores() -> int:
    """The cores that this process may use. A container's quota can be far below the core count."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        try:
            quota, period = map(int, " ".join((_CGROUP / name).read_text() for name in names).split())
        except (OSError, ValueError):  # no such file, or "max"
            continue
        if quota > 0:
            return min(cores, math.ceil(quota / period))
    return cores


_POOL = ThreadPoolExecutor(usable_cores(), thread_name_prefix="cardlab")  # threads start on first use


def shared_pool() -> Executor:
    return _POOL
