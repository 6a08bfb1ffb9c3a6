"""ClinTrace's Algorithm 1, exactly: tokens vote for their most attended unit, and φ aggregates their confidence."""

import polars as pl

from ..settings import Aggregate
from .pooling import SENTENCE

_confidence = pl.col("confidence")
PHI: dict[Aggregate, pl.Expr] = {
    "mean": _confidence.mean(),
    "max": _confidence.max(),
    "median": _confidence.median(),
    "min": _confidence.min(),
    "std": _confidence.std(ddof=0),
    "mean-std": _confidence.mean() - _confidence.std(ddof=0),
}


def assign_tokens(attention: pl.LazyFrame, channel: str, illustrated: pl.LazyFrame | None) -> pl.LazyFrame:
    """ŝ(t) as `unit`, ties to the lowest, and c_t as `confidence`. Images take no votes: their mass becomes null."""
    if illustrated is not None:
        zeros = illustrated.group_by("doc_id").agg(
            zeros=pl.when(kind="text").then(pl.lit(0, pl.Float32)).sort_by("unit")
        )
        on_text = pl.coalesce(pl.col(channel) + pl.col("zeros"), channel)
        attention = attention.join(zeros, on="doc_id", how="left").with_columns(on_text)
    mass = pl.col(channel).list
    assigned = attention.select(*SENTENCE, unit=mass.arg_max().cast(pl.Int32), confidence=mass.max().cast(pl.Float64))
    return assigned.drop_nulls()


def groundedness(tokens: pl.LazyFrame, aggregate: Aggregate) -> pl.LazyFrame:
    return tokens.group_by(SENTENCE).agg(groundedness=PHI[aggregate])


def votes(tokens: pl.LazyFrame) -> pl.LazyFrame:
    """Each unit's share of the sentence's votes, as `score`."""
    counted = tokens.group_by(*SENTENCE, "unit").agg(votes=pl.len())
    share = pl.col("votes") / pl.col("votes").sum().over(SENTENCE)
    return counted.select(*SENTENCE, "unit", score=share)


def attribution(votes: pl.LazyFrame, tau: float) -> pl.LazyFrame:
    """A(k): one row per cited unit."""
    return votes.filter(pl.col("score") >= tau)


def image_attribution(mass: pl.LazyFrame, tau_image: float) -> pl.LazyFrame:
    """An image is cited if the sentence's mean mass on it, which is its `score`, reaches the threshold."""
    return mass.filter(pl.col("mass") >= tau_image, kind="image").select(*SENTENCE, "unit", score="mass")
