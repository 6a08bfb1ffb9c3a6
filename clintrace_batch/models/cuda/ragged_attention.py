"""Causal attention for all the sequences of a pass in one call. Each finds its keys through a list of slots."""

from collections.abc import Sequence

import numpy as np
import torch
import triton
import triton.language as tl
from torch import Tensor

from kernels.attention_tap import ScoreFormula
from kernels.attention_tap.device import Blocks, fitting_blocks, padded, shared_bytes, upload
from kernels.attention_tap.triton_kernels import FLOOR, base_two_scores

BLOCKS = Blocks(128, 64, 3, 4)


@triton.jit
def _add_keys(  # type: ignore[no-untyped-def]
    maximum, total, attended, q, keys, values, slots, position, low, high, slot_stride, scale, window, softcap,
    MASKED: tl.constexpr, DIM: tl.constexpr, CAPPED: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_D: tl.constexpr,
):  # fmt: skip
    """The online softmax over keys low..high. Unless MASKED, every row sees all of them."""
    dim = tl.arange(0, BLOCK_D)
    for start in range(low, high, BLOCK_N):
        key = start + tl.arange(0, BLOCK_N)
        slot = tl.load(slots + tl.minimum(key, high - 1))
        at = slot[:, None] * slot_stride + dim[None, :]
        k = tl.load(keys + at, mask=(dim < DIM)[None, :], other=0.0)
        score = base_two_scores(q, tl.trans(k), scale, softcap, CAPPED)
        if MASKED:
            age = position[:, None] - key[None, :]
            score = tl.where((key < high)[None, :] & (age >= 0) & (age < window), score, float("-inf"))
        raised = tl.maximum(maximum, tl.max(score, 1))
        power, decay = tl.exp2(score - raised[:, None]), tl.exp2(maximum - raised)
        v = tl.load(values + at, mask=(dim < DIM)[None, :], other=0.0)
        attended = tl.dot(power.to(v.dtype), v, attended * decay[:, None], input_precision="ieee")
        total, maximum = total * decay + tl.sum(power, 1), raised
    return maximum, total, attended


@triton.jit(do_not_specialize=["window"])
def attend_blocks(  # type: ignore[no-untyped-def]
    queries, keys, values, output, work, slots, query_row_stride, query_head_stride, scale, window, softcap,
    HEADS: tl.constexpr, GROUP: tl.constexpr, DIM: tl.constexpr, CAPPED: tl.constexpr, WINDOWED: tl.constexpr,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_D: tl.constexpr,
):  # fmt: skip
    """One head of one block of rows. `work` holds (first row, rows, first position, start in `slots`)."""
    head, item = tl.program_id(0), work + tl.program_id(1) * 4
    first, count, position, own_slots = tl.load(item), tl.load(item + 1), tl.load(item + 2), slots + tl.load(item + 3)
    row, dim = tl.arange(0, BLOCK_M), tl.arange(0, BLOCK_D)
    live = (row < count)[:, None] & (dim < DIM)[None, :]
    query_at = (first + row) * query_row_stride + head * query_head_stride
    q = tl.load(queries + query_at[:, None] + dim[None, :], mask=live, other=0.0)
    own_keys, own_values = keys + head // GROUP * DIM, values + head // GROUP * DIM

    maximum = tl.full([BLOCK_M], FLOOR, tl.float32)
    total = tl.zeros([BLOCK_M], tl.float32)
    attended = tl.zeros([BLOCK_M, BLOCK_D], tl.float32)
    if WINDOWED:
        masked_from = tl.maximum(0, position - window + 1)
    else:
        masked_from = position // BLOCK_N * BLOCK_N
        maximum, total, attended = _add_keys(
            maximum, total, attended, q, own_keys, own_values, own_slots, position + row, 0, masked_from,
            HEADS // GROUP * DIM, scale, window, softcap, False, DIM, CAPPED, BLOCK_N, BLOCK_D,
        )  # fmt: skip
    maximum, total, attended = _add_keys(
        maximum, total, attended, q, own_keys, own_values, own_slots, position + row, masked_from, position + count,
        HEADS // GROUP * DIM, scale, window, softcap, True, DIM, CAPPED, BLOCK_N, BLOCK_D,
    )  # fmt: skip
    output_at = ((first + row) * HEADS + head) * DIM
    attended /= tl.where(row < count, total, 1.0)[:, None]
    tl.store(output + output_at[:, None] + dim[None, :], attended, mask=live)


class RaggedAttention:
    def __init__(self, sequences: Sequence[tuple[int, np.ndarray]], head_bytes: int, device: torch.device) -> None:
        """Each sequence is its number of rows and the slots of all its keys. Rows lie one after another."""
        self._blocks = fitting_blocks(BLOCKS, head_bytes, shared_bytes(device))
        self._longest = max(len(slots) for _, slots in sequences)
        work, first, table = [], 0, 0
        for rows, slots in sequences:
            for start in range(0, rows, self._blocks.rows):
                work.append((first + start, min(self._blocks.rows, rows - start), len(slots) - rows + start, table))
            first, table = first + rows, table + len(slots)
        work.sort(key=lambda item: -item[2])  # the longest first, so that none is left to run alone
        self._work = upload(np.array(work, np.int32), device)
        self._slots = upload(np.concatenate([slots for _, slots in sequences], dtype=np.int32), device)

    def __call__(self, queries: Tensor, keys: Tensor, values: Tensor, formula: ScoreFormula) -> Tensor:
        """Queries [rows, heads, dim]; keys and values [slots, kv heads, dim] -> [rows, heads, dim]."""
        if queries.stride(-1) != 1 or not keys.is_contiguous() or not values.is_contiguous():
            raise ValueError("keys and values must be contiguous, and so must the last axis of the queries")
        (_, heads, dim), blocks = queries.shape, self._blocks
        window = min(formula.window or self._longest, self._longest)
        output = queries.new_empty(queries.shape)
        attend_blocks[heads, len(self._work)](
            queries, keys, values, output, self._work, self._slots, *queries.stride()[:2],
            formula.scale, window, float(formula.softcap or 1),
            HEADS=heads, GROUP=heads // keys.shape[1], DIM=dim, CAPPED=bool(formula.softcap),
            WINDOWED=window < self._longest, BLOCK_M=blocks.rows, BLOCK_N=blocks.keys, BLOCK_D=padded(dim),
            num_stages=blocks.stages, num_warps=blocks.warps,
        )  # fmt: skip
        return output
