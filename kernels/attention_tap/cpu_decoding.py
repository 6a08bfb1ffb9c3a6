"""One decode step's attention in bfloat16 on a CPU. It reads each sequence's own keys once, and no padding."""

from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from .layout import LOG2_E
from .simd import exp2, kernel, narrowed, step, widened


def attend_last(
    queries: Tensor, keys: Tensor, values: Tensor, cache: Tensor, positions: Tensor, scale: float
) -> Tensor:
    """Each sequence's new key and value [sequences, kv heads, dim] go to its position in `cache`.

    That is [2, slots, kv heads, capacity, dim], and contiguous. Queries and output are [sequences, heads, dim].
    """
    output = torch.empty(queries.shape, dtype=queries.dtype)
    new = (one.contiguous() for one in (queries, keys, values))
    _attend_last(*new, cache, positions, np.float32(scale * LOG2_E), output)
    return output


@kernel
def _attend_last(
    threads: int, queries: Any, keys: Any, values: Any, cache: Any, positions: Any, factor: Any, output: Any
) -> None:
    kv_heads = keys.shape[1]
    group = queries.shape[1] // kv_heads
    for task in prange(len(queries) * kv_heads):
        slot, head = divmod(np.int64(task), kv_heads)
        own, seen = slice(head * group, (head + 1) * group), positions[slot] + 1
        own_keys, own_values = cache[0, slot, head, :seen], cache[1, slot, head, :seen]
        for at in range(keys.shape[2]):
            own_keys[-1, at], own_values[-1, at] = keys[slot, head, at], values[slot, head, at]
        _attend_group(queries[slot, own], own_keys, own_values, factor, output[slot, own])


@step
def _attend_group(queries: Any, keys: Any, values: Any, factor: Any, output: Any) -> None:
    seen, dim = keys.shape
    query, sums, powers = np.empty(dim, np.float32), np.empty(dim, np.float32), np.empty(seen, np.float32)
    for head in range(len(queries)):
        for at in range(dim):
            query[at], sums[at] = widened(queries[head, at]) * factor, 0
        for key in range(seen):
            score = np.float32(0)
            for at in range(dim):
                score += query[at] * widened(keys[key, at])
            powers[key] = score
        most, total = powers.max(), np.float32(0)
        for key in range(seen):
            powers[key] = exp2(powers[key] - most)
            total += powers[key]
        for key in range(seen):
            power = powers[key]
            for at in range(dim):
                sums[at] += power * widened(values[key, at])
        for at in range(dim):
            output[head, at] = narrowed(sums[at] / total)
