"""Attention in bfloat16 on a CPU, with the tap's pooling inside it. Scores and sums are float32.

A task is LANES query rows of one key head. The rows lie along the vectors, so that the softmax and the pooling are
sums of whole vectors, and keys are read where they are, with no packing.
"""

from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from .lanes import in_pairs, larger, load, powers, spread, store
from .layout import LOG2_E
from .simd import LANES, LEAST, kernel, narrowed, paired, step
from .tiles import TILE_ROWS, tile_product

CHUNK_KEYS = 64  # their weights and values stay in the first-level cache


def attend(
    queries: Tensor,
    keys: Tensor,
    values: Tensor | None,
    scale: float,
    output: Tensor | None,
    bags: Tensor | None = None,
    count: int = 0,
) -> Tensor:
    """The last rows of a sequence, [rows, heads, dim], against its keys and values, [kv heads, keys, dim].

    With values, it fills `output`, which must be contiguous. With each key's bag, one of `count`, it gives the
    softmax mass [kv heads, bags, group * rows].
    """
    (rows, heads, dim), (kv_heads, seen, _) = queries.shape, keys.shape
    pooled = torch.empty(kv_heads, count, heads // kv_heads * rows)
    keys, values = _by_head(keys), None if values is None else _by_head(values)
    nothing = queries.new_empty(0, 0, dim)
    _attend(
        queries.contiguous(),
        _flat(keys),
        _flat(nothing if values is None else values),
        (keys.stride(0), 0 if values is None else values.stride(0)),
        seen,
        np.float32(scale * LOG2_E),
        torch.zeros(seen, dtype=torch.int64) if bags is None else bags,
        pooled,
        nothing if output is None else output,
    )
    return pooled


def _by_head(cache: Tensor) -> Tensor:
    return cache if cache.stride()[1:] == (cache.shape[2], 1) else cache.clone(memory_format=torch.contiguous_format)


def _flat(cache: Tensor) -> Tensor:
    """A view of a longer cache, with the gaps between its heads, as one run of memory."""
    heads, seen, dim = cache.shape
    return cache.as_strided(((heads - 1) * cache.stride(0) + seen * dim if heads else 0,), (1,))


@step
def aligned(rows: int) -> Any:
    """Float32 [rows, LANES] that begins at a cache line."""
    memory = np.empty(rows * LANES + 16, np.float32)
    skip = -np.int64(memory.ctypes.data) % 64 // 4
    return memory[skip : skip + rows * LANES].reshape(rows, LANES)


@step
def score(keys: Any, count: int, columns: Any, scores: Any) -> None:
    """scores[key] = that key . `columns` [dim / 2, LANES]. `scores` needs TILE_ROWS to spare."""
    pairs, key = len(columns), 0
    while key < count:
        is_whole = key + TILE_ROWS <= count  # else one key is read for all the tile's rows
        tile_product(scores[key:], LANES, keys[key * 2 * pairs :], pairs * is_whole, 1, columns, LANES, pairs, False)
        key += TILE_ROWS if is_whole else 1


@step
def weigh(scores: Any, factor: Any, bags: Any, values: Any, scratch: Any, in_bags: Any, sums: Any) -> Any:
    """Each key's power, 2 ** (factor * score), goes to its bag, and weighs its value in `sums` [dim, LANES].

    There are as many keys as `bags`. It gives what normalises each lane.
    """
    count, most = len(bags), spread(LEAST)
    for key in range(count):
        most = larger(most, load(scores, key * LANES))
    in_bags[:], total = 0, spread(0)
    for first in range(0, count, CHUNK_KEYS):
        stop = min(first + CHUNK_KEYS, count)
        for key in range(first, stop, 2):  # the product takes keys in pairs
            low = _power(scores, key, most, factor, bags, in_bags)
            high = _power(scores, key + 1, most, factor, bags, in_bags) if key + 1 < stop else spread(0)
            store(scratch, (key - first) // 2 * LANES, in_pairs(low, high))
        if len(values):
            _add_values(values, first, stop, scratch, sums)
    for bag in range(len(in_bags)):
        total = total + load(in_bags, bag * LANES)
    store(scores, 0, total)
    return np.float32(1) / scores[0]


@step
def _power(scores: Any, key: int, most: Any, factor: Any, bags: Any, in_bags: Any) -> Any:
    power, bag = powers((load(scores, key * LANES) - most) * spread(factor)), bags[np.uint64(key)] * LANES
    store(in_bags, bag, load(in_bags, bag) + power)
    return power


@step
def _add_values(values: Any, first: int, stop: int, scratch: Any, sums: Any) -> None:
    """`scratch` begins with the keys' powers, in pairs. An odd last key is paired with a power of zero."""
    dim, pairs, words = len(sums), (stop - first + 1) // 2, scratch.view(np.uint32)
    interleaved = words[CHUNK_KEYS // 2 :].ravel()
    for pair in range(pairs):
        key = first + 2 * pair
        low, high, both = np.uint64(key * dim), np.uint64(min(key + 1, stop - 1) * dim), np.uint64(pair * dim)
        for at in range(np.uint64(dim)):
            interleaved[both + at] = paired(values[low + at], values[high + at])
    for at in range(0, dim, TILE_ROWS):
        tile_product(sums[at:], LANES, interleaved[at:], 1, dim, words, LANES, pairs, first > 0)


@step
def weighing_scratch(dim: int) -> Any:
    return aligned(CHUNK_KEYS // 2 * (2 + dim // LANES))


@kernel
def _attend(
    threads: int,
    queries: Any,
    keys: Any,
    values: Any,
    head_steps: tuple[int, int],
    seen: int,
    factor: Any,
    bags: Any,
    pooled: Any,
    output: Any,
) -> None:
    for thread in prange(threads):
        _attend_tasks(np.int64(thread), threads, queries, keys, values, head_steps, seen, factor, bags, pooled, output)


@step
def _attend_tasks(
    thread: int,
    threads: int,
    queries: Any,
    keys: Any,
    values: Any,
    head_steps: tuple[int, int],
    seen: int,
    factor: Any,
    bags: Any,
    pooled: Any,
    output: Any,
) -> None:
    (rows, _, dim), (kv_heads, _, folded) = queries.shape, pooled.shape
    blocks, words = -(-folded // LANES), queries.view(np.uint32)
    scores, columns, sums = aligned(seen + TILE_ROWS), aligned(dim // 2).view(np.uint32), aligned(dim)
    in_bags, scratch = aligned(max(1, pooled.shape[1])), weighing_scratch(dim)
    row, head = np.empty(LANES, np.int64), np.empty(LANES, np.int64)
    for task in range(thread, kv_heads * blocks, threads):
        kv_head, first = task // blocks, task % blocks * LANES
        live = min(LANES, folded - first)
        for lane in range(LANES):
            head[lane], row[lane] = divmod(kv_head * folded + first + min(lane, live - 1), rows)
            for at in range(dim // 2):
                columns[at, lane] = words[row[lane], head[lane], at]
        count = seen - rows + row.max() + 1
        score(keys[kv_head * head_steps[0] :], count, columns, scores)
        for key in range(seen - rows + row.min() + 1, count):
            for lane in range(LANES):
                scores[key, lane] = LEAST if key > seen - rows + row[lane] else scores[key, lane]
        shares = weigh(scores, factor, bags[:count], values[kv_head * head_steps[1] :], scratch, in_bags, sums)
        for bag in range(pooled.shape[1]):
            target = pooled[kv_head, bag, first : first + live]
            for lane in range(live):
                target[lane] = in_bags[bag, lane] * shares[lane]
        for lane in range(live if len(values) else 0):
            for at in range(dim):
                output[row[lane], head[lane], at] = narrowed(sums[at, lane] * shares[lane])
