"""What the CPU kernels are built from: Numba's compiler, and bfloat16 as 16-bit integers."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor

LANES = 64
LEAST = np.float32(-1e30)
"""Stands for minus infinity, which fast arithmetic may not meet."""
LEAST_POWER = -100.0
EXP2_SERIES = (1.0, 0.69312419, 0.24024099, 0.055906427, 0.0095828531)
"""The polynomial of least relative error for 2 ** x, within a half of 0."""
_FAST = {"contract", "reassoc", "nsz", "arcp", "nnan"}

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
def widened(number: Any) -> Any:
    """A bfloat16 or a float32, as a float32."""
    if isinstance(number, np.float32):
        return number
    return np.uint32(np.uint32(number) << np.uint32(16)).view(np.float32)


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
