"""One kernel each for the norms, rotary embeddings and gated activations that a stock model runs as several.

Nothing here knows an architecture. A step is replaced only if its fused form gives the same on random input.
"""

from collections.abc import Callable
from functools import partial
from inspect import unwrap
from types import FunctionType, MethodType
from typing import Any, Protocol

import torch
from torch import Tensor, nn

ROTARY = "apply_rotary_pos_emb"


class Steps(Protocol):
    """A device's kernels. Every tensor is contiguous."""

    def norm(self, weight: Tensor, epsilon: float, inputs: Tensor) -> Tensor: ...

    def gate_in_place(self, gates: Tensor, inputs: Tensor) -> None: ...

    def rotate(self, states: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
        """`states` is [1, tokens, heads, dim]."""


@torch.inference_mode()
def fuse(decoder: Any, steps: Steps) -> None:
    sample = partial(torch.randn, generator=torch.Generator(decoder.device).manual_seed(0), device=decoder.device)

    def draw(*shape: int) -> Tensor:
        return sample(*shape).to(decoder.dtype)

    for module in decoder.modules():
        if type(module).__name__.endswith("RMSNorm"):
            _fuse_norm(module, steps, draw)
        elif hasattr(getattr(module, "gate_proj", None), "in_features") and hasattr(module, "up_proj"):
            _fuse_gate(module, steps, draw)
        elif hasattr(module, "head_dim"):
            _fuse_rotary(module, steps, draw)


def _fuse_norm(module: Any, steps: Steps, draw: Callable[..., Tensor]) -> None:
    weight = getattr(module, "weight", None)
    epsilon = getattr(module, "variance_epsilon", None) or getattr(module, "eps", None)
    if weight is not None and weight.ndim == 1 and epsilon:
        for offset in (0, 1):  # Gemma stores its weights less 1
            _replace_if_same(module, partial(_norm, steps, weight.float() + offset, epsilon), draw(4, len(weight)))


def _fuse_gate(module: Any, steps: Steps, draw: Callable[..., Tensor]) -> None:
    gates = draw(64)
    if _gives_the_same(lambda: nn.functional.silu(gates), lambda: module.act_fn(gates)):
        _replace_if_same(module, partial(_gated, steps, module), draw(4, module.gate_proj.in_features))


def _fuse_rotary(module: Any, steps: Steps, draw: Callable[..., Tensor]) -> None:
    """The layer calls a function of its Python module. It alone gets a `forward` that finds ours under that name."""
    forward = unwrap(type(module).forward)
    stock = forward.__globals__.get(ROTARY)
    if not stock or ROTARY not in forward.__code__.co_names:
        return
    states, angles = draw(2, 1, 3, 2, module.head_dim).transpose(2, 3), draw(2, 1, 3, module.head_dim)
    fused = partial(_rotary, steps, stock)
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


def _norm(steps: Steps, weight: Tensor, epsilon: float, inputs: Tensor) -> Tensor:
    return steps.norm(weight, epsilon, inputs.contiguous())


def _gated(steps: Steps, module: Any, inputs: Tensor) -> Tensor:
    steps.gate_in_place(gates := module.gate_proj(inputs), module.up_proj(inputs))
    return module.down_proj(gates)


def _rotary(
    steps: Steps, stock: Callable, queries: Tensor, keys: Tensor, cos: Tensor, sin: Tensor, *more: Any, **named: Any
) -> Any:
    """Queries and keys are [1, heads, tokens, dim], and the angles [1, tokens, dim]."""
    batch, _, tokens, dim = queries.shape
    if more or named or batch != 1 or cos.shape != (1, tokens, dim) or cos.dtype != queries.dtype:
        return stock(queries, keys, cos, sin, *more, **named)
    angles = cos.contiguous(), sin.contiguous()
    return [steps.rotate(one.transpose(1, 2).contiguous(), *angles).transpose(1, 2) for one in (queries, keys)]
