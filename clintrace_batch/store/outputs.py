"""The check that a command makes before it writes a file that the user named."""

from collections.abc import Iterable
from pathlib import Path

from ..documents.inputs.files import is_among, is_run_folder
from ..errors import UsageError
from ..paths import exists
from .files import remove_drafts
from .run import Run
from .schemas import TABLES

RUN_FILES = ("manifest.json", "profile.json", "report.html", "summary.json", "review", "replies")


def prepare_output(path: Path, runs: Iterable[Run] = (), inputs: Iterable[str] = ()) -> Path:
    """An earlier output may be replaced. A file of any run, one of `inputs`, or an input of `runs` may not."""
    real = path.resolve()
    for folder in filter(is_run_folder, real.parents):
        top = real.relative_to(folder).parts[0]
        if top in TABLES or (top in RUN_FILES and (exists(real) or real.parent == folder)):
            raise UsageError(f"{path} is a part of the run {folder}. Give -o another name.")
    names = {*inputs, *(name for run in runs for one in run.manifest.invocations for name in one.paths_read)}
    if is_among(path, names):
        raise UsageError(f"{path} is the input, or a file of it. Give -o another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_drafts(path.parent)
    return path
