"""DeBERTa's attention in bfloat16 on a CPU, for packed pairs. A task is one head of one pair.

score[i, j] = scale * q[i] . k[j] + q[i] . position_keys[j - i] + k[j] . position_queries[i - j]
"""

from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kernels.attention_tap.cpu_kernels import aligned, score, weigh, weighing_scratch
from kernels.attention_tap.lanes import BLOCK, load, spread, store, transpose
from kernels.attention_tap.layout import LOG2_E
from kernels.attention_tap.simd import LANES, kernel, narrowed, step
from kernels.attention_tap.tiles import TILE_ROWS, tile_product

from .int8_rows import dequantise

MARGIN = 2 * LANES + 8
"""Tiles read past both ends of a position table. The extra 8 keep its rows out of one cache set."""


def position_tables(by_distance: Tensor) -> Tensor:
    """[2, heads, distances, dim] -> pairs of bfloat16 [2, heads, dim / 2, distances within margins]"""
    pairs = by_distance.bfloat16().contiguous().view(torch.int32).mT
    return torch.nn.functional.pad(pairs, (MARGIN, MARGIN)).contiguous()


@kernel
def attend(
    threads: int,
    sums: Any,
    token_scales: Any,
    scales: Any,
    bias: Any,
    starts: Any,
    tables: Any,
    scale: Any,
    output: Any,
) -> None:
    """`sums` is the int8 product that gives queries, keys and values. Pair p is its rows from starts[p] to the next.

    An `output` with one row for each pair gets the first tokens alone.
    """
    for thread in prange(threads):
        _attend_tasks(np.int64(thread), threads, sums, token_scales, scales, bias, starts, tables, scale, output)


@step
def _attend_tasks(
    thread: int,
    threads: int,
    sums: Any,
    token_scales: Any,
    scales: Any,
    bias: Any,
    starts: Any,
    tables: Any,
    scale: Any,
    output: Any,
) -> None:
    heads, dim, pairs, longest = tables.shape[1], 2 * tables.shape[2], len(starts) - 1, 0
    for pair in range(pairs):
        longest = max(longest, starts[pair + 1] - starts[pair])
    states, row = np.zeros((3, longest + LANES, dim), np.uint16), np.empty(dim, np.float32)
    shifted = np.zeros((2, longest + LANES, (longest // LANES + 2) * LANES + 16), np.float32)
    scores, columns, weighed = aligned(longest + TILE_ROWS), aligned(dim // 2).view(np.uint32), aligned(dim)
    turned = aligned(BLOCK)
    one_bag, totals, scratch = np.zeros(longest, np.int64), aligned(1), weighing_scratch(dim)
    queries, keys, values = states[0].view(np.uint32), states[1].ravel(), states[2].ravel()
    for task in range(heads * pairs * thread // threads, heads * pairs * (thread + 1) // threads):
        head, pair = divmod(task, pairs)
        start, count = starts[pair], starts[pair + 1] - starts[pair]
        asked, target = (count, start) if len(output) == len(sums) else (np.int64(1), pair)
        for token in range(count):
            for kind in range(3):
                own = slice((kind * heads + head) * dim, (kind * heads + head + 1) * dim)
                dequantise(sums[start + token, own], token_scales[start + token], scales[own], bias[own], row)
                for at in range(dim):
                    states[kind, token, at] = narrowed(row[at])
        _by_distance(states[0], asked, tables[0, head], count, shifted[0])
        _by_distance(states[1], count, tables[1, head], asked, shifted[1])
        for first in range(0, asked, LANES):
            for lane in range(LANES):
                for at in range(dim // 2):
                    columns[at, lane] = queries[first + lane, at]
            score(keys, count, columns, scores)
            _add_positions(scores, count, scale, shifted, first, turned)
            shares = weigh(scores, np.float32(LOG2_E), one_bag[:count], values, scratch, totals, weighed)
            for lane in range(min(LANES, asked - first)):
                attended = output[target + first + lane, head * dim :]
                for at in range(dim):
                    attended[at] = weighed[at, lane] * shares[lane]


@step
def _by_distance(states: Any, rows: int, table: Any, columns: int, shifted: Any) -> None:
    """shifted[r, TILE_ROWS + c] = states[r] . the table at c - r. Each row of a tile is stored one further right."""
    (pairs, width), flat = table.shape, table.ravel()
    for row in range(0, rows, TILE_ROWS):
        for column in range(0, columns + TILE_ROWS - 1, LANES):
            sums, right = shifted[row, column + 1 :], flat[width // 2 - row - (TILE_ROWS - 1) + column :]
            tile_product(sums, shifted.shape[1] + 1, states[row], pairs, 1, right, width, pairs, False)


@step
def _add_positions(scores: Any, count: int, scale: Any, shifted: Any, first: int, turned: Any) -> None:
    """The queries' term has its keys along the rows, so a block of it is first `turned`."""
    by_query, by_key, width = shifted[0], shifted[1], shifted.shape[2]
    for block in range(0, count, BLOCK):
        for lane in range(0, LANES, BLOCK):
            transpose(by_query, (first + lane) * width + TILE_ROWS + block, width, turned, lane)
        for key in range(block, min(block + BLOCK, count)):
            positions = load(by_key, key * width + TILE_ROWS + first) + load(turned, (key - block) * LANES)
            store(scores, key * LANES, load(scores, key * LANES) * spread(scale) + positions)
