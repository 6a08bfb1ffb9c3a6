"""Traced documents as Arrow tables."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np
import pyarrow as pa

from ..documents.inputs.records import digest
from ..store.migrations import with_columns_of
from ..store.schemas import TEXT, traced_schemas
from .prepare import Prepared, Response

KEPT_BITS = 6


@dataclass(frozen=True, eq=False)
class Traced:
    """A document's trace."""

    prepared: Prepared
    response: Response
    tokens: list[int]
    mass: np.ndarray
    logprobs: np.ndarray | None
    truncated: bool
    head_stats: list[np.ndarray | None]
    """For each sentence, [layers * heads * HEAD_STATS]: the mean over its tokens."""
    image_checks: list[list[dict[str, float]]] | None = None
    """For each sentence, the `unit` and `odds` of the images that it was asked against."""


def rounded(values: np.ndarray, largest: np.ndarray | np.floating) -> np.ndarray:
    """To KEPT_BITS of `largest`, which Parquet compresses far better."""
    step = _step(largest)
    return np.round(values / step) * step


def rounded_rows(mass: np.ndarray) -> np.ndarray:
    """Each row to KEPT_BITS of its largest value, which stays the largest: no other is rounded up to it."""
    largest = mass.max(-1, keepdims=True)
    ceiling = rounded(largest, largest) - _step(largest) * (mass < largest)
    return np.minimum(rounded(mass, largest), ceiling)


def _step(largest: np.ndarray | np.floating) -> np.ndarray:
    return np.ldexp(np.float32(1), np.maximum(np.frexp(largest)[1], -100) - KEPT_BITS)


def build_tables(traced: Sequence[Traced], channels: Sequence[str]) -> dict[str, pa.Table]:
    schemas = traced_schemas(channels)
    if not traced:
        return {name: schema.empty_table() for name, schema in schemas.items()}
    ids = pa.array([one.prepared.document.doc_id for one in traced], TEXT)
    columns = {
        "documents": _documents(traced),
        "units": _units(traced, ids),
        "attention": _attention(traced, ids, ["mass", *channels]),
        "signals": _signals(traced, ids),
    }
    return {
        name: with_columns_of(pa.table({"doc_id": columns[name]["doc_id"]}), schema, columns[name])
        for name, schema in schemas.items()
    }


def _numbered(ids: pa.Array, counts: Sequence[int], name: str) -> dict:
    """Each document's id `count` times, beside 0..count-1."""
    owner = np.repeat(np.arange(len(counts)), counts)
    return {"doc_id": ids.take(owner), name: np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]}


def _spans(spans: Sequence) -> dict:
    start, end = np.concatenate([np.asarray(own, np.int32).reshape(-1, 2) for own in spans]).T
    return {"start": start, "end": end}


def _vectors(values: Sequence[np.ndarray], lengths: np.ndarray, missing: np.ndarray | None) -> pa.Array:
    flat = pa.array(np.concatenate(values), mask=missing)
    return pa.LargeListArray.from_arrays(np.append(0, np.cumsum(lengths)), flat)


def _unread(prepared: Prepared) -> np.ndarray:
    return ~prepared.over_all_units(np.ones(prepared.request.units, bool))


def _documents(traced: Sequence[Traced]) -> dict:
    documents = [one.prepared.document for one in traced]
    copied = ("doc_id", "question", "metadata", "content_hash", "source_hash")
    return {name: [getattr(document, name) for document in documents] for name in copied} | {
        "response": [one.response.text for one in traced],
        "source": [one.prepared.source.text for one in traced],
        "sources": [[one._asdict() for one in document.sources] or None for document in documents],
        "read_as": [_read_as(one.prepared) for one in traced],
        "metadata_hash": [digest(document.metadata) for document in documents],
        "prompt_tokens": [len(one.prepared.request.prompt) for one in traced],
        "response_tokens": [len(one.tokens) for one in traced],
        "truncated": [one.truncated for one in traced],
    }


def _read_as(prepared: Prepared) -> str:
    return "whole" if prepared.read is None else "retrieved"


def _units(traced: Sequence[Traced], ids: pa.Array) -> dict:
    prepared = [one.prepared for one in traced]
    sources = [one.source for one in prepared]
    columns = _numbered(ids, [len(one.units) for one in sources], "unit") | _spans([one.units for one in sources])
    sizes = [
        one.over_all_units(np.bincount(one.request.unit_of_token + 1, minlength=one.request.units + 1)[1:])
        for one in prepared
    ]
    columns["tokens"] = pa.array(np.concatenate(sizes), mask=np.concatenate(list(map(_unread, prepared))))
    columns["thumbnail"] = [one.thumbnails.get(unit) for one in sources for unit in range(len(one.units))]
    columns["kind"] = ["text" if thumbnail is None else "image" for thumbnail in columns["thumbnail"]]
    columns["document"] = [name for one in prepared for name in _names(one)]
    if any(one.layout.places for one in sources):
        places = [one.layout.locate(span) for one in sources for span in one.units]
        columns["page"], columns["box"] = map(list, zip(*places, strict=True))
    return columns


def _names(prepared: Prepared) -> list[str | None]:
    """Of the source that holds each unit."""
    sources = prepared.document.sources
    starts = [one.start for one in sources]
    return [sources[bisect_right(starts, start) - 1].name if sources and end else None for start, end in prepared.units]


def _attention(traced: Sequence[Traced], ids: pa.Array, channels: Sequence[str]) -> dict:
    counts = [len(one.tokens) for one in traced]
    sentence = np.concatenate([one.response.sentence_of_token for one in traced])
    widths = np.repeat([len(one.prepared.units) for one in traced], counts)
    columns = _numbered(ids, counts, "token") | _spans([one.response.offsets for one in traced])
    columns["sentence"] = pa.array(sentence, mask=sentence < 0)
    columns["token_id"] = np.concatenate([one.tokens for one in traced])
    if logprobs := [one.logprobs for one in traced if one.logprobs is not None]:
        columns["logprob"] = np.concatenate(logprobs)
    unread = None
    if any(one.prepared.read for one in traced):
        unread = np.concatenate([np.tile(_unread(one.prepared), len(one.tokens)) for one in traced])
    for index, name in enumerate(channels):
        columns[name] = _vectors([one.mass[index].ravel() for one in traced], widths, unread)
    return columns


def _signals(traced: Sequence[Traced], ids: pa.Array) -> dict:
    """The sentences and their head statistics. The verify stage fills in the rest."""
    responses = [one.response for one in traced]
    columns = _numbered(ids, [len(response.sentences) for response in responses], "sentence")
    columns |= _spans([response.sentences for response in responses])
    checks = (one.image_checks or repeat(None, len(one.head_stats)) for one in traced)
    columns["image_checks"] = list(chain.from_iterable(checks))
    return columns | {"head_stats": [own for one in traced for own in one.head_stats]}
