"""One document as the trace's tables hold it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..channels import CITE
from ..documents.inputs.records import NamedSource
from ..documents.media.layout import Span
from ..documents.text.sentences import split_sentences
from ..tracing.tokens import tokens_by_sentence

READS: dict[str, list[str] | None] = {
    "documents": None,
    "units": None,
    "attention": ["doc_id", "start", "end", "sentence", "logprob", CITE],
    "signals": ["doc_id", "sentence", "start", "end", "head_stats", "image_checks"],
}
"""All that the verify stage reads of a trace. None is every column."""


@dataclass(frozen=True, eq=False)
class Rows:
    """The tokens of one sentence."""

    offsets: np.ndarray
    """[tokens, 2]"""
    logprobs: np.ndarray
    mass: np.ndarray
    """[tokens, units], of the citing heads. It is 0 on a unit that was not read."""


@dataclass(frozen=True, eq=False)
class TracedDocument:
    source: str
    units: tuple[Span, ...]
    """An image's is empty."""
    question: str | None
    response: str
    sentences: list[Span]
    rows: list[Rows] | None
    """By sentence. None if the trace holds no citing heads."""
    sources: tuple[NamedSource, ...] = ()
    is_truncated: bool = False

    @classmethod
    def unread(cls, source: str, response: str, question: str | None = None) -> TracedDocument:
        """With no attention, so that evidence is chosen by its words alone."""
        units, sentences = tuple(split_sentences(source)), split_sentences(response)
        rows = [Rows(np.array([span]), np.zeros(1), np.zeros((1, len(units)))) for span in sentences]
        return cls(source, units, question, response, sentences, rows)


def traced_documents(tables: Mapping[str, pa.Table]) -> Iterator[TracedDocument]:
    """The tables are those of one part, in which each document's rows lie together and in the same order."""
    by_document = [_by_document(tables[name]) for name in ("units", "attention", "signals")]
    documents = tables["documents"].to_pylist()
    for document, units, attention, signals in zip(documents, *by_document, strict=True):
        kinds = units["kind"].to_pylist()
        spans = [
            (start, end if kind == "text" else start) for (start, end), kind in zip(_spans(units), kinds, strict=True)
        ]
        rows = _rows(attention, len(signals)) if CITE in attention.column_names else None
        sources = tuple(NamedSource(**one) for one in document.get("sources") or ())
        texts = document["source"], tuple(spans), document["question"], document["response"]
        yield TracedDocument(*texts, _spans(signals), rows, sources, document["truncated"])


def _by_document(table: pa.Table) -> Iterator[pa.Table]:
    ids = table["doc_id"]
    changes = np.flatnonzero(pc.not_equal(ids[1:], ids[:-1]).to_numpy()) + 1 if len(ids) else ()
    return (table[start:end] for start, end in pairwise([0, *changes, len(ids)]) if start < end)


def _spans(table: pa.Table) -> list[Span]:
    return list(zip(table["start"].to_pylist(), table["end"].to_pylist(), strict=True))


def _rows(attention: pa.Table, sentences: int) -> list[Rows]:
    offsets = np.stack((attention["start"].to_numpy(), attention["end"].to_numpy()), 1)
    logprobs = attention["logprob"].to_numpy()
    mass = pc.list_flatten(attention[CITE]).fill_null(0).to_numpy().reshape(len(attention), -1)
    owners = attention["sentence"].fill_null(-1).to_numpy()
    return [Rows(offsets[own], logprobs[own], mass[own]) for own in tokens_by_sentence(owners, sentences)]
