"""A row of LANES floats as one value, with `+`, `-` and `*`, for the kernels' innermost loops.

It stays in registers. A loop over an array would go through memory, and check for overlap on every row.
An array argument says only where its data begins, and an offset counts its elements.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from .simd import EXP2_SERIES, LANES, LEAST_POWER, data_of

BLOCK = 16
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(ir.IntType(32), LANES)


class _Row(types.Type):
    pass


@register_model(_Row)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS)


ROW = _Row("Row")


def _all(kind: Any, number: float) -> Any:
    return kind([number] * kind.count)


def _picked(builder: Any, first: Any, second: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_INTS.element, len(places))(places))


def _place(context: Any, builder: Any, kind: Any, array: Any, offset: Any, vector: Any = _FLOATS) -> Any:
    first = builder.gep(data_of(context, builder, kind, array, vector.element), [offset])
    return builder.bitcast(first, vector.as_pointer())


def _define(symbol: Callable, instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda left, right: ROW if left == right == ROW else None)
    lower_builtin(symbol, ROW, ROW)(lambda _, builder, __, both: getattr(builder, instruction)(*both))


for _symbol, _instruction in ((operator.add, "fadd"), (operator.sub, "fsub"), (operator.mul, "fmul")):
    _define(_symbol, _instruction)


@intrinsic
def spread(_: Any, number: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        first = builder.insert_element(_FLOATS(None), arguments[0], _INTS.element(0))
        return _picked(builder, first, first, [0] * LANES)

    return ROW(types.float32), emit


@intrinsic
def load(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.load(_place(context, builder, array, *arguments), align=4)

    return ROW(array, types.int64), emit


@intrinsic
def store(_: Any, array: Any, offset: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        builder.store(arguments[2], _place(context, builder, array, *arguments[:2]), align=4)

    return types.void(array, types.int64, ROW), emit


def _larger(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


@intrinsic
def larger(_: Any, left: Any, right: Any) -> Any:
    return ROW(ROW, ROW), lambda _, builder, __, both: _larger(builder, *both)


@intrinsic
def powers(_: Any, row: Any) -> Any:
    """`simd.exp2` of each lane."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        rounding = ir.FunctionType(_FLOATS, [_FLOATS])
        x = _larger(builder, _all(_FLOATS, LEAST_POWER), arguments[0])
        whole = builder.call(cgutils.get_or_insert_function(builder.module, rounding, f"llvm.rint.v{LANES}f32"), [x])
        part, series = builder.fsub(x, whole), _all(_FLOATS, EXP2_SERIES[-1])
        for factor in EXP2_SERIES[-2::-1]:
            series = builder.fadd(builder.fmul(series, part), _all(_FLOATS, factor))
        exponent = builder.shl(builder.fptosi(whole, _INTS), _all(_INTS, 23))
        return builder.bitcast(builder.add(builder.bitcast(series, _INTS), exponent), _FLOATS)

    return ROW(ROW), emit


@intrinsic
def rotated(_: Any, row: Any) -> Any:
    """Times the orthonormal Hadamard matrix, which shares each lane's value evenly among all."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        x = builder.fmul(arguments[0], _all(_FLOATS, LANES**-0.5))
        for gap in (1 << bit for bit in range(LANES.bit_length() - 1)):
            signed = builder.fmul(x, _FLOATS([-1.0 if at & gap else 1.0 for at in range(LANES)]))
            x = builder.fadd(signed, _picked(builder, x, x, [at ^ gap for at in range(LANES)]))
        return x

    return ROW(ROW), emit


@intrinsic
def in_pairs(_: Any, low: Any, high: Any) -> Any:
    """Each lane holds the bits of two bfloat16, rounded as `simd.narrowed` does."""

    def emit(_: Any, builder: Any, __: Any, both: Any) -> Any:
        low, high = (builder.add(builder.bitcast(one, _INTS), _all(_INTS, 0x8000)) for one in both)
        halves = builder.lshr(low, _all(_INTS, 16)), builder.and_(high, _all(_INTS, -0x10000))
        return builder.bitcast(builder.or_(*halves), _FLOATS)

    return ROW(ROW, ROW), emit


@intrinsic
def transpose(_: Any, source: Any, offset: Any, step: Any, target: Any, target_offset: Any) -> Any:
    """A square of BLOCK rows that lie `step` apart becomes columns of `target`, whose rows have LANES floats."""

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        def places(kind: Any, array: Any, first: Any, step: Any) -> list[Any]:
            offsets = (builder.add(first, builder.mul(step, step.type(row))) for row in range(BLOCK))
            return [
                _place(context, builder, kind, array, one, ir.VectorType(_FLOATS.element, BLOCK)) for one in offsets
            ]

        rows, half = [builder.load(one, align=4) for one in places(source, *arguments[:3])], BLOCK // 2
        zipped = [[start + at // 2 + at % 2 * BLOCK for at in range(BLOCK)] for start in (0, half)]
        for _ in range(half.bit_length()):  # so many perfect shuffles swap a place's row and column
            rows = [_picked(builder, rows[at], rows[at + half], own) for at in range(half) for own in zipped]
        for row, place in zip(rows, places(target, arguments[3], arguments[4], ir.IntType(64)(LANES)), strict=True):
            builder.store(row, place, align=4)

    return types.void(source, types.int64, types.int64, target, types.int64), emit
