"""The entry point: the list of commands, signals, and exit statuses."""

import atexit
import gc
import io
import os
import signal
import sys
import traceback
from types import FrameType

import typer

from ..errors import ClinTraceError, describe_unexpected
from . import doctor, quality, reports, research, runs

app = typer.Typer(
    help="Audit what language models write about clinical documents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
for command in (*runs.COMMANDS, *reports.COMMANDS, *quality.COMMANDS, *research.COMMANDS, *doctor.COMMANDS):
    app.command()(command)


class Stopped(BaseException):
    """Unwinds like KeyboardInterrupt, which Typer would turn into its own message and status."""


def _stop(number: int, frame: FrameType | None) -> None:
    raise Stopped


def _leave_uncollected() -> None:
    """Python would spend a second searching torch's modules for cycles. Triton lists what is left as leaks."""
    gc.freeze()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def main() -> None:
    atexit.register(_leave_uncollected)  # registered first, so it runs after the libraries' own handlers
    gc.set_threshold(100_000, 20, 100)  # importing torch and transformers would spend a second on collections
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a scheduler's locale may be ASCII
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)
    try:
        app(prog_name="clintrace")
    except ClinTraceError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except Stopped:
        sys.exit("Stopped. Finished work is kept: repeat the command to resume.")
    except Exception as error:
        traceback.print_tb(error.__traceback__)
        sys.exit(f"Error: {describe_unexpected(error)}")
