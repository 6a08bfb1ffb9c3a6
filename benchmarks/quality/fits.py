"""From labelled claims to the packaged prior and the default model's profile. Every choice is made on `claims`."""

import numpy as np
import polars as pl
from scipy.special import expit

from clintrace_batch.calibration.fitting import (
    Examples,
    choose_threshold,
    claim_examples,
    fit_best,
    fit_citations,
)
from clintrace_batch.calibration.packaged import Prior
from clintrace_batch.calibration.verifiers import VETO
from clintrace_batch.scoring.profile import Linear, Profile, fused
from clintrace_batch.store.features import ONE_PASS_FEATURES, SIGNS, VERIFIER_FEATURES

SHARES = {
    "written_records": 3.0, "written_consultations": 3.0, "planted_mts_fit": 1.5, "planted_aci_fit": 1.5,
    "ragtruth_summary": 2.0, "ragtruth_qa": 1.0, "ragtruth_records": 0.5, "diasumfact_qmsum": 1.0, "expertqa": 0.5,
    "citation_integrity": 0.5, "generated_stays": 1.0, "generated_stock": 1.0, "generated_answers": 1.0,
    "generated_states": 1.0,
}  # fmt: skip
"""Each set's part of the loss, whatever its size. WiCE is left out: its licence would pass to the weights."""
IS_CLINICAL = pl.col("set").str.contains("^(written|planted)")
ERROR_SHARE = 0.15
"""Errors take this part of every set's weight, so that a set's style says nothing about them."""
RIDGE, CITATION_RIDGE = 5.0, 3.0
PENALTIES = [(RIDGE, 20000.0), (RIDGE, 6000.0), (RIDGE, 2000.0)]


def weighted(claims: pl.DataFrame, error_share: float = ERROR_SHARE) -> pl.DataFrame:
    rows = claims.filter(pl.col("set").is_in(list(SHARES)), pl.col("silence").is_null()).drop_nulls("faithful")
    of_class = pl.when("faithful").then(1 - error_share).otherwise(error_share) / pl.len().over("set", "faithful")
    return rows.with_columns(weight=pl.col("set").replace_strict(SHARES, return_dtype=pl.Float64) * of_class)


def fit_all(
    claims: pl.DataFrame, corpus_claims: pl.DataFrame, unlabelled: Profile, verifier: str
) -> tuple[Prior, Profile]:
    """`unlabelled` gives the heads. A claim's `support_odds` must come from a head that never saw its source."""
    rows = weighted(claims.drop_nulls("log_words"))
    cited = claims.filter(pl.col("gold").list.len() > 0, pl.col("set") != "wice").drop_nulls("candidates")
    plain, plain_logits = _one_pass(rows, [(RIDGE, None)])
    share, part = _verifier_part(rows.with_columns(one_pass=plain_logits))
    errors = claim_examples(corpus_claims.filter(~pl.col("faithful")), ONE_PASS_FEATURES)
    prior = Prior(
        citations=fit_citations(cited, CITATION_RIDGE),
        one_pass=plain,
        catch=round(float((expit(errors.logits(plain)) < plain.threshold).mean()), 3),
        one_pass_share=share,
        verifiers={verifier: part},
    )
    with_heads, logits = _one_pass(rows, PENALTIES)
    verified = fused(with_heads, *_verifier_part(rows.with_columns(one_pass=logits)))
    weights = {"one_pass": with_heads, "verified": {verifier: verified}, "citations": prior.citations}
    return prior, unlabelled.model_copy(update=weights)


def _one_pass(rows: pl.DataFrame, penalties: list) -> tuple[Linear, np.ndarray]:
    return _with_threshold(claim_examples(rows, ONE_PASS_FEATURES), rows, penalties)


def _verifier_part(claims: pl.DataFrame) -> tuple[float, Linear]:
    """The share of the held-out logit in `one_pass`, and the weights on the verifier and on the named signals again."""
    rows = weighted(claims.drop_nulls(VERIFIER_FEATURES))
    examples = claim_examples(rows, ("one_pass", *ONE_PASS_FEATURES, *VERIFIER_FEATURES), SIGNS | {"one_pass": 1})
    part, _ = _with_threshold(examples, rows, [(RIDGE, None)])
    part.veto = VETO
    return part.weights.pop("one_pass"), part


def _with_threshold(examples: Examples, rows: pl.DataFrame, penalties: list) -> tuple[Linear, np.ndarray]:
    """The threshold is set on the clinical notes."""
    model, held_out = fit_best(examples, penalties)
    is_clinical = rows.select(IS_CLINICAL).to_series().to_numpy()
    model.threshold = choose_threshold(held_out[is_clinical], examples[is_clinical])
    return model, held_out
