"""Reading a RUN folder."""

import html
import json
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import polars as pl
from pydantic import ValidationError

from ..errors import ClinTraceError, UsageError, command, shown
from .manifest import FORMAT_VERSION, Manifest
from .migrations import current_manifest, current_table
from .overview import overview_html
from .parts import EMPTY_PART, find_damage, part_path, part_sizes
from .schemas import SCORED, TABLES

FAULTS_NAMED = 5
Tables = Callable[[str], pl.LazyFrame]
"""Gives a table by name: of a whole run, of some parts, or held in memory."""


class Run:
    """A run folder. `Run(path).table("sentences")` is a Polars LazyFrame."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser()
        self.manifest_path = self.path / "manifest.json"
        self.traced_profile_path = self.path / "profile.json"
        self.scored_profile_path = self.path / "sentences" / "profile.json"

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        try:
            return overview_html(str(self.path), self.finished_manifest(scored=True), self.table)
        except ClinTraceError as error:
            return f"<p>{html.escape(str(error))}</p>"

    def __fspath__(self) -> str:
        return str(self.path)

    @property
    @command
    def manifest(self) -> Manifest:
        """Read anew each time."""
        try:
            content = json.loads(self.manifest_path.read_bytes())
            if content["format_version"] > FORMAT_VERSION:
                raise UsageError(f"{self.path} was written by a newer ClinTrace Batch. Upgrade to open it.")
            return Manifest.model_validate(current_manifest(content))
        except FileNotFoundError, NotADirectoryError:
            raise UsageError(f"{shown(self.path)} is not a run: it has no manifest.json.") from None
        except ValueError, KeyError, TypeError, ValidationError:
            raise UsageError(f"{self.manifest_path} is damaged, or is not a run's manifest.") from None

    def finished_manifest(self, scored: bool = False) -> Manifest:
        """The manifest, or an error that says what remains to be done or which files are damaged."""
        return self._checked_manifest(scored, [name for name in TABLES if scored or name not in SCORED])

    def _checked_manifest(self, scored: bool, tables: Iterable[str]) -> Manifest:
        manifest = self.manifest
        if not manifest.is_finished:
            raise ClinTraceError(f"The run {self.path} is unfinished. Repeat the command that started it to resume.")
        if scored and manifest.score is None:
            raise ClinTraceError(
                f"The run {self.path} is unfinished: it is traced, but not scored. Use `clintrace score`."
            )
        if faults := list(find_damage(self.path, manifest.parts, tables)):
            more = f", and {len(faults) - FAULTS_NAMED:,} more" if len(faults) > FAULTS_NAMED else ""
            raise ClinTraceError(
                f"The run {self.path} is damaged: {'; '.join(faults[:FAULTS_NAMED])}{more}. "
                "Repeat the `clintrace run` that made it, which does the damaged work again."
            )
        return manifest

    def table(self, name: str) -> pl.LazyFrame:
        if name not in TABLES:
            raise UsageError(f"There is no table `{name}`. The tables are {', '.join(TABLES)}.")
        self._checked_manifest(name in SCORED, [name])
        return current_table(name, scan(self.files(name)))

    def tables_of(self, parts: Sequence[str]) -> Tables:
        """The tables of some parts alone, unchecked."""
        return lambda name: current_table(name, scan([self.part(name, part) for part in parts]))

    def files(self, table: str) -> list[Path]:
        return [self.part(table, name) for name in part_sizes(self.path, [table])[table]]

    def parts(self) -> list[str]:
        """Oldest first. A document's rows are all in parts of the same name, one in each traced table."""
        return [path.stem for path in self.files("documents") if path.stem != EMPTY_PART]

    def part(self, table: str, name: str) -> Path:
        return part_path(self.path, table, name)


def scan(paths: list[Path]) -> pl.LazyFrame:
    """A folder named "night [2]" or "site=a" is neither a glob nor a partition."""
    return pl.scan_parquet(paths, glob=False, hive_partitioning=False)
