"""Real vLLM on a CPU against the torch engine, in float32. Counters prove that each condition took place.

Run with -s to see the largest differences.
"""

import json
import logging
from contextlib import closing, contextmanager
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from tests.vllm import shim  # before the rest of vLLM

# isort: split
import clintrace_batch
from clintrace_batch.errors import ClinTraceError, UsageError
from clintrace_batch.models import loading
from clintrace_batch.models.contract import EnginePlan, EngineStopped, Request, channel_weights
from clintrace_batch.models.hub import ModelFiles
from clintrace_batch.models.torch_engine.engine import TorchEngine
from clintrace_batch.models.vllm import engine as vllm_engine
from clintrace_batch.models.vllm import options
from clintrace_batch.models.vllm.recorder import Recorder
from tests.models import SHAPE, save_tiny_model, tiny_model, write_jsonl

CONTEXT, PAGE, PAGES, STEP_TOKENS = 192, 16, 20, 64
ON_CPU = {
    "worker_cls": "tests.vllm.shim.CpuTapWorker",
    "compilation_config": {"custom_ops": ["none"]},
    "kernel_config": {"enable_jit_warmup": False},
    "enforce_eager": True,
    "kv_cache_memory_bytes": 16 << 20,
    "block_size": PAGE,
    "max_num_batched_tokens": STEP_TOKENS,
    "max_num_seqs": 8,
    "async_scheduling": True,
}
WEIGHTS = channel_weights({"cite": [(0, 3), (2, 0), (2, 2)]}, SHAPE["num_hidden_layers"], SHAPE["num_attention_heads"])


def start(folder, model, tensor_parallel=1, **changes):
    model.save_pretrained(folder)
    plan = EnginePlan(ModelFiles("", folder, "", None), "float32", tensor_parallel=tensor_parallel)
    arguments = options.model_options(plan) | ON_CPU | changes
    return vllm_engine.VllmEngine(arguments, [], lambda text: [sum(word.encode()) % 97 for word in text.split()])


class Pair:
    """Both engines on one tiny model, with a KV cache that a few requests fill."""

    def __init__(self, folder, kind, model_changes=None, **changes):
        model = tiny_model(kind, max_position_embeddings=CONTEXT, **model_changes or {})
        self.vllm = start(folder, model, num_gpu_blocks_override=PAGES, **changes)
        self.torch = TorchEngine(model)

    def close(self):
        self.vllm.close()

    def compare(self, condition, requests, logprobs=True, weights=WEIGHTS):
        """vLLM's traces in order, and what it counted meanwhile."""
        before = self.vllm.counts()
        found = sorted(self.vllm.run(requests, weights, logprobs), key=lambda trace: trace.index)
        counts = self.vllm.counts() - before
        expected = sorted(self.torch.run(requests, weights, logprobs), key=lambda trace: trace.index)
        assert [trace.index for trace in found] == list(range(len(requests)))
        largest = dict.fromkeys(["mass", "head_stats", *["logprobs"] * logprobs], 0.0)
        for ours, theirs in zip(found, expected, strict=True):
            assert (ours.tokens, ours.truncated) == (theirs.tokens, theirs.truncated)
            assert (ours.logprobs is not None) == logprobs
            assert (ours.mass.argmax(-1) == theirs.mass.argmax(-1)).all()
            for name in largest:
                left, right = getattr(ours, name), getattr(theirs, name)
                assert (left.shape, left.dtype) == (right.shape, right.dtype)
                largest[name] = np.abs(left - right).max(initial=largest[name])
        print(f"\n{condition}:", *(f"{name} {value:.1e}" for name, value in largest.items()), dict(counts))
        assert largest["mass"] < 1e-5 and largest["head_stats"] < 5e-5 and largest.get("logprobs", 0) < 1e-4
        return found, counts


