"""The torch engine, the tap and the verifier on random weights, in Qwen3-8B's and DeBERTa-v3-large's shapes.

It needs only torch, triton and transformers. Nothing is timed on the inputs that warmed it up.

    python -m benchmarks.gpu_speed [--tiny]
"""

import copy
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import torch
import transformers

from clintrace_batch.models.contract import Request, Trace, channel_weights
from clintrace_batch.models.deberta import LeanDeberta
from clintrace_batch.models.encoder_batches import GPU_BATCH_TOKENS
from clintrace_batch.models.torch_engine.engine import TorchEngine
from clintrace_batch.models.torch_engine.prefill import UNTAPPED

from .clock import timed
from .recipe import audit_eagerly, generate_eagerly, product_seconds

QWEN3_8B = {"num_hidden_layers": 36, "hidden_size": 4096, "intermediate_size": 12288, "vocab_size": 151936}
TINY = {"num_hidden_layers": 1, "hidden_size": 64, "intermediate_size": 64, "vocab_size": 512}
DEBERTA_LARGE = {"num_hidden_layers": 24, "hidden_size": 1024, "intermediate_size": 4096}
DEBERTA_V3 = {
    "num_attention_heads": 16, "relative_attention": True, "position_buckets": 256, "share_att_key": True,
    "pos_att_type": ["p2c", "c2p"], "norm_rel_ebd": "layer_norm", "position_biased_input": False, "num_labels": 3,
}  # fmt: skip
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
ROUNDS = 5
FIGURES = (
    "the recipe, ms a document", "ours, ms a document", "times the recipe's speed", "times the bare products",
    "times the engine without the tap", "times as long with log-probabilities",
)  # fmt: skip


def requests_of(count: int, prompt: int, response: int, generate: bool, vocabulary: int, seed: int) -> list[Request]:
    """Prompts of a half to one and a half times the given length, in units of 20 tokens."""
    draw = np.random.default_rng(seed)
    return [
        Request(
            draw.integers(vocabulary, size=length).tolist(),
            None if generate else draw.integers(vocabulary, size=response).tolist(),
            np.arange(length) // 20,
            int(length - 1) // 20 + 1,
            response,
        )
        for length in draw.integers(prompt // 2, prompt * 3 // 2, count)
    ]


def _run(engine: TorchEngine, requests: list[Request], weights: np.ndarray | None, logprobs: bool) -> list[Trace]:
    """The tap's arrays are let go, as in a run. They are pinned memory, which the next round would claim anew."""
    return [replace(trace, mass=UNTAPPED, head_stats=UNTAPPED) for trace in engine.run(requests, weights, logprobs)]


def compare(name: str, engine: TorchEngine, draw: Callable[[int], list[Request]], recipe: Callable) -> None:
    weights = channel_weights({}, engine.layers, engine.heads)
    recipe(draw(0)[0])
    _run(engine, draw(0), weights, True)  # this compiles the kernels
    rounds = []
    for requests in map(draw, range(1, 1 + ROUNDS)):
        slow = np.mean([timed(partial(recipe, one))[0] for one in requests[:4]])
        (seconds, traces), (untapped, _), (scored, _) = (
            timed(partial(_run, engine, requests, *options))
            for options in ((weights, False), (None, False), (weights, True))
        )
        each, floor = seconds / len(requests), product_seconds(engine, requests, traces)
        rounds.append((slow * 1000, each * 1000, slow / each, seconds / floor, seconds / untapped, scored / seconds))
    print(f"{name}: the median of {ROUNDS} rounds (least to most)")
    for title, values in zip(FIGURES, zip(*rounds, strict=True), strict=True):
        print(f"  {title}: {np.median(values):.3f} ({min(values):.3f} to {max(values):.3f})", flush=True)


def reading_model(shape: dict[str, int], scale: int) -> None:
    config = transformers.Qwen3Config(**shape, num_attention_heads=32, num_key_value_heads=8, head_dim=128)
    with torch.device(DEVICE):
        dtype = torch.bfloat16 if DEVICE == "cuda" else torch.float32
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype, attn_implementation="eager").eval()
    engine, vocabulary = TorchEngine(copy.deepcopy(model)), shape["vocab_size"]
    print(f"the start-up check: the tap is within {engine.tap_error:.1%} of eager attention")
    notes = partial(requests_of, 48 // scale, 1500 // scale, 500 // scale, False, vocabulary)
    compare("audit", engine, notes, partial(audit_eagerly, model))
    dialogues = partial(requests_of, 512 // scale, 200, 64 // scale, True, vocabulary)
    compare("generate", engine, dialogues, lambda one: generate_eagerly(model, [one], 1))


@torch.inference_mode()
def verifier(shape: dict[str, int], scale: int) -> None:
    with torch.device(DEVICE):
        dtype = torch.float16 if DEVICE == "cuda" else torch.float32
        config = transformers.DebertaV2Config(**DEBERTA_V3 | shape)
        model = transformers.AutoModelForSequenceClassification.from_config(config, dtype=dtype).eval()
        batches = [torch.randint(config.vocab_size, (GPU_BATCH_TOKENS // n // scale, n)) for n in range(280, 380, 11)]
    for name, logits in (("stock", model), ("ours", LeanDeberta(copy.deepcopy(model), 512))):
        seconds = [timed(partial(logits, ids, torch.ones_like(ids)))[0] for ids in batches][2:]
        print(
            f"the verifier, {name}: {sum(map(len, batches[2:])) / sum(seconds):,.0f} pairs of about 340 tokens a second"
        )


if __name__ == "__main__":
    print(torch.cuda.get_device_name() if DEVICE == "cuda" else "CPU", "torch", torch.__version__)
    verifier(TINY, 16) if "--tiny" in sys.argv else verifier(DEBERTA_LARGE, 1)
    reading_model(TINY, 16) if "--tiny" in sys.argv else reading_model(QWEN3_8B, 1)
