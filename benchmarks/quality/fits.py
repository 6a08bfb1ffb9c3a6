"""From labelled claims to the packaged prior and the default model's profile. Every choice is made on `claims`."""

import polars as pl
from scipy.special import expit

from clintrace_batch.calibration.fitting import choose_threshold, claim_examples, fit_best, fit_citations
from clintrace_batch.calibration.unlabelled import Prior
from clintrace_batch.scoring.profile import Linear, Profile

SHARES = {
    "ragtruth_summary": 3.0, "ragtruth_qa": 1.0, "wice": 0.3, "mts_correlation": 0.3,
    "planted_mts_fit": 2.0, "planted_aci_fit": 2.0,
}  # fmt: skip
"""Each set's part of the loss, whatever its size."""
RIDGE, CITATION_RIDGE = 10.0, 3.0
PENALTIES = [(RIDGE, 6000.0), (RIDGE, 2000.0), (RIDGE, 600.0)]


def fit_prior(claims: pl.DataFrame, corpus_claims: pl.DataFrame) -> Prior:
    cited = claims.filter(pl.col("gold").list.len() > 0).drop_nulls("candidates")
    probes, catches = {}, {}
    for name, verify in (("one_pass", False), ("verified", True)):
        probes[name] = probe = _probe(claims, verify, [(RIDGE, None)])
        errors = claim_examples(corpus_claims.filter(~pl.col("faithful")), verify)
        catches[name] = round(float((expit(errors.logits(probe)) < probe.threshold).mean()), 3)
    return Prior(citations=fit_citations(cited, CITATION_RIDGE), **probes, catches=catches)


def fit_profile(claims: pl.DataFrame, unlabelled: Profile, prior: Prior) -> Profile:
    """`unlabelled` gives the heads."""
    probes = {"one_pass": _probe(claims, False), "verified": _probe(claims, True), "citations": prior.citations}
    return unlabelled.model_copy(update=probes)


def _probe(claims: pl.DataFrame, verify: bool, penalties: list = PENALTIES) -> Linear:
    """The threshold is set on the clinical notes."""
    rows = _judged(claims)
    examples = claim_examples(rows, verify)
    probe, held_out = fit_best(examples, penalties)
    is_clinical = rows["set"].str.starts_with("planted").to_numpy()
    return probe.model_copy(update={"threshold": choose_threshold(held_out[is_clinical], examples[is_clinical])})


def _judged(claims: pl.DataFrame) -> pl.DataFrame:
    """MTS-Dialog's scores are for whole summaries, so a bad one labels its sentence only if it has no other."""
    is_vague = (pl.col("set") == "mts_correlation") & ~pl.col("faithful") & (pl.len().over("doc_id") > 1)
    rows = claims.filter(pl.col("set").is_in(list(SHARES)), ~is_vague).drop_nulls(["faithful", "entailment"])
    return rows.with_columns(
        weight=pl.col("set").replace_strict(SHARES, return_dtype=pl.Float64) / pl.len().over("set")
    )
