"""Speed-ups on a CPU that hold for any architecture and keep float32 arithmetic."""

import ctypes
import platform
import time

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


def tune_for_cpu(model: nn.Module) -> None:
    if _glibc:  # it would hand large blocks back to the kernel, and every activation would be faulted in again
        _glibc.mallopt(M_MMAP_THRESHOLD, 256 << 20)
        _glibc.mallopt(M_TRIM_THRESHOLD, 512 << 20)
    if torch.backends.mkldnn.is_available() and platform.machine() == "x86_64":
        _pack(model)
    trim_heap(at_once=True)


def trim_heap(at_once: bool = False) -> None:
    """Aligned blocks of ever new sizes leave holes that glibc never fills, so now and then they are given back."""
    global _last_trim
    if _glibc and (at_once or time.monotonic() - _last_trim > TRIM_SECONDS):
        _glibc.malloc_trim(0)
        _last_trim = time.monotonic()


def _pack(parent: nn.Module) -> None:
    for name in [name for name, _ in parent.named_children()]:
        child = getattr(parent, name)
        if type(child) is nn.Linear and child.weight.dtype == torch.float32:
            setattr(parent, name, PackedLinear(child))
        else:
            _pack(child)