def document(seed, prompt, audit=0, generate=0):
    random = np.random.default_rng(seed)
    unit_of_token = np.concatenate(([-1], np.sort(random.integers(4, size=prompt - 3)), [-1, -1]))
    tokens = random.integers(3, SHAPE["vocab_size"], size=prompt + audit).tolist()
    return Request(tokens[:prompt], tokens[prompt:] if audit else None, unit_of_token, 4, generate)


@contextmanager
def stopping_at(pair, *tokens):
    pair.vllm.stop_tokens = pair.torch.stop_tokens = frozenset(tokens)
    yield
    pair.vllm.stop_tokens = pair.torch.stop_tokens = frozenset()


def crowd(seed):
    """Six requests that start within the cache and outgrow it."""
    return [document(seed + index, 42 + index, generate=24) for index in range(6)]


@pytest.fixture(scope="class")
def pair(tmp_path_factory):
    with closing(Pair(tmp_path_factory.mktemp("qwen3"), "qwen3")) as pair:
        assert pair.vllm._vllm.vllm_config.scheduler_config.async_scheduling
        yield pair


@pytest.mark.xdist_group("one engine")
class TestAsyncScheduling:
    """These share one engine, which the last of them breaks."""

    def test_dimensions(self, pair):
        assert (pair.vllm.layers, pair.vllm.heads, pair.vllm.context) == (3, 4, CONTEXT)

    def test_decoding_is_tapped_once(self, pair):
        _, counts = pair.compare("deferred decoding", [document(0, 20, generate=12)])
        assert counts["steps"] >= 12 and (counts["taps"], counts["fetches"], counts["tapped_rows"]) == (1, 1, 12)

    def test_continuous_batching(self, pair):
        requests = [document(10 + i, 8 + 3 * i, audit=i % 3 == 0 and 1 + i, generate=2 + i % 5) for i in range(12)]
        _, counts = pair.compare("continuous batching", requests)
        assert counts["mixed_steps"] >= 2

    def test_chunked_prefill_up_to_the_whole_context(self, pair):
        requests = [document(30, 50, audit=CONTEXT - 50), document(31, CONTEXT - 3, generate=3)]
        _, counts = pair.compare("chunked prefill", requests)
        assert counts["partial_prefills"] >= 4 and counts["full_buffers"] >= 2

    @pytest.mark.parametrize(("logprobs", "prompt"), [(True, 64), (False, 65)])
    def test_a_prefix_hit_stops_before_the_first_row(self, pair, logprobs, prompt):
        first = document(40 + prompt, prompt, audit=40)
        others = first, replace(first, response=first.response[:1]), replace(first, response=None, max_new_tokens=3)
        _, counts = pair.compare("prefix hits", [first, *others], logprobs)
        assert counts["cached_tokens"] == len(others) * ((prompt - 1) // PAGE * PAGE)

    def test_preemption(self, pair):
        _, counts = pair.compare("preemption", crowd(50))
        assert counts["preemptions"] >= 1 and counts["tapped_rows"] == 6 * 24

    def test_preemption_of_an_audit(self, pair):
        """Decoding requests grow into the pages that a long audit needs for its later chunks."""
        requests = [document(60 + index, 45, generate=8) for index in range(3)] + [document(63, 20, audit=140)]
        for rank, request in enumerate(requests):
            request.prompt[0] = 3 + rank
        _, counts = pair.compare("preempted audit", requests)
        assert counts["preemptions"] >= 1 and counts["computed_tokens"] > 3 * (45 + 7) + 159

    def test_eos_has_no_row(self, pair):
        requests = [document(70 + index, 20, generate=8) for index in range(3)]
        free = sorted(pair.torch.run(requests, WEIGHTS, False), key=lambda trace: trace.index)
        with stopping_at(pair, free[0].tokens[0], free[1].tokens[4]):
            traces, counts = pair.compare("EOS", requests)
        assert traces[0].tokens == [] and 0 < len(traces[1].tokens) <= 4 and not traces[1].truncated
        stopped = sum(not trace.truncated for trace in traces)
        # Each stop has a row of its own; only a step scheduled ahead of its result can add more.
        assert counts["tapped_rows"] > sum(len(trace.tokens) for trace in traces) + stopped

    def test_one_channel_per_head(self, pair):
        pair.compare("each head", [document(80, 30, audit=9)], False, np.eye(12, dtype=np.float32).reshape(12, 3, 4))

    @pytest.mark.parametrize("closed", [True, False])
    def test_an_abandoned_run(self, pair, monkeypatch, closed):
        monkeypatch.setattr(vllm_engine, "TAKE_TOGETHER", 1)
        abandoned = pair.vllm.run([document(90, 9, audit=2), document(91, 30, generate=99)], WEIGHTS, True)
        assert next(abandoned).index == 0 and pair.vllm._vllm.has_unfinished_requests()
        if closed:
            abandoned.close()
        pair.compare("after an abandoned run", [document(91, 30, generate=3), document(92, 30, audit=5)])
        assert not pair.vllm._vllm.has_unfinished_requests()
        with pytest.raises(StopIteration if closed else ClinTraceError):
            next(abandoned)

    def test_halving(self, pair, monkeypatch):
        monkeypatch.setattr(pair.vllm, "max_in_flight", 2)
        assert pair.vllm.shrink_batch(9) and not pair.vllm.shrink_batch(10)
        _, counts = pair.compare("one at a time", [document(100 + index, 10, generate=2) for index in range(3)])
        assert counts["taps"] == 3 and not counts["mixed_steps"]

    def test_rows_lost_to_a_prefix_hit_fail_loudly(self, pair, monkeypatch):
        request = document(110, 20, audit=40)
        pair.compare("audit", [request])
        unbounded = vllm_engine.SamplingParams(max_tokens=1, temperature=0, detokenize=False)
        monkeypatch.setattr(vllm_engine, "_translate", lambda one, *_: (one.prompt + one.response[:-1], unbounded))
        with pytest.raises(ClinTraceError, match=r"0 attention rows .* 40 tokens"):
            list(pair.vllm.run([request], WEIGHTS, False))

    def test_a_failed_step_is_the_last_and_quotes_nothing(self, pair, monkeypatch, caplog):
        def fail(_, step):
            raise RuntimeError(f"cannot run {step.scheduled_new_reqs}")

        monkeypatch.setattr(shim.CpuTapWorker, "_follow", fail)
        monkeypatch.setattr(logging.getLogger("vllm"), "propagate", True)
        request = replace(document(120, 9), prompt=[77] * 9, response=[77] * 9)
        with pytest.raises(EngineStopped, match="vLLM failed with RuntimeError") as failure:
            list(pair.vllm.run([request], WEIGHTS, True))
        assert "77" not in str(failure.value) + "".join(caplog.messages)
        with pytest.raises(EngineStopped, match="has stopped"):
            list(pair.vllm.run([request], WEIGHTS, True))


def test_soft_caps_and_windows_with_synchronous_scheduling(tmp_path):
    model = {"sliding_window": 24, "attn_logit_softcapping": 2.0, "query_pre_attn_scalar": 9}
    with closing(Pair(tmp_path, "gemma2", model, async_scheduling=False)) as pair:
        _, counts = pair.compare("Gemma 2, synchronous", [*crowd(0), document(9, 40, audit=30)])
    assert counts["preemptions"] >= 1


def test_a_cache_that_drops_old_pages(tmp_path):
    """Together these need more pages than there are, so pages left behind by a window are reused at once."""
    requests = [document(index, 76, generate=10) for index in range(5)]
    with closing(Pair(tmp_path, "mistral", {"sliding_window": 18})) as pair:
        _, counts = pair.compare("every layer windowed", requests)
    assert counts["taps"] >= 10


def test_tensor_parallelism(tmp_path):
    first = document(0, 40, audit=30)
    with closing(Pair(tmp_path, "llama", tensor_parallel=2)) as pair:
        assert len(pair.vllm._call("tap_counts")) == 2
        _, counts = pair.compare("tensor parallelism", [first, first, document(1, 70, generate=5)])
    assert counts["cached_tokens"] and counts["partial_prefills"]


def test_the_start_up_check_catches_decode_steps_that_copy_no_queries(tmp_path, monkeypatch):
    """That is what a CUDA graph captured without the copy would do."""
    record = Recorder.record
    monkeypatch.setattr(Recorder, "record", lambda self, layer, rows: len(rows) > 1 and record(self, layer, rows))
    with pytest.raises(ClinTraceError, match="failed its start-up check"):
        start(tmp_path, tiny_model())


def test_the_start_up_check_catches_another_score_formula(tmp_path, monkeypatch):
    forward = shim.PlainAttention.forward

    def sharper(self, layer, query, *arguments, **others):
        return forward(self, layer, query * 2, *arguments, **others)

    monkeypatch.setattr(shim.PlainAttention, "forward", sharper)
    with pytest.raises(UsageError, match="differs from softmax attention"):
        start(tmp_path, tiny_model())


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"kv_cache_dtype": "fp8"}, "a KV cache in fp8"),
        ({"pipeline_parallel_size": 2, "distributed_executor_backend": "mp"}, "pipeline parallelism"),
        ({"enable_lora": True}, "LoRA"),
    ],
)
def test_settings_are_refused_by_name(tmp_path, changes, name):
    with pytest.raises(UsageError, match=name):
        start(tmp_path, tiny_model(), **changes)


