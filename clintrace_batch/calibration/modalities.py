"""Fits what chooses between text and images: the image citation model, and MultAttnAttrib's thresholds."""

import numpy as np
import polars as pl

from ..channels import IMAGE
from ..scoring import multattn
from ..scoring.images import image_rows
from ..scoring.pooling import SENTENCE, unit_mass
from ..scoring.profile import Linear, Thresholds
from ..store.features import IMAGE_FEATURES
from ..store.run import Tables
from .fitting import Examples, fit

WINDOWS = 1, 2, 3
IMAGE_RIDGE = 2.0
LEAST_IMAGE_CLAIMS, LEAST_KEPT = 30, 0.7
AIMED_KEPT = 0.8
"""Errors on new images reach higher than the labelled ones, so the cut is as high as keeping this share allows."""
MOST_ERRORS_KEPT = 0.05
"""A new error exceeds the k-th highest of n with a chance of k in n + 1."""


def fit_image_citations(table: Tables, claims: pl.DataFrame) -> Linear:
    labels = claims.drop_nulls("gold_images").select(*SENTENCE, "gold_images", "weight", "group")
    mass = unit_mass(table("attention"), table("units").join(labels.lazy(), on="doc_id", how="semi"), IMAGE)
    rows = image_rows(mass, table("signals")).collect().join(labels, on=SENTENCE).sort(*SENTENCE, "unit")
    features = rows.select(IMAGE_FEATURES).to_numpy().astype(float)
    columns = rows.select(pl.col("gold_images").list.contains(pl.col("unit")), "weight", "group")
    return fit(Examples(IMAGE_FEATURES, features, features[:, :0], *(c.to_numpy() for c in columns)), IMAGE_RIDGE, None)


def fit_image_support(claims: pl.DataFrame) -> tuple[float | None, dict[str, float]]:
    """The odds that few errors reach, if enough errors were seen and most true image claims pass them."""
    best = pl.col("image_checks").list.eval(pl.element().struct["odds"]).list.max()
    asked = claims.with_columns(odds=best).drop_nulls("odds")
    errors, true = (
        asked.filter(faithful=False)["odds"],
        asked.filter("faithful", pl.col("gold_images").list.len() > 0)["odds"],
    )
    if min(len(errors), len(true)) < LEAST_IMAGE_CLAIMS:
        return None, {"errors": len(errors), "true": len(true)}
    above_errors = np.sort(errors.to_numpy())[-int(MOST_ERRORS_KEPT * (len(errors) + 1))] + 0.01
    cut = float(max(0, above_errors, np.quantile(true.to_numpy(), 1 - AIMED_KEPT)))
    kept = float((true >= cut).to_numpy().mean())
    return cut if kept >= LEAST_KEPT else None, {"errors": len(errors), "true": len(true), "kept": kept}


def sweep_thresholds(table: Tables, claims: pl.DataFrame, channel: str, before: Thresholds) -> Thresholds:
    """The window and thresholds with the best F1 over all candidates. A kind with no labels stays as `before`."""
    has_evidence = (pl.col("gold").list.len() > 0) | (pl.col("gold_images").list.len() > 0)
    labels = claims.filter(has_evidence).select(*SENTENCE, "gold", "gold_images")
    units = table("units").join(labels.lazy(), on="doc_id", how="semi")
    mass = unit_mass(table("attention"), units, channel).collect().join(labels, on=SENTENCE, how="semi")
    options = []
    for window in WINDOWS:
        rows = multattn.candidates(mass.lazy(), window).collect().join(labels, on=SENTENCE)
        f1, text = _best_cut(rows, "text", "gold") or (0, before.text)
        _, image = _best_cut(rows, "image", "gold_images") or (0, before.image)
        options.append((f1, Thresholds(window=window, text=text, image=image)))
    return max(options, key=lambda option: option[0])[1]


def _best_cut(rows: pl.DataFrame, kind: str, gold: str) -> tuple[float, float] | None:
    rows = rows.filter(kind=kind).drop_nulls(gold).select("level", pl.col(gold).list.contains(pl.col("unit")))
    level, right = rows["level"].to_numpy(), rows[gold].to_numpy().astype(bool)
    if not right.any():
        return None
    cuts = np.arange(2, 101, 2) / 100
    chosen = level >= cuts[:, None]
    f1 = 2 * (chosen & right).sum(1) / np.maximum(1, chosen.sum(1) + right.sum())
    best = np.flatnonzero(f1 == f1.max())
    return float(f1.max()), float(cuts[best[len(best) // 2]])
