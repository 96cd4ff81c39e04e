"""The sums that a sparse network is made of.

Each is written in NumPy, which is what it means, and in LLVM vectors, which is what kernels run: numba's own
loops store the running total after every row, and these keep it in registers. The order of the additions is
fixed and nothing is fused, so every processor gives the same bits.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numpy.typing import NDArray

_FLOAT = ir.FloatType()
_INT32, _INT64 = ir.IntType(32), ir.IntType(64)
_BYTES_IN_REGISTERS = 256
FIRST_LAYER_LANES = _BYTES_IN_REGISTERS // 2
FLOAT_LANES = 32  # a power of two: LLVM takes other vectors apart


def sum_rows(matrix: NDArray[Any], rows: NDArray[np.int16], used: int, total: NDArray[np.float32]) -> None:
    """total = the sum of the first `used` of `rows`, in the matrix's own arithmetic."""
    total[: matrix.shape[1]] = matrix[rows[:used]].sum(axis=0, dtype=matrix.dtype)


def add_rows(
    matrix: NDArray[Any], rows: NDArray[np.int16], start: NDArray[np.float32], total: NDArray[np.float32]
) -> None:
    """total = start + the sum of all `rows`."""
    sum_rows(matrix, rows, len(rows), total)
    total += start


def read_out(weights: NDArray[np.float32], levels: NDArray[np.float32]) -> float:
    """max(levels, 0) @ weights."""
    return float(np.maximum(levels[: len(weights)], 0) @ weights)


def apply_layer(
    matrix: NDArray[np.float32], bias: NDArray[np.float32], levels: NDArray[np.float32], total: NDArray[np.float32]
) -> None:
    """total = bias + max(levels, 0) @ matrix."""
    total[: len(bias)] = bias + np.maximum(levels[: len(matrix)], 0) @ matrix


# The arrays must be fields of records, whose shapes are known at compile time. Levels may have room to spare.
type_callable(add_rows)(lambda context: lambda matrix, rows, start, total: types.none)
type_callable(read_out)(lambda context: lambda weights, levels: types.float32)
type_callable(sum_rows)(lambda context: lambda matrix, rows, used, total: types.none)
type_callable(apply_layer)(lambda context: lambda matrix, bias, levels, total: types.none)


def _data(context: Any, builder: Any, signature: Any, arguments: Any, index: int) -> Any:
    return context.make_array(signature.args[index])(context, builder, arguments[index]).data


def _load(builder: Any, data: Any, offset: Any, lanes: int) -> Any:
    vector = ir.VectorType(data.type.pointee, lanes)
    return builder.load(builder.bitcast(builder.gep(data, [offset]), vector.as_pointer()), align=1)


def _store(builder: Any, vector: Any, data: Any, offset: int) -> None:
    builder.store(vector, builder.bitcast(builder.gep(data, [_INT64(offset)]), vector.type.as_pointer()), align=1)


@contextmanager
def _each_bit(builder: Any, bits: Any) -> Iterator[Any]:
    """Emit a loop over the places of the bits."""
    waiting = cgutils.alloca_once_value(builder, bits)
    test, body, end = (builder.append_basic_block() for _ in range(3))
    builder.branch(test)
    with builder.goto_block(test):
        left = builder.load(waiting)
        builder.cbranch(builder.icmp_unsigned("!=", left, _INT64(0)), body, end)
    builder.position_at_end(body)
    builder.store(builder.and_(left, builder.sub(left, _INT64(1))), waiting)
    yield builder.cttz(left, ir.IntType(1)(1))
    builder.branch(test)
    builder.position_at_end(end)


