"""Traces the study's sets with the product's own worker, through the disk caches."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from clintrace_batch.calibrate.evaluation.labels import LabelledDocument
from clintrace_batch.calibrate.site import labelled_claims
from clintrace_batch.calibrate.unlabelled import trace_in_memory
from clintrace_batch.channels import CITE, Heads
from clintrace_batch.documents.inputs.records import Document, digest
from clintrace_batch.pipeline.identity import worker_spec
from clintrace_batch.pipeline.worker import Worker
from clintrace_batch.settings import Settings
from clintrace_batch.store.run import Tables

from .caches import CachedEngine, CachedVerifier
from .data import Row, is_development, labelled_rows
from .planted import planted_rows


class CachedWorker(Worker):
    def __init__(self, settings: Settings, cache: Path) -> None:
        super().__init__(worker_spec(settings, settings.verifier if settings.verify else None, {}))
        self._cache = cache

    @cached_property
    def engine(self) -> Any:
        return CachedEngine(super().engine, self._cache / Path(self.spec.model.name).name)

    @cached_property
    def verifier(self) -> Any:
        files = self.spec.verifier
        return files and CachedVerifier(super().verifier, self._cache / Path(files.name).name)


@dataclass(frozen=True)
class TracedSet:
    table: Tables
    claims: pl.DataFrame
    """Signals and labels, with `set` and `is_development`."""


def rows_of(folder: Path, name: str) -> list[Row]:
    return planted_rows(folder, name) if name.startswith("planted") else labelled_rows(folder, name)


def trace_set(worker: Worker, name: str, rows: list[Row], heads: Heads) -> TracedSet:
    rows = [row | {"id": f"{name}/{row['id']}"} for row in rows]
    documents = [
        Document(r["id"], name, digest(r["response"]), r["source"], r.get("question"), r["response"], "{}")
        for r in rows
    ]
    table = trace_in_memory(worker, documents, {CITE: heads})
    claims = labelled_claims(table, [LabelledDocument.model_validate(row) for row in rows])
    development = [row["id"] for row in rows if is_development(row["group"])]
    return TracedSet(table, claims.with_columns(set=pl.lit(name), is_development=pl.col("doc_id").is_in(development)))
