"""What a flag says is wrong with a claim. Each reason states a finding that the verify stage stored."""

import polars as pl

NOT_IN_SOURCE, OTHER = "not in the source", "other"
LIKELY = 0.5
MOSTLY_NEW = 0.5
"""With this share of its words in no unit, a claim is an invention, whatever else differs."""
MOST_DISTANT = 0.7
"""NLI models also call unrelated evidence a contradiction. Evidence that lacks this share of the words is unrelated."""


def _found(kind: str) -> pl.Expr:
    return pl.col("findings").struct[kind]


def _has(kind: str) -> pl.Expr:
    return _found(kind).list.len() > 0


def explanation() -> dict[str, pl.Expr]:
    """`is_contradicted`, `error_type`, `reason` and `reason_words`, as they would be if the claim were flagged."""
    contradiction = pl.col("contradiction")
    is_changed = (pl.col("changed_number") > 0) | _has("unit") | _has("side") | _has("overtaken")
    is_changed |= _has("allergen") | _has("treatment") | _has("level") | _has("rate")
    by_verifier = (contradiction > LIKELY) & (pl.col("distant_share") < MOST_DISTANT)
    is_contradicted = is_changed | by_verifier.fill_null(False) | (contradiction.is_null() & _has("negation"))
    is_invented = (pl.col("unseen_share") > MOSTLY_NEW) & ~is_contradicted
    unseen = NOT_IN_SOURCE, "words are not in the source", "unseen"
    cases = [
        (pl.col("silence").is_not_null(), OTHER, "the source does mention it", "statement"),
        (_has("allergen"), "timing or status", "the source has the drug only as an allergy", "allergen"),
        (_has("treatment"), "timing or status", "the source has the drug only as a treatment", "treatment"),
        (_has("level"), "number or dose", "the measured values do not bear it out", "level"),
        (_has("rate"), "number or dose", "the source gives the amount at another rate", "rate"),
        (_has("drug"), NOT_IN_SOURCE, "the source names other drugs", "drug"),
        (_has("term"), NOT_IN_SOURCE, "the source has a term that only looks like it", "term"),
        (is_invented, *unseen),
        (_has("overtaken"), "timing or status", "the source changes it later", "overtaken"),
        (_has("number"), "number or dose", "a number is not in the evidence", "number"),
        (_has("unit"), "number or dose", "a unit differs from the evidence", "unit"),
        (_has("side"), "side", "the side differs from the evidence", "side"),
        (_has("premature"), "timing or status", "the source has it as still to come", "premature"),
        (_has("miscounted"), "timing or status", "the source counts the time from another event", "miscounted"),
        (_has("negation") & is_contradicted, "negation", "a negation differs from the evidence", "negation"),
        (
            _has("person") & (pl.col("unseen_drugs").fill_null(0) == 0),
            "person",
            "it and the evidence name different people",
            "person",
        ),
        (_has("status"), "timing or status", "the status differs from the evidence", "status"),
        (_has("certainty") & ~is_contradicted, "certainty", "the evidence is less certain", "certainty"),
        (is_contradicted & (pl.col("unseen_drugs") > 0), *unseen),
        (is_contradicted, OTHER, "the evidence contradicts it", "statement"),
        (_has("unseen"), *unseen),
        (pl.lit(True), NOT_IN_SOURCE, "the evidence does not show it", "statement"),
    ]
    return {
        "is_contradicted": is_contradicted | pl.col("silence").is_not_null(),
        "error_type": pl.coalesce(pl.when(case).then(pl.lit(kind)) for case, kind, _, _ in cases),
        "reason": pl.coalesce(pl.when(case).then(pl.lit(reason)) for case, _, reason, _ in cases),
        "reason_words": pl.coalesce(pl.when(case).then(_found(words)) for case, _, _, words in cases),
    }
