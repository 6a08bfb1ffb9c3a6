"""MultAttnAttrib's citations: images and windows of text, min-max normalised together, with a threshold for each."""

import polars as pl

from .pooling import SENTENCE
from .profile import Thresholds


def candidates(mass: pl.LazyFrame, window: int) -> pl.LazyFrame:
    """One row per unit: `level` is the normalised score of its best window, and `score` its own part of that.

    A window is up to `window` adjacent text units; an image is a window by itself.
    """
    level, own = pl.col("level"), pl.col("mass")
    members = mass.with_columns(
        first=pl.when(kind="image").then(pl.concat_list("unit")).otherwise(
            pl.int_ranges(pl.col("unit") + 1 - window, pl.col("unit") + 1, dtype=pl.Int32)
        )
    ).explode("first")  # fmt: skip
    key = [*SENTENCE, "kind", "first"]
    low, high = level.min().over(SENTENCE), level.max().over(SENTENCE)
    return (
        members.with_columns(level=own.sum().over(key), part=(own / own.max().over(key)).fill_nan(1))
        .with_columns(level=((level - low) / (high - low)).fill_nan(1))
        .group_by(*SENTENCE, "unit", "kind")
        .agg(level.max(), score=(level * pl.col("part")).max())
    )


def attribution(mass: pl.LazyFrame, thresholds: Thresholds) -> pl.LazyFrame:
    """What passes its threshold or, where nothing does, the best candidate."""
    passes = pl.col("level") >= pl.when(kind="image").then(thresholds.image).otherwise(thresholds.text)
    chosen = passes | (~passes.any().over(SENTENCE) & (pl.col("level") == 1))
    return candidates(mass, thresholds.window).filter(chosen).select(*SENTENCE, "unit", "score")
