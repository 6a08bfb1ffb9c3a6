"""The calibrated method: a profile's linear models over the stored signals."""

import polars as pl

from .pooling import SENTENCE
from .profile import Linear

LEAST_COVER = 0.25
"""An ungrounded claim still cites a unit that holds this share of its words: the line with the right dose."""
MOST_TEXT_COVER = 0.5
"""A claim whose words a text unit holds more of is about that text, whatever image it cites."""
LEAST_IMAGE_SHARE = 0.4
"""Of the image heads' source mass. An invented claim also drifts to an image, but with less than this."""

REASONS = {
    "number": "a number is not in the evidence",
    "unit": "a unit differs from the evidence",
    "side": "the side differs from the evidence",
    "negation": "a negation differs from the evidence",
    "name": "a name is not in the source",
    "unseen": "words are not in the source",
}
CONTRADICTED = "the evidence contradicts it"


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
    """With the `reason` and `reason_words` that a flag would carry."""
    reason, words = pl.lit("the evidence is weak"), pl.lit([], pl.List(pl.String))
    for kind, text in reversed(REASONS.items()):
        found = pl.col("findings").struct[kind]
        reason = pl.when(found.list.len() > 0).then(pl.lit(text)).otherwise(reason)
        words = pl.when(found.list.len() > 0).then(found).otherwise(words)
        if kind == "name":  # the verifier's word is more specific than new words, and less than the rest
            reason = pl.when(pl.col("contradiction") > 0.5).then(pl.lit(CONTRADICTED)).otherwise(reason)
    return signals.select(
        *SENTENCE, groundedness=probability(model), reason=reason, reason_words=words, unverified=False
    )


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
    """A claim that rests on an image is beyond the text signals, so their low score is no reason to withhold it."""
    about_text = candidate_rows(signals).filter(pl.col("covers") > MOST_TEXT_COVER)
    resting = cited_images.filter(pl.col("image_share") >= LEAST_IMAGE_SHARE)
    resting = resting.join(about_text, on=SENTENCE, how="anti").select(*SENTENCE, unverified=True).unique()
    return scores.drop("unverified").join(resting, on=SENTENCE, how="left")
