"""The CUDA back end's two kernels.

A sequence's keys are cut into tiles of TILE consecutive units. `pool_tiles` runs an online softmax inside each
tile, independently, so one long sequence fills the GPU and the one-hot product stays TILE wide whatever the
number of units. `merge_tiles` puts the tiles on a common scale and pools the heads. No atomics: results repeat.
"""

import triton
import triton.language as tl

TILE = tl.constexpr(16)
SEQUENCE_FIELDS = tl.constexpr(10)  # first, count, position, prompt, units, then five offsets: see triton_launch.py
FLOOR = tl.constexpr(-1e30)  # a finite maximum for rows that see no key of a tile
HEADROOM = tl.constexpr(14.0)  # powers are 2^14 times too large, so that the small ones do not vanish in float16
LOG2_E = tl.constexpr(1.4426950408889634)


@triton.jit
def base_two_scores(q, k, scale, softcap, CAPPED: tl.constexpr):  # type: ignore[no-untyped-def]
    """[rows, dim], [dim, keys] -> the scores of `ScoreFormula`, times log2(e)."""
    score = tl.dot(q, k, input_precision="ieee")
    if CAPPED:
        tanh = 1.0 - 2.0 / (tl.exp2(tl.minimum(score * (scale * 2 * LOG2_E / softcap), 120.0)) + 1.0)
        return tanh * (softcap * LOG2_E)
    else:
        return score * (scale * LOG2_E)


