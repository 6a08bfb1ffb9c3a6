"""Products of 8-bit integers, on a CPU where they are fast and right. Importing this needs no Numba.

Without VNNI a CPU adds products in pairs in 16 bits, which saturate with no error. Weights of 7 bits stay in range.
"""

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor

from kernels.attention_tap import cpu_has, has_cpu_kernels

Sums = Callable[[Tensor], Tensor]
"""int8 rows [tokens, inputs] -> their products with one weight [tokens, outputs]."""


def _vnni_sums(weight: Tensor) -> Sums:
    return lambda rows: torch._int_mm(rows, weight.T)


def _avx2_sums(weight: Tensor) -> Sums:
    """In float32. The instruction takes unsigned rows, so they are raised by 128."""
    packed = torch.ops.onednn.qlinear_prepack(weight, None)
    as_it_is = torch.ones(len(weight)), torch.zeros(len(weight), dtype=torch.long), None, 1.0, 0
    return lambda rows: torch.ops.onednn.qlinear_pointwise(
        rows.view(torch.uint8) ^ 128, 1.0, 128, packed, *as_it_is, torch.float32, "none", [], ""
    )


SUMS = {8: _vnni_sums, 7: _avx2_sums}


@cache
def weight_bits() -> int | None:
    """The most with which this CPU's products come out exact, if any. Neither call is public, so each is tried."""
    return next((bits for bits, needs in ((8, "avx512_vnni"), (7, "avx2")) if cpu_has(needs) and _is_exact(bits)), None)


def has_int8() -> bool:
    """Whether `int8_linear` can run."""
    return bool(weight_bits()) and has_cpu_kernels()


def _is_exact(bits: int) -> bool:
    signs = torch.randn(2, 64, 256, generator=torch.Generator().manual_seed(0)).sign()
    rows, weight = (signs[0] * 127).to(torch.int8), (signs[1] * (2 ** (bits - 1) - 1)).to(torch.int8)
    try:
        return torch.equal(SUMS[bits](weight)(rows).int(), rows.int() @ weight.T.int())
    except (AttributeError, RuntimeError, TypeError):
        return False
