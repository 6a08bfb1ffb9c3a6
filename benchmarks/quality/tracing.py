"""Traces the study's sets with the product's own stages, through a disk cache."""

import random
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl
import pyarrow as pa

from clintrace_batch.calibration.evaluation.labels import LabelledDocument, match_labels
from clintrace_batch.channels import CITE, Heads
from clintrace_batch.documents.inputs.records import Document, digest
from clintrace_batch.documents.inputs.sources import joined_sources
from clintrace_batch.pipeline.identity import worker_spec
from clintrace_batch.settings import Settings
from clintrace_batch.tracing.contract import Recording, Tally
from clintrace_batch.tracing.tracer import Tracer
from clintrace_batch.verification.sentence import Sentence
from clintrace_batch.verification.stage import signals_table, verify_documents
from clintrace_batch.verification.traced import traced_documents

from .answers import answer_rows
from .caches import CachedEngine
from .data import MOST_FAITHFUL, Row, is_development, labelled_rows
from .planted import planted_rows
from .states import state_rows
from .stays import stay_rows
from .stock import stock_rows
from .written import written_rows


class CachedTracer(Tracer):
    def __init__(self, cache: Path, dtype: str = "float32", **settings: Any) -> None:
        super().__init__(worker_spec(Settings(dtype=dtype, **settings), None, {}).trace)
        self._cache = cache

    @cached_property
    def engine(self) -> Any:
        return CachedEngine(super().engine, self._cache / Path(self.plan.engine.model.name).name)


@dataclass(frozen=True)
class TracedSet:
    tables: dict[str, pa.Table]
    sentences: list[Sentence]
    """One for each row of `signals`."""
    labels: pl.DataFrame
    """Of each claim: its label, `set`, `is_development`, its `row` in `signals`, and whether it `is_sampled`."""

    def table(self, name: str) -> pl.LazyFrame:
        return pl.DataFrame(self.tables[name]).lazy()

    def claims(self) -> pl.DataFrame:
        """The labels beside the signals, with whatever a verifier has added to `sentences` by now."""
        self.tables["signals"] = signals_table(self.tables["signals"], self.sentences)
        return self.labels.join(self.table("signals").collect(), on=["doc_id", "sentence"], maintain_order="left")

    def sampled(self) -> list[Sentence]:
        return [self.sentences[row] for row in self.labels.filter("is_sampled")["row"]]


def rows_of(folder: Path, name: str) -> list[Row]:
    if name == "generated_stays":
        return stay_rows()
    if name.startswith("generated"):
        return {"stock": stock_rows, "answers": answer_rows, "states": state_rows}[name.partition("_")[2]](folder)
    return {"planted": planted_rows, "written": written_rows}.get(name.partition("_")[0], labelled_rows)(folder, name)


def trace_set(tracer: Tracer, name: str, rows: list[Row], heads: Heads) -> TracedSet:
    documents = [_document(name, row) for row in rows]
    rows = [row | {"id": own.doc_id, "source": own.source} for row, own in zip(rows, documents, strict=True)]
    tables = tracer.trace(documents, Recording({CITE: heads}, True, True), Tally())
    sentences = [one for own in verify_documents(traced_documents(tables), None, {}) for one in own.sentences]
    tables["signals"] = signals_table(tables["signals"], sentences)
    labels = match_labels(
        list(map(LabelledDocument.model_validate, rows)), lambda own: pl.DataFrame(tables[own]).lazy()
    )
    places = pl.DataFrame(tables["signals"].select(["doc_id", "sentence"])).with_row_index("row")
    claims = labels.claims.join(places, on=["doc_id", "sentence"], maintain_order="left")
    development = pl.col("doc_id").is_in([row["id"] for row in rows if is_development(row["group"])])
    return TracedSet(
        tables, sentences, _with_sample(claims, name).with_columns(set=pl.lit(name), is_development=development)
    )


def _document(name: str, row: Row) -> Document:
    source, sources = joined_sources(row["source"], None) if isinstance(row["source"], list) else (row["source"], ())
    texts = source, row.get("question"), row["response"]
    return Document(f"{name}/{row['id']}", name, digest(row["response"]), *texts, "{}", sources=sources)


def _with_sample(claims: pl.DataFrame, name: str) -> pl.DataFrame:
    """The verifier reads every unfaithful claim, and a seeded share of the faithful ones."""
    share = min(1, MOST_FAITHFUL.get(name, len(claims)) / max(1, claims["faithful"].sum()))
    keys = claims.select("doc_id", "sentence", "faithful").iter_rows()
    is_sampled = [
        own is False or (bool(own) and random.Random(f"{doc_id}/{at}").random() < share) for doc_id, at, own in keys
    ]
    return claims.with_columns(is_sampled=pl.Series(is_sampled, dtype=pl.Boolean))
