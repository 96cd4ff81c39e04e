"""Keep the server small enough for a free host."""

import ctypes
import os
import platform
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@cache
def economise() -> None:
    """Use few heaps. Every run of a page is a new thread, and Arrow and glibc would each keep freed memory for it."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 2)
        glibc.mallopt(_M_MMAP_THRESHOLD, 1 << 20)  # left to itself it rises, and large arrays then scatter the heap


def release_freed_memory() -> None:
    """Hand back to the system what the compiler, or the reading of a table or file, has done with."""
    if glibc := _glibc():
        glibc.malloc_trim(0)
