"""From mass per token to mass per sentence."""

import polars as pl

SENTENCE = ["doc_id", "sentence"]


def unit_mass(attention: pl.LazyFrame, units: pl.LazyFrame, channel: str) -> pl.LazyFrame:
    """For the documents in `units`: each sentence's mean `mass` on each unit that was read, and the unit's `kind`."""
    tokens = attention.drop_nulls("sentence").join(units.select("doc_id"), on="doc_id", how="semi")
    cells = tokens.select(*SENTENCE, unit=pl.int_ranges(pl.col(channel).list.len(), dtype=pl.Int32), mass=channel)
    means = cells.explode("unit", "mass").group_by(*SENTENCE, "unit").agg(pl.col("mass").cast(pl.Float64).mean())
    return means.drop_nulls("mass").join(units.select("doc_id", "unit", "kind"), on=["doc_id", "unit"])


def illustrated(units: pl.LazyFrame) -> pl.LazyFrame | None:
    """All units of the documents that have an image; None if there is no such document."""
    ids = units.filter(kind="image").select("doc_id").unique().collect()
    return units.join(ids.lazy(), on="doc_id", how="semi") if len(ids) else None
