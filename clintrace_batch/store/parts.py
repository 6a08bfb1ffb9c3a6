"""The Parquet files of a run's tables, and whether they are those that its manifest records."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from ..paths import is_dir
from .schemas import SCORED, TRACED

EMPTY_PART = "empty"
"""Every table holds this part with no rows, so that an empty table reads as empty."""
Sizes = dict[str, dict[str, int]]
"""Bytes, by table and part."""
_FILE = re.compile(rf"(part-\d+|{EMPTY_PART})\.parquet")


def part_path(run: Path, table: str, name: str) -> Path:
    return run / table / f"{name}.parquet"


def part_sizes(run: Path, tables: Iterable[str]) -> Sizes:
    """As they are on disk, in the order of their names."""
    sizes: Sizes = {}
    for table in tables:
        entries = list(os.scandir(run / table)) if is_dir(run / table) else []
        found = ((name[1], entry.stat().st_size) for entry in entries if (name := _FILE.fullmatch(entry.name)))
        sizes[table] = dict(sorted(found))
    return sizes


def row_count(path: Path) -> int | None:
    """From the file's footer. None if the file is missing, cut short or no Parquet."""
    try:
        return pq.read_metadata(path).num_rows
    except PermissionError:
        raise
    except OSError, pa.ArrowException:
        return None


def find_damage(run: Path, recorded: Sizes | None, tables: Iterable[str]) -> Iterator[str]:
    """What is wrong with each file of a finished run. With a record of the sizes, no file is opened."""
    for table, sizes in part_sizes(run, tables).items():
        expected = _expected_sizes(run, table) if recorded is None else recorded.get(table, {})
        for name in sorted(expected.keys() | sizes.keys()):
            if name not in sizes:
                yield f"{table}/{name}.parquet is missing"
            elif name not in expected:
                yield f"{table}/{name}.parquet is not in the manifest"
            elif sizes[name] != expected[name]:
                yield f"{table}/{name}.parquet was cut short or changed"


def broken_parts(run: Path, recorded: Sizes | None) -> set[str]:
    """The traced parts that lack a whole file in some table. Those of an unfinished invocation have no record yet."""
    sizes, recorded = part_sizes(run, TRACED), recorded or {}
    names = {name for table in TRACED for name in (*sizes[table], *recorded.get(table, ()))} - {EMPTY_PART}

    def is_whole(table: str, name: str) -> bool:
        size = sizes[table].get(name)
        return recorded.get(table, {}).get(name, size) == size and row_count(part_path(run, table, name)) is not None

    return {name for name in names if not all(is_whole(table, name) for table in TRACED)}


def stored_ids(run: Path, names: Iterable[str]) -> set[str]:
    """The documents that any readable file of these traced parts names."""
    ids: set[str] = set()
    for path in (part_path(run, table, name) for name in names for table in TRACED):
        try:
            ids.update(pq.ParquetFile(path).read(["doc_id"])["doc_id"].unique().to_pylist())
        except OSError, pa.ArrowException:
            continue
    return ids


def _expected_sizes(run: Path, table: str) -> dict[str, int]:
    """Where the manifest has no record: tables that are written together have the same parts, each with a footer."""
    sizes = part_sizes(run, next((group for group in (TRACED, SCORED) if table in group), [table]))
    names = {name for own in sizes.values() for name in own} | {EMPTY_PART}
    return {name: -1 if row_count(part_path(run, table, name)) is None else sizes[table][name] for name in names}
