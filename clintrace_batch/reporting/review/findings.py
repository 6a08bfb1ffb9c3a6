"""What a run's labels say: the estimated rate, and how well the detector does here."""

from typing import Any

import numpy as np
import polars as pl

from ...scoring.profile import load_profile
from ...store.run import Run
from . import estimator
from .labels import LabelStore
from .samples import Sample, load_samples, rows_of

LEAST_LABELS = 30
"""An estimate needs this many labels, or half of a smaller sample."""
NEARLY_DONE = 0.8
COVERAGES = np.linspace(1, 0.1, 10)


def review_findings(run: Run, labelled_by: str = "people") -> dict[str, Any] | None:
    """From the newest sample that is nearly done, or else the one furthest along. None until there are enough labels.

    Samples are never pooled, as each stands for the documents that the run held when it was drawn.
    """
    samples = load_samples(run)
    if not samples:
        return None
    store, best, progress = LabelStore(run), None, 0.0
    for sample in reversed(samples):
        answers = store.answers(sample.record.items, labelled_by)
        if not answers:
            continue
        claims = _current_claims(run, sample, answers)
        labels = claims["faithful"].count()
        if labels and labels >= min(LEAST_LABELS, len(claims) / 2):
            done = int(claims["answered"].sum()) / len(claims)
            if done > progress:
                best, progress = (sample, claims), done
            if done >= NEARLY_DONE:
                break
    return {"labelled_by": labelled_by, **_findings(run, *best)} if best else None


def _current_claims(run: Run, sample: Sample, answers: dict[str, bool | None]) -> pl.DataFrame:
    """The sampled claims whose documents have not changed, with their labels and their present verdicts."""
    items = sample.record.items
    claims = pl.DataFrame([item.model_dump() for item in items], schema_overrides={"start": pl.Int32, "end": pl.Int32})
    ids = claims["doc_id"].to_list()
    return (
        claims.with_columns(
            answered=pl.Series([item.key in answers for item in items]),
            faithful=pl.Series([answers.get(item.key) for item in items], dtype=pl.Boolean),
        )
        .join(rows_of(run, "documents", ids, "content_hash", "source_hash"), on=["doc_id", "content_hash"])
        .join(rows_of(run, "sentences", ids, "start", "end", "groundedness", "abstain"), on=["doc_id", "start", "end"])
        .sort("stratum", "doc_id", "start")
    )


def _findings(run: Run, sample: Sample, claims: pl.DataFrame) -> dict[str, Any]:
    record = sample.record
    labelled = _reweighted(claims)
    present = run.table("documents").select("doc_id", "content_hash")
    unchanged = present.join(sample.population, on=["doc_id", "content_hash"], how="semi")
    now, kept = (frame.select(pl.len()).collect(engine="streaming").item() for frame in (present, unchanged))
    scoring = run.manifest.score
    fitted = load_profile(run.scored_profile_path).fitted_sources if scoring and scoring.profile_hash else []
    held_out = labelled.filter(~pl.col("source_hash").is_in(pl.Series(fitted, dtype=pl.String).implode()))
    return {
        "sample": sample.folder.name,
        "drawn": record.drawn,
        "seed": record.seed,
        "population": {
            "documents": record.documents,
            "claims": record.claims,
            "documents_changed_since": record.documents - kept,
            "documents_not_covered": now - kept,
        },
        "claims": {
            "sampled": len(record.items),
            "labelled": len(labelled),
            "unfaithful": int((~labelled["faithful"]).sum()),
            "unsure": int(claims["answered"].sum()) - len(labelled),
            "unanswered": int((~claims["answered"]).sum()),
            "lapsed": len(record.items) - len(claims),
            "fitted_the_profile": len(labelled) - len(held_out),
        },
        "rate": estimator.error_rate(_arrays(labelled)).to_dict(),
        **_detector(held_out if len(held_out) >= min(LEAST_LABELS, len(labelled) / 2) else held_out.clear()),
    }


def _reweighted(claims: pl.DataFrame) -> pl.DataFrame:
    """The labelled claims, which take over the weight of their stratum's others. A stratum with none joins the next."""
    own = pl.when(pl.col("faithful").count().over("stratum") > 0).then("stratum")
    weight, has_label = pl.col("weight"), pl.col("faithful").is_not_null()
    return (
        claims.with_columns(stratum=own.backward_fill().forward_fill())
        .with_columns(weight=(weight.sum() / has_label.sum()).over("stratum"))
        .filter(has_label)
    )


def _detector(claims: pl.DataFrame) -> dict[str, Any]:
    sample, flagged = _arrays(claims), claims["abstain"].to_numpy()
    figures = {"precision": estimator.precision(sample, flagged), "recall": estimator.recall(sample, flagged)}
    scores = claims["groundedness"].fill_null(-np.inf).to_numpy()
    curve = {}
    for coverage in COVERAGES if len(claims) else ():
        kept = scores >= np.quantile(scores, 1 - coverage, weights=sample.weight, method="inverted_cdf")
        curve[float(np.average(kept, weights=sample.weight))] = estimator.error_rate(sample[kept]).to_dict()
    points = [{"coverage": coverage, **rate} for coverage, rate in curve.items()]
    return {name: figure and figure.to_dict() for name, figure in figures.items()} | {"rate_by_coverage": points}


def _arrays(claims: pl.DataFrame) -> estimator.Labelled:
    columns = claims.select("stratum", "weight", pl.col("doc_id").rank("dense"), ~pl.col("faithful"))
    return estimator.Labelled(*(column.to_numpy() for column in columns))
