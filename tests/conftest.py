import os

import pytest
import torch
from hypothesis import settings

import clintrace_batch
from tests.models import save_default_method, save_tiny_model, write_jsonl

if not torch.cuda.is_available():
    os.environ.setdefault("TRITON_INTERPRET", "1")
if "PYTEST_XDIST_WORKER" in os.environ:  # workers that each take every core spend their time waiting for each other
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    torch.set_num_threads(1)
settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Profiles built by tests stay out of the user's cache; downloaded models stay where they are."""
    from huggingface_hub import constants

    os.environ.setdefault("HF_HOME", constants.HF_HOME)
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The folder of a tiny random model that reads 1,024 tokens."""
    return save_tiny_model(tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="session")
def default_method(tmp_path_factory):
    """Options for the default method on tiny models. The first run calibrates them, and the cache serves the rest."""
    return save_default_method(tmp_path_factory.mktemp("default"))


@pytest.fixture(params=["clintrace", "calibrated"])
def method(request, tiny):
    """Options for the paper's method, and for the default one."""
    models = request.getfixturevalue("default_method") if request.param == "calibrated" else {"model": tiny}
    return models | {"method": request.param, "threshold": 0.1}


@pytest.fixture
def go(tiny, tmp_path):
    """Runs rows into the folder `name`."""

    def go(rows, name="run", **options):
        defaults = {"model": tiny, "method": "clintrace", "threshold": 0.1, "shard_size": 3, "max_rejected": 1}
        return clintrace_batch.run(write_jsonl(tmp_path / f"{name}.jsonl", rows), tmp_path / name, **defaults | options)

    return go
