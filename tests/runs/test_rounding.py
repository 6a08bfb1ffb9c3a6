"""What a half-precision trace keeps of its mass."""

import numpy as np

from clintrace_batch.tracing.tables import rounded_rows


def test_rounding_is_within_a_step_and_changes_no_vote():
    mass = np.random.default_rng(0).random((2, 500, 40), np.float32) ** 3
    mass[0, 0], mass[0, 1] = 0, mass[0, 1] * 1e-20
    kept = rounded_rows(mass)
    assert kept.dtype == np.float32 and kept.min() == 0
    assert (kept.argmax(-1) == mass.argmax(-1)).all()
    assert (np.abs(kept - mass) <= mass.max(-1, keepdims=True) / 20).all()
