"""Copies a finished run to S3-compatible storage or another folder."""

import json
import shutil
from pathlib import Path
from typing import Any

from pyarrow import fs

from ..documents.inputs.storage import bucket_path, is_remote, s3
from ..errors import ClinTraceError, UsageError
from ..paths import is_file
from .files import remove_drafts, replacing, write_text
from .manifest import Manifest
from .run import Run
from .schemas import TABLES

MARKER = "manifest.json"


def publish_run(run: Run, destination: str) -> None:
    """The copy's manifest says that it is unfinished until every file is there and every outdated part is gone."""
    manifest = run.finished_manifest(scored=run.manifest.score is not None)
    target = _Bucket(destination) if is_remote(destination) else _Folder(destination, run)
    files = (path.relative_to(run.path).as_posix() for path in run.path.rglob("*") if is_file(path))
    names = set(filter(_is_visible, files))
    try:
        present = target.names()
        if present:
            _check_is_older_copy(target.read(MARKER) if MARKER in present else b"", manifest, destination)
        target.make_private()
        target.write(MARKER, manifest.model_copy(update={"invocations": [], "score": None}).model_dump_json())
        for name in sorted(names - {MARKER}):
            target.copy(run.path / name, name)
        for name in present - names:
            if name.partition("/")[0] in (*TABLES, "report.html", "summary.json"):
                target.store.delete_file(f"{target.root}/{name}")
        target.write(MARKER, run.manifest_path.read_text("utf-8"))
    except OSError as error:
        raise ClinTraceError(f"Cannot publish to {destination}: {error}. The same command can be repeated.") from None


def _is_visible(name: str) -> bool:
    return not any(part.startswith(".") for part in name.split("/"))


def _check_is_older_copy(marker: bytes, manifest: Manifest, destination: str) -> None:
    try:
        other = json.loads(marker)
        is_copy, is_newer = other["run_id"] == manifest.run_id, len(other["invocations"]) > len(manifest.invocations)
    except ValueError, KeyError, TypeError:
        is_copy = is_newer = False
    if not is_copy or is_newer:
        held = "a later state of this run" if is_copy else "files that are not a copy of this run"
        raise UsageError(f"{destination} holds {held}. Publish to an empty place.")


class _Place:
    """Files by their names under a root. Each is written whole or not at all."""

    store: Any
    root: str

    def names(self) -> set[str]:
        listed = self.store.get_file_info(fs.FileSelector(self.root, allow_not_found=True, recursive=True))
        return set(filter(_is_visible, (one.path.removeprefix(f"{self.root}/") for one in listed if one.is_file)))

    def read(self, name: str) -> bytes:
        with self.store.open_input_stream(f"{self.root}/{name}") as stream:
            return stream.read()


class _Bucket(_Place):
    def __init__(self, destination: str) -> None:
        self.store, self.root = s3(), bucket_path(destination)

    def make_private(self) -> None:
        """The bucket's policy decides who reads it."""

    def write(self, name: str, text: str) -> None:
        with self.store.open_output_stream(f"{self.root}/{name}") as stream:
            stream.write(text.encode())

    def copy(self, path: Path, name: str) -> None:
        source, target = str(path.resolve()), f"{self.root}/{name}"
        fs.copy_files(source, target, source_filesystem=fs.LocalFileSystem(), destination_filesystem=self.store)


class _Folder(_Place):
    def __init__(self, destination: str, run: Run) -> None:
        self._path = Path(destination).expanduser().resolve()
        if self._path.is_relative_to(run.path.resolve()):
            raise UsageError("A run cannot be published into itself.")
        self.store, self.root = fs.LocalFileSystem(), str(self._path)

    def make_private(self) -> None:
        self._path.mkdir(0o700, parents=True, exist_ok=True)
        self._path.chmod(0o700)
        remove_drafts(self._path, in_depth=True)

    def write(self, name: str, text: str) -> None:
        write_text(self._path / name, text)

    def copy(self, path: Path, name: str) -> None:
        (self._path / name).parent.mkdir(0o700, parents=True, exist_ok=True)
        with replacing(self._path / name) as draft:
            shutil.copyfile(path, draft)
