"""One kernel each for the norms, rotary embeddings and gated activations that a stock model runs as several.

Nothing here knows an architecture. A step is replaced only if its fused form gives the same on random input.
"""

from collections.abc import Callable
from functools import partial
from inspect import unwrap
from types import FunctionType, MethodType
from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor, nn

GATE_BLOCK = 2048
NORM_ELEMENTS = 4096
ROTARY = "apply_rotary_pos_emb"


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
def gate_in_place(gates, inputs, size, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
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


@torch.inference_mode()
def fuse(decoder: Any) -> None:
    sample = partial(torch.randn, generator=torch.Generator(decoder.device).manual_seed(0), device=decoder.device)

    def draw(*shape: int) -> Tensor:
        return sample(*shape).to(decoder.dtype)

    for module in decoder.modules():
        if type(module).__name__.endswith("RMSNorm"):
            _fuse_norm(module, draw)
        elif hasattr(getattr(module, "gate_proj", None), "in_features") and hasattr(module, "up_proj"):
            _fuse_gate(module, draw)
        elif hasattr(module, "head_dim"):
            _fuse_rotary(module, draw)


def _fuse_norm(module: Any, draw: Callable[..., Tensor]) -> None:
    weight = getattr(module, "weight", None)
    epsilon = getattr(module, "variance_epsilon", None) or getattr(module, "eps", None)
    if weight is not None and weight.ndim == 1 and epsilon:
        for offset in (0, 1):  # Gemma stores its weights less 1
            _replace_if_same(module, partial(_norm, weight.float() + offset, epsilon), draw(4, len(weight)))


def _fuse_gate(module: Any, draw: Callable[..., Tensor]) -> None:
    gates = draw(64)
    if _gives_the_same(lambda: nn.functional.silu(gates), lambda: module.act_fn(gates)):
        _replace_if_same(module, partial(_gated, module), draw(4, module.gate_proj.in_features))


def _fuse_rotary(module: Any, draw: Callable[..., Tensor]) -> None:
    """The layer calls a function of its Python module. It alone gets a `forward` that finds ours under that name."""
    forward = unwrap(type(module).forward)
    stock = forward.__globals__.get(ROTARY)
    if not stock or ROTARY not in forward.__code__.co_names:
        return
    states, angles = draw(2, 1, 3, 2, module.head_dim).transpose(2, 3), draw(2, 1, 3, module.head_dim)
    fused = partial(_rotary, stock)
    if _gives_the_same(lambda: torch.cat(fused(*states, *angles)), lambda: torch.cat(stock(*states, *angles))):
        names = forward.__globals__ | {ROTARY: fused}
        own = FunctionType(forward.__code__, names, None, forward.__defaults__, forward.__closure__)
        own.__kwdefaults__ = forward.__kwdefaults__
        module.forward = MethodType(own, module)


def _replace_if_same(module: Any, fused: Callable[[Tensor], Tensor], inputs: Tensor) -> None:
    """Large inputs reveal a clamp."""
    if all(_gives_the_same(partial(fused, own), partial(module, own)) for own in (inputs, 30 * inputs)):
        module.forward = fused


def _gives_the_same(fused: Callable[[], Tensor], stock: Callable[[], Tensor]) -> bool:
    try:
        found, expected = fused(), stock()
    except (AttributeError, RuntimeError, TypeError):  # the step takes other arguments, so it is not the one we fuse
        return False
    tolerance = max(1e-5, 2 * torch.finfo(expected.dtype).eps)
    return bool((found.float() - expected.float()).norm() <= tolerance * expected.float().norm())


def _norm(weight: Tensor, epsilon: float, inputs: Tensor) -> Tensor:
    inputs, size = inputs.contiguous(), len(weight)
    output, rows, block = torch.empty_like(inputs), inputs.numel() // size, triton.next_power_of_2(size)
    together = max(1, NORM_ELEMENTS // block)
    norm_rows[(triton.cdiv(rows, together),)](inputs, weight, output, rows, epsilon, size, block, together)
    return output


def _gated(module: Any, inputs: Tensor) -> Tensor:
    gates = module.gate_proj(inputs)
    size = gates.numel()
    gate_in_place[(triton.cdiv(size, GATE_BLOCK),)](gates, module.up_proj(inputs), size, GATE_BLOCK)
    return module.down_proj(gates)


def _rotary(stock: Callable, queries: Tensor, keys: Tensor, cos: Tensor, sin: Tensor, *more: Any, **named: Any) -> Any:
    """Queries and keys are [1, heads, tokens, dim], and the angles [1, tokens, dim]."""
    batch, _, tokens, dim = queries.shape
    if more or named or batch != 1 or cos.shape != (1, tokens, dim):
        return stock(queries, keys, cos, sin, *more, **named)
    rotated = []
    for states in (one.transpose(1, 2).contiguous() for one in (queries, keys)):
        output, shape = torch.empty_like(states), (states.shape[2], dim // 2)
        blocks = map(triton.next_power_of_2, shape)
        rotate_token[(tokens,)](states, cos.contiguous(), sin.contiguous(), output, *shape, *blocks)
        rotated.append(output.transpose(1, 2))
    return rotated
