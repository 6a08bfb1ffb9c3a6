"""Reads what earlier formats stored as if it were stored today. Files change only when their stage runs again."""

from typing import Any

import polars as pl
import pyarrow as pa

from .features import FINDINGS
from .schemas import SCORED, SIGNALS

FORMAT_1_VERIFIER = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
"""That format's default. A run that names it chose none."""


def current_manifest(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 held the verify stage's identity inside the trace's."""
    if content["format_version"] == 1:
        trace = content["trace"]
        verifier = {name: trace.pop(name) for name in ("verifier", "verifier_revision")}
        content |= {"format_version": 2, "verify": verifier | {"evidence_rule": 1}}
    return content


def current_profile(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 held the weights for one verifier, and kept a claim that rested on an image."""
    if content["format_version"] == 1:
        weights = content["verified"]
        content |= {"format_version": 2, "verified": {content["verifier"]: weights} if weights else {}}
        content["keeps_unverified"] = True
    return content


def current_table(name: str, rows: pl.LazyFrame) -> pl.LazyFrame:
    """Columns that were added since the table was written are derived from the stored ones, or are null."""
    schema = SIGNALS if name == "signals" else SCORED.get(name)
    if schema is None:
        return rows
    held = rows.collect_schema()
    missing = pl.DataFrame(schema.empty_table()).drop(held.names(), strict=False).schema
    if not missing:
        return rows
    columns = {column: pl.lit(None, kind) for column, kind in missing.items()}
    if name == "signals":
        stored = {
            kind: pl.col("findings").struct[kind]
            for kind in rows.select("findings").unnest("findings").collect_schema()
        }
        none = pl.lit([], pl.List(pl.String))
        columns["findings"] = pl.struct(stored.get(kind, none).alias(kind) for kind in FINDINGS)
        columns["candidates"] = pl.col("candidates").list.eval(
            pl.element().struct.with_fields(pair=pl.lit(None, pl.Int32))
        )
    if name == "sentences":
        columns["verdict"] = (
            pl.when(~pl.col("is_claim")).then(None)
            .when(pl.col("unverified") | pl.col("groundedness").is_null()).then(pl.lit("unverified"))
            .when("abstain").then(pl.lit("unsupported"))
            .otherwise(pl.lit("supported"))
        )  # fmt: skip
        unit = pl.element().struct.field("unit", "kind", "start", "end", "page")
        columns["checked"] = pl.col("citations").list.eval(pl.struct(unit))
    return rows.with_columns(**columns)


def with_head_stats(signals: pa.Table) -> pa.Table:
    """Format 1 kept head statistics for its claims alone. Any other sentence takes those of the nearest claim."""
    stats = pl.col("head_stats").forward_fill().backward_fill().over("doc_id")
    if signals["head_stats"].null_count in (0, len(signals)):
        return signals
    return pl.DataFrame(signals).with_columns(stats).to_arrow().cast(signals.schema)
