"""summary.json. It never holds a document's text or id, a file name or a prompt."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import PurePath
from typing import Any

import numpy as np
import polars as pl

from ..scoring.profile import load_profile
from ..store.run import Run
from .groups import group_names
from .rates import flag_rates
from .review.findings import review_findings

FORMAT_VERSION = 1
BINS = 40
CURVE_POINTS = 50


def summarise(run: Run, rows: pl.DataFrame, by: dict[str, Any]) -> dict[str, Any]:
    """`rows` are the run's `document_rows`, and `by` its `breakdowns`."""
    scoring = run.finished_manifest(scored=True).score
    assert scoring
    claims = run.table("sentences").filter("is_claim")
    scores = np.sort(claims.select("groundedness").drop_nulls().collect(engine="streaming").to_series().to_numpy())
    rates = flag_rates(rows)
    total = rates["sentence"]["total"]
    rejected = _count(run.table("rejected"), pl.col("reason").str.split(":").list.first())
    return {
        "format_version": FORMAT_VERSION,
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "documents": {
            "scored": rates.pop("documents"),
            "without_claims": int((rows["claims"] == 0).sum()),
            "truncated": int(rows["truncated"].sum()),
            "rejected": sum(rejected.values()),
            "rejected_by_reason": rejected,
        },
        "claims": {
            "total": total,
            "flagged": rates["sentence"]["flagged"],
            "unverified": claims.select((pl.col("verdict") == "unverified").sum()).collect(engine="streaming").item(),
            "unscored": total - len(scores),
            "flagged_by_reason": _count(claims.filter("abstain"), pl.col("reason")),
        },
        "flag_rate": rates | {"fixed_by_coverage": scoring.coverage is not None},
        "by": by,
        "score_distribution": _distribution(scores, scoring.threshold, scoring.method != "clintrace"),
        "coverage_curve": _coverage_curve(scores, total),
        "review": review_findings(run),
        "model_labelled_review": review_findings(run, "model"),
        "produced_by": _provenance(run),
    }


def breakdowns(rows: pl.DataFrame, columns: Sequence[str], has_text: bool) -> dict[str, list[dict[str, Any]]]:
    """For each column, its groups by falling flag rate."""
    found = {}
    for index, column in enumerate(columns):
        named = rows.select("source", "claims", "withheld", group_names(rows, index, has_text))
        groups = [{"group": name, **flag_rates(own)} for (name,), own in named.group_by("group")]
        found[column] = sorted(groups, key=lambda one: (-(one["sentence"]["value"] or 0), one["group"]))
    return found


def _count(rows: pl.LazyFrame, kind: pl.Expr) -> dict[str, int]:
    counts = rows.group_by(kind=kind).len().collect(engine="streaming")
    return dict(counts.sort("len", "kind", descending=[True, False]).iter_rows())


def _distribution(scores: np.ndarray, threshold: float | None, is_probability: bool) -> list[dict[str, Any]]:
    """Equal bins of the sorted `scores`."""
    if not len(scores):
        return []
    edges = np.histogram_bin_edges(scores, BINS, (0, 1) if is_probability else None)
    below = 0 if threshold is None else np.searchsorted(scores, threshold)
    counts, flagged = (np.histogram(own, edges)[0].tolist() for own in (scores, scores[:below]))
    bins = zip(edges.tolist(), edges[1:].tolist(), counts, flagged, strict=False)
    return [dict(zip(("from", "to", "claims", "flagged"), values, strict=True)) for values in bins]


def _coverage_curve(scores: np.ndarray, claims: int) -> list[dict[str, float]]:
    """The share of all claims that each threshold keeps. No threshold keeps an unscored claim."""
    if not len(scores):
        return []
    thresholds = np.unique(scores[np.linspace(0, len(scores) - 1, CURVE_POINTS + 1).astype(int)])
    kept = (len(scores) - np.searchsorted(scores, thresholds)) / claims
    return [
        {"threshold": cut, "coverage": share} for cut, share in zip(thresholds.tolist(), kept.tolist(), strict=True)
    ]


def _provenance(run: Run) -> dict[str, Any]:
    manifest = run.manifest
    assert manifest.score
    trace, latest = manifest.trace, manifest.invocations[-1]
    return {
        "mode": "generate" if trace.generate else "audit",
        "model": _model_name(trace.model),
        "verifier": _model_name(manifest.verify.verifier) if manifest.verify.verifier else None,
        **manifest.verify.model_dump(exclude={"verifier"}),
        **trace.model_dump(include={"model_revision", "dtype", "task", "segmenter_version"}),
        "custom_prompt": trace.prompt is not None,
        **manifest.score.model_dump(exclude={"seconds"}),
        "profile_fitted_on": load_profile(run.scored_profile_path).fitted_on if manifest.score.profile_hash else [],
        "invocations": len(manifest.invocations),
        "latest_invocation": latest.model_dump(include={"started", "input_rows", "traced", "reused", "rejected"}),
        "versions": latest.versions,
    }


def _model_name(name: str) -> str:
    """A folder's path may name a person or a site."""
    path = PurePath(name)
    return path.name if path.is_absolute() or len(path.parts) > 2 else name
