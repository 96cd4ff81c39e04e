"""Bit-set steps that are plain Python, and a single machine instruction inside a kernel."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable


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


def squeeze(bits: int, mask: int) -> int:
    """The bits that lie under `mask`, closed up at the low end."""
    packed = place = 0
    while mask:
        packed |= (bits & mask & -mask != 0) << place
        place += 1
        mask &= mask - 1
    return packed


type_callable(squeeze)(lambda context: lambda bits, mask: types.int64)


@lower_builtin(squeeze, types.int64, types.int64)
def _lower_squeeze(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    _, _, processor_features = context.codegen().magic_tuple()
    if "+bmi2" not in processor_features:
        return context.compile_internal(builder, squeeze, signature, arguments)
    word = ir.IntType(64)
    instruction = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(word, [word, word]), "llvm.x86.bmi.pext.64"
    )
    return builder.call(instruction, arguments)
