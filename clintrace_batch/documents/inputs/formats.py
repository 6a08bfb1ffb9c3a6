"""One streaming reader per file format. Each yields rows under the names that the file gives them."""

import csv
import io
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, TextIO

import pyarrow as pa
import pyarrow.parquet as pq

from ...errors import UsageError
from .columns import column_key
from .files import InputFile

MAX_ROW_CHARACTERS = 20_000_000
TOO_LARGE = f"too large: a row may hold {MAX_ROW_CHARACTERS:,} characters"
HEADER_SEARCH_LINES = 50
_JSON = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)


@dataclass(frozen=True, slots=True)
class Row:
    location: str
    values: dict[str, Any]
    problem: str | None = None


def read_rows(file: InputFile, encoding: str, columns: Collection[str]) -> Iterator[Row]:
    """`columns` are the names expected, by which a CSV file's header and separator are recognised.

    Undecodable bytes become lone surrogates, so that they spoil their own row alone.
    """
    try:
        with file.open() as stream:
            if file.format == "parquet":
                yield from _parquet(file, stream)
                return
            newline = "\n" if file.format == "jsonl" else ""
            text = io.TextIOWrapper(stream, encoding, errors="surrogateescape", newline=newline)
            if text.read(64).count("\0") > 3:  # UTF-16, which would otherwise decode as garbage
                raise UnicodeError
            text.seek(0)
            if file.format == "text":
                content = text.read(MAX_ROW_CHARACTERS + 1)
                yield Row(file.path, {"text": content}, TOO_LARGE if len(content) > MAX_ROW_CHARACTERS else None)
            else:
                yield from _jsonl(file, text) if file.format == "jsonl" else _csv(file, text, columns)
    except UnicodeError:
        raise UsageError(f"{file.path} is not {encoding} text. Name its encoding, as in --encoding utf-16.") from None
    except pa.ArrowException:
        raise UsageError(f"{file.path} is not a readable Parquet file.") from None
    except OSError as error:
        raise UsageError(f"Cannot read {file.path}: {error.strerror or 'it is damaged'}.") from None


def _jsonl(file: InputFile, text: TextIO) -> Iterator[Row]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_CHARACTERS + 1), ""), 1):
        location = f"{file.path}:{number}"
        if len(line) > MAX_ROW_CHARACTERS:
            while line and not line.endswith("\n"):
                line = text.readline(MAX_ROW_CHARACTERS)
            yield Row(location, {}, TOO_LARGE)
        elif line := line.strip().lstrip("\ufeff"):  # files joined with `cat` keep their byte order marks
            try:
                values = _JSON.decode(line)
            except (ValueError, RecursionError):
                values = None
            is_object = isinstance(values, dict)
            yield Row(location, values) if is_object else Row(location, {}, "malformed line: not one JSON object")


def _parquet(file: InputFile, stream: Any) -> Iterator[Row]:
    batches = pq.ParquetFile(stream, pre_buffer=False).iter_batches(256)
    for number, values in enumerate((values for batch in batches for values in _batch_rows(batch)), 1):
        yield Row(f"{file.path}:{number}", values)


def _batch_rows(batch: pa.RecordBatch) -> list[dict[str, Any]]:
    try:
        return batch.to_pylist()
    except (ValueError, OverflowError):
        rows = zip(*(map(_as_python, column) for column in batch.columns), strict=True)
        return [dict(zip(batch.schema.names, row, strict=True)) for row in rows]


def _as_python(value: pa.Scalar) -> Any:
    """What Python's types cannot hold, such as nanoseconds or a year past 9999, becomes text."""
    try:
        return value.as_py()
    except (ValueError, OverflowError):
        if pa.types.is_nested(value.type):
            return []
        return value.cast(pa.large_string()).as_buffer().to_pybytes().decode(errors="surrogateescape")


def _csv(file: InputFile, text: TextIO, columns: Collection[str]) -> Iterator[Row]:
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    skipped, separator = _find_header(list(islice(text, HEADER_SEARCH_LINES)), columns)
    text.seek(0)
    reader = csv.reader(islice(text, skipped, None), delimiter=separator, skipinitialspace=False, strict=True)
    try:
        header = [name.strip() for name in next(reader, [])]
    except csv.Error:
        raise UsageError(f"{file.path} has a stray quotation mark in its header.") from None
    keys = [column_key(name) for name in header]
    if twice := [name for name in columns if keys.count(column_key(name)) > 1]:
        raise UsageError(f"{file.path} has more than one column named {twice[0]}.")
    while True:
        first_line = skipped + reader.line_num + 1
        location = f"{file.path}:{first_line}"
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if skipped + reader.line_num > first_line:  # it swallowed other rows, which must not vanish uncounted
                raise UsageError(f"{location}: a quoted cell is not closed properly, or is too large.") from None
            yield Row(location, {}, "malformed line: a stray quotation mark, or a cell that is too large")
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            yield Row(location, {}, "malformed line: more cells than the header has columns")
        elif any(cell.strip() for cell in cells) and [cell.strip() for cell in cells] != header:
            cells += [""] * (len(header) - len(cells))
            yield Row(location, {name: cell for name, cell in zip(header, cells, strict=False) if name})


def _find_header(lines: list[str], columns: Collection[str]) -> tuple[int, str]:
    """The line and separator that give the most expected names; failing any, the first line with several cells."""
    wanted = set(map(column_key, columns))

    def fit(choice: tuple[int, str]) -> tuple[int, bool, int, int]:
        cells = next(csv.reader([lines[choice[0]][:100_000]], delimiter=choice[1]), [])
        return len(wanted & set(map(column_key, cells))), sum(map(bool, cells)) > 1, -choice[0], len(cells)

    choices = ((index, separator) for index in range(len(lines)) for separator in ",;\t|")
    return max(choices, key=fit, default=(0, ","))
