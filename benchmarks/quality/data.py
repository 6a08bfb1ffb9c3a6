"""Which rows of the public sets the quality study reads, and which sources it may report on."""

import hashlib
import json
import random
from collections import defaultdict
from pathlib import Path
from typing import Any

Row = dict[str, Any]
MOST_FAITHFUL = {
    "ragtruth_summary": 550, "ragtruth_qa": 380, "ragtruth_records": 250, "diasumfact_qmsum": 220,
    "planted_aci_test": 350, "planted_mts_test": 200, "planted_aci_fit": 250, "planted_mts_fit": 400,
}  # fmt: skip
"""About so many of a set's faithful claims go through the verifier."""


def is_development(group: str) -> bool:
    """A quarter of all sources. Features and rules were designed on these, so no figure is reported on them."""
    return int(hashlib.sha256(group.encode()).hexdigest(), 16) % 4 == 0


def read(folder: Path, name: str) -> list[Row]:
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text().splitlines()]


def labelled_rows(folder: Path, name: str) -> list[Row]:
    """Whole sets, but for seeded samples of those that cost most on a CPU."""
    rows, draw = read(folder, name), random.Random(0)
    if name == "wice":
        return draw.sample([row for row in rows if len(row["source"]) <= 5000], 180)
    if name in ("expertqa", "citation_integrity"):
        return draw.sample([row for row in rows if len(row["source"]) <= 3000], 400)
    if most := {"ragtruth_qa": 3, "ragtruth_records": 1}.get(name):
        by_source = defaultdict(list)
        for row in rows:
            by_source[row["group"]].append(row)
        return [row for group in by_source.values() for row in draw.sample(group, min(most, len(group)))]
    return rows
