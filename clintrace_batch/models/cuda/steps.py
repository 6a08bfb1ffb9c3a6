"""The steps that `fusions` replaces, in Triton."""

import torch
import triton
import triton.language as tl
from torch import Tensor

GATE_BLOCK = 2048
NORM_ELEMENTS = 4096


@triton.jit(do_not_specialize=["rows"])
def norm_rows(  # type: ignore[no-untyped-def]
    inputs, weight, output, rows, epsilon, SIZE: tl.constexpr, BLOCK: tl.constexpr, ROWS: tl.constexpr
):
    """x / sqrt(mean(x^2) + epsilon) * weight"""
    row, column = tl.program_id(0).to(tl.int64) * ROWS + tl.arange(0, ROWS), tl.arange(0, BLOCK)
    at, live = row[:, None] * SIZE + column[None, :], (row < rows)[:, None] & (column < SIZE)[None, :]
    x = tl.load(inputs + at, mask=live, other=0.0).to(tl.float32)
    scale = tl.rsqrt(tl.sum(x * x, 1) / SIZE + epsilon)
    tl.store(output + at, x * scale[:, None] * tl.load(weight + column, mask=column < SIZE)[None, :], mask=live)


@triton.jit
def gate_block(gates, inputs, size, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
    """silu(gate) * input"""
    at = tl.program_id(0).to(tl.int64) * BLOCK + tl.arange(0, BLOCK)
    gate = tl.load(gates + at, mask=at < size).to(tl.float32)
    tl.store(gates + at, gate * tl.sigmoid(gate) * tl.load(inputs + at, mask=at < size), mask=at < size)


@triton.jit
def rotate_token(  # type: ignore[no-untyped-def]
    inputs, cos, sin, output, HEADS: tl.constexpr, HALF: tl.constexpr, BLOCK_H: tl.constexpr, BLOCK: tl.constexpr
):
    """(a, b) -> (a cos - b sin, b cos + a sin), for the two halves of each head of one token."""
    token, head, column = tl.program_id(0).to(tl.int64), tl.arange(0, BLOCK_H)[:, None], tl.arange(0, BLOCK)[None, :]
    at, live = (token * HEADS + head) * 2 * HALF + column, (head < HEADS) & (column < HALF)
    a, b = tl.load(inputs + at, mask=live).to(tl.float32), tl.load(inputs + at + HALF, mask=live).to(tl.float32)
    angle, inside = token * 2 * HALF + column, column < HALF
    first = a * tl.load(cos + angle, mask=inside) - b * tl.load(sin + angle, mask=inside)
    second = b * tl.load(cos + angle + HALF, mask=inside) + a * tl.load(sin + angle + HALF, mask=inside)
    tl.store(output + at, first, mask=live)
    tl.store(output + at + HALF, second, mask=live)


def norm(weight: Tensor, epsilon: float, inputs: Tensor) -> Tensor:
    size = len(weight)
    output, rows, block = torch.empty_like(inputs), inputs.numel() // size, triton.next_power_of_2(size)
    together = max(1, NORM_ELEMENTS // block)
    norm_rows[(triton.cdiv(rows, together),)](inputs, weight, output, rows, epsilon, size, block, together)
    return output


def gate_in_place(gates: Tensor, inputs: Tensor) -> None:
    gate_block[(triton.cdiv(gates.numel(), GATE_BLOCK),)](gates, inputs, gates.numel(), GATE_BLOCK)


def rotate(states: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    output, shape = torch.empty_like(states), (states.shape[2], states.shape[3] // 2)
    rotate_token[(states.shape[1],)](states, cos, sin, output, *shape, *map(triton.next_power_of_2, shape))
    return output
