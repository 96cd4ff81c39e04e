"""Bit-set steps that are plain Python, and a single machine instruction inside a kernel."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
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
