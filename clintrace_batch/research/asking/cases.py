"""A run's documents, with their claims and units, as a chat model is shown them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from ...calibration.evaluation.labels import spans_by_document
from ...documents.inputs.documents import read_documents
from ...documents.inputs.records import Document
from ...documents.inputs.selection import select_files
from ...documents.media.layout import IMAGE_MARK, Span
from ...documents.units import lay_out
from ...errors import UsageError
from ...settings import Settings
from ...store.run import Run, Tables
from .chat import Question, as_text


@dataclass(frozen=True)
class Case:
    document: dict[str, Any]
    """Its row of `documents`."""
    units: dict[int, Span]
    claims: dict[int, Span]
    images: dict[int, bytes]
    """By unit."""

    def unit_text(self, unit: int) -> str:
        return "" if unit in self.images else self.document["source"][slice(*self.units[unit])]

    def claim_text(self, sentence: int) -> str:
        return self.document["response"][slice(*self.claims[sentence])]

    def ask(
        self, sentence: int, request: str, units: Sequence[int] | None = None, captions: Mapping[int, str] | None = None
    ) -> Question:
        """The numbered source comes first, so that a document's questions share their start."""
        shown = list(self.units if units is None else units)
        stand_ins = {unit: f"Image: {as_text(captions[unit])}" if captions else IMAGE_MARK for unit in self.images}
        lines = [f"[{unit}] {stand_ins.get(unit) or as_text(self.unit_text(unit))}" for unit in shown]
        asked = [f"Question: {as_text(self.document['question'])}"] if self.document["question"] else []
        text = "\n".join(
            ["Source:", *lines, "", *asked, f"Sentence: {as_text(self.claim_text(sentence))}", "", request]
        )
        return Question(text, () if captions else tuple(self.images[unit] for unit in shown if unit in self.images))


class Cases:
    """A run stores only thumbnails, so images are read again from the input of its latest invocation."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._originals: dict[str, Document] | None = None

    def of(self, table: Tables, needs_images: bool = True) -> Iterator[Case]:
        units = spans_by_document(table("units"), "unit")
        images = spans_by_document(table("units").filter(kind="image"), "unit")
        claims = spans_by_document(table("signals").filter("is_claim"), "sentence")
        for row in table("documents").collect().iter_rows(named=True):
            own = sorted(images.get(row["doc_id"], ()))
            files = self._images(row) if own and needs_images else [b""] * len(own)
            yield Case(row, units[row["doc_id"]], claims.get(row["doc_id"], {}), dict(zip(own, files, strict=True)))

    def _images(self, row: dict[str, Any]) -> list[bytes]:
        latest = self._run.manifest.invocations[-1]
        settings = Settings.model_validate(latest.settings)
        if self._originals is None:
            wanted = set(self._run.table("units").filter(kind="image").select(pl.col("doc_id")).collect()["doc_id"])
            records = read_documents(select_files(latest.input_paths, settings, self._run.path).files, settings)
            self._originals = {one.doc_id: one for one in records if isinstance(one, Document) and one.doc_id in wanted}
        original = self._originals.get(row["doc_id"])
        if original is None or original.content_hash != row["content_hash"]:
            raise UsageError(f"The images of the document {row['doc_id']} are no longer in the run's input as traced.")
        return [picture.data for picture in lay_out(original, settings.pdf_as_text).pictures]
