"""Vision-language models in real vLLM against the torch engine."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.vllm.test_engine import ON_CPU  # it imports the shim before the rest of vLLM

# isort: split
from clintrace_batch.documents.inputs.records import Document
from clintrace_batch.models.contract import channel_weights
from clintrace_batch.models.vllm import options
from clintrace_batch.pipeline.identity import worker_spec
from clintrace_batch.settings import Settings
from clintrace_batch.tracing.tracer import Tracer
from tests.vision_models import save_noise, save_tiny_tiled_model, save_tiny_vision_model


@pytest.mark.parametrize("kind", ["tiled", "qwen2_5_vl", "qwen3_vl"])
def test_images_give_the_same_mass(tmp_path, monkeypatch, kind):
    model = save_tiny_tiled_model(tmp_path) if kind == "tiled" else save_tiny_vision_model(tmp_path, kind)
    monkeypatch.setattr(options, "device_options", lambda _: ON_CPU | {"skip_mm_profiling": True})
    sizes = (600, 200, 0), (56, 112, 1), (600, 200, 2)
    a, b, c = ((tmp_path / save_noise(tmp_path / "image.png", *size)).read_bytes() for size in sizes)
    documents = [
        Document("", "", "", "No pain. <image> Left knee.<image>", None, "No pain.", "{}", images, None, str(at))
        for at, images in enumerate([(a, b), (c, b)])
    ]
    plain, served = (
        Tracer(worker_spec(Settings(model=model, dtype="float32", engine=engine, max_new_tokens=3), None, {}).trace)
        for engine in ("torch", "vllm")
    )
    requests = [one.request for one in plain.prepare(documents)[0]]
    requests.append(replace(requests[0], response=None))
    weights = channel_weights({}, plain.engine.layers, plain.engine.heads)
    expected = {trace.index: trace for trace in plain.engine.run(requests, weights, False)}
    with closing(served.engine):
        found = list(served.engine.run(requests, weights, False))
    assert len(found) == 3 and not np.allclose(expected[0].mass, expected[1].mass, atol=1e-5)
    for trace in found:
        assert trace.tokens == expected[trace.index].tokens
        np.testing.assert_allclose(trace.mass, expected[trace.index].mass, atol=1e-5, rtol=0)
