"""Finds the files that paths, folders and globs name."""

import fnmatch
import glob
import io
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from ...errors import UsageError
from ...paths import exists, is_dir, is_file
from .storage import SCHEME, bucket_path, is_remote, s3

FORMATS = {
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet", ".csv": "csv", ".tsv": "csv",
    ".json": "json", ".xlsx": "xlsx", ".xlsm": "xlsx", ".txt": "text", ".md": "text", ".docx": "docx", ".pdf": "pdf",
}  # fmt: skip
CODECS = {".gz": "gzip", ".zst": "zstd", ".zstd": "zstd"}
TEXT_FORMATS = ("jsonl", "json", "csv", "text")
SINGLE_FORMATS = ("text", "docx", "pdf")
SINGLE_SUFFIXES = ", ".join(suffix for suffix, kind in FORMATS.items() if kind in SINGLE_FORMATS)
KNOWN_SUFFIXES = f"{', '.join(FORMATS)} (text also as .gz or .zst)"
HIDDEN = ".", "~$", "__MACOSX"
REMOTE_BUFFER_BYTES = 4 << 20
_store = cache(s3)


@dataclass(frozen=True)
class InputFile:
    path: str
    name: str
    """The path relative to the folder or glob that named it: the id of a one-document file."""
    was_named: bool = False
    """Whether the user named this very file."""

    @property
    def codec(self) -> str | None:
        return CODECS.get(PurePosixPath(self.path).suffix.lower())

    @property
    def suffix(self) -> str:
        """That of the format, whether or not the file is compressed."""
        return self._uncompressed(self.path).suffix.lower()

    @property
    def stem(self) -> str:
        """`name` without its suffixes."""
        return str(self._uncompressed(self.name).with_suffix(""))

    @property
    def format(self) -> str:
        """Empty if it cannot be read."""
        kind = FORMATS.get(self.suffix, "")
        return "" if self.codec and kind not in TEXT_FORMATS else kind

    @property
    def is_readable(self) -> bool:
        return bool(self.format)

    @property
    def is_single(self) -> bool:
        """Whether it is one document."""
        return self.format in SINGLE_FORMATS

    @property
    def is_table(self) -> bool:
        return self.is_readable and not self.is_single

    def _uncompressed(self, name: str) -> PurePosixPath:
        return PurePosixPath(name).with_suffix("") if self.codec else PurePosixPath(name)

    def open(self) -> BinaryIO:
        if is_remote(self.path):
            return io.BufferedReader(_store().open_input_file(bucket_path(self.path)), REMOTE_BUFFER_BYTES)
        return Path(self.path).open("rb")


def find_files(inputs: Iterable[str | Path], skip: Path | None = None) -> list[InputFile]:
    """Those of `list_files` that are of a format that can be read."""
    return [file for file in list_files(inputs, skip) if file.is_readable]


def is_among(path: Path, inputs: Iterable[str]) -> bool:
    """Whether `path` is a file that `inputs` name, under any of its names."""
    for given in inputs if exists(path) else ():
        with suppress(UsageError):  # an input that is gone
            local = [] if is_remote(given) else [given] if is_file(Path(given)) else _readable_paths(given)
            if any(exists(Path(one)) and path.samefile(one) for one in local):
                return True
    return False


def is_run_folder(path: Path) -> bool:
    return exists(path / "manifest.json") and any(is_dir(path / table) for table in ("attention", "documents"))


def _readable_paths(given: str) -> list[str]:
    return [file.path for file in find_files([given])]


def list_files(inputs: Iterable[str | Path], skip: Path | None = None) -> list[InputFile]:
    """In a stable order, each file once. Folders are searched in depth, less hidden files, runs and `skip`."""
    found: dict[str, InputFile] = {}
    for given in map(str, inputs):
        files = list(_expand_remote(given) if is_remote(given) else _expand(given, skip))
        if not any(file.is_readable for file in files):
            others = f", only {len(files):,} like {files[0].path}" if files else ""
            raise UsageError(f"{given} matches no input file{others}. Inputs are {KNOWN_SUFFIXES} files.")
        for file in files:
            found.setdefault(os.path.realpath(file.path), file)
    if not found:
        raise UsageError("No input was given.")
    return list(found.values())


def _expand(given: str, skip: Path | None) -> Iterator[InputFile]:
    path = Path(given).expanduser()
    if is_file(path):
        file = InputFile(str(path), path.name, was_named=True)
        if not file.is_readable:
            raise UsageError(f"{given} is not of a format that can be read. Inputs are {KNOWN_SUFFIXES} files.")
        yield file
        return
    if is_dir(path):
        root, matches = path, [path]
    elif glob.has_magic(given):
        root = next(parent for parent in path.parents if not glob.has_magic(str(parent)))
        matches = sorted(map(Path, glob.glob(str(path), recursive=True)))  # noqa: PTH207 (the pattern may be absolute)
    else:
        raise UsageError(f"The input {given} does not exist.")
    for match in matches:
        for found in _walk(match):
            if not (skip and found.resolve().is_relative_to(skip.resolve())):
                yield InputFile(str(found), found.relative_to(root).as_posix())


def _expand_remote(given: str) -> Iterator[InputFile]:
    from pyarrow.fs import FileSelector

    path = PurePosixPath(bucket_path(given))
    root = next((part for part in (path, *path.parents) if not glob.has_magic(str(part))), path)
    try:
        info = _store().get_file_info(str(root))
        listed = [info] if info.is_file else _store().get_file_info(FileSelector(str(root), recursive=True))
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot list {given}: {error}") from None
    for key in sorted(PurePosixPath(info.path) for info in listed if info.is_file):
        name = key.name if key == root else key.relative_to(root).as_posix()
        is_hidden = any(part.startswith(HIDDEN) for part in name.split("/"))
        if not is_hidden and (root == path or _matches(key.parts, path.parts)):
            yield InputFile(f"{SCHEME}{key}", name, was_named=key == root)


def _matches(parts: tuple[str, ...], pattern: tuple[str, ...]) -> bool:
    """As a local glob: `*` stays within a folder, `**` spans any number, and a matched folder gives all its files."""
    if not parts or not pattern:
        return not pattern
    if pattern[0] == "**":
        return _matches(parts, pattern[1:]) or _matches(parts[1:], pattern)
    return fnmatch.fnmatchcase(parts[0], pattern[0]) and _matches(parts[1:], pattern[1:])


def _walk(path: Path) -> Iterator[Path]:
    if not is_dir(path):
        yield path
    elif not is_run_folder(path):
        try:
            children = sorted(path.iterdir())
        except OSError as error:
            raise UsageError(f"Cannot list {path}: {error.strerror}.") from None
        for child in children:
            if not child.name.startswith(HIDDEN):
                yield from [child] if child.is_symlink() else _walk(child)
