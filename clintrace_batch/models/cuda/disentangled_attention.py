"""DeBERTa's attention in one kernel, which never holds the scores.

    score[i, j] = scale * q[i].k[j] + q[i].position_keys[i - j] + k[j].position_queries[i - j]

A tile of BLOCK x BLOCK scores spans under 2 * BLOCK distances, so each position term is one product and a gather.
"""

import triton
import triton.language as tl
from torch import Tensor

from kernels.attention_tap.device import padded
from kernels.attention_tap.triton_kernels import FLOOR, LOG2_E

BLOCK, WARPS, STAGES = 32, 1, 2


@triton.jit(do_not_specialize=["tokens", "rows"])
def attend_by_distance(  # type: ignore[no-untyped-def]
    queries, keys, values, output, position_keys, position_queries, lengths, tokens, rows, scale,
    HEADS: tl.constexpr, DIM: tl.constexpr, DISTANCES: tl.constexpr, BLOCK: tl.constexpr, BLOCK_D: tl.constexpr,
):  # fmt: skip
    first, head, pair = tl.program_id(0) * BLOCK, tl.program_id(1), tl.program_id(2).to(tl.int64)
    own, dim, length = tl.arange(0, BLOCK), tl.arange(0, BLOCK_D), tl.load(lengths + pair).to(tl.int32)
    in_head = (dim < DIM)[None, :]
    live = (first + own < rows)[:, None] & in_head
    query_at = ((pair * rows + first + own) * HEADS + head)[:, None] * DIM + dim[None, :]
    q = tl.load(queries + query_at, mask=live, other=0.0)
    skew = own[:, None] - own[None, :] + BLOCK

    maximum = tl.full([BLOCK], FLOOR, tl.float32)
    total = tl.zeros([BLOCK], tl.float32)
    attended = tl.zeros([BLOCK, BLOCK_D], tl.float32)
    for start in range(0, length, BLOCK):
        inside = start + own < length
        key_at = ((pair * tokens + start + own) * HEADS + head)[:, None] * DIM + dim[None, :]
        k = tl.load(keys + key_at, mask=inside[:, None] & in_head, other=0.0)
        v = tl.load(values + key_at, mask=inside[:, None] & in_head, other=0.0)
        distance = DISTANCES // 2 + first - start - BLOCK + tl.arange(0, 2 * BLOCK)
        at = (head * DISTANCES + tl.minimum(tl.maximum(distance, 0), DISTANCES - 1))[:, None] * DIM + dim[None, :]
        by_query = tl.dot(q, tl.trans(tl.load(position_keys + at, mask=in_head, other=0.0)), input_precision="ieee")
        by_key = tl.dot(tl.load(position_queries + at, mask=in_head, other=0.0), tl.trans(k), input_precision="ieee")
        score = tl.dot(q, tl.trans(k), input_precision="ieee") * scale
        score += tl.gather(by_query.to(q.dtype), skew, 1).to(tl.float32) + tl.gather(by_key.to(q.dtype), skew, 0)
        score = tl.where(inside[None, :], score * LOG2_E, float("-inf"))
        raised = tl.maximum(maximum, tl.max(score, 1))
        power, decay = tl.exp2(score - raised[:, None]), tl.exp2(maximum - raised)
        attended = tl.dot(power.to(v.dtype), v, attended * decay[:, None], input_precision="ieee")
        total, maximum = total * decay + tl.sum(power, 1), raised
    tl.store(output + query_at, attended / total[:, None], mask=live)


def disentangled_attention(
    queries: Tensor, keys: Tensor, values: Tensor, positions: Tensor, lengths: Tensor, scale: float
) -> Tensor:
    """Queries are [batch, first rows, hidden], keys and values [batch, tokens, hidden], and all are contiguous.

    `positions` is [keys and queries, heads, distances, dim], scaled, with distance 0 in the middle.
    """
    (batch, rows, _), (_, heads, distances, dim) = queries.shape, positions.shape
    output = queries.new_empty(queries.shape)
    attend_by_distance[triton.cdiv(rows, BLOCK), heads, batch](
        queries, keys, values, output, *positions, lengths, keys.shape[1], rows, scale,
        heads, dim, distances, BLOCK, padded(dim), num_warps=WARPS, num_stages=STAGES,
    )  # fmt: skip
    return output
