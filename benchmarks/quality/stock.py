"""Notes that end in stock lines, such as "Alert and oriented.", of which the source bears out about half.

Real notes hold many such lines that nobody said, so a head that saw only those passes them all.
"""

import random
import re
from pathlib import Path

import yaml

from .data import Row, is_development, read
from .written import faithful_notes

DIALOGUES, LINES, SUPPORTED_SHARE, LONGEST = 130, 3, 0.45, 1500
HEADINGS = ("Assessment:", "Comments:", "## Summary")


def stock_rows(folder: Path) -> list[Row]:
    entries, draw = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()), random.Random(0)
    records = [one for one in faithful_notes() if len(one[1]) < LONGEST]
    return [
        {"id": name, "group": name, "labelled_by": "planted"} | _with_stock_lines(source, note, entries, draw)
        for name, source, note in draw.sample(design_dialogues(folder), DIALOGUES) + records
    ]


def design_dialogues(folder: Path) -> list[tuple[str, str, str]]:
    """The id, source and note of the short ones in MTS-Dialog that no figure is reported on."""
    rows = [row for row in read(folder, "mts_dialog") if is_development(row["id"]) and len(row["source"]) < LONGEST]
    return [(row["id"], row["source"], row["reference"]) for row in rows]


def _with_stock_lines(source: str, note: str, entries: list[list], draw: random.Random) -> Row:
    is_dialogue, lines = "Doctor:" in source, []
    for is_supported in sorted((draw.random() < SUPPORTED_SHARE for _ in range(LINES)), reverse=True):
        entry = draw.choice([one for one in entries if not re.search(one[0], source, re.IGNORECASE)])
        _, wordings, said, recorded = entry
        entries = [one for one in entries if one is not entry]
        source = f"{source.rstrip()}\n{said if is_dialogue else recorded}" if is_supported else source
        lines.append((draw.choice(wordings), is_supported))
    heading = f"\n\n{draw.choice(HEADINGS)}" if "\n" in note.strip() else ""
    response, labels = note.strip() + heading if draw.random() < 0.8 else "", []
    for line, is_supported in draw.sample(lines, LINES):
        response = f"{response}\n\n{line}".lstrip()
        span = {"start": len(response) - len(line), "end": len(response)}
        labels.append(span | {"faithful": is_supported, "kind": None if is_supported else "stock"})
    return {"source": source, "response": response, "labels": labels}
