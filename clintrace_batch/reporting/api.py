"""`report`, `review`, `compare` and `export` as Python functions. Their options are the flags, with underscores."""

import json
import os
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ..errors import ClinTraceError, GateTripped, UsageError, command
from ..settings import InputSettings, flag, load_settings
from ..store.files import write_text
from ..store.outputs import prepare_output
from ..store.run import Run
from ..store.writer import writing
from .build import DEFAULT_LIMIT, write_report
from .cleaned import SUFFIXES, write_cleaned
from .comparison import compare_runs, is_fixed
from .groups import column_names
from .review.design import LEAST_SIZE
from .review_round import hand_out, take_in

Location = str | os.PathLike[str]


class RateAboveLimit(GateTripped):
    """`result` is what the call would have returned."""

    def __init__(self, message: str, result: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.result = result or {}


@command
def report(
    run: Location,
    output: Location | None = None,
    *,
    by: str | Sequence[str] = (),
    no_text: bool = False,
    ids: str | Sequence[str] = (),
    limit: int = DEFAULT_LIMIT,
    fail_above: float | None = None,
) -> dict[str, Any]:
    """Write report.html and summary.json to the folder `output`, by default the run's, and return the summary."""
    source, folder = Run(run), Path(output).expanduser() if output else None
    _check_gate(fail_above, source)
    _check_at_least(0, limit=limit)
    if ids and no_text:
        raise UsageError("--id shows a document's text, so it cannot go with --no-text.")
    if folder and (folder.is_file() or folder.suffix.lower() in (".html", ".json")):
        raise UsageError(f"-o {folder} must be a folder: it receives report.html and summary.json.")
    if folder and folder.resolve() != source.path.resolve():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        prepare_output(folder / "summary.json", [source])
    else:
        folder = None
    shown = [ids] if isinstance(ids, str) else list(map(str, ids))
    with nullcontext() if folder else writing(source):
        summary = write_report(source, folder, by=column_names(by), has_text=not no_text, ids=shown, limit=limit)
    _apply_gate("The flag rate", summary["flag_rate"]["sentence"]["value"], fail_above, summary)
    return summary


@command
def review(
    run: Location,
    *,
    size: int | None = None,
    seed: int | None = None,
    read: Location | Sequence[Location] = (),
    encoding: str | None = None,
    labelled_by: str = "people",
) -> dict[str, Any]:
    """Draw a sample for people to label (300 claims, seed 0); or, with `read`, store the answers in their sheets."""
    source = Run(run)
    source.finished_manifest(scored=True)
    sheets = [Path(one).expanduser() for one in ([read] if isinstance(read, str | os.PathLike) else read)]
    if labelled_by not in ("people", "model"):
        raise UsageError("--labelled-by must be people or model.")
    if sheets and (size, seed) != (None, None):
        raise UsageError("--size and --seed draw a sample, so they cannot go with --read.")
    size, seed = 300 if size is None else size, seed or 0
    _check_at_least(LEAST_SIZE, size=size)
    _check_at_least(0, seed=seed)
    encoding = load_settings(InputSettings, {"encoding": encoding}).encoding
    with writing(source):
        return take_in(source, sheets, encoding, labelled_by) if sheets else hand_out(source, size, seed)


@command
def compare(
    run_a: Location,
    run_b: Location,
    output: Location | None = None,
    *,
    by: str | Sequence[str] = (),
    limit: int = 10,
    fail_above: float | None = None,
) -> dict[str, Any]:
    """The change in flag rate from A to B, which is also written to `output` as JSON."""
    runs = Run(run_a), Run(run_b)
    _check_gate(fail_above, *runs)
    _check_at_least(0, limit=limit)
    target = _output_file(output, (".json",), *runs) if output else None
    result = compare_runs(*runs, column_names(by), limit)
    if target:
        write_text(target, json.dumps(result, indent=2, allow_nan=False) + "\n")
    _apply_gate("The rise in the flag rate", result["flag_rate"]["sentence"]["change"]["value"], fail_above, result)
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


def _check_at_least(least: int, **options: int) -> None:
    for name, value in options.items():
        if value < least:
            raise UsageError(f"{flag(name)} must be at least {least}.")


def _check_gate(limit: float | None, *runs: Run) -> None:
    if limit is not None and not 0 <= limit <= 1:
        raise UsageError("--fail-above is a share from 0 to 1: write 0.05 for 5%.")
    for run in runs:
        if is_fixed(run) and limit is not None:
            raise UsageError(
                f"--fail-above cannot judge {run.path}: --coverage fixes its flag rate. Score it with --threshold."
            )


def _apply_gate(name: str, value: float | None, limit: float | None, result: dict[str, Any]) -> None:
    if limit is None:
        return
    if value is None:
        raise ClinTraceError("--fail-above has nothing to judge: a run holds no claim.")
    if round(value, 12) > limit:
        raise RateAboveLimit(f"{name} is {value:.4g}, above --fail-above {limit:g}.", result)


def _output_file(output: Location, suffixes: Sequence[str], *runs: Run) -> Path:
    path = Path(output).expanduser()
    if path.suffix.lower() not in suffixes or path.is_dir():
        raise UsageError(f"-o {path} must be a file that ends in {' or '.join(suffixes)}.")
    return prepare_output(path, runs)
