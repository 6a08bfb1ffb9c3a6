"""Speed-ups on a CPU that hold for any architecture and keep the model's own precision."""

import ctypes
import platform
import time
from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor, nn

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
TRIM_SECONDS = 5
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_last_trim = 0.0


class PackedLinear(nn.Module):
    """A linear layer whose weight is laid out for oneDNN once, not again for every product."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.in_features, self.out_features = linear.in_features, linear.out_features
        self.packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 256)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.ops.mkldnn._linear_pointwise(inputs, self.packed, self.bias, "none", [], "")


def keep_freed_blocks() -> None:
    """glibc would hand large blocks back to the kernel, and every activation would be faulted in again."""
    if _glibc:
        _glibc.mallopt(M_MMAP_THRESHOLD, 256 << 20)
        _glibc.mallopt(M_TRIM_THRESHOLD, 512 << 20)


def tune_for_cpu(model: nn.Module) -> None:
    keep_freed_blocks()
    replace_linears(model, lambda linear: PackedLinear(linear) if _packs_rightly(linear.weight.dtype) else linear)
    trim_heap(at_once=True)


def trim_heap(at_once: bool = False) -> None:
    """Aligned blocks of ever new sizes leave holes that glibc never fills, so now and then they are given back."""
    global _last_trim
    if _glibc and (at_once or time.monotonic() - _last_trim > TRIM_SECONDS):
        _glibc.malloc_trim(0)
        _last_trim = time.monotonic()


@cache
def _packs_rightly(dtype: torch.dtype) -> bool:
    """The packed calls are private to torch, so they are tried first. Where they fail, plain layers stay."""
    if platform.machine() != "x86_64" or dtype not in (torch.float32, torch.bfloat16):
        return False
    weight, inputs = torch.randn(2, 32, 32, generator=torch.Generator().manual_seed(0)).to(dtype)
    linear = nn.utils.skip_init(nn.Linear, 32, 32, bias=False)
    linear.weight = nn.Parameter(weight, requires_grad=False)
    try:
        return torch.allclose(PackedLinear(linear)(inputs), linear(inputs), atol=100 * torch.finfo(dtype).eps)
    except (AttributeError, RuntimeError, TypeError):
        return False


def replace_linears(parent: nn.Module, replacement: Callable[[nn.Linear], nn.Module]) -> None:
    for name in [name for name, _ in parent.named_children()]:
        child = getattr(parent, name)
        if type(child) is nn.Linear:
            setattr(parent, name, replacement(child))
        else:
            replace_linears(child, replacement)
