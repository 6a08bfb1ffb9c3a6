"""Model-written notes with marked errors, `{{right|wrong|kind}}`, as labelled rows."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from clintrace_batch.verification.claims import claim_spans

from .data import Row, read

NOTES = Path(__file__).with_name("notes")
HELD_OUT = (
    "unseen.yaml",
    "stays.yaml",
    "padded.yaml",
    "histories.yaml",
    "handovers.yaml",
    "results.yaml",
    "details.yaml",
)
_MARK = re.compile(r"\{\{([^|{}]*)\|([^|{}]*)\|([^|{}]*)\}\}(\n?)")


def written_rows(folder: Path, name: str) -> list[Row]:
    """Each note twice, with every other error in it. So a marked sentence is labelled once right and once wrong."""
    entries = [
        entry
        for path in sorted(NOTES.glob(f"{name.removeprefix('written_')}*.yaml"))
        for entry in yaml.safe_load(path.read_bytes())
    ]
    rows = []
    for entry in entries:
        source = entry.get("source") or next(
            r["source"] for r in read(folder, entry["set"]) if r["id"] == entry["source_id"]
        )
        about = {"group": entry["id"], "source": source, "question": entry.get("question"), "labelled_by": "model"}
        rows += [about | {"id": f"{entry['id']}/{half}"} | _version(entry["note"], half) for half in (0, 1)]
    return rows


def faithful_notes() -> Iterator[tuple[str, str, str]]:
    """The id, source and error-free note of each design entry that holds its own source and answers no question."""
    for path in sorted(set(NOTES.glob("*.yaml")) - {NOTES / name for name in HELD_OUT}):
        for entry in yaml.safe_load(path.read_bytes()):
            if "source" in entry and "question" not in entry:
                yield entry["id"], entry["source"], _MARK.sub(r"\1\4", entry["note"])


def _version(note: str, half: int) -> Row:
    """Sentences with no mark are labelled in the first version alone."""
    text, done, marks = "", 0, []
    for number, found in enumerate(_MARK.finditer(note)):
        is_wrong = number % 2 == half
        text, words, done = text + note[done : found.start()], found[1 + is_wrong], found.end()
        is_own_line = not words and text.endswith("\n") and found[4]
        if not is_own_line:
            marks.append((len(text), len(text) + max(1, len(words)), found[3] if is_wrong else None))
            text += words + found[4]
    text += note[done:]
    labels = []
    for start, end in claim_spans(text):
        kinds = [kind for first, last, kind in marks if first < end and last > start]
        if kinds or half == 0:
            kind = next(filter(None, kinds), None)
            labels.append({"start": start, "end": end, "faithful": kind is None, "kind": kind})
    return {"response": text, "labels": labels}
