"""`ablate`, `baseline` and `convert` as Python functions."""

import re
from pathlib import Path
from typing import Any, get_args

import polars as pl

from ..api import Location, console_for, trace
from ..documents.inputs.files import find_files
from ..documents.inputs.formats import read_rows
from ..documents.inputs.records import digest
from ..errors import UsageError, command
from ..paths import exists
from ..reporting.build import write_report
from ..reporting.review.labels import judged_path
from ..settings import (
    BaselineName,
    ChatSettings,
    ExecutionSettings,
    InputSettings,
    TraceSettings,
    VerifySettings,
    load_settings,
)
from ..store.files import replacing, write_jsonl, write_text
from ..store.outputs import prepare_output
from ..store.run import Run
from . import datasets, results
from .asking.api import judge
from .derived import write_baseline
from .grid import Sweep, SweepRun, load_sweep, score_settings, traces
from .sweep import measure_baseline, sweep_run


@command
def ablate(config: Location, output: Location, *, progress: bool = False, **options: Any) -> pl.DataFrame:
    """Run a sweep, and return its tidy table. The same call resumes. `options` are execution settings."""
    sweep, folder = load_sweep(Path(config)), Path(output).expanduser()
    execution = load_settings(ExecutionSettings, options).model_dump(exclude_unset=True)
    planned, grid = traces(sweep, execution), list(score_settings(sweep.grid))
    if unknown := [plot.x for plot in sweep.plots if plot.x not in (*results.AXES, "metric")]:
        raise UsageError(f"A plot's x is `{unknown[0]}`. It must be metric, or one of {', '.join(results.AXES)}.")
    find_files(one.input for one in sweep.datasets.values())
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    inputs = [str(path) for one in sweep.datasets.values() for path in (one.input, one.labels) if path]
    for name in ("results.parquet", "results.md"):
        prepare_output(folder / name, inputs=inputs)
    rows = []
    for number, one in enumerate(planned, 1):
        console_for(progress).print(f"Trace {number} of {len(planned)}: {one.key['model']} on {one.key['dataset']}.")
        settings: dict[str, Any] = one.settings.model_dump() | {"prune": True}
        run = trace(one.dataset.input, folder / "runs" / _run_name(one), progress=progress, **settings)
        labels = _labels(one, sweep, run, progress)
        rows += [one.key | row for row in sweep_run(run, labels, grid, one.settings.profile)]
        for name in sweep.baselines:
            rows += [one.key | row for row in measure_baseline(_baseline_of(run, name), labels)]
    table = pl.DataFrame(rows, results.SCHEMA)
    with replacing(folder / "results.parquet") as draft:
        table.write_parquet(draft)
    write_text(folder / "results.md", results.markdown(table, sweep))
    for plot in sweep.plots:
        if not results.draw(table, plot, folder / f"{_slug(plot.y)}-by-{plot.x}.png"):
            console_for(progress).print(f"No plot of {plot.y} by {plot.x}: the labels give no such figure.")
    return table


@command
def baseline(name: str, run: Location, output: Location, **options: Any) -> Run:
    """A new run with the documents of `run` and a baseline's citations and scores."""
    if name not in get_args(BaselineName):
        raise UsageError(f"There is no baseline `{name}`. They are {', '.join(get_args(BaselineName))}.")
    write_baseline(name, Run(run), Run(output), load_settings(ChatSettings, options))
    write_report(Run(output))
    return Run(output)


@command
def convert(
    name: str, source: Location, output: Location, *, split_file: Location | None = None, encoding: str | None = None
) -> int:
    """Write one of the papers' data sets as a JSON Lines input, and count its rows."""
    encoding, target = load_settings(InputSettings, {"encoding": encoding}).encoding, Path(output)
    if name not in ("cliconsummation", "mimic-cxr"):
        raise UsageError(f"There is no reader for `{name}`. They are cliconsummation and mimic-cxr.")
    if target.suffix.lower() != ".jsonl" or exists(target):
        raise UsageError(f"-o {target} must be a new file that ends in .jsonl.")
    if name == "cliconsummation":
        rows = list(datasets.cliconsummation(Path(source), encoding))
    else:
        rows = list(datasets.mimic_cxr(Path(source), encoding, Path(split_file) if split_file else None))
    if not rows:
        raise UsageError(f"{source} holds no document of {name} that passes its filter.")
    write_jsonl(prepare_output(target), rows)
    return len(rows)


def _run_name(one: SweepRun) -> str:
    """Another trace setting gets another folder, so that editing the grid never meets a refusal."""
    own = one.settings.model_dump_json(
        include={*TraceSettings.model_fields, *VerifySettings.model_fields, "method", "profile"}
    )
    return f"{_slug(one.key['dataset'])}-{_slug(Path(one.settings.model).name)}-{digest(one.key['dataset'], own)[:8]}"


def _slug(text: str | None) -> str:
    return re.sub(r"\W+", "_", text or "")[:40]


def _labels(one: SweepRun, sweep: Sweep, run: Run, progress: bool) -> Path | None:
    named = one.dataset.labels
    if str(named) == "judge" and sweep.judge:
        judge(run, judged_path(run), progress=progress, **sweep.judge.model_dump())
        return judged_path(run)
    if named:
        return None if str(named) == "none" else Path(named)
    file, *others = find_files([one.dataset.input])
    if others or file.codec or file.format not in ("jsonl", "parquet"):
        return None
    has_labels = any("labels" in row.values for row in read_rows(file, one.settings.encoding, ()))
    return one.dataset.input if has_labels else None


def _baseline_of(run: Run, name: str) -> Run:
    """Kept while the trace holds the same documents."""
    target = Run(run.path.with_name(f"{run.path.name}-{name}"))
    if exists(target.manifest_path) and target.manifest.score:
        before, now = (one.table("documents").select("doc_id", "content_hash").collect() for one in (target, run))
        if before.equals(now):
            return target
    write_baseline(name, run, target, ChatSettings())
    return target
