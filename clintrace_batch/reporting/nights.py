"""Finds the runs of a pooled report, and puts them in order of time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..documents.inputs.files import is_run_folder
from ..errors import UsageError
from ..paths import exists, is_dir
from ..store.run import Run
from .detector import check_same_detector, detector, differences

REPORT_FILES = ("report.html", "summary.json")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Nights:
    runs: list[Run]
    """Oldest first."""
    left_out: list[tuple[Run, str]]
    """Each with the reason."""

    def names(self, has_text: bool) -> list[str]:
        """Of `runs`, and then of `left_out`. A folder's name may be a person's, so without text only its date shows."""
        paths = [run.path for run in (*self.runs, *(run for run, _ in self.left_out))]
        if not has_text:
            return [_date_in(path) or f"run {number}" for number, path in enumerate(paths, 1)]
        names = [path.name for path in paths]
        return [f"{path.parent.name}/{path.name}" if names.count(path.name) > 1 else path.name for path in paths]


def runs_in(folder: Path) -> list[Path]:
    """None in a folder that is itself a run."""
    if not is_dir(folder) or exists(Run(folder).manifest_path):
        return []
    return [path for path in sorted(folder.iterdir()) if not path.name.startswith(".") and is_run_folder(path)]


def find_nights(locations: Sequence[Path]) -> Nights:
    """A run that is named must fit. One that was found in a folder is left out if it is unfinished or judged otherwise.

    A link to a run, such as the nightly job's last-good, is the run itself.
    """
    named: list[Path] = []
    found: list[Path] = []
    for location in locations:
        if inside := runs_in(location):
            found += [path.resolve() for path in inside]
        elif location.name not in REPORT_FILES:  # what NIGHTS/* gives after a report on NIGHTS
            Run(location).finished_manifest(scored=True)
            named.append(location.resolve())
    runs, left_out = [], []
    for run in map(Run, dict.fromkeys(named + found)):
        manifest = run.manifest
        if manifest.is_finished and manifest.score:
            runs.append(run)
        else:
            left_out.append((run, "it is unfinished"))
    if not runs:
        raise UsageError("There is no finished, scored run to report.")
    runs.sort(key=lambda run: (date_of(run), run.manifest.invocations[0].started))
    required = {str(run.path): run for run in runs if run.path in named or run is runs[-1]}
    check_same_detector(required, "their flags cannot be pooled")
    newest, alike = detector(runs[-1]), []
    for run in runs:
        if differing := differences(detector(run), newest):
            left_out.append((run, f"it differs from the newest run in {', '.join(differing)}"))
        else:
            alike.append(run)
    return Nights(alike, left_out)


def date_of(run: Run) -> str:
    """The one in its folder's name, or else the day on which it was started."""
    return _date_in(run.path) or run.manifest.invocations[0].started[:10]


def _date_in(path: Path) -> str | None:
    found = _DATE.search(path.name)
    return found[0] if found else None
