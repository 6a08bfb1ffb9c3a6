"""What `--dtype auto` means on a CPU with integer products alone, and what a run in int8 keeps."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from rich.console import Console

import clintrace_batch as api
from clintrace_batch.models import loading
from clintrace_batch.models.contract import Hardware
from clintrace_batch.models.cpu.int8 import has_int8
from clintrace_batch.pipeline.identity import with_dtype
from clintrace_batch.settings import Settings
from tests.documents import read

NOTES = Path("examples/notes.jsonl")


@pytest.mark.parametrize(
    ("options", "dtype"),
    [
        ({}, "int8"),
        ({"verify": False}, "int8"),
        ({"generate": True}, "float32"),
        ({"method": "clintrace"}, "float32"),
        ({"method": "multattn"}, "float32"),
        ({"dtype": "float32"}, "float32"),
        (None, "float32"),
    ],
)
def test_auto_is_int8_only_where_its_cost_was_measured(options, dtype, tiny):
    executor = SimpleNamespace(hardware=lambda: Hardware(0, "float32", "int8"))
    settings = Settings(model=str(tiny)) if options is None else Settings(**options)
    assert with_dtype(settings, executor, Console()).dtype == dtype


@pytest.mark.skipif(not has_int8(), reason="this CPU has no fast integer products")
def test_int8_scores_are_near_float32s_and_the_run_goes_on_without_int8(tmp_path, monkeypatch):
    def scores(name, inputs=NOTES, **options):
        run = api.run(inputs, tmp_path / name, verify=False, **options)
        return read(run.path, "sentences")["groundedness"].drop_nulls().to_numpy()

    exact, reduced = scores("exact", dtype="float32"), scores("reduced", dtype="int8")
    assert 0 < np.abs(exact - reduced).max() < 0.05

    (first := tmp_path / "first.jsonl").write_text(NOTES.read_text().splitlines()[1])  # its id sorts first
    count = len(alone := scores("moved", first, dtype="int8"))
    np.testing.assert_allclose(alone, reduced[:count], atol=1e-6)
    monkeypatch.setattr(loading, "has_int8", lambda: False)
    moved = scores("moved")
    assert (moved[:count] == alone).all()
    assert np.abs(moved - exact)[count:].max() < 0.01
