"""The commands that turn a scored run into findings."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import RunFolder
from .terminal import console, plain, say

if TYPE_CHECKING:
    from ..reporting.terminal import Block

LOG_WIDTH = 160
By = Annotated[
    list[str] | None,
    typer.Option(
        metavar="COLUMN", help="Break down by a kept column, or by severity, error_type or section; may be repeated."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def report(
    runs: Annotated[
        list[Path],
        typer.Argument(metavar="RUN...", help="A run; or several, or a folder of runs, to pool.", show_default=False),
    ],
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="FOLDER", help="By default RUN.")] = None,
    by: By = None,
    no_text: Annotated[bool, typer.Option("--no-text", help="Leave out all patient text, for sharing.")] = False,
    ids: Annotated[list[str] | None, typer.Option("--id", help="A document to include; may be repeated.")] = None,
    limit: Annotated[int, typer.Option(help="The most other documents on the page, the worst first.")] = 500,
    fail_above: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Exit with 3 if a larger share of claims is flagged.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write report.html and summary.json, and print the rates. Several runs also give a trend."""
    from ..reporting import api, terminal

    def describe(summary: dict[str, Any]) -> Iterable[Block]:
        yield from terminal.describe_summary(summary)
        holds = (
            "no patient text" if no_text else "holds names of groups" if "trend" in summary else "holds patient text"
        )
        yield f"Wrote {(output or runs[0]) / 'report.html'} ({holds}) and summary.json."

    _show(
        lambda: api.report(
            runs, output, by=by or (), no_text=no_text, ids=ids or (), limit=limit, fail_above=fail_above
        ),
        describe,
        as_json,
    )


def review(
    run: RunFolder,
    sample: Annotated[
        str | None, typer.Option(metavar="claims|notes|omissions", help="What to draw. Default: claims.")
    ] = None,
    size: Annotated[int | None, typer.Option(help="How many to draw. Default: 300, or 100 notes.")] = None,
    seed: Annotated[int | None, typer.Option(help="Another seed draws another sample. Default: 0.")] = None,
    read: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A labelled .xlsx or .csv sheet; may be repeated.")
    ] = None,
    reviewer: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Whose sheet to write or read. Give it once, or once for each --read."),
    ] = None,
    disagreements: Annotated[
        bool, typer.Option("--disagreements", help="List what reviewers disagree on, for a final answer.")
    ] = False,
    encoding: Annotated[str | None, typer.Option(help="Of a .csv or .txt sheet, such as utf-16.")] = None,
    labelled_by: Annotated[str, typer.Option(metavar="people|model", help="Who filled in the sheets.")] = "people",
    as_json: AsJson = False,
) -> None:
    """Draw a sample of claims, notes or omissions for people to label, or read their labels back."""
    from ..reporting import api, terminal

    describe = (
        terminal.describe_reading
        if read
        else terminal.describe_disagreements
        if disagreements
        else terminal.describe_draw
    )
    _show(
        lambda: api.review(
            run,
            sample=sample,
            size=size,
            seed=seed,
            read=read or (),
            reviewer=reviewer or (),
            disagreements=disagreements,
            encoding=encoding,
            labelled_by=labelled_by,
        ),
        lambda result: _keeping_labeller(describe(result, str(run)), run, labelled_by),
        as_json,
    )


def compare(
    run_a: Annotated[Path, typer.Argument(metavar="RUN_A", help="The baseline.", show_default=False)],
    run_b: Annotated[Path, typer.Argument(metavar="RUN_B", help="The run to judge.", show_default=False)],
    output: Annotated[
        list[Path] | None,
        typer.Option("-o", "--output", metavar="FILE", help="Also write a page (.html) or .json; may be repeated."),
    ] = None,
    by: By = None,
    limit: Annotated[int, typer.Option(help="How many of the documents that moved most to list.")] = 10,
    fail_above: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Exit with 3 if the claims' flag rate rose by more.")
    ] = None,
    fail_fall: Annotated[
        float | None,
        typer.Option(metavar="SHARE", help="Exit with 3 if completeness is shown to be worse, and fell by more."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say whether one run is worse or better than another: in flags, omissions, defects and completeness."""
    from ..reporting import api, terminal

    def describe(result: dict[str, Any]) -> Iterable[Block]:
        yield from terminal.describe_comparison(result)
        yield f"Wrote {' and '.join(map(str, output))}." if output else "For a page, add -o change.html."

    _show(
        lambda: api.compare(run_a, run_b, output, by=by or (), limit=limit, fail_above=fail_above, fail_fall=fail_fall),
        describe,
        as_json,
    )


def export(
    run: RunFolder,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="A .jsonl or .csv file.")],
    withheld: Annotated[str, typer.Option(metavar="mark|remove", help="What happens to withheld sentences.")] = "mark",
) -> None:
    """Write the cleaned responses, with their citations, omissions and defects."""
    from ..reporting import api

    say(f"Wrote {api.export(run, output, withheld=withheld)}, which holds patient text.")


def print_blocks(blocks: Iterable[Block]) -> None:
    from rich.table import Column, Table

    for block in blocks:
        if isinstance(block, str):
            say(block)
            continue
        header, *rows = ([plain(cell) for cell in row] for row in block)
        columns = (Column(title, justify="right" if i else "left", overflow="fold") for i, title in enumerate(header))
        table = Table(*columns, box=None, pad_edge=False)
        for row in rows:
            table.add_row(*row)
        if not console.is_terminal:  # a log has no edge at which to fold a table
            table.width = console.measure(table, options=console.options.update_width(LOG_WIDTH)).maximum
        console.print(table, "", crop=False)


def _keeping_labeller(blocks: Iterable[Block], run: Path, labelled_by: str) -> Iterable[Block]:
    """A suggested command that dropped the option would store a model's labels as people's."""
    command = f"clintrace review {run} "
    option = "" if labelled_by == "people" else f"--labelled-by {labelled_by} "
    return (block.replace(command, command + option) if isinstance(block, str) else block for block in blocks)


def _show(
    call: Callable[[], dict[str, Any]], describe: Callable[[dict[str, Any]], Iterable[Block]], as_json: bool
) -> None:
    """Print a call's result, even where its gate trips."""
    from ..reporting.gates import RateAboveLimit

    tripped = None
    try:
        result = call()
    except RateAboveLimit as error:
        tripped, result = error, error.result
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        print_blocks(describe(result))
    if tripped:
        raise tripped


COMMANDS = (report, review, compare, export)
