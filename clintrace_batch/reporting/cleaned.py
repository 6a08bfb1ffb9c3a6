"""The cleaned responses, with their citations, as JSON Lines or CSV. One part of the run is in memory at a time."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import polars as pl

from ..store.files import write_jsonl
from ..store.run import Run, scan
from .groups import kept_columns
from .review.sheets import write_csv

SUFFIXES = (".jsonl", ".ndjson", ".csv")
MARK = "[WITHHELD: {}]"
SENTENCE_FIELDS = (
    "sentence", "start", "end", "text", "is_claim", "section", "groundedness", "abstain", "verdict", "reason",
    "error_type", "severity", "citations",
)  # fmt: skip
CSV_COLUMNS = ("doc_id", "response", "claims", "withheld", "groundedness", "truncated", "sentences")


def write_cleaned(run: Run, path: Path, remove: bool) -> None:
    records = _records(run, remove)
    if path.suffix.lower() == ".csv":
        kept = kept_columns(run)
        header = [*CSV_COLUMNS, *(f"input_{name}" if name in CSV_COLUMNS else name for name in kept)]
        write_csv(path, chain([header], (_csv_row(record, kept) for record in records)))
    else:
        write_jsonl(path, records)


def _csv_row(record: dict[str, Any], kept: list[str]) -> list[Any]:
    cells = record | {"sentences": json.dumps(record["sentences"], ensure_ascii=False)}
    return [*(cells[name] for name in CSV_COLUMNS), *map(record["metadata"].get, kept)]


def _records(run: Run, remove: bool) -> Iterator[dict[str, Any]]:
    parts = _parts_of(run, "responses").join(_parts_of(run, "documents"), on="doc_id", suffix="_traced")
    layout = parts.select("part", "part_traced").unique().collect(engine="streaming").sort("part", "part_traced")
    for (scored,), traced in layout.group_by("part", maintain_order=True):
        fields = pl.struct(SENTENCE_FIELDS)
        sentences = run.tables_of([scored])("sentences").sort("sentence").group_by("doc_id").agg(sentences=fields)
        responses = scan([run.part("responses", scored)]).join(sentences, on="doc_id", how="left").collect()
        for name in traced["part_traced"]:
            documents = scan([run.part("documents", name)]).join(responses.lazy(), on="doc_id", maintain_order="left")
            yield from (_record(row, remove) for row in documents.collect().iter_rows(named=True))


def _parts_of(run: Run, table: str) -> pl.LazyFrame:
    """doc_id, and the name of the part that holds it."""
    paths = run.files(table)
    rows = pl.scan_parquet(paths, glob=False, hive_partitioning=False, include_file_paths="part")
    return rows.select("doc_id", pl.col("part").str.extract(r"([^/]+)\.parquet$"))


def _record(row: dict[str, Any], remove: bool) -> dict[str, Any]:
    sentences = row["sentences"] or []
    return {
        "doc_id": row["doc_id"],
        "response": row["retained"] if remove else _marked(row["response"], sentences),
        **{name: row[name] for name in ("claims", "withheld", "groundedness", "truncated")},
        "sentences": [_sentence(one, row["source"]) for one in sentences if not (remove and one["abstain"])],
        "metadata": json.loads(row["metadata"]),
    }


def _sentence(sentence: dict[str, Any], source: str) -> dict[str, Any]:
    citations = [one | {"text": source[one["start"] : one["end"]]} for one in sentence["citations"]]
    return {name: value for name, value in sentence.items() if name not in ("start", "end")} | {"citations": citations}


def _marked(response: str, sentences: list[dict[str, Any]]) -> str:
    pieces, done = [], 0
    for sentence in sentences:
        if sentence["abstain"]:
            pieces += [response[done : sentence["start"]], MARK.format(sentence["text"])]
            done = sentence["end"]
    return "".join(pieces) + response[done:]
