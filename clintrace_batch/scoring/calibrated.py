"""The calibrated method: a profile's linear models over the stored signals."""

import polars as pl

from .pooling import SENTENCE
from .profile import Linear
from .reasons import explanation

LEAST_COVER = 0.25
"""An ungrounded claim still cites a unit that holds this share of its words: the line with the right dose."""
OTHER_HALF = 0.9  # of the score, so that the unit that was chosen comes first
MOST_TEXT_COVER = 0.5
"""A claim whose words a text unit holds more of is about that text, whatever image it cites."""
LEAST_IMAGE_SHARE = 0.4
"""Of the image heads' source mass. An invented claim also drifts to an image, but with less than this."""

FOREIGN, ON_AN_IMAGE = "it cannot be checked in this language", "it rests on an image"


def probability(model: Linear) -> pl.Expr:
    """Null where a signal is."""
    logit = pl.lit(model.bias, pl.Float64)
    for name, weight in model.weights.items():
        logit += pl.col(name).cast(pl.Float64) * weight
    if model.head_weights:
        weights = pl.lit(model.head_weights, pl.List(pl.Float32))
        logit += (pl.col("head_stats") * weights).list.sum().cast(pl.Float64)
    return (1 / (1 + (-logit).exp())).fill_nan(None)


def groundedness(signals: pl.LazyFrame, model: Linear) -> pl.LazyFrame:
    """With what a flag would say. A claim that is not in English has no score, and is `unverified`."""
    score, contradiction = probability(model), pl.col("contradiction").cast(pl.Float64)
    if model.veto is not None:  # however well the words overlap
        is_clear = (contradiction >= model.veto) & (pl.col("support_odds").fill_null(0) <= 0)
        score = pl.when(is_clear).then(pl.min_horizontal(score, 1 - contradiction)).otherwise(score)
    is_foreign = pl.col("is_foreign").fill_null(False)
    columns = explanation()
    columns["reason"] = pl.when(is_foreign).then(pl.lit(FOREIGN)).otherwise(columns["reason"])
    score = pl.when(~is_foreign).then(pl.coalesce(pl.col("silence").cast(pl.Float64), score))
    return signals.select(*SENTENCE, groundedness=score, unverified=is_foreign, **columns)


def supported(cited: pl.LazyFrame, signals: pl.LazyFrame, scores: pl.LazyFrame, grounded_from: float) -> pl.LazyFrame:
    """The citations of claims that something supports."""
    covers = candidate_rows(signals).group_by(SENTENCE).agg(pl.col("covers").max())
    is_supported = (pl.col("groundedness") >= grounded_from) | (pl.col("covers") >= LEAST_COVER) | pl.col("unverified")
    claims = scores.join(covers, on=SENTENCE, how="left").filter(is_supported)
    return cited.join(claims, on=SENTENCE, how="semi")


def candidate_rows(signals: pl.LazyFrame) -> pl.LazyFrame:
    return signals.select(*SENTENCE, "candidates").explode("candidates").drop_nulls("candidates").unnest("candidates")


def chosen_candidates(signals: pl.LazyFrame, model: Linear) -> pl.LazyFrame:
    """Each claim's best candidate, and all others that reach the threshold."""
    score = pl.col("score")
    scored = candidate_rows(signals).with_columns(score=probability(model))
    return scored.filter((score >= model.threshold) | (score == score.max().over(SENTENCE)))


def with_other_halves(chosen: pl.LazyFrame) -> pl.LazyFrame:
    """In a dialogue, "No" means nothing without its question, nor the question without it. Both are cited."""
    own = chosen.select(*SENTENCE, "unit", "score")
    halves = chosen.drop_nulls("pair").select(*SENTENCE, unit="pair", score=pl.col("score") * OTHER_HALF)
    return pl.concat([own, halves]).group_by(*SENTENCE, "unit").agg(pl.col("score").max())


def image_rows(mass: pl.LazyFrame, signals: pl.LazyFrame) -> pl.LazyFrame:
    """One row per claim and image, with IMAGE_FEATURES. `mass` is that of the image heads."""
    own = pl.col("mass") + 1e-6
    return (
        mass.with_columns(image_share=own / own.sum().over(SENTENCE))
        .filter(kind="image")
        .with_columns(image_mass=own.log(), image_relative=own / own.max().over(SENTENCE))
        .join(signals.select(*SENTENCE, "unseen_share", "best_match").drop_nulls(), on=SENTENCE)
    )


def image_attribution(mass: pl.LazyFrame, signals: pl.LazyFrame, model: Linear) -> pl.LazyFrame:
    scored = image_rows(mass, signals).select(*SENTENCE, "unit", "image_share", score=probability(model))
    return scored.filter(pl.col("score") >= model.threshold)


def mark_unverified(scores: pl.LazyFrame, signals: pl.LazyFrame, cited_images: pl.LazyFrame) -> pl.LazyFrame:
    """A claim that rests on an image is beyond the text signals, so their score says nothing about it."""
    about_text = candidate_rows(signals).filter(pl.col("covers") > MOST_TEXT_COVER)
    resting = cited_images.filter(pl.col("image_share") >= LEAST_IMAGE_SHARE)
    resting = resting.join(about_text, on=SENTENCE, how="anti").select(*SENTENCE, on_image=True).unique()
    on_image = pl.col("on_image").fill_null(False) & ~pl.col("unverified")
    return scores.join(resting, on=SENTENCE, how="left").with_columns(
        unverified=pl.col("unverified") | on_image,
        reason=pl.when(on_image).then(pl.lit(ON_AN_IMAGE)).otherwise("reason"),
    )
