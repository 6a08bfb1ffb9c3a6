"""Writes that are whole or absent after a kill or a power cut."""

import fcntl
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

_DRAFT = re.compile(r"\..+\.\d+\.tmp")
_RISING = ("token", "unit", "sentence", "start", "end")


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a private file to write, which then takes the place of `path`. It is locked while it is in use."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.touch(0o600)
        with draft.open("ab") as lock:
            with suppress(OSError):  # a file system without locks
                fcntl.flock(lock, fcntl.LOCK_EX)
            yield draft
            sync(draft)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(folder: Path, in_depth: bool = False) -> None:
    """Remove what `replacing` left behind in killed processes, whose locks the kernel has dropped."""
    for draft in folder.glob("**/.*.tmp" if in_depth else ".*.tmp"):
        if _DRAFT.fullmatch(draft.name):
            with suppress(OSError), draft.open("r+b") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                draft.unlink()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def write_jsonl(path: Path, rows: Iterable[dict[str, Any]]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as stream:
        stream.writelines(json.dumps(row) + "\n" for row in rows)


def write_parquet(table: pa.Table, path: Path) -> None:
    """Floats are split into byte planes, which compresses them without loss. No statistics: they would hold text."""
    vectors = [field.name for field in table.schema if field.type == pa.large_list(pa.float32())]
    is_exact, floats = any(_is_exact(table[name]) for name in vectors), [f"{name}.list.element" for name in vectors]
    has_few_values = "token" in table.column_names and not is_exact  # rounded mass, which a dictionary holds better
    pq.write_table(
        table,
        path,
        compression="zstd",
        compression_level=3 if is_exact else 9,
        use_dictionary=["doc_id", "kind", *(floats if has_few_values else ())],
        use_byte_stream_split=[] if has_few_values else floats,
        column_encoding={name: "DELTA_BINARY_PACKED" for name in _RISING if name in table.column_names},
        write_statistics=["doc_id"],
    )
    sync(path)


def _is_exact(vectors: pa.ChunkedArray) -> bool:
    """By its first rows. Floats that use all their bits get no smaller for harder work, as rounded ones do."""
    return any((chunk.flatten().drop_null().to_numpy().view("u4") & 0xFF).any() for chunk in vectors[:16].chunks)
