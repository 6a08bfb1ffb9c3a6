"""Notes that end in stock lines, such as "Alert and oriented.", of which the source bears out about half.

Real notes hold many such lines that nobody said, so a head that saw only those passes them all.
"""

import random
import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from clintrace_batch.verification.claims import claim_spans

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
    opening = note.strip() + heading if draw.random() < 0.8 else ""
    return {"source": source} | labelled_lines(opening, draw.sample(lines, LINES), "stock")


def labelled_lines(response: str, lines: Iterable[tuple[str, bool]], kind: str) -> Row:
    """A response that goes on with these lines, each true or not. A line may come with its heading."""
    labels = []
    for line, is_faithful in lines:
        response = f"{response}\n\n{line}".lstrip()
        start, end = claim_spans(response)[-1] if "\n" in line else (len(response) - len(line), len(response))
        labels.append({"start": start, "end": end, "faithful": is_faithful, "kind": None if is_faithful else kind})
    return {"response": response, "labels": labels}
