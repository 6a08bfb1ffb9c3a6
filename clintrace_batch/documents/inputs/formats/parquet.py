"""Parquet, and Arrow's values as Python's."""

from collections.abc import Iterator
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from ....errors import UsageError
from .row import Row

BATCH_ROWS = 256


def parquet_rows(path: str, stream: BinaryIO) -> Iterator[Row]:
    try:
        batches = pq.ParquetFile(stream, pre_buffer=False).iter_batches(BATCH_ROWS)
        for number, values in enumerate((values for batch in batches for values in batch_rows(batch)), 1):
            yield Row(f"{path}:{number}", values)
    except pa.ArrowException:
        raise UsageError(f"{path} is not a readable Parquet file.") from None


def batch_rows(batch: pa.RecordBatch) -> list[dict[str, Any]]:
    try:
        return batch.to_pylist()
    except ValueError, OverflowError:
        rows = zip(*(map(_as_python, column) for column in batch.columns), strict=True)
        return [dict(zip(batch.schema.names, row, strict=True)) for row in rows]


def _as_python(value: pa.Scalar) -> Any:
    """What Python's types cannot hold, such as nanoseconds or a year past 9999, becomes text."""
    try:
        return value.as_py()
    except ValueError, OverflowError:
        if pa.types.is_nested(value.type):
            return []
        return value.cast(pa.large_string()).as_buffer().to_pybytes().decode(errors="surrogateescape")
