"""The Python interface. Each function is the command of the same name; its options are the flags, with underscores."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console

from .errors import command
from .paths import exists
from .reporting.build import write_report
from .scoring.profile import Profile, load_profile
from .scoring.stage import score_run
from .settings import ExecutionSettings, PoolSettings, ReverifySettings, ScoreSettings, Settings, load_settings
from .store.features import EVIDENCE_RULE
from .store.files import write_text
from .store.outputs import prepare_output
from .store.run import Run
from .store.writer import writing

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl
    import pyarrow as pa

Location = str | os.PathLike[str]
Inputs = Location | Iterable[Location]
type Rows = pd.DataFrame | pl.DataFrame | pl.LazyFrame | pa.Table | Iterable[Mapping[str, Any]]


@command
def run(
    inputs: Inputs | Rows, output: Location, *, config: Location | None = None, progress: bool = False, **options: Any
) -> Run:
    """Trace, score and report files, a frame or dicts. The same call resumes."""
    return _trace(inputs, output, load_settings(Settings, options, config), progress, then_score=True)


@command
def trace(
    inputs: Inputs | Rows, output: Location, *, config: Location | None = None, progress: bool = False, **options: Any
) -> Run:
    """Trace and verify, without scoring."""
    return _trace(inputs, output, load_settings(Settings, options, config), progress, then_score=False)


@command
def verify(
    run: Location,
    *,
    like: Location | None = None,
    config: Location | None = None,
    progress: bool = False,
    **options: Any,
) -> Run:
    """Claims, evidence and verdicts again, from the stored trace; then score and report. The same call resumes.

    `like` is another run, whose verifier and score settings stand in for the defaults.
    """
    from .pipeline.choice import choose_executor
    from .pipeline.verify import verify_run

    settings = load_settings(ReverifySettings, options, config)
    with writing(Run(run)) as writer:
        pool = ExecutionSettings(**settings.model_dump(include=set(PoolSettings.model_fields)))
        with closing(choose_executor(pool, writer.staging)) as executor:
            verify_run(writer, settings, Run(like) if like else None, executor, console_for(progress))
        write_report(writer.run)
    return writer.run


@command
def score(run: Location, *, config: Location | None = None, **options: Any) -> Run:
    """The Polars stage alone. It loads no model."""
    settings = load_settings(ScoreSettings, options, config)
    with writing(Run(run)) as writer:
        score_run(writer, settings)
    return writer.run


@command
def publish(run: Location, destination: str) -> None:
    """Copy a finished run to s3://bucket/prefix or to a folder, replacing an earlier copy of the same run."""
    from .store.publishing import publish_run

    with writing(Run(run)) as writer:
        publish_run(writer.run, os.fspath(destination))


@command
def evaluate(run: Location, labels: Location) -> dict[str, Any]:
    """A run's figures against labels, beside cheap baselines: what `clintrace evaluate --json` prints."""
    from .calibration.evaluation.figures import evaluate_run

    return evaluate_run(Run(run), Path(labels))


@command
def calibrate(
    inputs: Inputs | Rows,
    output: Location,
    *,
    labels: Location | None = None,
    heads: str = "mean-attention",
    documents: int = 32,
    config: Location | None = None,
    progress: bool = False,
    **options: Any,
) -> Profile:
    """Write a profile from documents or, with no model pass, from one run and its labels."""
    from .calibration.heat_map import draw_heads
    from .documents.inputs.frames import names_or_table
    from .documents.inputs.selection import select_files
    from .pipeline.calibration import calibrate_from_documents, calibrate_from_run, labels_of
    from .pipeline.choice import choose_executor

    settings, target = load_settings(Settings, options, config), Path(output)
    given = names_or_table(inputs, settings)
    if exists(target):
        load_profile(target)  # a profile may be replaced; any other file may not
    label_file = Path(labels) if labels else None
    picture = prepare_output(target.with_suffix(".heads.png"))
    prepare_output(target)
    if isinstance(given, list) and len(given) == 1 and exists(Run(given[0]).manifest_path):
        source = Run(given[0])
        label_file = labels_of(source, label_file)
        if source.manifest.verify.evidence_rule != EVIDENCE_RULE:
            verify(source, verify=source.manifest.verify.verifier is not None, progress=progress)
        profile = calibrate_from_run(source, label_file)
    else:
        selection = select_files(given, settings)
        with closing(choose_executor(settings)) as executor:
            profile = calibrate_from_documents(
                selection.read(), settings, label_file, heads, documents, executor, console_for(progress)
            )
    write_text(target, profile.to_json())
    draw_heads(profile, picture)
    return profile


@command
def doctor(
    *,
    config: Location | None = None,
    progress: bool = False,
    on_finding: Callable[[str, Any], None] | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Check that the models run rightly here, and time them. A check that fails raises its cause."""
    from .pipeline.choice import choose_executor
    from .pipeline.doctor import examine

    settings, findings = load_settings(Settings, options, config), {}
    with closing(choose_executor(settings)) as executor:
        for name, value in examine(settings, executor, console_for(progress)):
            findings[name] = value
            if on_finding:
                on_finding(name, value)
    return findings


def _trace(inputs: Inputs | Rows, output: Location, settings: Settings, progress: bool, then_score: bool) -> Run:
    from .documents.inputs.frames import names_or_table
    from .documents.inputs.selection import select_files
    from .pipeline.choice import choose_executor
    from .pipeline.trace import check_rejected, trace_run

    run = Run(output)
    selection = select_files(names_or_table(inputs, settings), settings, skip=run.path)
    selection.check()
    with writing(run, create=True) as writer:
        with closing(choose_executor(settings, writer.staging)) as executor:
            invocation, profile = trace_run(writer, selection, settings, executor, console_for(progress))
        if then_score:
            score_run(writer, settings, profile)
            write_report(run)
    check_rejected(invocation, settings.max_rejected)
    return run


def names_of(inputs: Inputs) -> list[str]:
    return [os.fspath(one) for one in ([inputs] if isinstance(inputs, str | os.PathLike) else inputs)]


def console_for(progress: bool) -> Console:
    return Console(stderr=True, quiet=not progress, markup=False, highlight=False, soft_wrap=True)
