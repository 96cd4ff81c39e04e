"""The thread pool that every session and command shares."""

import threading
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache

_first_use = threading.Lock()


def usable_cores() -> int:
    """The cores that this process may use. A container's quota can be far below the core count."""
    from loky import cpu_count  # slow to import, and a bridge verdict needs no pool

    return cpu_count()


@cache
def _pool() -> Executor:
    return ThreadPoolExecutor(usable_cores(), thread_name_prefix="cardlab")


def shared_pool() -> Executor:
    with _first_use:  # or two sessions could each make one
        return _pool()
