"""Hands out a review: a page, a workbook and a CSV file of a sample, or of the reviewers' disagreements."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..documents.inputs.records import digest
from ..errors import UsageError
from ..paths import exists
from ..store.files import write_text
from ..store.run import Run
from .pages import render
from .review import samples, sheets
from .review.labels import LabelStore
from .review.samples import Item
from .review.settling import FINAL, Answer, is_disputed, reviewer_key
from .review.subjects import NOTES, SEVERITIES, SUBJECTS, Subject

SUFFIXES = {"page": ".html", "workbook": ".xlsx", "csv": ".csv"}


def hand_out(run: Run, subject: Subject, size: int, seed: int, reviewer: str = "") -> dict[str, Any]:
    """Draw a sample. The same draw again finds its old folder.

    A named reviewer gets files of their own, with the items that others have answered too.
    """
    who = reviewer_key(reviewer)
    if who == FINAL:
        raise UsageError(f"The reviewer `{FINAL}` settles disagreements. List those with --disagreements.")
    population = samples.current_population(run)
    record = samples.draw_record(run, subject, population, size, seed)
    same = (one for one in samples.load_samples(run) if one.record.items == record.items)
    earlier = next((one for one in same if one.population.collect().equals(population)), None)
    sample = earlier or samples.Sample(samples.new_folder(run), record)
    answers = LabelStore(run, "people").answers(record.items)
    items = [item for item in record.items if not any(who in ("", one.who) for one in answers.get(item.key, ()))]
    files = _write_files(run, items, sample.folder / "-".join(filter(None, ("review", who))), reviewer, {})
    if not earlier:
        sample.save(population)
    return {
        "sample": sample.folder.name,
        "is_new": not earlier,
        "subject": subject.name,
        "documents": record.documents,
        subject.name: record.claims,
        "sampled": len(record.items),
        "to_label": len(items),
        "files": files,
    }


def open_disagreements(run: Run, store: LabelStore) -> list[tuple[Item, list[Answer]]]:
    """Those on a document that has since changed are past settling."""
    items = samples.sampled_items(run)
    disputed = [(items[key], own) for key, own in store.answers(items.values()).items() if is_disputed(own)]
    current = samples.current_keys(run, [item for item, _ in disputed])
    return [(item, own) for item, own in disputed if item.key in current]


def hand_out_disagreements(run: Run, labelled_by: str) -> dict[str, Any]:
    """Each set of disagreements has files of its own name, so that none is written over while it is being filled."""
    disputed = open_disagreements(run, LabelStore(run, labelled_by))
    earlier = {item.key: "\n".join(map(str, answers)) for item, answers in disputed}
    files = {}
    for subject in SUBJECTS:
        if items := [item for item, _ in disputed if item.subject == subject]:
            name = f"disagreements-{subject}-{digest(*(item.key + earlier[item.key] for item in items))[:6]}"
            files[subject] = _write_files(run, items, samples.review_folder(run) / name, FINAL, earlier)
    listed = [
        {"item": item.key, "doc_id": item.doc_id, "answers": [one.model_dump(exclude={"sheet"}) for one in answers]}
        for item, answers in disputed
    ]
    return {"disagreements": listed, "files": files}


def _write_files(run: Run, items: list[Item], stem: Path, reviewer: str, earlier: Mapping[str, str]) -> dict[str, str]:
    """A file that exists may be half filled, and is left alone."""
    paths = {name: stem.with_suffix(suffix) for name, suffix in SUFFIXES.items()} if items else {}
    if missing := {name: path for name, path in paths.items() if not exists(path)}:
        subject = SUBJECTS[items[0].subject]
        texts = samples.rows_of(run, "documents", [item.doc_id for item in items], "source", "response", "question")
        documents = {row["doc_id"]: row for row in texts.sort("doc_id").to_dicts()}
        rows = sheets.sheet_rows(subject, items, documents, reviewer, earlier)
        if "workbook" in missing:
            sheets.write_xlsx(missing["workbook"], rows, subject)
        if "csv" in missing:
            sheets.write_csv(missing["csv"], rows)
        if "page" in missing:
            write_text(missing["page"], _page(subject, items, list(documents.values()), reviewer, earlier))
    return {name: str(path) for name, path in paths.items()}


def _page(
    subject: Subject, items: list[Item], documents: list[dict[str, Any]], reviewer: str, earlier: Mapping[str, str]
) -> str:
    data = {
        "name": digest(reviewer_key(reviewer), *(item.key + earlier.get(item.key, "") for item in items)),
        "header": [sheets.KEY, subject.answer_column, sheets.TYPE, sheets.SEVERITY, sheets.REVIEWER],
        "noun": subject.noun.capitalize(),
        "text": subject.text,
        "needs_severity": subject is NOTES,
        "items": [
            {"key": item.key, "earlier": earlier.get(item.key), **item.model_dump(include={"doc_id", "start", "end"})}
            for item in items
        ],
        "documents": documents,
    }
    return render("review", data, subject=subject, severities=SEVERITIES, reviewer=reviewer)
