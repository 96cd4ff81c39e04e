"""Bit-set steps that are plain Python, and a single machine instruction inside a kernel."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from cards.jit import processor_has


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[Callable[[int], int]], Callable[[int], int]]:
    def register(function: Callable[[int], int]) -> Callable[[int], int]:
        type_callable(function)(lambda context: lambda bits: types.int64)

        @lower_builtin(function, types.Integer)
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, context.cast(builder, arguments[0], signature.args[0], types.int64))

        return function

    return register


_NEVER_ZERO = ir.IntType(1)(1)


@_instruction(lambda builder, bits: builder.cttz(bits, _NEVER_ZERO))
def lowest(bits: int) -> int:
    """The place of the lowest bit of a set that is not empty."""
    return int(bits & -bits).bit_length() - 1


@_instruction(lambda builder, bits: builder.xor(builder.ctlz(bits, _NEVER_ZERO), bits.type(63)))
def highest(bits: int) -> int:
    """The place of the highest bit of a set that is not empty."""
    return int(bits).bit_length() - 1


@_instruction(lambda builder, bits: builder.ctpop(bits))
def count(bits: int) -> int:
    return int(bits).bit_count()


Shuffle = Callable[[int, int], int]


def _bmi2_instruction(name: str) -> Callable[[Shuffle], Shuffle]:
    """On a processor that lacks the instruction, the function is compiled as it is written."""

    def register(function: Shuffle) -> Shuffle:
        type_callable(function)(lambda context: lambda bits, mask: types.int64)

        @lower_builtin(function, types.int64, types.int64)
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            if not processor_has("bmi2", context):
                return context.compile_internal(builder, function, signature, arguments)
            word = ir.IntType(64)
            kind = ir.FunctionType(word, [word, word])
            return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.x86.bmi.{name}"), arguments)

        return function

    return register


@_bmi2_instruction("pext.64")
def squeeze(bits: int, mask: int) -> int:
    """The bits that lie under `mask`, closed up at the low end."""
    packed = place = 0
    while mask:
        packed |= (bits & mask & -mask != 0) << place
        place += 1
        mask &= mask - 1
    return packed


@_bmi2_instruction("pdep.64")
def spread(bits: int, mask: int) -> int:
    """The low bits laid out under `mask`, which undoes `squeeze`."""
    laid = 0
    while mask:
        laid |= (mask & -mask) * (bits & 1)
        bits >>= 1
        mask &= mask - 1
    return laid
