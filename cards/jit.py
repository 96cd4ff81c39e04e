"""The one way to declare a numba kernel: `nogil`, with a disk cache that cannot go stale.

Never use `parallel=True`: under numba's workqueue layer, two sessions in it abort the server.
Give a recursive kernel the same types in every call, and no literal, or its cached form crashes the next process.
"""

import atexit
import hashlib
import os
import re
import shutil
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE_ROOT = Path(__file__).parent.parent
_OWN_IMPORT = re.compile(r"^from (cards[\w.]*) import ", re.MULTILINE)
_config_lock = threading.Lock()
# Kernels allocate nothing, so they do without reference counts, which cost time to compile and to run.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
_KERNEL_OPTIONS: dict[str, Any] = {"nogil": True, "cache": True, "no_cfunc_wrapper": True}


@cache
def _cache_root() -> Path:
    """The first writable folder of: the user's choice, the user's cache, a temporary one."""
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    folder = Path(os.environ.get("CARDLAB_CACHE") or Path(user_cache, "cardlab"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="cardlab-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def _source_digest(path: Path) -> str:
    """A hash of a module and of all that it imports from ours: numba alone misses an edited callee."""
    source = path.read_text(encoding="utf-8")
    imported = (_SOURCE_ROOT / f"{module.replace('.', '/')}.py" for module in _OWN_IMPORT.findall(source))
    digests = [_source_digest(module) for module in imported if module.is_file()]
    return hashlib.sha256("".join([numba.__version__, source, *digests]).encode()).hexdigest()[:16]


def kernel(**options: Any) -> Callable[[Function], Function]:
    """Compile a function on its first use."""

    def declare(function: Function) -> Function:
        path = Path(function.__code__.co_filename)
        config: Any = numba.config
        # numba reads this global as it decorates; a host program's own setting is put back.
        with _config_lock:
            previous, config.CACHE_DIR = config.CACHE_DIR, str(_cache_root() / f"{path.stem}-{_source_digest(path)}")
            try:
                compiled = numba.njit(**_OPTIONS | _KERNEL_OPTIONS | options)(function)
            finally:
                config.CACHE_DIR = previous
        return cast(Function, compiled)

    return declare


def jitable(function: Function) -> Function:
    """Leave a function as plain Python, and let kernels call it too."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """As `jitable`, for a hot function that LLVM thinks too long to inline."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))
