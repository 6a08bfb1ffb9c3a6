"""The papers' data sets, from their published form to input rows."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

from ..documents.inputs.columns import column_key
from ..documents.inputs.files import InputFile, find_files
from ..documents.inputs.formats import read_rows, read_text
from ..documents.media.layout import IMAGE_MARK, Unreadable
from ..documents.text.sentences import split_sentences
from ..errors import UsageError

LEAST_FINDINGS = 3
_IMAGE_NAME = re.compile(r"\$\s*([\w .-]+\.(?:jpe?g|png))\s*\$", re.IGNORECASE)
_DIAGNOSIS_LINE = re.compile(r"disease\s*[:;].*group", re.IGNORECASE)
_SECTION = re.compile(r"^[ \t]*([A-Z][A-Z ()/,&-]{2,40}|Findings|Impression):", re.MULTILINE)


def cliconsummation(path: Path, encoding: str) -> Iterator[dict[str, Any]]:
    """A `Dialogue ID` row opens each dialogue, each later row is an exchange, and $name.jpg$ is a file in Visuals/."""
    dialogues: list[dict[str, Any]] = []
    if path.suffix.lower() not in (".csv", ".tsv"):
        raise UsageError(f"{path} must be CliConSummation's CSV file.")
    for row in read_rows(InputFile(str(path), path.name), encoding, ("patient", "doctor", "summary")):
        cells = {column_key(name): " ".join(value.split()) for name, value in row.values.items()}
        if row.problem or not cells.keys() >= {"patient", "doctor"}:
            raise UsageError(f"{row.location}: {row.problem or 'the columns Patient and Doctor are missing'}.")
        if column_key(cells["patient"]) == "dialogue_id":
            dialogues.append({"id": cells["doctor"], "turns": [], "reference": ""})
        elif not dialogues:
            raise UsageError(f"{row.location}: an exchange comes before the first `Dialogue ID` row.")
        elif not _DIAGNOSIS_LINE.match(cells["patient"]):
            dialogues[-1]["turns"] += [f"{who.title()}: {cells[who]}" for who in ("patient", "doctor") if cells[who]]
            dialogues[-1]["reference"] = dialogues[-1]["reference"] or cells.get("summary", "")
    for dialogue in dialogues:
        text = "\n".join(dialogue.pop("turns"))
        images = [f"Visuals/{name}" for name in _IMAGE_NAME.findall(text)]
        yield dialogue | {"source": _IMAGE_NAME.sub(IMAGE_MARK, text), "images": images}


def mimic_cxr(folder: Path, encoding: str, split_file: Path | None) -> Iterator[dict[str, Any]]:
    """Reports with an impression and enough findings; with `split_file`, those of the test split."""
    studies = _test_studies(split_file) if split_file else None
    for file in find_files([folder]):
        study = Path(file.name).stem
        if (
            file.format != "text"
            or not re.fullmatch(r"s\d+", study)
            or (studies is not None and study[1:] not in studies)
        ):
            continue
        try:
            _, *parts = _SECTION.split(read_text(file, encoding))
        except Unreadable as refusal:
            raise UsageError(f"Cannot read {file.path}, {refusal}.") from None
        sections = {
            name.strip().lower(): " ".join(text.split()) for name, text in zip(parts[::2], parts[1::2], strict=True)
        }
        findings, impression = sections.get("findings", ""), sections.get("impression", "")
        if impression and len(split_sentences(findings)) >= LEAST_FINDINGS:
            yield {"id": study, "source": findings, "reference": impression}


def _test_studies(path: Path) -> set[str]:
    try:
        return set(pl.read_csv(path, infer_schema=False, glob=False).filter(split="test")["study_id"])
    except OSError, pl.exceptions.PolarsError:
        raise UsageError(f"{path} is not MIMIC-CXR's split file, with the columns study_id and split.") from None
