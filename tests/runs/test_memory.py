"""A worker's models: when memory runs out, when an engine stops, and which thread they run on."""

import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import polars as pl
import pytest
import ray.exceptions
import torch

import clintrace_batch as api
from clintrace_batch.documents.inputs.records import Document
from clintrace_batch.models import hardware
from clintrace_batch.models.contract import EngineStopped, Hardware
from clintrace_batch.models.torch_engine.engine import CPU_PASS_TOKENS, TorchEngine
from clintrace_batch.pipeline import in_process
from clintrace_batch.pipeline.cluster.actor import Actor
from clintrace_batch.pipeline.cluster.pool import Member, RayPool
from clintrace_batch.pipeline.identity import worker_spec
from clintrace_batch.pipeline.job import TraceJob
from clintrace_batch.settings import Settings
from clintrace_batch.tracing.contract import Recording
from tests.documents import assert_same_tables, notes


def before_each_run(monkeypatch, look):
    real = TorchEngine.run

    def run(engine, requests, *arguments):
        look(engine, requests)
        return real(engine, requests, *arguments)

    monkeypatch.setattr(TorchEngine, "run", run)


@pytest.mark.parametrize("most_tokens", [256, CPU_PASS_TOKENS])
def test_a_document_that_never_fits_is_rejected_and_the_rest_get_the_largest_batch(go, monkeypatch, most_tokens):
    rows, sizes = notes(6), []
    expected = go(rows[1:], "expected").path
    rows[0]["source"] *= 8

    def look(engine, requests):
        if len(requests[0].prompt) > 12:  # not the start-up check
            if engine.pass_tokens > most_tokens or any(len(request.prompt) > 300 for request in requests):
                raise RuntimeError("CUDA out of memory")
            sizes.append(engine.pass_tokens)

    before_each_run(monkeypatch, look)
    result = go(rows, "run")
    assert result.table("rejected").select(pl.col("reason").str.contains("memory")).collect().item()
    assert_same_tables(result.path, expected, but=["rejected"])
    assert set(sizes) == {most_tokens}


def test_an_actor_whose_engine_stops_is_given_up_and_the_job_goes_on():
    def get(task):
        raise ray.exceptions.RayTaskError("call", "", EngineStopped("vLLM failed."))

    pool = RayPool(Settings(), None)
    pool._ray = SimpleNamespace(get=get, exceptions=ray.exceptions)
    assert pool._outcome(Member(None, None, shards={"task": None}), "task") == (False, None)


def test_an_actor_loads_and_runs_its_models_on_one_thread(tiny, tmp_path, monkeypatch):
    threads = []
    before_each_run(monkeypatch, lambda *_: threads.append(threading.get_ident()))
    actor = Actor({})
    actor.load(worker_spec(Settings(model=tiny, dtype="float32"), None, {}), None, None)
    documents = [Document("a", "", "", "No pain.", None, "No pain.", "{}")]
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda name: actor.run(TraceJob(Recording({})), documents, tmp_path / name), "abcd"))
    assert [one.documents for one in results] == [1] * 4
    assert len(threads) > 4 and len(set(threads)) == 1


def test_overlapping_shards_as_on_a_gpu_give_the_same(go, monkeypatch):
    expected, threads = go(notes(10), "expected").path, set()
    before_each_run(monkeypatch, lambda *_: threads.add(threading.current_thread().name))
    monkeypatch.setattr(in_process.InProcess, "hardware", lambda _: Hardware(1, "float32"))
    assert_same_tables(go(notes(10), "run").path, expected)
    assert threads == {"models_0"}


def test_a_gpu_that_cannot_be_used_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(hardware, "DRIVER", tmp_path)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.version, "cuda", "13.0")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    assert "too old" in hardware.local_hardware().notice
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert hardware.local_hardware().notice is None


def test_what_a_gpu_lacks_is_refused_before_a_model_is_loaded(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "Tesla T4")
    monkeypatch.setattr(hardware, "_has_bfloat16", lambda: False)
    with pytest.raises(api.UsageError, match="T4 has no bfloat16"):
        hardware.check_device("bfloat16")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(api.UsageError, match="C compiler"):
        hardware.check_device("float16")


def test_no_kernel_is_fetched_for_a_model(go, monkeypatch):
    import transformers

    asked = []
    monkeypatch.setattr(transformers.PreTrainedModel, "set_use_kernels", lambda _, wanted, *__: asked.append(wanted))
    go(notes(1), "run")
    assert asked == [False]
