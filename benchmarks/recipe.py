"""The paper's recipe, and the floor of bare matrix products. It needs only torch and transformers."""

from collections.abc import Sequence
from typing import Any

import torch

from clintrace_batch.models.contract import Request, Trace

from .clock import timed


@torch.inference_mode()
def generate_eagerly(model: Any, requests: Sequence[Request], batch: int) -> list[torch.Tensor]:
    """`generate(output_attentions=True)`, then the mean over layers and heads, summed by unit."""
    masses, ordered = [], sorted(requests, key=lambda one: len(one.prompt))
    for first in range(0, len(ordered), batch):
        members = ordered[first : first + batch]
        longest = len(members[-1].prompt)
        ids = torch.tensor([[0] * (longest - len(one.prompt)) + one.prompt for one in members], device=model.device)
        mask = torch.tensor([[at >= longest - len(one.prompt) for at in range(longest)] for one in members]).to(ids)
        options = {"do_sample": False, "output_attentions": True, "return_dict_in_generate": True, "pad_token_id": 0}
        steps = model.generate(ids, attention_mask=mask, max_new_tokens=members[0].max_new_tokens, **options).attentions
        rows = torch.stack([torch.stack([one[:, :, -1, :longest] for one in step]).mean((0, 2)) for step in steps], 1)
        masses += [_by_unit(own[:, -len(one.prompt) :], one) for own, one in zip(rows, members, strict=True)]
    return masses


@torch.inference_mode()
def audit_eagerly(model: Any, request: Request) -> torch.Tensor:
    prompt, ids = len(request.prompt), torch.tensor([request.prompt + request.response], device=model.device)
    layers = model(ids, output_attentions=True).attentions
    return _by_unit(torch.stack([one[0, :, prompt - 1 : -1, :prompt].mean(0) for one in layers]).mean(0), request)


def _by_unit(rows: torch.Tensor, request: Request) -> torch.Tensor:
    units = torch.as_tensor(request.unit_of_token + 1).long().to(rows.device)
    return rows.new_zeros(len(rows), request.units + 1).index_add_(1, units, rows)[:, 1:].cpu()


@torch.inference_mode()
def product_seconds(engine: Any, requests: Sequence[Request], traces: Sequence[Trace]) -> float:
    """The arithmetic of the linear layers, causal attention and the output head, at the linear layers' best rate."""
    model = engine.model
    layers = [one for one in model.model.get_decoder().modules() if hasattr(one, "in_features")]
    sizes = {one.in_features for one in layers}
    inputs = {size: torch.randn(engine.pass_tokens, size, device=model.device, dtype=model.dtype) for size in sizes}
    per_token = sum(one.in_features * one.out_features for one in layers)
    best = min(timed(lambda: [one(inputs[one.in_features]).shape for one in layers])[0] for _ in range(3))
    products = 0
    for trace in traces:
        request = requests[trace.index]
        length = len(request.prompt) + len(trace.tokens)
        products += length * per_token + length**2 * model.layers * model.heads * model.dim
        if request.response is None:
            products += len(trace.tokens) * model.model.get_input_embeddings().weight.numel()
    return products * best / (per_token * engine.pass_tokens)


def tap_cost(engine: Any, requests: Sequence[Request], weights: Any, rounds: int) -> float:
    """The best time with the tap over the best without, less 1. The two alternate."""
    times = [
        [timed(lambda w=w: list(engine.run(requests, w, False)))[0] for w in (weights, None)] for _ in range(rounds)
    ]
    with_tap, without = map(min, zip(*times, strict=True))
    return with_tap / without - 1
