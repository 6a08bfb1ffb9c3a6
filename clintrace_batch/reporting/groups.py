"""One row per document, with the kept columns that it is grouped by."""

import json
from collections.abc import Sequence

import polars as pl

from ..documents.inputs.columns import column_key, list_columns
from ..errors import UsageError
from ..store.run import Run

MOST_GROUPS = 50
NAME_CHARACTERS = 40
LEAST_SHARED_SOURCES = 5
"""Without text, a group is named only if this many different sources share its name."""
NONE, OTHER = "(none)", "(other)"
SUGGESTION_ROWS, SUGGESTED_COLUMNS, SUGGESTED_GROUPS = 2000, 3, 12


def document_rows(run: Run, columns: Sequence[str]) -> pl.DataFrame:
    """doc_id, source, truncated, claims, withheld, groundedness; and `group_column(i)` for each of `columns`."""
    fields = pl.col("metadata").str.json_decode(pl.Struct(dict.fromkeys(columns, pl.String)))
    names = list(map(group_column, range(len(columns))))
    groups = [fields.struct.rename_fields(names).struct.field(name) for name in names]
    documents = run.table("documents").select("doc_id", "truncated", *groups, source=pl.col("source_hash").hash())
    counts = run.table("responses").select("doc_id", pl.col("claims", "withheld").cast(pl.Int64), "groundedness")
    return documents.join(counts, on="doc_id").collect(engine="streaming")


def group_column(index: int) -> str:
    """Users' column names never become Polars names, where `*` and `^a$` are patterns."""
    return f"group_{index}"


def column_names(by: str | Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(column_key, [by] if isinstance(by, str) else by)))


def check_columns(runs: Sequence[Run], rows: pl.DataFrame, columns: Sequence[str]) -> None:
    for index, name in enumerate(columns):
        if len(rows) and not rows[group_column(index)].count():
            kept = list_columns(sorted({column for run in runs for column in kept_columns(run)}))
            raise UsageError(f"--by {name}: there is no such column. The kept columns are: {kept}.")


def group_names(rows: pl.DataFrame, index: int, has_text: bool = True) -> pl.Series:
    """Each row's group. The largest keep their names, and the rest are pooled."""
    name = pl.col(group_column(index))
    sizes = rows.group_by(name).agg(pl.len(), pl.col("source").n_unique()).drop_nulls()
    if not has_text:
        sizes = sizes.filter(pl.col("source") >= LEAST_SHARED_SOURCES, name.str.len_chars() <= NAME_CHARACTERS)
    named = sizes.top_k(MOST_GROUPS, by=["len", name], reverse=[False, True]).to_series().implode()
    group = pl.when(name.is_null()).then(pl.lit(NONE)).when(name.is_in(named)).then(name).otherwise(pl.lit(OTHER))
    return rows.select(group=group).to_series()


def kept_columns(run: Run) -> list[str]:
    names: set[str] = set()
    for batch in run.table("documents").select("metadata").collect_batches():
        names.update(*map(json.loads, batch.to_series().unique()))
    return sorted(names)


def suggested_columns(run: Run) -> list[str]:
    """Kept columns that look like categories: a few short values, which repeat."""
    values: dict[str, list[str]] = {}
    for text in run.table("documents").select("metadata").head(SUGGESTION_ROWS).collect().to_series():
        for name, value in json.loads(text).items():
            values.setdefault(name, []).append(value)
    return [
        name
        for name, own in sorted(values.items())
        if 2 <= len(set(own)) <= min(SUGGESTED_GROUPS, len(own) - 1) and max(map(len, own)) <= NAME_CHARACTERS
    ][:SUGGESTED_COLUMNS]
