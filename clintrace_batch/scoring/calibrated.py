"""The calibrated method: a profile's linear models over the stored signals."""

import polars as pl

from .pooling import SENTENCE
from .profile import Linear
from .reasons import explanation

LEAST_COVER = 0.25
"""An ungrounded claim still cites a unit that holds this share of its words: the line with the right dose."""
OTHER_HALF = 0.9  # of the score, so that the unit that was chosen comes first
OVERRULES_THE_HEAD = 0.99
"""Of the design claims that the support head passes against so sure a contradiction, half are errors."""
MOST_IF_REFUTED = 0.05

FOREIGN = "it cannot be checked in this language"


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
        is_doubted = pl.col("support_odds").fill_null(0) <= 0
        is_clear = (contradiction >= model.veto) & (is_doubted | (contradiction >= OVERRULES_THE_HEAD))
        score = pl.when(is_clear).then(pl.min_horizontal(score, 1 - contradiction)).otherwise(score)
    score = pl.when(pl.col("refuted") > 0).then(pl.min_horizontal(score, MOST_IF_REFUTED)).otherwise(score)
    is_foreign = pl.col("is_foreign").fill_null(False)
    columns = explanation()
    columns["reason"] = pl.when(is_foreign).then(pl.lit(FOREIGN)).otherwise(columns["reason"])
    score = pl.when(~is_foreign).then(pl.coalesce(pl.col("silence").cast(pl.Float64), score))
    return signals.select(*SENTENCE, groundedness=score, unverified=is_foreign, **columns)


def supported(cited: pl.LazyFrame, signals: pl.LazyFrame, scores: pl.LazyFrame, grounded_from: float) -> pl.LazyFrame:
    """The citations of claims that something supports."""
    is_supported = (pl.col("groundedness") >= grounded_from) | (pl.col("covers") >= LEAST_COVER) | pl.col("unverified")
    claims = scores.join(best_covers(signals), on=SENTENCE, how="left").filter(is_supported)
    return cited.join(claims, on=SENTENCE, how="semi")


def candidate_rows(signals: pl.LazyFrame) -> pl.LazyFrame:
    return signals.select(*SENTENCE, "candidates").explode("candidates").drop_nulls("candidates").unnest("candidates")


def best_covers(signals: pl.LazyFrame) -> pl.LazyFrame:
    """For each claim, the largest share of its words that one candidate holds."""
    return candidate_rows(signals).group_by(SENTENCE).agg(pl.col("covers").max())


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