def test_an_unknown_back_end_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(shim.CpuTapWorker, "backends", frozenset())
    with pytest.raises(UsageError, match="the attention back end CPU_ATTN"):
        start(tmp_path, tiny_model())


@pytest.mark.parametrize("generate", [False, True])
def test_a_run_gives_the_same_tables(tmp_path, monkeypatch, generate):
    model = tmp_path / "model"
    save_tiny_model(model)
    eager_to_sample = {"do_sample": True, "temperature": 5.0, "repetition_penalty": 9.0, "eos_token_id": [2, 7]}
    (model / "generation_config.json").write_text(json.dumps(eager_to_sample))
    source = "The patient has left knee pain. No fever. Takes 5 mg daily."
    rows = [
        {"id": "a", "source": source, "response": "Left knee pain. Takes 5 mg."},
        {"id": "b", "source": source, "response": "The patient has fever."},
        {"id": "c", "source": "The doctor has no pain. Right knee.", "response": "No pain."},
    ]
    inputs = write_jsonl(tmp_path / "in.jsonl", [row | {"response": None} if generate else row for row in rows])
    started = []
    load = loading._load_vllm
    monkeypatch.setattr(loading, "_load_vllm", lambda *arguments: started.append(load(*arguments)) or started[-1])
    monkeypatch.setattr(options, "device_options", lambda _: ON_CPU | {"max_num_batched_tokens": 1024})
    settings = {"model": str(model), "generate": generate, "max_new_tokens": 6, "verify": False, "dtype": "float32"}
    settings["method"] = "clintrace" if generate else "calibrated"
    for engine in ("torch", "vllm"):
        clintrace_batch.run(inputs, tmp_path / engine, engine=engine, **settings)
    [engine] = started
    assert engine.counts()["cached_tokens"]
    engine.close()
    for table in ("documents", "units", "attention", "sentences"):
        ours, theirs = (
            pl.read_parquet(tmp_path / engine / table / "**/*.parquet").sort("doc_id", maintain_order=True)
            for engine in ("vllm", "torch")
        )
        assert ours["doc_id"].n_unique() == len(rows)
        assert_frame_equal(ours, theirs, rel_tol=0, abs_tol=1e-5 if table == "attention" else 1e-3)


def test_nvidias_server_is_never_asked_for_kernels(monkeypatch):
    from vllm.utils import flashinfer

    asked = []
    monkeypatch.setattr(flashinfer.requests, "get", lambda *arguments, **_: asked.append(arguments))
    assert not flashinfer.supports_trtllm_attention() and not asked
