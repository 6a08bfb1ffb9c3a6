"""Which images a claim cites, and the verdict of a claim that rests on one."""

import polars as pl

from .calibrated import LEAST_COVER, best_covers, candidate_rows, probability
from .pooling import SENTENCE
from .profile import Linear
from .reasons import MOSTLY_NEW

ON_AN_IMAGE = "it rests on an image"
MOST_TEXT_COVER = 0.5
"""A claim whose words a text unit holds more of is about that text, whatever image it cites."""
LEAST_IMAGE_SHARE = 0.4
"""Of the image heads' source mass. An invented claim also drifts to an image, but with less than this."""
ODDS_RANGE, UNASKED_ODDS = (-6, 6), 2
"""A trace from before the image check has no odds. They then count for little either way."""
ENTAILED = 0.9
"""On unrelated text the verifier can give even odds."""
CAPTION_UNITS = 3
_OF_A_FIGURE = r"(?i)\b(fig(ure)?s?|graph|chart|plot|diagram|photo(graph)?|image|picture|illustrat\w+|depict\w+)\b"


def image_rows(mass: pl.LazyFrame, signals: pl.LazyFrame) -> pl.LazyFrame:
    """One row per claim and image, with IMAGE_FEATURES. `mass` is that of the image heads."""
    own, odds = pl.col("mass") + 1e-6, pl.col("image_odds")
    unasked = pl.when("was_asked").then(ODDS_RANGE[0]).otherwise(UNASKED_ODDS)
    checks = signals.select(*SENTENCE, "image_checks").explode("image_checks").unnest("image_checks")
    claims = signals.drop_nulls(["unseen_share", "best_match"])
    claims = claims.select(*SENTENCE, "unseen_share", "best_match", was_asked=pl.col("image_checks").is_not_null())
    return (
        mass.with_columns(image_share=own / own.sum().over(SENTENCE))
        .filter(kind="image")
        .with_columns(image_mass=own.log(), image_relative=own / own.max().over(SENTENCE))
        .join(claims, on=SENTENCE)
        .join(checks, on=[*SENTENCE, "unit"], how="left")
        .with_columns(image_odds=pl.col("odds").fill_null(unasked))
        .with_columns(image_odds=odds.clip(*ODDS_RANGE), image_lead=(odds - odds.max().over(SENTENCE)).clip(-6))
    )


def attended(mass: pl.LazyFrame, signals: pl.LazyFrame, model: Linear) -> pl.LazyFrame:
    """The images that a vision model cites. The claim `rests` on one if no text is about it."""
    scored = image_rows(mass, signals).with_columns(score=probability(model)).filter(pl.col("score") >= model.threshold)
    rests = (pl.col("image_share") >= LEAST_IMAGE_SHARE) & (pl.col("covers").fill_null(0) <= MOST_TEXT_COVER)
    covered = scored.join(best_covers(signals), on=SENTENCE, how="left")
    return covered.select(*SENTENCE, "unit", "score", "odds", rests=rests)


def captioned(units: pl.LazyFrame, signals: pl.LazyFrame, failing: pl.LazyFrame) -> pl.LazyFrame:
    """A PDF's figure whose labels or caption match a claim best; or any of the matches, if it speaks of a figure.

    The claim `rests` on it if it is among the `failing`, which the text does not support. This needs no vision model.
    """
    is_figure = pl.col("page").is_not_null() & (pl.col("box").list.head(2).list.sum() > 0)  # and no scanned page
    figures = units.filter(is_figure, kind="image").select("doc_id", figure="unit")
    captions = figures.with_columns(unit=pl.int_ranges(pl.col("figure") + 1, pl.col("figure") + 1 + CAPTION_UNITS))
    captions = captions.explode("unit").with_columns(pl.col("unit").cast(pl.Int32))
    speaks = signals.select(*SENTENCE, speaks=pl.col("text").str.contains(_OF_A_FIGURE))
    closeness = pl.col("relative_match")
    return (
        candidate_rows(signals)
        .join(captions, on=["doc_id", "unit"])
        .join(speaks, on=SENTENCE)
        .filter(pl.when("speaks").then(closeness > 0).otherwise((closeness == 1) & (pl.col("covers") >= LEAST_COVER)))
        .sort(closeness, "figure", descending=True)
        .unique(SENTENCE, keep="first")
        .join(failing.select(*SENTENCE, rests=True), on=SENTENCE, how="left")
        .select(
            *SENTENCE,
            unit="figure",
            score=(pl.col("match") + pl.col("speaks")).cast(pl.Float64) / (1 + pl.col("speaks")),
            odds=pl.lit(None, pl.Float32),
            rests=pl.col("rests").fill_null(False),
        )
    )


def doubted(scores: pl.LazyFrame, signals: pl.LazyFrame, units: pl.LazyFrame, threshold: float) -> pl.LazyFrame:
    """Attention on an image reads as support. So where there is one, mostly new words fail unless they are entailed."""
    is_new = (pl.col("unseen_share") > MOSTLY_NEW) & (pl.col("entailment").fill_null(0) < ENTAILED)
    new = signals.filter(is_new, pl.col("silence").is_null()).join(units, on="doc_id", how="semi")
    marked = scores.join(new.select(*SENTENCE, is_new=True), on=SENTENCE, how="left")
    score = pl.col("groundedness")
    return marked.with_columns(groundedness=pl.when("is_new").then(score * threshold / 2).otherwise(score)).drop(
        "is_new"
    )


def with_verdicts(scores: pl.LazyFrame, cited: pl.LazyFrame, support: float | None, threshold: float) -> pl.LazyFrame:
    """Text signals cannot judge a claim that rests on an image. It is `unverified`, unless its odds reach `support`."""
    resting = cited.filter("rests").group_by(SENTENCE).agg(pl.col("odds").max(), on_image=True)
    on_image = pl.col("on_image").fill_null(False) & ~pl.col("unverified")
    margin = pl.col("odds").cast(pl.Float64) - pl.lit(support, pl.Float64)
    is_shown = (on_image & (margin >= 0) & ~pl.col("is_contradicted")).fill_null(False)
    return scores.join(resting, on=SENTENCE, how="left").with_columns(
        groundedness=pl.when(is_shown).then(1 - (1 - threshold) * (-margin - 1e-6).exp()).otherwise("groundedness"),
        unverified=pl.col("unverified") | (on_image & ~is_shown),
        reason=pl.when(on_image).then(pl.lit(ON_AN_IMAGE)).otherwise("reason"),
    )


def ranked(text: pl.LazyFrame, cited: pl.LazyFrame) -> pl.LazyFrame:
    """Text and image citations together. No text outranks the image that a claim rests on."""
    images = cited.group_by(*SENTENCE, "unit").agg(pl.col("score").max())
    most = cited.filter("rests").group_by(SENTENCE).agg(most=pl.col("score").max() * 0.999)
    below = text.join(most, on=SENTENCE, how="left").with_columns(score=pl.min_horizontal("score", "most"))
    return pl.concat([one.select(*SENTENCE, "unit", "score") for one in (below, images)])
