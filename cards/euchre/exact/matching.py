"""Two comparisons of many numbers at once: in NumPy, which is what they mean, and in LLVM vectors, for kernels."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numpy.typing import NDArray

WORD = 64
WAYS = 16  # the entries in a bucket of the memo
_COMPARED = (1 << 47) - 1  # of an entry


def as_bits(flags: NDArray[Any]) -> NDArray[np.int64]:
    """Along the last axis, 64 flags to a word."""
    padded = np.zeros((*flags.shape[:-1], -(-flags.shape[-1] // WORD) * WORD), bool)
    padded[..., : flags.shape[-1]] = flags
    return np.packbits(padded, axis=-1, bitorder="little").view("<i8")


def matches(signatures: NDArray[np.int32], start: int, signature: int, mask: int) -> int:
    """A bit for each of the 64 signatures from `start` on that agrees with `signature` under `mask`."""
    return int(as_bits((signatures[start : start + WORD] ^ signature) & mask == 0)[0])


def covering_entry(entries: NDArray[np.int64], start: int, ending: int) -> int:
    """Of a bucket's entries that differ from `ending` in their small cards alone, the greatest as unsigned; or 0."""
    bucket = entries[start : start + WAYS]
    small = (bucket >> 48) & 0xFFFF
    covering = bucket[(bucket ^ ending) & _COMPARED & ~(small | (small << 16)) == 0]
    return int(covering.view(np.uint64).max(initial=0).view(np.int64))


type_callable(matches)(lambda context: lambda signatures, start, signature, mask: types.int64)
type_callable(covering_entry)(lambda context: lambda entries, start, ending: types.int64)


def _load(context: Any, builder: Any, signature: Any, arguments: Any, lanes: int) -> Any:
    """From the first argument, at the place that the second gives."""
    first = builder.gep(context.make_array(signature.args[0])(context, builder, arguments[0]).data, [arguments[1]])
    return builder.load(builder.bitcast(first, ir.VectorType(first.type.pointee, lanes).as_pointer()), align=4)


def _in_every_lane(builder: Any, value: Any, lanes: int) -> Any:
    empty, zeros = (ir.Constant(ir.VectorType(kind, lanes), None) for kind in (value.type, ir.IntType(32)))
    return builder.shuffle_vector(builder.insert_element(empty, value, ir.IntType(32)(0)), empty, zeros)


@lower_builtin(matches, types.Array, types.int64, types.int32, types.int64)
def _lower_matches(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    loaded = _load(context, builder, signature, arguments, WORD)
    wanted, mask = (_in_every_lane(builder, builder.trunc(value, ir.IntType(32)), WORD) for value in arguments[2:])
    differing = builder.and_(builder.xor(loaded, wanted), mask)
    return builder.bitcast(builder.icmp_unsigned("==", differing, loaded.type(None)), ir.IntType(WORD))


@lower_builtin(covering_entry, types.Array, types.int64, types.int64)
def _lower_covering_entry(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    bucket = _load(context, builder, signature, arguments, WAYS)
    vector, empty = bucket.type, bucket.type(None)
    small = builder.lshr(bucket, vector([48] * WAYS))
    mask = builder.xor(builder.or_(small, builder.shl(small, vector([16] * WAYS))), vector([_COMPARED] * WAYS))
    differing = builder.and_(builder.xor(bucket, _in_every_lane(builder, arguments[2], WAYS)), mask)
    covering = builder.select(builder.icmp_unsigned("==", differing, empty), bucket, empty)
    kind = ir.FunctionType(vector.element, [vector])
    greatest = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.umax.v{WAYS}i64")
    return builder.call(greatest, [covering])