def _row_sums(context: Any, builder: Any, matrix: Any, width: int, rows: Any, used: Any) -> Iterator[tuple[int, Any]]:
    """Emit the sum of the rows, a few registers at a time: each first column, with its sums as floats."""
    lanes = _BYTES_IN_REGISTERS // context.get_abi_sizeof(matrix.type.pointee)
    is_float = matrix.type.pointee == _FLOAT
    for column in range(0, width, lanes):
        running = cgutils.alloca_once_value(builder, ir.VectorType(matrix.type.pointee, lanes)(None))
        with cgutils.for_range(builder, used) as loop:
            row = builder.sext(builder.load(builder.gep(rows, [loop.index])), _INT64)
            part = _load(builder, matrix, builder.add(builder.mul(row, _INT64(width)), _INT64(column)), lanes)
            builder.store((builder.fadd if is_float else builder.add)(builder.load(running), part), running)
        sums = builder.load(running)
        yield column, sums if is_float else builder.sitofp(sums, ir.VectorType(_FLOAT, lanes))


@lower_builtin(sum_rows, types.Array, types.Array, types.Integer, types.Array)
def _lower_sum_rows(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    matrix, rows, total = (_data(context, builder, signature, arguments, index) for index in (0, 1, 3))
    for column, sums in _row_sums(context, builder, matrix, signature.args[0].shape[1], rows, arguments[2]):
        _store(builder, sums, total, column)
    return context.get_dummy_value()


@lower_builtin(add_rows, types.Array, types.Array, types.Array, types.Array)
def _lower_add_rows(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    matrix, rows, start, total = (_data(context, builder, signature, arguments, index) for index in range(4))
    width, used = signature.args[0].shape[1], _INT64(signature.args[1].shape[0])
    for column, sums in _row_sums(context, builder, matrix, width, rows, used):
        _store(builder, builder.fadd(sums, _load(builder, start, _INT64(column), sums.type.count)), total, column)
    return context.get_dummy_value()


@lower_builtin(read_out, types.Array, types.Array)
def _lower_read_out(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    weights, levels = (_data(context, builder, signature, arguments, index) for index in range(2))
    sums = zeros = ir.VectorType(_FLOAT, FLOAT_LANES)(None)
    for column in map(_INT64, range(0, signature.args[0].shape[0], FLOAT_LANES)):
        level = _load(builder, levels, column, FLOAT_LANES)
        level = builder.select(builder.fcmp_ordered(">", level, zeros), level, zeros)
        sums = builder.fadd(sums, builder.fmul(level, _load(builder, weights, column, FLOAT_LANES)))
    while (half := sums.type.count // 2) > 0:  # fold the vector in two
        halves = (ir.VectorType(_INT32, half)(list(range(start, start + half))) for start in (0, half))
        sums = builder.fadd(*(builder.shuffle_vector(sums, sums, places) for places in halves))
    return builder.extract_element(sums, _INT32(0))


@lower_builtin(apply_layer, types.Array, types.Array, types.Array, types.Array)
def _lower_apply_layer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    matrix, bias, levels, total = (_data(context, builder, signature, arguments, index) for index in range(4))
    height, width = signature.args[0].shape
    running = {
        column: cgutils.alloca_once_value(builder, _load(builder, bias, _INT64(column), FLOAT_LANES))
        for column in range(0, width, FLOAT_LANES)
    }
    for start in range(0, height, 64):
        lanes = min(64, height - start)
        chunk = _load(builder, levels, _INT64(start), lanes)
        positive = builder.bitcast(builder.fcmp_ordered(">", chunk, chunk.type(None)), ir.IntType(lanes))
        with _each_bit(builder, builder.zext(positive, _INT64)) as place:
            row = builder.add(place, _INT64(start))
            level = builder.load(builder.gep(levels, [row]))
            spread = builder.insert_element(ir.VectorType(_FLOAT, FLOAT_LANES)(None), level, _INT32(0))
            spread = builder.shuffle_vector(spread, spread, ir.VectorType(_INT32, FLOAT_LANES)(None))
            for column, sums in running.items():
                part = _load(builder, matrix, builder.add(builder.mul(row, _INT64(width)), _INT64(column)), FLOAT_LANES)
                builder.store(builder.fadd(builder.load(sums), builder.fmul(part, spread)), sums)
    for column, sums in running.items():
        _store(builder, builder.load(sums), total, column)
    return context.get_dummy_value()
