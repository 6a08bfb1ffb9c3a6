"""The label format, and how labels are matched to a run's sentences."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import polars as pl
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ...documents.inputs.columns import column_key
from ...documents.inputs.files import InputFile
from ...documents.inputs.formats import read_rows
from ...documents.inputs.records import digest
from ...documents.text.sentences import Span
from ...errors import UsageError
from ...store.run import Tables


class Label(BaseModel):
    start: int = Field(ge=0)
    end: int = Field(ge=0)
    faithful: bool | None = None
    evidence: list[tuple[int, int]] | None = None
    images: list[int] | None = None
    """The images behind it, by their 0-based place among the document's images."""
    kind: str | None = None
    """Of a planted error."""
    weight: float = Field(default=1, gt=0)
    """How many sentences it stands for, where sentences were sampled unequally."""


class Labelled(BaseModel):
    """Which document a line of labels is about."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    group: str | None = None
    source: str | None = None
    response: str | None = None
    content_hash: str | None = None
    labelled_by: Literal["people", "model", "planted"] = "people"

    def has_lapsed(self, document: dict[str, Any]) -> bool:
        return any(getattr(self, name) not in (None, document[name]) for name in ("source", "response", "content_hash"))

    def group_of(self, document: dict[str, Any]) -> str:
        return digest(self.group) if self.group else document["source_hash"]


class LabelledDocument(Labelled):
    labels: list[Label]


@dataclass(frozen=True)
class Matched:
    claims: pl.DataFrame
    """One row per labelled claim. `gold` and `gold_images` are units, and `quotes` the labels' own spans."""
    labelled_by: str
    absent: int
    """Labelled documents that the run does not hold."""
    lapsed: int
    """Labelled documents whose text differs in the run."""


LABELLED_CLAIM: dict[str, Any] = {
    "doc_id": pl.String, "sentence": pl.Int32, "group": pl.String, "source_hash": pl.String, "faithful": pl.Boolean,
    "gold": pl.List(pl.Int32), "gold_images": pl.List(pl.Int32), "quotes": pl.List(pl.List(pl.Int64)),
    "kind": pl.String, "weight": pl.Float64,
}  # fmt: skip


def has_labels(values: dict[str, Any]) -> bool:
    return bool(values.get("labels"))


def read_labels(path: Path) -> list[LabelledDocument]:
    documents = read_lines(path, LabelledDocument, has_labels)
    if not documents:
        raise UsageError(f"{path} has no row with `labels`.")
    return documents


def read_lines[Line: Labelled](path: Path, kind: type[Line], is_wanted: Callable[[dict[str, Any]], bool]) -> list[Line]:
    """Where people's labels are present, others are left out: the two are never pooled."""
    if path.suffix.lower() not in (".jsonl", ".ndjson", ".parquet"):
        raise UsageError(f"The labels {path} must be JSON Lines or Parquet.")
    lines = []
    for row in read_rows(InputFile(str(path), path.name), "utf-8-sig", ()):
        if row.problem:
            raise UsageError(f"{row.location}: {row.problem}.")
        values = {column_key(name): value for name, value in row.values.items() if value is not None}
        try:
            lines += [kind.model_validate(values)] if is_wanted(values) else []
        except ValidationError as error:
            problem = error.errors()[0]
            raise UsageError(f"{row.location}: {'.'.join(map(str, problem['loc']))}: {problem['msg']}.") from None
    best = min((one.labelled_by for one in lines), key=("people", "model", "planted").index, default=None)
    return [one for one in lines if one.labelled_by == best]


def documents_of(lines: Sequence[Labelled], table: Tables) -> tuple[pl.Expr, dict[str, dict[str, Any]]]:
    """The filter for their rows in any table, and those that the run holds, by id."""
    wanted = pl.col("doc_id").is_in([one.id.strip() for one in lines])
    columns = "doc_id", "source", "response", "content_hash", "source_hash"
    return wanted, {
        row["doc_id"]: row for row in table("documents").filter(wanted).select(columns).collect().to_dicts()
    }


