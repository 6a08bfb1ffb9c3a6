"""The change from run A to run B."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from ..documents.inputs.records import digest
from ..errors import UsageError
from ..settings import TraceSettings
from ..store.run import Run
from .groups import check_columns, document_rows, group_names
from .rates import flag_rate_changes
from .review.estimator import Estimate, difference
from .review.findings import review_findings


def compare_runs(first: Run, second: Run, by: Sequence[str], limit: int) -> dict[str, Any]:
    _check_same_detector(first, second)
    both = pl.concat(document_rows(run, by).with_columns(is_b=run is second) for run in (first, second))
    check_columns([first, second], both, by)
    before, after = _sides(both)
    shared = before.select("source").unique().join(after, on="source", how="semi")
    is_partial = 0 < len(shared) < both["source"].n_unique()
    groups = {}
    for index, column in enumerate(by):
        named = both.select("source", "claims", "withheld", "is_b", group_names(both, index))
        changes = [{"group": name, **flag_rate_changes(*_sides(own))} for (name,), own in named.group_by("group")]
        groups[column] = sorted(changes, key=lambda one: (-(one["sentence"]["change"]["value"] or 0), one["group"]))
    return {
        "documents": {"a": len(before), "b": len(after)},
        "sources": {"a": before["source"].n_unique(), "b": after["source"].n_unique(), "shared": len(shared)},
        "fixed_by_coverage": any(is_fixed(run) for run in (first, second)),
        "flag_rate": flag_rate_changes(before, after),
        "shared_flag_rate": flag_rate_changes(*_sides(both.join(shared, on="source"))) if is_partial else None,
        "reviewed_rate": _reviewed_change(first, second),
        "by": groups,
        "moved_most": _moved_most(before, after, limit),
    }


def is_fixed(run: Run) -> bool:
    """Whether --coverage fixed the run's flag rate."""
    scoring = run.finished_manifest(scored=True).score
    return bool(scoring and scoring.coverage is not None)


def _sides(both: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    return both.filter(~pl.col("is_b")), both.filter("is_b")


def _detector(run: Run) -> dict[str, Any]:
    manifest = run.finished_manifest(scored=True)
    assert manifest.score
    trace, scoring = manifest.trace, manifest.score
    reading = {"model_revision", "retrieve", "pdf_as_text"}
    prompt = TraceSettings.model_validate(trace.model_dump(include={"task", "prompt"})).template()
    return {
        **scoring.model_dump(include={"method", "profile_hash", "threshold", "aggregate", "channel"}),
        **trace.model_dump(include=reading),
        **manifest.verify.model_dump(exclude={"verifier"}),
        "channel_heads": digest(str(trace.head_channels.get(scoring.channel or "")))[:8],
        "task_or_prompt": digest(prompt)[:8],
    }


def _check_same_detector(first: Run, second: Run) -> None:
    a, b = _detector(first), _detector(second)
    if changes := [f"{name.replace('_', ' ')} ({a[name]} in A, {b[name]} in B)" for name in a if a[name] != b[name]]:
        raise UsageError(
            f"The runs differ in {'; '.join(changes)}, so a change in their flags says nothing about the responses. "
            "Trace both with the same settings. `clintrace verify A --like B` gives A the verifier and scoring of B."
        )


def _reviewed_change(first: Run, second: Run) -> dict[str, Any] | None:
    """Where people reviewed both runs. The two samples are taken as independent."""
    a = review_findings(first)
    if not a or not (b := review_findings(second)):
        return None
    before, after = (Estimate(one["rate"]["value"], *one["rate"]["interval"]) for one in (a, b))
    not_covered = sum(one["population"]["documents_not_covered"] for one in (a, b))
    change = difference(after, before).to_dict()
    return {"a": a["rate"], "b": b["rate"], "change": change, "documents_not_covered": not_covered}


def _moved_most(before: pl.DataFrame, after: pl.DataFrame, limit: int) -> list[dict[str, Any]]:
    """Documents pair by source: those with the same id first, then the others in the order of their ids."""
    a, b = (rows.select("source", "doc_id", "claims", "withheld", "groundedness") for rows in (before, after))

    def numbered(own: pl.DataFrame, other: pl.DataFrame) -> pl.DataFrame:
        rest = own.join(other, on=["source", "doc_id"], how="anti").sort("source", "doc_id").with_row_index("turn")
        return rest.with_columns(pl.col("turn") - pl.col("turn").min().over("source"))

    same_id = a.join(b, on=["source", "doc_id"], suffix="_b").with_columns(doc_id_b="doc_id")
    others = numbered(a, b).join(numbered(b, a), on=["source", "turn"], suffix="_b").select(same_id.columns)
    share_a, share_b = (pl.col(f"withheld{side}") / pl.col(f"claims{side}").clip(1) for side in ("", "_b"))
    pairs = pl.concat([same_id, others]).with_columns(
        change=share_b - share_a, drift=(pl.col("groundedness_b") - pl.col("groundedness")).fill_null(0)
    )
    order = [-pl.col("change").abs(), -pl.col("drift").abs(), pl.col("doc_id")]
    moved = pairs.filter(pl.col("change") != 0).bottom_k(limit, by=order).sort(order)
    names = {"doc_id": "doc_id", "claims": "claims", "flagged": "withheld", "groundedness": "groundedness"}
    sides = {
        side: pl.struct(pl.col(column + suffix).alias(name) for name, column in names.items())
        for side, suffix in (("a", ""), ("b", "_b"))
    }
    return moved.select("change", **sides).to_dicts()
