"""What a tap is asked to read: query rows, their keys, and the formula for their scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

HEAD_STATS = ("source", "response", "largest")
"""Per-head scalars: mass on all units, on the keys after the prompt, and on the largest unit."""

LOG2_E = 1.4426950408889634


@dataclass(frozen=True)
class ScoreFormula:
    """score = scale * q.k, then softcap * tanh(score / softcap). A row sees its last `window` keys."""

    scale: float
    window: int | None = None
    softcap: float | None = None


@dataclass(frozen=True, eq=False)
class Rows:
    """Consecutive query rows of one sequence. The row at position p sees keys 0..p."""

    first: int
    """Index of the first row in the query tensor."""
    count: int
    position: int
    """Position of the first row in its sequence: the last prompt token or later."""
    pages: Sequence[int] | np.ndarray
    """The sequence's pages in the key tensor, in order. A contiguous cache is one page."""
    unit_of_key: np.ndarray
    """[prompt tokens] unit of each key, or -1. Units come in order; one may be several runs of keys."""
    units: int

    def __post_init__(self) -> None:
        if self.position < len(self.unit_of_key) - 1:
            raise ValueError("tapped rows start at the last prompt token or later")
        owned = self.unit_of_key[self.unit_of_key >= 0]
        if self.units < 1 or (len(owned) and owned[-1] >= self.units) or (np.diff(owned) < 0).any():
            raise ValueError("unit_of_key must name units in order, each below `units`")

    def keys_by_unit(self) -> tuple[np.ndarray, np.ndarray]:
        """The keys that belong to a unit, and the index in that list at which each unit starts."""
        keys = np.flatnonzero(self.unit_of_key >= 0)
        return keys, np.searchsorted(self.unit_of_key[keys], np.arange(self.units))
