"""Finds the stored documents that today's segmenter would cut differently, and which a `run` traces again."""

from collections.abc import Iterator

import polars as pl

from ..documents.media.layout import Layout, Picture, Unreadable
from ..documents.text.sentences import SEGMENTER_VERSION, split_sentences
from ..documents.units import split_units
from ..store.manifest import Manifest
from ..store.writer import RunWriter


def outdated_documents(writer: RunWriter, manifest: Manifest) -> set[str]:
    if manifest.trace.segmenter_version == SEGMENTER_VERSION:
        return set()
    newest = {doc_id: differs for part in writer.whole_parts() for doc_id, differs in _compare(writer, part)}
    return {doc_id for doc_id, differs in newest.items() if differs}


def _compare(writer: RunWriter, part: str) -> Iterator[tuple[str, bool]]:
    """A PDF's text cannot be extracted again from what is stored, so it always counts as different."""
    table, span = writer.run.tables_of([part]), pl.concat_list("start", "end")
    units = table("units").group_by("doc_id")
    rows = (
        table("documents")
        .join(units.agg(units=span, images=span.filter(kind="image"), pages=pl.col("page").count()), on="doc_id")
        .join(table("signals").group_by("doc_id").agg(sentences=span), on="doc_id")
    )
    for row in rows.collect().iter_rows(named=True):
        pictures = tuple(Picture(b"", (start, end)) for start, end in row["images"])
        try:
            spans = split_units(Layout(row["source"], pictures))[0] + split_sentences(row["response"])
        except Unreadable:
            spans = []
        yield row["doc_id"], bool(row["pages"]) or list(map(list, spans)) != row["units"] + row["sentences"]
