"""Flag rates and their changes, with 95% intervals that take a source and all its claims as one observation."""

from typing import Any

import numpy as np
import polars as pl

from .review.estimator import Estimate, difference

LEVELS = {
    "sentence": (pl.col("withheld"), pl.col("claims")),
    "document": (pl.col("withheld") > 0, pl.col("claims") > 0),
}
"""What each document adds to a rate's numerator and denominator."""


def flag_rates(rows: pl.DataFrame) -> dict[str, Any]:
    return {"documents": len(rows)} | {level: _describe(_by_source(rows, level)) for level in LEVELS}


def flag_rate_changes(before: pl.DataFrame, after: pl.DataFrame) -> dict[str, Any]:
    return {level: _change(_by_source(before, level), _by_source(after, level)) for level in LEVELS}


def _by_source(rows: pl.DataFrame, level: str) -> pl.DataFrame:
    flagged, total = (count.cast(pl.Int64).sum() for count in LEVELS[level])
    sources = rows.group_by("source").agg(flagged=flagged, total=total).filter(pl.col("total") > 0).sort("source")
    rate = pl.col("flagged").sum() / pl.col("total").sum()
    return sources.with_columns(residual=(pl.col("flagged") - rate * pl.col("total")) / pl.col("total").sum())


def _estimate(sources: pl.DataFrame) -> Estimate | None:
    """Wilson's interval at the effective sample size, with Student's quantile for the number of sources."""
    from scipy.special import stdtrit

    count, total = len(sources), float(sources["total"].sum())
    if not count:
        return None
    rate = float(sources["flagged"].sum()) / total
    if count == 1:
        return Estimate(rate, 0.0, 1.0)
    variance = _spread(sources) ** 2 * count / (count - 1)
    size = rate * (1 - rate) / max(variance, rate * (1 - rate) / total) if 0 < rate < 1 else count
    pull = float(stdtrit(count - 1, 0.975)) ** 2 / size
    centre, margin = rate + pull / 2, (pull * rate * (1 - rate) + pull**2 / 4) ** 0.5
    low, high = ((centre + side * margin) / (1 + pull) for side in (-1, 1))
    return Estimate(rate, float(np.clip(low, 0, rate)), float(np.clip(high, rate, 1)))


def _spread(sources: pl.DataFrame) -> float:
    return float(np.linalg.norm(sources["residual"].to_numpy()))


def _describe(sources: pl.DataFrame) -> dict[str, Any]:
    counts = {name: int(sources[name].sum()) for name in ("flagged", "total")}
    return counts | _as_dict(_estimate(sources))


def _change(before: pl.DataFrame, after: pl.DataFrame) -> dict[str, Any]:
    """Sources that both sides hold correlate the two rates, which is the pairing; it needs no full overlap."""
    first, second, change = _estimate(before), _estimate(after), None
    if first and second:
        shared = before.join(after, on="source", maintain_order="left")
        covariance = float(shared["residual"].to_numpy() @ shared["residual_right"].to_numpy())
        spread = _spread(before) * _spread(after)
        # A few sources can agree perfectly by chance, so the correlation is shrunk as if two more had not agreed.
        correlation = covariance / spread * len(shared) / (len(shared) + 2) if spread > 1e-15 else 0
        change = difference(second, first, correlation)
    return {"a": _describe(before), "b": _describe(after), "change": _as_dict(change)}


def _as_dict(estimate: Estimate | None) -> dict[str, Any]:
    return estimate.to_dict() if estimate else {"value": None, "interval": None}
