"""`report`, `review`, `compare` and `export` as Python functions. Their options are the flags, with underscores."""

import os
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ..errors import UsageError, command
from ..paths import is_dir, is_file
from ..settings import InputSettings, flag, load_settings
from ..store.files import write_text
from ..store.outputs import prepare_output
from ..store.run import Run
from ..store.writer import writing
from .build import DEFAULT_LIMIT, holds_full_report, write_pooled_report, write_report
from .cleaned import SUFFIXES, write_cleaned
from .comparison import compare_runs
from .formatting import json_text
from .gates import check_limits, gate_comparison, gate_summary
from .groups import column_names
from .nights import find_nights, runs_in
from .pages import render
from .review.design import LEAST_SIZE
from .review.settling import reviewer_name
from .review.subjects import SUBJECTS
from .review_files import hand_out, hand_out_disagreements
from .review_reading import take_in

Location = str | os.PathLike[str]
Locations = Location | Sequence[Location]


@command
def report(
    run: Locations,
    output: Location | None = None,
    *,
    by: str | Sequence[str] = (),
    no_text: bool = False,
    ids: str | Sequence[str] = (),
    limit: int = DEFAULT_LIMIT,
    fail_above: float | None = None,
) -> dict[str, Any]:
    """Write report.html and summary.json to the folder `output`, by default `run`, and return the summary.

    Several runs, or a folder of runs, are pooled, with a trend.
    """
    locations, folder = _paths(run), Path(output).expanduser() if output else None
    nights = find_nights(locations) if len(locations) != 1 or runs_in(locations[0]) else None
    runs = nights.runs if nights else [Run(locations[0])]
    check_limits(runs, fail_above)
    _check_at_least(0, limit=limit)
    if ids and (no_text or nights):
        raise UsageError(
            f"--id shows a document's text, so it cannot go with {'several runs' if nights else '--no-text'}."
        )
    if no_text and not folder and len(locations) == 1 and holds_full_report(locations[0]):
        raise UsageError(f"--no-text would replace the full report in {locations[0]}. Give -o FOLDER.")
    if nights:
        if not folder and len(locations) > 1:
            raise UsageError("A report on several runs needs -o FOLDER.")
        folder = _output_folder(folder or locations[0], runs)
        summary = write_pooled_report(nights, folder, by=column_names(by), has_text=not no_text)
    else:
        [source] = runs
        source.finished_manifest(scored=True)
        folder = _output_folder(folder, runs) if folder and folder.resolve() != source.path.resolve() else None
        with nullcontext() if folder else writing(source):
            summary = write_report(
                source, folder, by=column_names(by), has_text=not no_text, ids=_strings(ids), limit=limit
            )
    gate_summary(summary, fail_above)
    return summary


@command
def review(
    run: Location,
    *,
    sample: str | None = None,
    size: int | None = None,
    seed: int | None = None,
    read: Locations = (),
    reviewer: str | Sequence[str] = (),
    disagreements: bool = False,
    encoding: str | None = None,
    labelled_by: str = "people",
) -> dict[str, Any]:
    """Draw a sample for people to label (300 claims, seed 0); or, with `read`, store the answers in their sheets; or
    hand out the reviewers' `disagreements` for a final answer."""
    source, sheets = Run(run), _paths(read)
    source.finished_manifest(scored=True)
    names = [reviewer_name(name, "--reviewer") for name in _strings(reviewer)]
    if labelled_by not in ("people", "model"):
        raise UsageError("--labelled-by must be people or model.")
    if (sheets or disagreements) and (sample, size, seed) != (None, None, None):
        raise UsageError("--sample, --size and --seed draw a sample, so they cannot go with --read or --disagreements.")
    if disagreements and (sheets or names):
        raise UsageError("--disagreements cannot go with --read or --reviewer.")
    if len(names) not in (0, 1, len(sheets)):
        raise UsageError("Give --reviewer once, or once for each --read, in the same order.")
    if not (subject := SUBJECTS.get(sample or "claims")):
        raise UsageError(f"--sample must be one of {', '.join(SUBJECTS)}.")
    size, seed = subject.size if size is None else size, seed or 0
    _check_at_least(LEAST_SIZE, size=size)
    _check_at_least(0, seed=seed)
    encoding = load_settings(InputSettings, {"encoding": encoding}).encoding
    with writing(source):
        if sheets:
            reviewers = names if len(names) > 1 else (names or [""]) * len(sheets)
            return take_in(source, list(zip(sheets, reviewers, strict=True)), encoding, labelled_by)
        if disagreements:
            return hand_out_disagreements(source, labelled_by)
        return hand_out(source, subject, size, seed, "".join(names))


@command
def compare(
    run_a: Location,
    run_b: Location,
    output: Locations | None = None,
    *,
    by: str | Sequence[str] = (),
    limit: int = 10,
    fail_above: float | None = None,
    fail_fall: float | None = None,
) -> dict[str, Any]:
    """The change from A to B, which is also written to each `output`: as a page to .html, and as JSON to .json."""
    runs = Run(run_a), Run(run_b)
    check_limits(runs, fail_above, fail_fall)
    _check_at_least(0, limit=limit)
    targets = [_output_file(one, (".html", ".json"), *runs) for one in _paths(output or ())]
    result = compare_runs(*runs, column_names(by), limit)
    for target in targets:
        if target.suffix.lower() == ".json":
            write_text(target, json_text(result))
        else:
            names = [one.path.resolve().name for one in runs]
            write_text(target, render("comparison", None, styles="report", result=result, names=names))
    gate_comparison(result, fail_above, fail_fall)
    return result


@command
def export(run: Location, output: Location, *, withheld: str = "mark") -> Path:
    """Write the responses to a .jsonl or .csv file, with citations, and with withheld sentences marked or removed."""
    source = Run(run)
    source.finished_manifest(scored=True)
    if withheld not in ("mark", "remove"):
        raise UsageError("--withheld must be mark or remove.")
    target = _output_file(output, SUFFIXES, source)
    write_cleaned(source, target, remove=withheld == "remove")
    return target


def _paths(given: Locations) -> list[Path]:
    return [Path(one).expanduser() for one in ([given] if isinstance(given, str | os.PathLike) else given)]


def _strings(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(map(str, given))


def _check_at_least(least: int, **options: int) -> None:
    for name, value in options.items():
        if value < least:
            raise UsageError(f"{flag(name)} must be at least {least}.")


def _output_folder(folder: Path, runs: Sequence[Run]) -> Path:
    if is_file(folder) or folder.suffix.lower() in (".html", ".json"):
        raise UsageError(f"-o {folder} must be a folder: it receives report.html and summary.json.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    prepare_output(folder / "summary.json", runs)
    return folder


def _output_file(output: Location, suffixes: Sequence[str], *runs: Run) -> Path:
    path = Path(output).expanduser()
    if path.suffix.lower() not in suffixes or is_dir(path):
        raise UsageError(f"-o {path} must be a file that ends in {' or '.join(suffixes)}.")
    return prepare_output(path, runs)
