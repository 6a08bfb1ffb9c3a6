"""Compares the input with what a run holds, and cuts the difference into shards."""

from collections.abc import Collection, Iterable, Iterator

import polars as pl

from ..documents.inputs.documents import DUPLICATE_ID
from ..documents.inputs.records import Document, Rejection, digest
from ..tracing.prepare import MAX_ATTENTION_CELLS

CHARACTERS_PER_TOKEN, CHARACTERS_PER_UNIT = 3, 100


class Plan:
    """One reading of the input. It keeps counts and ids, and no document's source or response."""

    def __init__(self, stored: pl.DataFrame, outdated: Collection[str] = ()) -> None:
        """`stored` is the run's index, oldest first. The `outdated` documents count as changed."""
        hashes = stored.select(pl.col("content_hash") + pl.col("metadata_hash")).to_series()
        self.absent: dict[str, str] = dict(zip(stored["doc_id"], hashes, strict=True))
        """The stored documents that the input has not named so far."""
        self.absent |= dict.fromkeys(outdated, "")
        self.outdated = outdated
        self.rows = self.reused = self.wanted = self.characters = 0
        self.rejections: list[Rejection] = []
        self.new_metadata: dict[str, str] = {}
        self.only_adds = False
        """Whether the input is known to hold every stored document unchanged."""

    def select(self, records: Iterable[Document | Rejection]) -> Iterator[Document]:
        """The documents that are new or changed."""
        for record in records:
            self.rows += 1
            hashes = self.absent.pop(record.doc_id or "", "")
            if isinstance(record, Rejection):
                self.rejections.append(record)
            elif hashes.startswith(record.content_hash):
                self.reused += 1
                if not hashes.endswith(digest(record.metadata)):
                    self.new_metadata[record.doc_id] = record.metadata
            else:
                self.wanted += 1
                self.characters += record.characters
                yield record

    @property
    def rejected_ids(self) -> set[str]:
        """Their old rows no longer speak of the input. A duplicate's id belongs to the row that came first."""
        return {one.doc_id for one in self.rejections if one.doc_id and one.reason != DUPLICATE_ID}


def cut_shards(documents: Iterable[Document], most: int, characters: int) -> Iterator[list[Document]]:
    """Shards of about equal text. Neighbours that share a source count it once, and stay together up to `most`.

    A shard's attention is held in memory at once, so it is kept to about what one row may take.
    """
    shard: list[Document] = []
    size = cells = 0
    for document in documents:
        shares_source = bool(shard) and shard[-1].source_key == document.source_key
        own_cells = _estimated_cells(document)
        is_full = len(shard) == most or size >= characters * (2 if shares_source else 1)
        if is_full or (shard and cells + own_cells > MAX_ATTENTION_CELLS):
            yield shard
            shard, size, cells, shares_source = [], 0, 0, False
        shard.append(document)
        cells += own_cells
        size += len(document.response or "") if shares_source else document.characters
    if shard:
        yield shard


def _estimated_cells(document: Document) -> int:
    """Response tokens times source units, before either is counted."""
    breaks = sum(map(document.source.count, ("\n", ". ", "? ", "! ", "。")))
    units = max(breaks, document.characters // CHARACTERS_PER_UNIT)
    return units * len(document.response or "") // CHARACTERS_PER_TOKEN
