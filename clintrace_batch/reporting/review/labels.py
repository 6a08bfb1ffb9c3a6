"""RUN/review/labels.jsonl. Labels are added or corrected there, and never removed."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ...calibration.evaluation.labels import LabelledDocument, judge_span
from ...errors import UsageError
from ...store.files import write_jsonl
from ...store.run import Run
from .samples import Item, review_folder

Answer = bool | None
"""Whether the source supports a claim. None is "unsure"."""


def judged_path(run: Run) -> Path:
    """The latest labels from `clintrace judge`."""
    return review_folder(run) / "judged.jsonl"


class LabelStore:
    """People's and a model's labels have lines of their own, as has each version of a document."""

    def __init__(self, run: Run) -> None:
        self.path = review_folder(run) / "labels.jsonl"
        self._lines: list[dict[str, Any]] = []
        self._by_document: dict[tuple[str, str], list[dict[str, Any]]] = {}
        for line, document in _read(self.path):
            self._append(line, document.id, document.labelled_by)
        self._judged = {(one.id, one.content_hash): one for _, one in _read(judged_path(run))}

    def answers(self, items: Iterable[Item], labelled_by: str) -> dict[str, Answer]:
        """By item key, for the items that have one."""
        found: dict[str, Answer] = {}
        for item in items:
            documents = list(map(LabelledDocument.model_validate, self._lines_of(item, labelled_by)))
            if labelled_by == "model" and (judged := self._judged.get((item.doc_id, item.content_hash))):
                documents.append(judged)
            labels = [label for document in documents for label in document.labels]
            verdict = judge_span((item.start, item.end), labels, {}, ())
            if verdict and verdict["faithful"] is not None:
                found[item.key] = verdict["faithful"]
            elif any((label.start, label.end) == (item.start, item.end) for label in labels):
                found[item.key] = None
        return found

    def put(self, item: Item, answer: Answer, labelled_by: str) -> None:
        if not self._lines_of(item, labelled_by):
            line = {"id": item.doc_id, "content_hash": item.content_hash, "labelled_by": labelled_by, "labels": []}
            self._append(line, item.doc_id, labelled_by)
        lines = self._lines_of(item, labelled_by)
        same = [one for line in lines for one in line["labels"] if (one["start"], one["end"]) == (item.start, item.end)]
        for label in same:
            label["faithful"] = answer
        if not same:
            label = {"start": item.start, "end": item.end, "faithful": answer, "evidence": None, "weight": item.weight}
            lines[0]["labels"].append(label)

    def save(self) -> None:
        write_jsonl(self.path, self._lines)

    def _append(self, line: dict[str, Any], doc_id: str, labelled_by: str) -> None:
        self._lines.append(line)
        self._by_document.setdefault((doc_id, labelled_by), []).append(line)

    def _lines_of(self, item: Item, labelled_by: str) -> list[dict[str, Any]]:
        lines = self._by_document.get((item.doc_id, labelled_by), [])
        return [line for line in lines if line.get("content_hash") == item.content_hash]


def _read(path: Path) -> Iterable[tuple[dict[str, Any], LabelledDocument]]:
    """Each line as it stands, so that fields of other writers survive, and as checked."""
    for number, text in enumerate(path.read_bytes().splitlines() if path.exists() else (), 1):
        if text.strip():
            try:
                line = json.loads(text)
                yield line, LabelledDocument.model_validate(line)
            except (ValueError, ValidationError):
                raise UsageError(f"{path}:{number} is not a line of labels. Repair or remove it.") from None