def match_labels(labelled: Sequence[LabelledDocument], table: Tables) -> Matched:
    """A claim is unfaithful if it overlaps any unfaithful label, and its evidence is that of all that it overlaps."""
    wanted, documents = documents_of(labelled, table)
    claims = spans_by_document(table("signals").filter(wanted, "is_claim"), "sentence")
    units = spans_by_document(table("units").filter(wanted), "unit")
    images = spans_by_document(table("units").filter(wanted, kind="image"), "unit")
    labels: dict[str, list[Label]] = {}
    groups: dict[str, str] = {}
    absent = lapsed = 0
    for one in labelled:
        document = documents.get(one.id.strip())
        if document is None:
            absent += 1
        elif one.has_lapsed(document):
            lapsed += 1
        elif any(not label.start < label.end <= len(document["response"]) for label in one.labels):
            raise UsageError(f"A label of the document {one.id} lies outside its response, or is empty.")
        elif any(
            not 0 <= at < len(images.get(document["doc_id"], ())) for own in one.labels for at in own.images or ()
        ):
            raise UsageError(f"A label of the document {one.id} names an image that it lacks. The first is 0.")
        else:
            labels.setdefault(document["doc_id"], []).extend(one.labels)
            groups.setdefault(document["source_hash"], one.group_of(document))
    rows = []
    for doc_id, own in labels.items():
        source_hash = documents[doc_id]["source_hash"]
        for sentence, span in claims.get(doc_id, {}).items():
            if verdict := judge_span(span, own, units[doc_id], sorted(images.get(doc_id, ()))):
                rows.append(
                    {"doc_id": doc_id, "sentence": sentence, "group": groups[source_hash], "source_hash": source_hash}
                    | verdict
                )
    return Matched(pl.DataFrame(rows, schema=LABELLED_CLAIM), labelled[0].labelled_by, absent, lapsed)


def judge_span(
    span: Span, labels: Iterable[Label], units: dict[int, Span], images: Sequence[int]
) -> dict[str, Any] | None:
    """None if no label says anything about the span. Evidence that covers an image's mark names that image."""
    over = [label for label in labels if _overlap(span, (label.start, label.end)) > 0]
    verdicts = [label.faithful for label in over if label.faithful is not None]
    evidence = [label.evidence for label in over if label.evidence is not None]
    pictured = [label.images for label in over if label.images is not None]
    if not verdicts and not evidence and not pictured:
        return None
    quoted = [quote for own in evidence for quote in own]
    gold = [unit for unit, own in units.items() if any(mostly_shared(own, quote) for quote in quoted)]
    gold_images = {images[at] for own in pictured for at in own if at < len(images)} | set(gold).intersection(images)
    has_marks = any(units[image][1] for image in images)
    return {
        "faithful": all(verdicts) if verdicts else None,
        "gold": [unit for unit in gold if unit not in images] if evidence else None,
        "gold_images": sorted(gold_images) if images and (pictured or (evidence and has_marks)) else None,
        "quotes": [list(quote) for quote in quoted if quote not in [units[image] for image in images]],
        "kind": next((label.kind for label in over if label.kind), None),
        "weight": max(label.weight for label in over),
    }


def spans_by_document(rows: pl.LazyFrame, number: str) -> dict[str, dict[int, Span]]:
    spans: dict[str, dict[int, Span]] = {}
    for doc_id, index, start, end in rows.select("doc_id", number, "start", "end").collect().iter_rows():
        spans.setdefault(doc_id, {})[index] = start, end
    return spans


def _overlap(a: Span, b: Span) -> int:
    return min(a[1], b[1]) - max(a[0], b[0])


def mostly_shared(a: Span, b: Span) -> bool:
    return 2 * _overlap(a, b) > min(a[1] - a[0], b[1] - b[0])
