"""The kernels' one small matrix product, on pairs of bfloat16. No compiler finds its instructions by itself.

AVX-512 has an instruction for a pair. AVX2 widens both halves in registers, beside its float32 products.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .cpu_features import cpu_has
from .simd import LANES, data_of

TILE_ROWS = 4
_HAS_PAIRS = cpu_has("avx512_bf16")
_WIDTH, _STRIP = (16, 64) if _HAS_PAIRS else (8, 16)
"""The lanes of a register, and of a strip of the tile, whose sums fill half the registers."""
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), _WIDTH), ir.VectorType(ir.IntType(32), _WIDTH)
_NUMBER = ir.IntType(64)


@intrinsic
def tile_product(
    _: Any,
    sums: Any,
    sums_step: Any,
    left: Any,
    row_step: Any,
    step: Any,
    right: Any,
    right_step: Any,
    depth: Any,
    adds: Any,
) -> Any:
    """sums[r * sums_step + n] = left[r * row_step + k * step] . right[k * right_step + n], summed over k < depth.

    There are TILE_ROWS of r and LANES of n. `sums` is float32, and is added to if `adds`. An element of `left` or
    `right` is a pair of bfloat16, and the arrays say only where their data begins.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        target, scalars, columns = (
            data_of(context, builder, signature.args[at], arguments[at], kind.element)
            for at, kind in ((0, _FLOATS), (2, _INTS), (5, _INTS))
        )
        _, sums_step, _, row_step, step, _, right_step, depth, adds = arguments

        def moved(base: Any, count: Any, size: Any) -> Any:
            return builder.gep(base, [builder.mul(count, size)])

        def strip(base: Any, kind: Any) -> list[Any]:
            first = builder.bitcast(moved(base, strips.index, _NUMBER(_STRIP)), kind.as_pointer())
            return [builder.gep(first, [_NUMBER(at)]) for at in range(_STRIP // _WIDTH)]

        with cgutils.for_range(builder, _NUMBER(LANES // _STRIP)) as strips:
            places = [one for row in range(TILE_ROWS) for one in strip(moved(target, _NUMBER(row), sums_step), _FLOATS)]
            held = [
                cgutils.alloca_once_value(builder, builder.select(adds, builder.load(place, align=4), _FLOATS(None)))
                for place in places
            ]
            with cgutils.for_range(builder, depth) as loop:
                loaded = [builder.load(one, align=4) for one in strip(moved(columns, loop.index, right_step), _INTS)]
                for row in range(TILE_ROWS):
                    pair = builder.load(moved(moved(scalars, _NUMBER(row), row_step), loop.index, step), align=2)
                    spread = builder.shuffle_vector(
                        builder.insert_element(_INTS(None), pair, _NUMBER(0)), _INTS(None), _INTS(None)
                    )
                    for own, column in zip(held[row * len(loaded) :], loaded, strict=False):
                        builder.store(_add_pairs(builder, builder.load(own), column, spread), own)
            for own, place in zip(held, places, strict=True):
                builder.store(builder.load(own), place, align=4)

    size = types.int64
    return types.void(sums, size, left, size, size, right, size, size, types.boolean), emit


def _add_pairs(builder: Any, sums: Any, left: Any, right: Any) -> Any:
    """In each lane, sums + left . right"""

    def call(name: str, *arguments: Any) -> Any:
        kind = ir.FunctionType(_FLOATS, [one.type for one in arguments])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)

    if _HAS_PAIRS:
        return call("llvm.x86.avx512bf16.dpbf16ps.512", sums, left, right)
    for widen, operand in ((builder.shl, 16), (builder.and_, -0x10000)):
        halves = (builder.bitcast(widen(one, _INTS([operand] * _WIDTH)), _FLOATS) for one in (left, right))
        sums = call(f"llvm.fma.v{_WIDTH}f32", *halves, sums)
    return sums
