"""The torch engine's start-up check: packing, decoding and the tap against the stock model's eager attention."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch

from ...errors import ClinTraceError
from ..contract import Request, Trace
from .packed_model import IMPLEMENTATION, PackedModel, refuse
from .pieces import Pass
from .prefill import Prefill

TOKENS, NEW_TOKENS = 12, 3
UNIT_OF_TOKEN = np.arange(TOKENS) // 3 - 1  # the first token draws so much attention that it would hide an error

Run = Callable[[Sequence[Request], np.ndarray, bool], Iterator[Trace]]


def tolerance(dtype: torch.dtype) -> float:
    return 1e-3 if dtype == torch.float32 else 0.15


def relative_error(found: np.ndarray, expected: np.ndarray) -> float:
    """The median over rows, because rounding in half precision can send a single token to another expert."""
    if found.shape != expected.shape:
        return np.inf
    found, expected = found.reshape(len(found), -1), expected.reshape(len(found), -1)
    return float(np.median(np.linalg.norm(found - expected, axis=1) / (np.linalg.norm(expected, axis=1) + 1e-6)))


def head_stats(on_units: np.ndarray, on_response: np.ndarray) -> np.ndarray:
    """[..., units], [...] -> [..., HEAD_STATS]"""
    return np.stack((on_units.sum(-1), on_response, on_units.max(-1)), -1)


@torch.inference_mode()
def check_against_eager(model: PackedModel, run: Run) -> float:
    """The tap's relative error. `run` is the engine's, with no stop tokens."""
    prompt = np.random.default_rng(0).integers(model.vocabulary, size=TOKENS).tolist()
    by_layer = np.eye(model.layers, dtype=np.float32)[:, :, None].repeat(model.heads, 2)
    request = Request(prompt, None, UNIT_OF_TOKEN, UNIT_OF_TOKEN[-1] + 1, NEW_TOKENS)
    [generated] = run([request], by_layer, False)
    [audited] = run([replace(request, response=generated.tokens)], by_layer, False)
    model.use_attention("eager")
    fed = model.tensor([prompt + generated.tokens[:-1]])
    eager = model.model(input_ids=fed, use_cache=False, output_attentions=True)
    model.use_attention(IMPLEMENTATION)
    _check_logits(model, prompt, eager.logits[0, TOKENS // 2 : TOKENS].float().cpu().numpy())

    rows = torch.cat(eager.attentions)[:, :, TOKENS - 1 :].permute(2, 0, 1, 3).float().cpu().numpy()
    on_units = rows[..., :TOKENS] @ (UNIT_OF_TOKEN[:, None] == np.arange(request.units))
    stats = head_stats(on_units, rows[..., TOKENS:].sum(-1))
    errors = [
        relative_error(found, expected)
        for trace in (generated, audited)
        for found, expected in ((trace.mass.swapaxes(0, 1), on_units.sum(2)), (trace.head_stats, stats))
    ]
    if not (error := float(np.max(errors))) < tolerance(model.dtype):
        raise ClinTraceError(
            f"The engine failed its start-up check on this {model.device.type} device: the tap differs from plain "
            f"attention by {error:.1%}. Try --dtype float32, and `clintrace doctor`."
        )
    return error


def _check_logits(model: PackedModel, prompt: list[int], expected: np.ndarray) -> None:
    """Catches what a config does not reveal, such as a position bias or a layer that mixes tokens by itself."""
    half = TOKENS // 2
    # The second sequence reuses the first one's prefix and follows its unrelated tail in the same pass.
    prefill = Prefill(model, TOKENS, 2 * TOKENS)
    [pieces] = prefill.plan({0: (prompt[:half] + [0] * half, 0), 1: (prompt, half)})
    found = prefill.run(Pass(pieces, list(range(pieces[1].end - half, pieces[1].end))))
    assert found is not None
    if not (error := relative_error(found.float().cpu().numpy(), expected)) < tolerance(model.dtype):
        raise refuse(f"its output differs from eager attention's by {error:.1%}")
