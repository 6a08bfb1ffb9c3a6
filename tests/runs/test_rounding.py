"""What a trace in reduced precision keeps of its mass."""

import numpy as np
import polars as pl
import pytest

from clintrace_batch.store.files import write_parquet
from clintrace_batch.tracing.tables import rounded_rows


def test_rounding_is_within_a_step_and_changes_no_vote():
    mass = np.random.default_rng(0).random((2, 500, 40), np.float32) ** 3
    mass[0, 0], mass[0, 1] = 0, mass[0, 1] * 1e-20
    kept = rounded_rows(mass)
    assert kept.dtype == np.float32 and kept.min() == 0
    assert (kept.argmax(-1) == mass.argmax(-1)).all()
    assert (np.abs(kept - mass) <= mass.max(-1, keepdims=True) / 20).all()


@pytest.mark.parametrize(("keep", "most_bytes"), [(rounded_rows, 1.3), (np.copy, 4)])
def test_mass_is_stored_without_loss_and_small(tmp_path, keep, most_bytes):
    mass = keep(np.random.default_rng(0).random((1, 500, 200), np.float32) ** 3)[0]
    frame = pl.DataFrame({"token": range(500), "mass": mass}).cast({"mass": pl.List(pl.Float32)})
    write_parquet(frame.to_arrow(), path := tmp_path / "part.parquet")
    assert pl.read_parquet(path).equals(frame) and path.stat().st_size < most_bytes * mass.size
