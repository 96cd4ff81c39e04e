"""The one way to declare a numba kernel: `nogil`, with a disk cache that cannot go stale.

Never use `parallel=True`: under numba's workqueue layer, two sessions in it abort the server.
Give a recursive kernel the same types in every call, and no literal, or its cached form crashes the next process.
Whatever numba keeps private is used in this file alone.
"""

import hashlib
import inspect
import os
import pickle
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite
import numba
from numba.core import config, serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.extending import overload, register_jitable
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE_ROOT = Path(__file__).parent.parent
# Parsing every module instead would slow each start.
_OWN_IMPORT = re.compile(r"^ *(?:from|import) (cards\b[\w.]*)(?: import (\([^)]*\)|.*))?", re.MULTILINE)
_COMPILER = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, vars(config)["BOUNDSCHECK"])
# Kernels allocate nothing, so they do without reference counts, which cost time to compile and to run.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
_KERNEL_OPTIONS: dict[str, Any] = {"nogil": True, "no_cfunc_wrapper": True}


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@cache
def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _named_modules(source: str) -> Iterator[str]:
    for module, names in _OWN_IMPORT.findall(source):
        yield module
        yield from (f"{module}.{name}" for name in re.findall(r"\w+", names))  # from package import module


@cache
def _imported_files(path: Path) -> set[Path]:
    stems = (os.path.join(_SOURCE_ROOT, *module.split(".")) for module in _named_modules(_source(path)))
    return {Path(file) for stem in stems for file in (f"{stem}.py", f"{stem}/__init__.py") if os.path.isfile(file)}


@cache
def _source_digest(path: Path) -> str:
    """A hash of a module and of all that it imports from ours: numba alone misses an edited callee."""
    files = {path}
    while more := set().union(*map(_imported_files, files)) - files:
        files |= more
    return _digest(sorted(map(_source, files)))


class _KernelCache(NullCache):
    """A file for each compiled form of a kernel, named by content alone, so that copies of the code share it.

    Whatever goes wrong with it costs a compile and no more. With numba's own cache, a damaged file or a full disk
    raises, and an unusable folder is swapped for one beside the code.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._sources = _source_digest(Path(function.__code__.co_filename))

    def _file(self, signature: Any, codegen: Any) -> Path:
        function = self._function
        enclosed = serialize.dumps([cell.cell_contents for cell in function.__closure__ or ()])
        # An argument's class can choose code, through `by_type`, that the kernel's module does not import.
        classes = (vars(each)["instance_class"] for each in signature if isinstance(each, numba.types.BaseNamedTuple))
        chosen = [_source_digest(Path(inspect.getfile(each))) for each in classes]
        form = _digest(_COMPILER, codegen.magic_tuple(), function.__code__.co_firstlineno, enclosed, signature, chosen)
        root = os.environ.get("CARDLAB_CACHE") or user_cache_path("cardlab", appauthor=False)
        return Path(root, f"{function.__module__}-{self._sources}", f"{function.__name__}-{form}.kernel")

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        with suppress(Exception):  # zlib's checksum catches a file that is cut short, garbled or still being written
            stored = zlib.decompress(self._file(sig, target_context.codegen()).read_bytes())
            return CompileResult._rebuild(target_context, *pickle.loads(stored))
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # addresses, which hold in this process alone
            return
        with suppress(OSError, RuntimeError):  # the second is for an account without a home folder
            file = self._file(sig, cres.codegen)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(zlib.compress(serialize.dumps(cres._reduce()), level=1))


def processor_has(feature: str, context: Any) -> bool:
    """Whether the processor that this numba context compiles for has a feature, as LLVM names it."""
    _, _, features = context.codegen().magic_tuple()
    return f"+{feature}" in features.split(",")


def kernel(**options: Any) -> Callable[[Function], Function]:
    """Compile a function on its first use."""

    def declare(function: Function) -> Function:
        compiled: Any = numba.njit(**_OPTIONS | _KERNEL_OPTIONS | options)(function)
        compiled._cache = _KernelCache(function)
        return cast(Function, compiled)

    return declare


def jitable(function: Function) -> Function:
    """Leave a function as plain Python, and let kernels call it too."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """As `jitable`, for a hot function that LLVM thinks too long to inline."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def by_type(function: Function, choose: Callable[..., Callable[..., Any]]) -> None:
    """In a kernel, let `function` be whichever plain function `choose` picks for the numba types of its arguments."""
    overload(function, strict=False, jit_options=cast(Any, _OPTIONS))(choose)
