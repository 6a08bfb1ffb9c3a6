"""Failures that users can act on. Their messages never hold document text."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import PurePath

_PATH = re.compile(
    r"[!-~]{1,200}|[^\n]{1,200}\.(?i:jsonl?|ndjson|parquet|[ct]sv|txt|md|pdf|ya?ml|xls[xm]|docx|gz|zstd?)"
)
_PATH_OPTIONS = (
    "inputs", "output", "run", "run_a", "run_b", "source", "destination", "config", "labels", "read", "profile",
    "split_file", "media_root", "like", "responses",
)  # fmt: skip


class ClinTraceError(Exception):
    """The job could not be completed."""

    exit_status = 1


class UsageError(ClinTraceError):
    """A wrong call or an unreadable input."""

    exit_status = 2


class GateTripped(ClinTraceError):
    """A rate is above the limit that the caller set."""

    exit_status = 3


def shown(location: str | os.PathLike[str]) -> str:
    """A path as a message may quote it. What names no file and does not look like a path may be a document."""
    name = os.fspath(location)
    folder = os.path.dirname(name)  # noqa: PTH120 (pathlib raises on a name that is too long)
    is_real = os.path.lexists(name) or (os.path.lexists(folder) and _PATH.fullmatch(name[len(folder) :]))
    return name if is_real or _PATH.fullmatch(name) else f"(a name of {len(name):,} characters, which may be text)"


def command[**P, T](function: Callable[P, T]) -> Callable[P, T]:
    """For each function of the API: it names a fault of the disk, and does not quote text that was given as a path."""

    @wraps(function)
    def call(*arguments: P.args, **options: P.kwargs) -> T:
        try:
            return function(*arguments, **options)
        except Exception as error:
            failure = error if isinstance(error, ClinTraceError) else _disk_failure(error)
            if failure is None:
                raise
            message = str(failure)
            for path in _paths([*arguments, *(value for name, value in options.items() if name in _PATH_OPTIONS)]):
                for spelling in (path, str(PurePath(path))):
                    message = message.replace(spelling, shown(spelling))
            failure.args = (message,)
            raise failure from failure.__cause__

    return call


@contextmanager
def showing_cause(step: str) -> Iterator[None]:
    """For a step that is given no document, so that the message of an unexpected error can be shown."""
    try:
        yield
    except ClinTraceError:
        raise
    except Exception as error:
        raise _disk_failure(error) or ClinTraceError(f"Cannot {step}: {type(error).__name__}: {error}") from error


def describe_unexpected(error: Exception) -> str:
    """A library's message may quote the data that it failed on, unless it is about the installation or the system."""
    if failure := _disk_failure(error):
        return str(failure)
    if isinstance(error, ImportError | MemoryError):
        return f"{type(error).__name__}: {str(error) or 'out of memory'}"
    return f"an unexpected {type(error).__name__}. Its message is withheld, as it may hold document text."


def _disk_failure(error: Exception) -> ClinTraceError | None:
    """Polars, Arrow and XlsxWriter report a full disk in exceptions of their own, with the system's words."""
    if any(os.strerror(number) in str(error) for number in (errno.ENOSPC, errno.EDQUOT)):
        return ClinTraceError("The disk is full. Free some space and repeat the command: finished work is kept.")
    if not isinstance(error, OSError) or not error.errno:
        return None
    where = f" ({shown(str(error.filename))})" if error.filename else ""
    kind = UsageError if error.errno == errno.ENAMETOOLONG else ClinTraceError
    return kind(f"Cannot read or write a file{where}: {os.strerror(error.errno)}.")


def _paths(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, list | tuple | set):
            yield from _paths(value)
        elif isinstance(value, str | os.PathLike) and os.fspath(value).strip():
            yield os.fspath(value)
