"""The start-up check's plain reference: a dense softmax over the tensors that each attention layer is handed.

It uses neither the query buffer, the paged cache nor the kernel, and needs no second copy of the model.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from kernels.attention_tap import ScoreFormula

from ...errors import ClinTraceError
from ..contract import Trace
from ..torch_engine.packed_model import refuse
from ..torch_engine.self_check import head_stats, relative_error, tolerance

DOCUMENT = (
    "A man of 67 has had pain in the left knee for two weeks.",
    " He takes 500 mg of naproxen twice daily.",
    " There is no fever.",
    "\nSummary: The",
)
"""Its units. The last token is the first whose row is tapped."""
NEW_TOKENS = 6

Seen = list[tuple[Tensor, ...]]
"""A layer's (queries, keys, values, output), each [tokens, heads, dim], for each chunk of one sequence."""


@dataclass(frozen=True)
class Reference:
    """For one layer and one device's heads."""

    on_units: np.ndarray
    """[rows, heads, units]"""
    on_response: np.ndarray
    """[rows, heads]"""
    output_error: float
    """How far the layer's real output is from this softmax times the values."""


def dense_attention(seen: Seen, formula: ScoreFormula, unit_of_key: np.ndarray, units: int) -> Reference:
    queries, keys, values, output = (torch.cat(chunks).cpu().double() for chunks in zip(*seen, strict=True))
    keys, values = (tensor.repeat_interleave(queries.shape[1] // keys.shape[1], 1) for tensor in (keys, values))
    scores = torch.einsum("qhd,khd->qhk", queries, keys) * formula.scale
    if formula.softcap:
        scores = torch.tanh(scores / formula.softcap) * formula.softcap
    age = (torch.arange(len(keys))[:, None] - torch.arange(len(keys)))[:, None]
    shares = scores.masked_fill((age < 0) | (age >= (formula.window or len(keys))), -torch.inf).softmax(-1)
    error = relative_error(output.numpy(), torch.einsum("qhk,khd->qhd", shares, values).numpy())
    prompt = len(unit_of_key)
    rows = shares[prompt - 1 :].numpy()
    return Reference(rows[..., :prompt] @ (unit_of_key[:, None] == np.arange(units)), rows[..., prompt:].sum(-1), error)


def compare(trace: Trace, by_device: Sequence[Sequence[Reference]], dtype: str) -> float:
    """The tap's largest relative error. `trace` has one channel per layer, the sum of its heads."""
    worst = 0.0
    most = tolerance(getattr(torch, dtype))
    for layer, references in enumerate(zip(*by_device, strict=True)):
        for reference in references:
            if not reference.output_error < most:
                raise refuse(f"layer {layer} differs from softmax attention by {reference.output_error:.1%} in vLLM")
        on_units = np.concatenate([reference.on_units for reference in references], 1)
        on_response = np.concatenate([reference.on_response for reference in references], 1)
        stats = head_stats(on_units, on_response)
        for found, expected in ((trace.mass[layer], on_units.sum(1)), (trace.head_stats[:, layer], stats)):
            if not (error := relative_error(found, expected)) < most:
                raise ClinTraceError(
                    f"The vLLM engine failed its start-up check: at layer {layer} the tap differs from plain "
                    f"attention by {error:.1%}. Use --engine torch."
                )
            worst = max(worst, error)
    return worst
