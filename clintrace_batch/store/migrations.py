"""Reads what earlier formats stored as if it were stored today. Files change only when their stage runs again."""

from collections.abc import Mapping
from typing import Any

import polars as pl
import pyarrow as pa

from .features import FINDINGS
from .schemas import SCORED, VERIFIED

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
    schema = (VERIFIED | SCORED).get(name)
    if schema is None:
        return rows
    held, wanted = rows.collect_schema(), pl.DataFrame(schema.empty_table()).schema
    columns = {column: pl.lit(None, kind) for column, kind in wanted.items() if column not in held}
    if name == "signals" and held["findings"] != wanted["findings"]:
        stored = {kind: pl.col("findings").struct[kind] for kind in _fields(held["findings"])}
        none = pl.lit([], pl.List(pl.String))
        columns["findings"] = pl.struct(stored.get(kind, none).alias(kind) for kind in FINDINGS)
    if name == "sentences" and "verdict" not in held:
        columns["verdict"] = (
            pl.when(~pl.col("is_claim")).then(None)
            .when(pl.col("unverified") | pl.col("groundedness").is_null()).then(pl.lit("unverified"))
            .when("abstain").then(pl.lit("unsupported"))
            .otherwise(pl.lit("supported"))
        )  # fmt: skip
        columns["checked"] = _with_fields("citations", held, wanted["checked"])
    for column in held.keys() & {"candidates", "citations", "checked"}:
        if held[column] != wanted[column]:
            columns[column] = _with_fields(column, held, wanted[column])
    return rows.with_columns(**columns) if columns else rows


def _fields(kind: Any) -> dict[str, Any]:
    """Of a struct, or of a list of them."""
    return dict(getattr(kind, "inner", kind).to_schema())


def _with_fields(column: str, held: pl.Schema, wanted: Any) -> pl.Expr:
    stored = _fields(held[column])
    fields = (
        (pl.element().struct[name] if name in stored else pl.lit(None, kind)).alias(name)
        for name, kind in _fields(wanted).items()
    )
    return pl.col(column).list.eval(pl.struct(fields))


def with_columns_of(table: pa.Table, schema: pa.Schema, given: Mapping[str, Any]) -> pa.Table:
    """`table` in `schema`, with the `given` columns. Those that neither has are null."""
    columns = dict(zip(table.column_names, table.columns, strict=True)) | dict(given)
    return pa.table({one.name: columns.get(one.name, pa.nulls(len(table), one.type)) for one in schema}, schema=schema)


def with_head_stats(signals: pa.Table) -> pa.Table:
    """Format 1 kept head statistics for its claims alone. Any other sentence takes those of the nearest claim."""
    stats = pl.col("head_stats").forward_fill().backward_fill().over("doc_id")
    if signals["head_stats"].null_count in (0, len(signals)):
        return signals
    return pl.DataFrame(signals).with_columns(stats).to_arrow().cast(signals.schema)
