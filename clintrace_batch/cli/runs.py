"""The commands that make a run."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

import clintrace_batch as api

from ..settings import GROUPS, ReverifySettings, ScoreSettings, Settings, load_settings
from .options import Config, InputNames, RunFolder, with_settings
from .reports import print_blocks
from .show import show
from .terminal import say

Output = Annotated[Path, typer.Option("-o", "--output", metavar="RUN", help="The run's folder.")]


@with_settings(*GROUPS)
def run(inputs: InputNames, output: Output, config: Config = None, **options: Any) -> None:
    """Trace, score and report in one go. The same command resumes."""
    _say_mode(options, config)
    _say_summary(api.run(inputs, output, config=config, progress=True, **options))


@with_settings(*GROUPS)
def trace(inputs: InputNames, output: Output, config: Config = None, **options: Any) -> None:
    """Trace and verify, without scoring."""
    _say_mode(options, config)
    api.trace(inputs, output, config=config, progress=True, **options)


@with_settings(ReverifySettings)
def verify(
    run: RunFolder,
    like: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Take the verifier and the score settings from this run.")
    ] = None,
    config: Config = None,
    **options: Any,
) -> None:
    """Redo claims, evidence and verdicts from the stored trace, then score and report. The same command resumes."""
    _say_summary(api.verify(run, like=like, config=config, progress=True, **options))


@with_settings(ScoreSettings)
def score(run: RunFolder, config: Config = None, **options: Any) -> None:
    """Score a traced run again, with no model."""
    _say_scores(api.score(run, config=config, **options))


def publish(
    run: RunFolder, destination: Annotated[str, typer.Argument(help="s3://bucket/prefix, or a folder.")]
) -> None:
    """Copy a finished run, patient text included, to S3-compatible storage or a folder."""
    api.publish(run, destination)
    say(f"Published to {destination}.")


def _say_mode(options: dict[str, Any], config: Path | None) -> None:
    settings = load_settings(Settings, options, config)
    if settings.generate:
        say(f"Mode: generate. {settings.model} writes each response and is tapped as it does.")
    else:
        place = "their folder" if settings.responses else "the input"
        say(f"Mode: audit. {settings.model} reads the responses in {place}.")


def _say_summary(run: api.Run) -> None:
    from ..reporting.terminal import describe_summary

    print_blocks(describe_summary(json.loads((run.path / "summary.json").read_bytes())))
    say(f"The tables and report.html, which hold patient text, are in {run.path}.")


def _say_scores(run: api.Run) -> None:
    import polars as pl

    totals = run.table("responses").select("claims", "withheld", "omitted", pl.col("defects").list.len() > 0).sum()
    claims, withheld, omitted, defective = totals.collect().row(0)
    if omitted or defective:
        say(f"Flagged omissions: {omitted:,}. Documents with a defect: {defective:,}.")
    scoring = run.manifest.score
    fixed = " (a share fixed by --coverage, so not a finding)" if scoring and scoring.coverage is not None else ""
    say(f"{withheld:,} of {claims:,} claims are withheld for review{fixed}. The tables are in {run.path}.")


COMMANDS = (run, trace, verify, score, show, publish)
