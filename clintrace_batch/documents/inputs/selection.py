"""Chooses the files that a command reads, and names those that it leaves out."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ...errors import UsageError
from ...settings import Settings
from .documents import TABLES, read_documents
from .files import FORMATS, InputFile, list_files

MEDIA_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp", ".gif", ".pdf")
MEDIA_NAMED = 20
log = logging.getLogger("clintrace_batch")


@dataclass(frozen=True)
class Selection:
    files: list[InputFile]
    skipped: list[str]
    """One line for each file that is not read, with the reason. A long list of images and PDFs ends in a count."""
    has_unread_format: bool
    """Whether a skipped file may hold rows."""

    def announce(self) -> None:
        for line in self.skipped:
            log.warning("Skipped %s", line)


def select_files(inputs: Iterable[str | Path], settings: Settings, skip: Path | None = None) -> Selection:
    """Where a folder holds tables, its one-document files are read only if the model is to write their responses."""
    found = list_files(inputs, skip)
    has_tables = any(file.is_readable and file.format in TABLES for file in found)
    reads_single = not has_tables or (settings.generate and not settings.needs_question)
    files, media, single, unknown = [], [], [], []
    for file in found:
        if file.is_readable and (file.format in TABLES or reads_single or file.was_named):
            files.append(file)
        elif PurePosixPath(file.path).suffix.lower() in MEDIA_SUFFIXES:
            media.append(f"{file.path}: it is read only if a row names it.")
        elif file.is_readable:
            single.append(f"{file.path}: it is one document, with no response or question.")
        else:
            unknown.append(f"{file.path}: only {', '.join(FORMATS)} files are read, and no links to folders.")
    if len(media) > MEDIA_NAMED:
        media[MEDIA_NAMED:] = [f"{len(media) - MEDIA_NAMED:,} more images and PDFs, unless a row names them."]
    return Selection(files, unknown + single + media, bool(unknown))


def check_selection(selection: Selection, settings: Settings) -> None:
    """Refuse a wrong call before anything is written: read the first row of each table and of one other file."""
    tables = [file for file in selection.files if file.format in TABLES]
    sample = tables + [file for file in selection.files if file.format not in TABLES][:1]
    first_rows = [next(read_documents([file], settings), None) for file in sample]
    if not any(first_rows):
        raise UsageError("The input holds no row. Nothing was changed.")
    if settings.prune and selection.has_unread_format:
        raise UsageError(
            "--prune would remove the documents of files that cannot be read. Convert those, or name the others."
        )