@triton.jit
def _load_keys(  # type: ignore[no-untyped-def]
    keys, pages, key, page_size, page_stride, slot_stride, DIM: tl.constexpr, BLOCK_D: tl.constexpr
):
    """[dim, keys]"""
    at = tl.load(pages + key // page_size).to(tl.int64) * page_stride + (key % page_size) * slot_stride
    dim = tl.arange(0, BLOCK_D)
    return tl.trans(tl.load(keys + at[:, None] + dim[None, :], mask=(dim < DIM)[None, :], other=0.0))


@triton.jit
def pool_tiles(  # type: ignore[no-untyped-def]
    queries, keys, work, sequences, pages, unit_of_key, sums, scalars,
    query_row_stride, query_head_stride, key_page_stride, key_head_stride, key_slot_stride,
    page_size, scale, window, softcap,
    HEADS: tl.constexpr, GROUP: tl.constexpr, DIM: tl.constexpr, CAPPED: tl.constexpr, WINDOWED: tl.constexpr,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_D: tl.constexpr,
):  # fmt: skip
    """One block of (row, head in group) pairs against one tile of one kv head.

    Writes sums [cell, head, TILE] and scalars [cell, head, (maximum, total, on response)], a cell being a
    (row, tile) pair, all relative to the tile's own maximum.
    """
    item = work + tl.program_id(0) * 5
    kv_head = tl.program_id(1)
    sequence = sequences + tl.load(item) * SEQUENCE_FIELDS
    block, tile = tl.load(item + 1).to(tl.int32), tl.load(item + 2).to(tl.int32)
    low, high = tl.load(item + 3).to(tl.int32), tl.load(item + 4).to(tl.int32)
    first, count = tl.load(sequence), tl.load(sequence + 1).to(tl.int32)
    position, prompt = tl.load(sequence + 2).to(tl.int32), tl.load(sequence + 3).to(tl.int32)
    tiles = tl.cdiv(tl.load(sequence + 4), TILE)
    own_pages, own_units = pages + tl.load(sequence + 5), unit_of_key + tl.load(sequence + 6)

    pair = block * BLOCK_M + tl.arange(0, BLOCK_M)
    row, head = pair // GROUP, kv_head * GROUP + pair % GROUP
    live = row < count
    dim = tl.arange(0, BLOCK_D)
    query_at = (first + row) * query_row_stride + head.to(tl.int64) * query_head_stride
    q = tl.load(queries + query_at[:, None] + dim[None, :], mask=live[:, None] & (dim < DIM)[None, :], other=0.0)
    low = tl.maximum(low, position + block * BLOCK_M // GROUP - window + 1)
    high = tl.minimum(high, position + tl.minimum(count, (block * BLOCK_M + BLOCK_M - 1) // GROUP + 1))

    maximum = tl.full([BLOCK_M], FLOOR, tl.float32)
    total = tl.zeros([BLOCK_M], tl.float32)
    on_units = tl.zeros([BLOCK_M, TILE], tl.float32)
    own_keys, in_prompt = keys + kv_head.to(tl.int64) * key_head_stride, tl.minimum(high, prompt)
    for start in range(low, in_prompt, BLOCK_N):  # no row lies before a key of the prompt
        key = start + tl.arange(0, BLOCK_N)
        held = tl.minimum(key, in_prompt - 1)
        k = _load_keys(own_keys, own_pages, held, page_size, key_page_stride, key_slot_stride, DIM, BLOCK_D)
        score = base_two_scores(q, k, scale, softcap, CAPPED) + tl.where(key < in_prompt, 0.0, float("-inf"))[None, :]
        if WINDOWED:
            score = tl.where((position + row)[:, None] - key[None, :] < window, score, float("-inf"))
        raised = tl.maximum(maximum, tl.max(score, 1) - HEADROOM)
        power, decay = tl.exp2(score - raised[:, None]), tl.exp2(maximum - raised)
        one_hot = (tl.load(own_units + held)[:, None] == tile * TILE + tl.arange(0, TILE)[None, :]).to(tl.float16)
        # Two half-precision products keep 22 bits of each power and still run on tensor cores.
        coarse = power.to(tl.float16)
        fine = (power - coarse.to(tl.float32)).to(tl.float16)
        on_units = tl.dot(fine, one_hot, tl.dot(coarse, one_hot, on_units * decay[:, None]))
        total, maximum = total * decay + tl.sum(power, 1), raised

    on_response, prompt_maximum = tl.zeros([BLOCK_M], tl.float32), maximum
    for start in range(tl.maximum(low, prompt), high, BLOCK_N):
        key = start + tl.arange(0, BLOCK_N)
        held = tl.minimum(key, high - 1)
        k = _load_keys(own_keys, own_pages, held, page_size, key_page_stride, key_slot_stride, DIM, BLOCK_D)
        age = (position + row)[:, None] - key[None, :]
        score = tl.where((age >= 0) & (age < window), base_two_scores(q, k, scale, softcap, CAPPED), float("-inf"))
        raised = tl.maximum(maximum, tl.max(score, 1))
        on_response = on_response * tl.exp2(maximum - raised) + tl.sum(tl.exp2(score - raised[:, None]), 1)
        maximum = raised
    decay = tl.exp2(prompt_maximum - maximum)
    on_units, total = on_units * decay[:, None], total * decay + on_response

    slot = (tl.load(sequence + 7) + row * tiles + tile) * HEADS + head
    tl.store(sums + slot[:, None] * TILE + tl.arange(0, TILE)[None, :], on_units, mask=live[:, None])
    tl.store(scalars + slot * 3, maximum, mask=live)
    tl.store(scalars + slot * 3 + 1, total, mask=live)
    tl.store(scalars + slot * 3 + 2, on_response, mask=live)


@triton.jit(do_not_specialize=["channels", "mass_stride"])
def merge_tiles(  # type: ignore[no-untyped-def]
    work, sequences, sums, scalars, weights, mass, stats, channels, mass_stride,
    HEADS: tl.constexpr, BLOCK_H: tl.constexpr,
):  # fmt: skip
    """One row: normalise its tiles, add weights @ heads to `mass`, and write its per-head `stats`."""
    item = work + tl.program_id(0) * 2
    sequence, row = sequences + tl.load(item) * SEQUENCE_FIELDS, tl.load(item + 1)
    units = tl.load(sequence + 4).to(tl.int32)
    tiles = tl.cdiv(units, TILE)
    head = tl.arange(0, BLOCK_H)
    live = head < HEADS
    first_slot = (tl.load(sequence + 7) + row * tiles) * HEADS + head

    maximum = tl.full([BLOCK_H], FLOOR, tl.float32)
    total = tl.zeros([BLOCK_H], tl.float32)
    on_response = tl.zeros([BLOCK_H], tl.float32)
    for tile in range(0, tiles):
        at = scalars + (first_slot + tile * HEADS) * 3
        own = tl.load(at, mask=live, other=0.0)
        raised = tl.maximum(maximum, own)
        decay, share = tl.exp2(maximum - raised), tl.exp2(own - raised)
        total = total * decay + tl.load(at + 1, mask=live, other=1.0) * share
        on_response = on_response * decay + tl.load(at + 2, mask=live, other=0.0) * share
        maximum = raised

    on_source = tl.zeros([BLOCK_H], tl.float32)
    largest = tl.zeros([BLOCK_H], tl.float32)
    row_mass = mass + tl.load(sequence + 8) + row * units
    for tile in range(0, tiles):
        slot = first_slot + tile * HEADS
        share = tl.exp2(tl.load(scalars + slot * 3, mask=live, other=0.0) - maximum) / total
        on_units = tl.load(sums + slot[:, None] * TILE + tl.arange(0, TILE)[None, :], mask=live[:, None], other=0.0)
        on_units *= share[:, None]
        on_source += tl.sum(on_units, 1)
        largest = tl.maximum(largest, tl.max(on_units, 1))
        unit = tile * TILE + tl.arange(0, TILE)
        target = row_mass + unit
        for channel in range(0, channels):
            weight = tl.load(weights + channel * HEADS + head, mask=live, other=0.0)
            pooled = tl.sum(on_units * weight[:, None], 0)
            tl.store(target, tl.load(target, mask=unit < units, other=0.0) + pooled, mask=unit < units)
            target += mass_stride

    at = stats + ((tl.load(sequence + 9) + row) * HEADS + head) * 3
    tl.store(at, on_source, mask=live)
    tl.store(at + 1, on_response / total, mask=live)
    tl.store(at + 2, largest, mask=live)
