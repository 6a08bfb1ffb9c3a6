"""Rates and their 95% intervals from a stratified sample.

The interval is the score interval for a weighted sum of proportions, which is Wilson's where there is one stratum.
It takes the variance at the rate under test and not at the rate observed, so a large stratum in which no error was
seen still widens it. Each stratum's size is corrected for the finite population and for clustering by source.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

Z = 1.959963984540054


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def times(self, factor: float) -> Estimate:
        return Estimate(self.value * factor, self.low * factor, self.high * factor)

    def to_dict(self) -> dict[str, Any]:
        return {"value": self.value, "interval": [self.low, self.high]}


@dataclass(frozen=True)
class Labelled:
    """One entry per labelled item. `weight` is how many it stands for, and `document` numbers its source."""

    stratum: np.ndarray
    weight: np.ndarray
    document: np.ndarray
    wrong: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> Labelled:
        return Labelled(self.stratum[rows], self.weight[rows], self.document[rows], self.wrong[rows])


def error_rate(sample: Labelled) -> Estimate:
    stratum = np.unique(sample.stratum, return_inverse=True)[1]
    sizes = np.bincount(stratum, sample.weight)
    rates, shares = np.bincount(stratum, sample.weight * sample.wrong) / sizes, sizes / sizes.sum()
    residuals = _leverage(sample) * (sample.wrong - rates[stratum])
    inverse_counts = np.bincount(stratum, _leverage(sample) ** 2) / sizes**2
    is_open = inverse_counts > 1e-12
    freedom = 1 - (len(sizes) - 1) / len(stratum)  # each further stratum's own rate takes up one label
    effective = freedom / inverse_counts[is_open] / _clustering(residuals, sample.document)
    below, above = (_score_margin(rates[is_open], shares[is_open], effective, side) for side in (1, -1))
    value = float(np.average(sample.wrong, weights=sample.weight))
    return Estimate(value, max(value - below, 0.0), min(value + above, 1.0))


def group_rate(sample: Labelled, members: np.ndarray) -> Estimate:
    """The rate in a group. How the group divides among the strata is estimated too, which widens the interval."""
    within, stratum = error_rate(sample[members]), np.unique(sample.stratum, return_inverse=True)[1]
    weight = sample.weight * members
    sizes = np.bincount(stratum, weight)
    rates = np.bincount(stratum, weight * sample.wrong) / sizes.clip(1e-12)
    gaps = members * (rates[stratum] - within.value)
    centred = gaps - (np.bincount(stratum, sample.weight * gaps) / np.bincount(stratum, sample.weight))[stratum]
    between = Z * np.linalg.norm(_leverage(sample) * centred) / weight.sum()
    below, above = (float(np.hypot(edge - within.value, between)) for edge in (within.low, within.high))
    return Estimate(within.value, max(within.value - below, 0.0), min(within.value + above, 1.0))


def bracketed(
    estimate: Callable[[Labelled], Estimate | None], sample: Labelled, lowest: np.ndarray, highest: np.ndarray
) -> Estimate | None:
    """Where labels are in doubt, the interval reaches from that of the `lowest` labels to that of the `highest`."""
    likely = estimate(sample)
    if likely is None or np.array_equal(lowest, highest):
        return likely
    low, high = (estimate(replace(sample, wrong=wrong)) or Estimate(0, 0.0, 1.0) for wrong in (lowest, highest))
    return Estimate(likely.value, min(low.low, likely.low), max(high.high, likely.high))


def precision(sample: Labelled, flagged: np.ndarray) -> Estimate | None:
    """The share of flagged claims that are wrong."""
    return error_rate(sample[flagged]) if flagged.any() else None


def recall(sample: Labelled, flagged: np.ndarray) -> Estimate | None:
    """The share of wrong claims that are flagged. The interval holds each r for which (1 - r) caught = r missed."""
    if not sample.wrong.any():
        return None
    caught, missed = (
        error_rate(sample[rows]).times(sample.weight[rows].sum()) if rows.any() else Estimate(0, 0, 0)
        for rows in (flagged, ~flagged)
    )
    value = float(caught.value / (caught.value + missed.value))

    def edge(outside: float) -> float:
        inside = value
        for _ in range(20):
            share = (inside + outside) / 2
            gap = difference(caught.times(1 - share), missed.times(share))
            inside, outside = (share, outside) if gap.low <= 0 <= gap.high else (inside, share)
        return outside

    return Estimate(value, edge(0.0), edge(1.0))


def difference(first: Estimate, second: Estimate, correlation: float = 0) -> Estimate:
    """first - second, with the interval recovered from theirs (Newcombe's method)."""

    def margin(a: float, b: float) -> float:
        return float(max(a * a + b * b - 2 * correlation * a * b, 0) ** 0.5)

    value = first.value - second.value
    below = margin(first.value - first.low, second.high - second.value)
    above = margin(first.high - first.value, second.value - second.low)
    return Estimate(value, value - below, value + above)


def _leverage(sample: Labelled) -> np.ndarray:
    """Each weight, corrected for the finite population. Within a stratum, weights differ where nights are pooled."""
    return np.sqrt((sample.weight * (sample.weight - 1)).clip(0))


def _clustering(residuals: np.ndarray, document: np.ndarray) -> float:
    """The variance with whole sources as the units, over that with items as the units. Never below 1."""
    totals = np.bincount(np.unique(document, return_inverse=True)[1], residuals)
    independent = residuals @ residuals
    return max(float(totals @ totals / independent), 1.0) if independent else 1.0


def _score_margin(rates: np.ndarray, shares: np.ndarray, counts: np.ndarray, side: int) -> float:
    """How far the rate can move down (side 1) or up (side -1) until the score test rejects it.

    For a Lagrange multiplier m, the likeliest rates p solve counts (rates - p) = m shares p (1 - p), and the test
    statistic is m times the margin. It grows with m, so bisection finds where it reaches Z².
    """
    low, high, margin = 1e-3, 1e15, 0.0
    for _ in range(40):
        multiplier = (low * high) ** 0.5
        pull = side * multiplier * shares / counts
        likeliest = (1 + pull - np.sqrt(((1 + pull) ** 2 - 4 * pull * rates).clip(0))) / (2 * pull)
        margin = float(side * shares @ (rates - likeliest))
        low, high = (multiplier, high) if multiplier * margin < Z**2 else (low, multiplier)
    return margin if margin > 1e-12 else 0.0
