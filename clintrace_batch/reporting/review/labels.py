"""RUN/review/labels.jsonl. Answers are added or corrected there, and never removed.

An entry holds what its reviewers have settled, in the label format. Under `answers` it holds each reviewer's own,
and under `replaced` those that were corrected since. An entry of the first release has neither, and is read as one
answer by an unnamed reviewer.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ...calibration.evaluation.labels import LabelledDocument, judge_span
from ...errors import UsageError
from ...paths import exists
from ...store.files import write_jsonl
from ...store.run import Run
from .samples import Item, review_folder
from .settling import FINAL, VERDICTS, Answer, settled
from .subjects import CLAIMS, OMISSIONS, SUBJECTS

Entry = dict[str, Any]


def judged_path(run: Run) -> Path:
    """The latest labels from `clintrace judge`."""
    return review_folder(run) / "judged.jsonl"


class LabelStore:
    """People's and a model's labels have lines of their own, as has each version of a document."""

    def __init__(self, run: Run, labelled_by: str) -> None:
        self.path, self._labelled_by = review_folder(run) / "labels.jsonl", labelled_by
        self._lines: list[Entry] = []
        self._by_document: dict[tuple[str, str | None], list[Entry]] = {}
        for line, document in _read(self.path):
            self._lines.append(line)
            if document.labelled_by == labelled_by:
                self._by_document.setdefault((document.id, document.content_hash), []).append(line)
        judged = _read(judged_path(run)) if labelled_by == "model" else ()
        self._judged = {(one.id, one.content_hash): one for _, one in judged}

    def answers(self, items: Iterable[Item]) -> dict[str, list[Answer]]:
        """By item key, for the items that have any."""
        return {item.key: found for item in items if (found := self._answers(item))}

    def put(self, item: Item, answer: Answer) -> Answer | None:
        """Returns the same reviewer's earlier answer, if this one corrects it."""
        subject, entries = SUBJECTS[item.subject], self._entries(item)
        held = _held(entries[0], item) if entries else []
        earlier = next((one for one in held if one.who == answer.who), None)
        answer = answer.after(earlier) if earlier else answer
        # A sheet that was read without a name, and is now read with one, is one reviewer's work.
        unnamed = answer.model_copy(update={"reviewer": ""})
        answers = [one for one in held if one not in (earlier, unnamed)] + [answer]
        result, corrected = settled(answers), earlier if earlier and earlier.content != answer.content else None
        for entry in entries or [self._new_entry(item)]:
            entry[subject.verdict_field] = VERDICTS[result.answer]
            entry |= {"error_type": result.error_type, "severity": result.severity}
            entry["answers"] = [one.model_dump(exclude_defaults=True) for one in answers]
            for one in held:
                if one not in answers and (one is corrected or one is not earlier):
                    entry.setdefault("replaced", []).append(one.model_dump(exclude_defaults=True))
        return corrected

    def save(self) -> None:
        write_jsonl(self.path, self._lines)

    def _answers(self, item: Item) -> list[Answer]:
        """A claim with no reviewer's answer takes the verdict of the labels that overlap it, such as a judge's."""
        entries = self._entries(item)
        if item.subject == CLAIMS.name and not (entries and "answers" in entries[0]):
            documents = list(map(LabelledDocument.model_validate, self._lines_of(item)))
            documents += filter(None, [self._judged.get((item.doc_id, item.content_hash))])
            verdict = judge_span((item.start, item.end), [label for one in documents for label in one.labels], {}, ())
            if verdict and verdict["faithful"] is not None:
                return [Answer.of(verdict["faithful"])]
        return _held(entries[0], item) if entries else []

    def _lines_of(self, item: Item) -> list[Entry]:
        return self._by_document.get((item.doc_id, item.content_hash), [])

    def _entries(self, item: Item) -> list[Entry]:
        own = (one for line in self._lines_of(item) for one in line.get(SUBJECTS[item.subject].label_field) or ())
        return [one for one in own if (one["start"], one["end"]) == (item.start, item.end)]

    def _new_entry(self, item: Item) -> Entry:
        if not self._lines_of(item):
            line = {"id": item.doc_id, "content_hash": item.content_hash, "labelled_by": self._labelled_by}
            self._lines.append(line | {"labels": []})
            self._by_document[item.doc_id, item.content_hash] = self._lines[-1:]
        first, subject = self._lines_of(item)[0], SUBJECTS[item.subject]
        if subject is OMISSIONS and subject.label_field not in first:
            first["all_omissions"] = False
        entry: Entry = {"start": item.start, "end": item.end, "weight": item.weight}
        entry |= {"evidence": None} if subject is CLAIMS else {}
        first.setdefault(subject.label_field, []).append(entry)
        return entry


def _held(entry: Entry, item: Item) -> list[Answer]:
    """A verdict that someone has edited in the file is a final answer."""
    verdict = entry.get(SUBJECTS[item.subject].verdict_field)
    try:
        answers = list(map(Answer.model_validate, entry.get("answers", ())))
    except ValidationError, TypeError:
        raise UsageError(f"The `answers` on {item.key} in labels.jsonl are damaged. Repair or remove them.") from None
    if not answers:
        return [Answer.of(verdict)]
    if VERDICTS[settled(answers).answer] == verdict:
        return answers
    return [*(one for one in answers if one.who != FINAL), Answer.of(verdict, FINAL)]


def _read(path: Path) -> Iterable[tuple[Entry, LabelledDocument]]:
    """Each line as it stands, so that fields of other writers survive, and as checked."""
    for number, text in enumerate(path.read_bytes().splitlines() if exists(path) else (), 1):
        if text.strip():
            try:
                line = json.loads(text)
                yield line, LabelledDocument.model_validate(line)
            except ValueError, ValidationError:
                raise UsageError(f"{path}:{number} is not a line of labels. Repair or remove it.") from None
