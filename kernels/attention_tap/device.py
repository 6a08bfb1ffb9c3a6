"""What every Triton launcher needs of its device: transfers that do not wait for it, and blocks that fit it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

LEAST_SHARED_BYTES = 64 << 10  # a T4's


class Blocks(NamedTuple):
    rows: int
    keys: int
    stages: int
    warps: int


def upload(array: np.ndarray, device: torch.device) -> Tensor:
    """Through fresh pinned memory: a copy from ordinary memory waits for all the work that is queued."""
    tensor = torch.from_numpy(np.ascontiguousarray(array))
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor


def download(tensor: Tensor) -> Callable[[], np.ndarray]:
    """Queue a copy to the host. The function that is returned waits for that copy, and for nothing queued later."""
    if not tensor.is_cuda:
        return tensor.numpy
    on_host = torch.empty(tensor.shape, dtype=tensor.dtype, pin_memory=True).copy_(tensor, non_blocking=True)
    copied = torch.cuda.Event()
    copied.record()

    def wait() -> np.ndarray:
        copied.synchronize()
        return on_host.numpy()

    return wait


def padded(dim: int) -> int:
    """A head's size as a Triton block: a power of two that a matrix product takes."""
    return max(16, 1 << (dim - 1).bit_length())


@cache
def shared_bytes(device: torch.device) -> int:
    if device.type != "cuda":
        return LEAST_SHARED_BYTES
    return torch.cuda.get_device_properties(device).shared_memory_per_block_optin  # type: ignore[attr-defined]


def fitting_blocks(best: Blocks, head_bytes: int, shared: int) -> Blocks:
    """The largest blocks whose queries, scores, and each stage's keys and values fit `shared` bytes of memory."""
    choices = best, Blocks(64, 32, 2, 4), Blocks(32, 32, 1, 4)
    for blocks in choices:
        if (blocks.rows + 2 * blocks.keys * blocks.stages) * head_bytes + 4 * blocks.rows * blocks.keys <= shared:
            return blocks
    return Blocks(16, 16, 1, 4)
