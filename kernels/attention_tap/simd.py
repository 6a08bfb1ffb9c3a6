"""What the CPU kernels are built from: Numba's compiler, bfloat16 as 16-bit integers, and one small matrix product."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
import torch
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from torch import Tensor

LANES, TILE_ROWS = 64, 4
"""A tile of sums is 16 of the 32 vector registers."""
LEAST = np.float32(-1e30)
"""Stands for minus infinity, which fast arithmetic may not meet."""
LEAST_POWER = -100.0
EXP2_SERIES = (1.0, 0.69312419, 0.24024099, 0.055906427, 0.0095828531)
"""The polynomial of least relative error for 2 ** x, within a half of 0."""
_FAST = {"contract", "reassoc", "nsz", "arcp", "nnan"}
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), 16), ir.VectorType(ir.IntType(32), 16)

# OpenMP's threads are torch's too. Another pool would fight them for the cores.
numba.config.THREADING_LAYER_PRIORITY = ["omp", "tbb", "workqueue"]


def _start_threads() -> None:
    """Numba's start would give torch every core, whatever share this worker has."""
    threads = torch.get_num_threads()
    numba.get_num_threads()
    torch.set_num_threads(threads)


_start_threads()


def can_compile() -> bool:
    """Numba may have been told to interpret, or to compile for another CPU."""
    config: Any = numba.config
    return not (config.DISABLE_JIT or config.CPU_NAME or config.CPU_FEATURES or not config.ENABLE_AVX)


def step(function: Callable) -> Any:
    """A part of a kernel."""
    return numba.njit(function, fastmath=_FAST, error_model="numpy", forceinline=True)


def kernel(function: Callable) -> Callable[..., None]:
    """Compiled once and kept on disk. It takes tensors, and first the number of threads, over which it must loop."""
    options = {"parallel": True, "nogil": True, "fastmath": _FAST, "error_model": "numpy"}
    try:
        compiled = numba.njit(function, cache=True, **options)
    except RuntimeError:  # no folder can be written
        compiled = numba.njit(function, **options)

    def launch(*arguments: Any) -> None:
        threads = min(torch.get_num_threads(), numba.config.NUMBA_NUM_THREADS)
        numba.set_num_threads(threads)
        compiled(threads, *(_array(one) if isinstance(one, Tensor) else one for one in arguments))

    return launch


def _array(tensor: Tensor) -> np.ndarray:
    return (tensor.view(torch.uint16) if tensor.dtype == torch.bfloat16 else tensor).numpy()


@step
def widened(half: Any) -> Any:
    return np.uint32(np.uint32(half) << np.uint32(16)).view(np.float32)


@step
def narrowed(number: Any) -> Any:
    """To the nearest bfloat16."""
    return np.uint16(np.uint32(np.float32(number).view(np.uint32) + np.uint32(0x8000)) >> np.uint32(16))


@step
def paired(low: Any, high: Any) -> Any:
    return np.uint32(np.uint32(low) | np.uint32(high) << np.uint32(16))


@step
def exp2(x: Any) -> Any:
    """For x up to 127, within 4e-6. Unlike libm's, it is vectorised."""
    x = max(np.float32(x), np.float32(LEAST_POWER))
    whole, series = np.rint(x), np.float32(0)
    for factor in EXP2_SERIES[::-1]:
        series = series * (x - whole) + np.float32(factor)
    return series * np.int32(np.int32(whole + np.float32(127)) << np.int32(23)).view(np.float32)


@step
def gated(x: Any, power: Any) -> Any:
    """x / (1 + 2 ** power), the form of SiLU and of GELU."""
    return x / (np.float32(1) + exp2(min(np.float32(100), power)))


def data_of(context: Any, builder: Any, kind: Any, array: Any, element: Any) -> Any:
    """In an intrinsic: a pointer to the first element of an array of this Numba `kind`."""
    return builder.bitcast(context.make_array(kind)(context, builder, array).data, element.as_pointer())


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
    `right` is a pair of bfloat16, and the arrays say only where their data begins. No compiler finds AVX-512's
    instruction for this by itself.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def data(at: int, kind: Any) -> Any:
            return data_of(context, builder, signature.args[at], arguments[at], kind)

        def vectors(base: Any, offset: Any, kind: Any) -> list[Any]:
            first = builder.bitcast(builder.gep(base, [offset]), kind.as_pointer())
            return [builder.gep(first, [number(at)]) for at in range(LANES // 16)]

        number = ir.IntType(64)
        target, scalars, columns = data(0, _FLOATS.element), data(2, _INTS.element), data(5, _INTS.element)
        _, sums_step, _, row_step, step, _, right_step, depth, adds = arguments
        places = [
            place for row in range(TILE_ROWS) for place in vectors(target, builder.mul(sums_step, number(row)), _FLOATS)
        ]
        held = [
            cgutils.alloca_once_value(builder, builder.select(adds, builder.load(place, align=4), _FLOATS(None)))
            for place in places
        ]
        dot = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_FLOATS, [_FLOATS, _INTS, _INTS]), "llvm.x86.avx512bf16.dpbf16ps.512"
        )
        with cgutils.for_range(builder, depth) as loop:
            loaded = [
                builder.load(one, align=4) for one in vectors(columns, builder.mul(loop.index, right_step), _INTS)
            ]
            for row in range(TILE_ROWS):
                offset = builder.add(builder.mul(row_step, number(row)), builder.mul(loop.index, step))
                pair = builder.load(builder.gep(scalars, [offset]), align=2)
                spread = builder.shuffle_vector(
                    builder.insert_element(_INTS(None), pair, number(0)), _INTS(None), _INTS(None)
                )
                for own, column in zip(held[row * len(loaded) :], loaded, strict=False):
                    builder.store(builder.call(dot, [builder.load(own), column, spread]), own)
        for own, place in zip(held, places, strict=True):
            builder.store(builder.load(own), place, align=4)

    size = types.int64
    return types.void(sums, size, left, size, size, right, size, size, types.boolean), emit
