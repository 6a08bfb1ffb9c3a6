"""The torch engine against eager attention, on tiny random models. It runs on a GPU where there is one."""

import copy

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from clintrace_batch.errors import ClinTraceError, UsageError
from clintrace_batch.models.contract import Request
from clintrace_batch.models.cpu.int8 import has_int8
from clintrace_batch.models.hardware import share_gpu
from clintrace_batch.models.torch_engine import decode, prefill
from clintrace_batch.models.torch_engine.engine import TorchEngine
from kernels.attention_tap import Tap, products
from tests.models import eager_rows, tiny_model

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
STOPS = range(2, 9)
MIXED = {"layer_types": ["sliding_attention", "full_attention", "sliding_attention"], "sliding_window": 9}
MODELS = {
    "llama": {},
    "qwen2": MIXED | {"use_sliding_window": True},
    "qwen3": {},
    "qwen3_moe": {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 32},
    "mistral": {"sliding_window": 11},
    "gemma": {},
    "gemma2": MIXED | {"attn_logit_softcapping": 2.0, "query_pre_attn_scalar": 9},
    "gemma3_text": MIXED,
}


def requests(generate):
    """Unlike lengths, a shared template, a shared source, and a prompt that is the start of another."""
    draw = np.random.default_rng(0)
    prompts = [[1, 5, 7, *draw.integers(9, 97, length).tolist()] for length in (1, 30, 28, 27, 150, 33)]
    prompts += [prompts[1], prompts[1], prompts[4][:40], [11]]
    return [
        Request(
            prompt,
            None if generate else draw.integers(9, 97, (1, 7, 70)[at % 3]).tolist(),
            np.where(np.arange(len(prompt)) < 2, -1, np.arange(len(prompt)) // 6),
            len(prompt) // 6 + 1,
            max_new_tokens=20,
        )
        for at, prompt in enumerate(prompts)
    ]


def check(model, engine, batch):
    weights = np.random.default_rng(1).random((2, engine.layers, engine.heads)).astype(np.float32) / 12
    traces = list(engine.run(batch, weights, True))
    assert sorted(trace.index for trace in traces) == list(range(len(batch)))
    for trace in traces:
        request, count = batch[trace.index], len(trace.tokens)
        on_units, on_response, logits = eager_rows(model, request, [*trace.tokens, 0])
        if request.response is None:
            assert logits[:count].argmax(-1).tolist() == trace.tokens
            assert trace.truncated == (count == 20)
            assert trace.truncated or logits[count].argmax().item() in STOPS
        stats = np.stack((on_units.sum(-1), on_response, on_units.max(-1)), -1)
        np.testing.assert_allclose(trace.mass, np.einsum("clh,tlhu->ctu", weights, on_units[:count]), atol=1e-5)
        np.testing.assert_allclose(trace.head_stats, stats[:count], atol=3e-5)
        np.testing.assert_allclose(trace.logprobs, logits.log_softmax(-1)[range(count), trace.tokens], atol=1e-4)
    return traces


@pytest.mark.parametrize("generate", [False, True])
@pytest.mark.parametrize("kind", MODELS)
def test_matches_eager_attention(kind, generate):
    model = tiny_model(kind, **MODELS[kind]).to(DEVICE)
    check(model, TorchEngine(copy.deepcopy(model), STOPS), requests(generate))


@pytest.mark.parametrize("generate", [False, True])
def test_every_batch_size_gives_the_same(generate):
    model = tiny_model().to(DEVICE)
    engine = TorchEngine(copy.deepcopy(model), STOPS)
    halvings = 0
    while engine.shrink_batch(halvings := halvings + 1):
        traces = check(model, engine, requests(generate))
    assert engine.decode_rows == 1
    assert not generate or {trace.truncated for trace in traces} == {True, False}


def test_a_cpu_without_fast_products_gives_the_same(monkeypatch):
    monkeypatch.setattr(products, "_onednn_is_exact", lambda: False)
    model = tiny_model().to(DEVICE)
    check(model, TorchEngine(copy.deepcopy(model), STOPS), requests(True) + requests(False))


@pytest.mark.parametrize("kind", ["qwen3", "gemma2"])
def test_the_gpu_path_gives_the_same(kind, monkeypatch):
    """Without a GPU its kernels run in Triton's interpreter."""
    pytest.importorskip("triton")
    from clintrace_batch.models.cuda import steps
    from clintrace_batch.models.cuda.slots import SlotCache
    from clintrace_batch.models.fusions import fuse

    model = tiny_model(kind, **MODELS[kind]).to(DEVICE)
    engine = TorchEngine(copy.deepcopy(model), STOPS)
    if DEVICE == "cpu":
        monkeypatch.setattr(prefill, "_runner", lambda *arguments: SlotCache(*arguments).run)
        fuse(engine.model.model.get_decoder(), steps)
    layer = engine.model.model.model.layers[0]
    is_fused = ["forward" in vars(one) for one in (layer.input_layernorm, layer.self_attn, layer.mlp)]
    assert is_fused == [True, True, kind == "qwen3"]  # Gemma's gate is no SiLU
    engine.pass_tokens = 48
    batch = requests(False)
    check(model, engine, [batch[1], batch[6], batch[7], batch[9], *requests(True)[1:2] * (kind == "qwen3")])


@pytest.mark.parametrize("is_decoding", [False, True])
def test_a_wrong_tap_is_caught_at_start(is_decoding, monkeypatch):
    class WrongTap(Tap):
        def result(self, index):
            mass, stats = super().result(index)
            return np.roll(mass, 1, -1), stats

    module = "torch_engine.decode" if is_decoding else "cuda.slots" if DEVICE == "cuda" else "torch_engine.contiguous"
    monkeypatch.setattr(f"clintrace_batch.models.{module}.Tap", WrongTap)
    with pytest.raises(ClinTraceError, match="start-up check"):
        TorchEngine(tiny_model().to(DEVICE))


def test_the_tap_adds_no_operation_to_a_layer_of_a_decode_step():
    class Counter(TorchDispatchMode):
        operations = 0

        def __torch_dispatch__(self, operation, types, arguments=(), options=None):
            self.operations += 1
            return operation(*arguments, **options or {})

    @torch.inference_mode()
    def operations(model, tapped):
        cohort = decode.Cohort(model, {0: requests(True)[1]}, tapped)
        cohort.fill(prefill.Prefill(model, 64, 64))
        with Counter() as counter:
            decode._decode_step(model, [cohort], False, frozenset())
        return counter.operations

    models = (TorchEngine(tiny_model(num_hidden_layers=layers).to(DEVICE)).model for layers in (2, 6))
    shallow, deep = (operations(model, True) - operations(model, False) for model in models)
    assert 0 < shallow == deep


def test_no_token_is_computed_twice_or_as_padding():
    engine = TorchEngine(tiny_model().to(DEVICE))
    fed = []
    engine.model.model.get_input_embeddings().register_forward_hook(lambda _, ids, out: fed.append(ids[0].numel()))
    prompt = list(range(10, 90))
    batch = [Request(prompt, [first, 4, 5], np.zeros(80, int), 1) for first in (1, 2, 3)]
    list(engine.run(batch, np.ones((1, 3, 4), np.float32), False))
    assert sum(fed) == 79 + 3 * 3


@pytest.mark.parametrize("kind", ["llama", "qwen3", "gemma3_text"])
@pytest.mark.parametrize("generates", [False, True])
@pytest.mark.parametrize("in_int8", sorted({False, has_int8()}))
def test_reduced_precision_stays_close(generates, kind, in_int8):
    model = tiny_model(kind, **MODELS[kind], initializer_range=0.05).to("cpu" if in_int8 else DEVICE)
    batch = requests(generates)
    engine = TorchEngine(copy.deepcopy(model).to(torch.bfloat16), in_int8=in_int8)
    for trace in engine.run(batch, np.full((1, 3, 4), 1 / 12, np.float32), False):
        expected = eager_rows(model, batch[trace.index], trace.tokens)[0].mean((1, 2))
        np.testing.assert_allclose(trace.mass[0], expected, atol=5e-3)


LONGROPE = {
    "rope_type": "longrope",
    "short_factor": [1.0] * 8,
    "long_factor": [2.0] * 8,
    "rope_theta": 1e4,
    "factor": 2.0,
}


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        ("gpt_oss", {"num_local_experts": 2, "num_experts_per_tok": 1}, "attention sinks"),
        ("bloom", {}, "attention interface"),
        ("lfm2", {"layer_types": ["conv", "full_attention", "conv"]}, "conv layers"),
        ("gemma3_text", {"use_bidirectional_attention": True}, "bidirectional"),
        ("llama", {"rope_parameters": LONGROPE | {"original_max_position_embeddings": 512}}, "longrope"),
        ("llama", {"sliding_window": 8}, "sliding window"),
    ],
)
def test_other_attention_is_refused_by_name(kind, changes, cause):
    with pytest.raises(UsageError, match=cause):
        TorchEngine(tiny_model(kind, **changes))


def test_a_layer_that_mixes_tokens_by_itself_is_caught_at_start():
    model = tiny_model()
    model.model.layers[1].mlp.register_forward_hook(lambda _, inputs, output: output.cumsum(1))
    with pytest.raises(UsageError, match="differs from eager"):
        TorchEngine(model)


@pytest.mark.skipif(DEVICE != "cuda", reason="needs a GPU")
def test_an_engine_that_shares_a_gpu_plans_within_its_part():
    part = torch.cuda.mem_get_info()[1] // 4
    share_gpu(4)
    try:
        assert part // 4 < TorchEngine(tiny_model().to(DEVICE)).cache_bytes < part
        with pytest.raises(torch.OutOfMemoryError):
            torch.empty(part, dtype=torch.uint8, device=DEVICE)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
