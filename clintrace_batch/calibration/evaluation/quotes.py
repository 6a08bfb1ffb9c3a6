"""MultAttnAttrib's citation metric: exact match for images, fuzzy match for quoted text. The cut-offs are ours."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from rapidfuzz.fuzz import partial_ratio

from ...store.run import Tables
from . import metrics

TIERS = (90, 1.0), (75, 0.7), (60, 0.3)
"""The least partial ratio, and its credit."""
FREE_LENGTH_RATIO = 0.5
KINDS = {(True, False): "text_only", (False, True): "image_only", (True, True): "combined"}


def quote_match(found: str, gold: str) -> float:
    """Quoting under half or over twice as much as the label costs in proportion."""
    ratio = partial_ratio(found.casefold(), gold.casefold(), score_cutoff=TIERS[-1][0])
    credit = next((credit for least, credit in TIERS if ratio >= least), 0.0)
    return credit * min(1, min(len(found), len(gold)) / max(len(found), len(gold), 1) / FREE_LENGTH_RATIO)


def item_scores(found: Sequence[str | int], gold: Sequence[str | int]) -> tuple[float, float, float]:
    """Precision, recall and F1 of one claim. A string is a quotation, and a number an image."""
    if not found:
        return 0.0, 0.0, 0.0
    match = np.array(
        [[quote_match(a, b) if isinstance(a, str) and isinstance(b, str) else a == b for b in gold] for a in found],
        float,
    )
    precision, recall = match.max(1).mean(), match.max(0).mean()
    return precision, recall, 2 * precision * recall / (precision + recall or 1)


def by_modality(claims: pl.DataFrame, table: Tables) -> dict[str, Any]:
    """Macro figures for the claims whose evidence is text, images, or both."""
    claims = claims.with_columns(pl.col("quotes", "gold_images").fill_null([]))
    claims = claims.filter(pl.col("quotes").list.len() + pl.col("gold_images").list.len() > 0)
    wanted = pl.col("doc_id").is_in(claims["doc_id"].unique().to_list())
    sources = dict(table("documents").filter(wanted).select("doc_id", "source").collect().iter_rows())
    items: dict[str, list[tuple[Any, ...]]] = {}
    for row in claims.iter_rows(named=True):
        source = sources[row["doc_id"]]
        gold = [source[start:end] for start, end in row["quotes"]] + row["gold_images"]
        scores = item_scores(_quotations(row["citations"], source), gold)
        kind = KINDS[bool(row["quotes"]), bool(row["gold_images"])]
        items.setdefault(kind, []).append((*scores, row["group"], row["weight"]))
    figures = {}
    for kind, rows in items.items():
        *columns, groups, weight = map(np.array, zip(*rows, strict=True))
        results = [metrics.estimate(metrics.mean(column, metrics.Resampling(weight, groups))) for column in columns]
        values, intervals = (
            dict(zip(("precision", "recall", "f1"), own, strict=True)) for own in zip(*results, strict=True)
        )
        figures[kind] = {"claims": len(rows), **values, "intervals": intervals}
    return figures


def _quotations(citations: list[dict[str, Any]], source: str) -> list[str | int]:
    """Adjacent sentences are one quotation."""
    runs: list[list[dict[str, Any]]] = []
    for one in sorted((one for one in citations if one["kind"] == "text"), key=lambda one: one["unit"]):
        runs += [] if runs and runs[-1][-1]["unit"] == one["unit"] - 1 else [[]]
        runs[-1].append(one)
    images = [one["unit"] for one in citations if one["kind"] == "image"]
    return [*(source[run[0]["start"] : run[-1]["end"]] for run in runs), *images]
