"""What this CPU can run. Importing this needs no Numba."""

from functools import cache
from importlib.util import find_spec

import torch
from torch import Tensor

from .layout import ScoreFormula


def cpu_has(*features: str) -> bool:
    """Whether it has any of these instruction sets. False where torch does not say."""
    found: dict[str, bool] = getattr(torch.cpu, "get_capabilities", dict)()
    return any(found.get(feature) for feature in features)


@cache
def has_cpu_kernels() -> bool:
    if not (cpu_has("avx2") and cpu_has("fma3")) or not find_spec("numba"):
        return False
    from .simd import can_compile

    return can_compile()


def fits_cpu_kernels(queries: Tensor, formula: ScoreFormula, keys: int) -> bool:
    """They know no window and no cap on scores."""
    is_plain = not formula.softcap and keys <= (formula.window or keys) and queries.shape[-1] % 4 == 0
    return queries.is_cpu and queries.dtype == torch.bfloat16 and is_plain and has_cpu_kernels()
