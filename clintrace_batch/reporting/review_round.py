"""The two ends of a review: handing out a sample, and taking in its answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..documents.inputs.records import digest
from ..errors import UsageError
from ..store.files import write_text
from ..store.run import Run
from .pages import render
from .review import samples, sheets
from .review.answers import read_answers
from .review.findings import review_findings
from .review.labels import LabelStore

FILES = {"page": "review.html", "workbook": "review.xlsx", "csv": "review.csv"}


def hand_out(run: Run, size: int, seed: int) -> dict[str, Any]:
    """Draw a sample. The same draw again finds its old folder, whose sheets may be half filled and are left alone."""
    population = samples.current_population(run)
    record = samples.draw_record(run, population, size, seed)
    same = (one for one in samples.load_samples(run) if one.record.items == record.items)
    earlier = next((one for one in same if one.population.collect().equals(population)), None)
    sample = earlier or samples.Sample(samples.new_folder(run), record)
    answered = LabelStore(run).answers(record.items, "people")
    items = [item for item in record.items if item.key not in answered]
    paths = {name: sample.folder / file for name, file in FILES.items()} if items else {}
    if missing := {name: path for name, path in paths.items() if not path.exists()}:
        _write_files(run, items, missing)
    if not earlier:
        sample.save(population)
    return {
        "sample": sample.folder.name,
        "is_new": not earlier,
        "documents": record.documents,
        "claims": record.claims,
        "sampled": len(record.items),
        "to_label": len(items),
        "files": {name: str(path) for name, path in paths.items()},
    }


def take_in(run: Run, paths: Sequence[Path], encoding: str, labelled_by: str) -> dict[str, Any]:
    """Store the sheets' answers, all or none. A later answer corrects an earlier one; a blank changes nothing."""
    items = {item.key: item for sample in samples.load_samples(run) for item in sample.record.items}
    if not items:
        raise UsageError(f"No sample has been drawn from {run.path}. Use `clintrace review` without --read first.")
    answers = read_answers(paths, items, encoding)
    if not answers:
        raise UsageError(f"The column `{sheets.ANSWER}` is blank in every row. Was the sheet saved?")
    store, answered = LabelStore(run), [items[key] for key in answers]
    before = store.answers(answered, labelled_by)
    for item in answered:
        store.put(item, answers[item.key], labelled_by)
    store.save()
    current = set(samples.rows_of(run, "documents", [item.doc_id for item in answered], "content_hash").iter_rows())
    given = list(answers.values())
    return {
        "labels": str(store.path),
        "supported": given.count(True),
        "unsupported": given.count(False),
        "unsure": given.count(None),
        "corrected": sum(answer != answers[key] for key, answer in before.items()),
        "lapsed": sum((item.doc_id, item.content_hash) not in current for item in answered),
        "review": review_findings(run, labelled_by),
    }


def _write_files(run: Run, items: list[samples.Item], paths: dict[str, Path]) -> None:
    texts = samples.rows_of(run, "documents", [item.doc_id for item in items], "source", "response", "question")
    documents = {row["doc_id"]: row for row in texts.sort("doc_id").to_dicts()}
    rows = sheets.sheet_rows(items, documents)
    for name, write in (("workbook", sheets.write_xlsx), ("csv", sheets.write_csv)):
        if name in paths:
            write(paths[name], rows)
    if "page" in paths:
        data = {
            "name": digest(*(item.key for item in items)),
            "header": [sheets.KEY, sheets.ANSWER],
            "items": [{"key": item.key, **item.model_dump(include={"doc_id", "start", "end"})} for item in items],
            "documents": list(documents.values()),
        }
        write_text(paths["page"], render("review", data))
