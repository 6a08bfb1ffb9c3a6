"""CSV and TSV."""

import csv
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TextIO

from ....errors import UsageError
from .grid import HEADER_SEARCH_LINES, Header, header_fit
from .row import MAX_ROW_CHARACTERS, Row


class _Lines:
    """Remembers the lines of the current record, so that it can be parsed again."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)
        self._returned: deque[str] = deque()
        self.record: list[str] = []

    def __iter__(self) -> _Lines:
        return self

    def __next__(self) -> str:
        line = self._returned.popleft() if self._returned else next(self._lines)
        self.record.append(line)
        return line

    def rewind(self) -> None:
        self._returned.extendleft(reversed(self.record))
        self.record.clear()


class _Records:
    """Spaces that start a cell are its text, unless the header has them too or the record is like `2, "No pain."`."""

    def __init__(self, lines: Iterable[str], separator: str, is_spaced: bool) -> None:
        self.lines = _Lines(lines)
        self._usual = csv.reader(self.lines, delimiter=separator, skipinitialspace=is_spaced, strict=True)
        self._spaced = csv.reader(self.lines, delimiter=separator, skipinitialspace=True, strict=True)

    def read(self) -> list[str] | None:
        self.lines.record.clear()
        try:
            cells = next(self._usual, None)
            if not [cell for cell in cells or () if cell[:1] == " " and cell.lstrip(" ")[:1] == '"']:
                return cells
        except csv.Error:
            pass
        self.lines.rewind()
        with suppress(csv.Error):
            return next(self._spaced)
        self.lines.rewind()
        return next(self._usual)


def delimited_rows(path: str, text: TextIO, columns: Collection[str]) -> Iterator[Row]:
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    top = list(islice(text, HEADER_SEARCH_LINES))
    if not top:
        return
    skipped, separator = _find_header(top, columns)
    records = _Records(chain(top[skipped:], text), separator, is_spaced=f"{separator} " in top[skipped])
    try:
        header = Header(path, records.read() or [], columns)
    except csv.Error:
        raise UsageError(f"{path} has a stray quotation mark in its header.") from None
    line = skipped + 1
    while True:
        line += len(records.lines.record)
        location = f"{path}:{line}"
        try:
            cells = records.read()
        except csv.Error:
            if len(records.lines.record) > 1:  # it swallowed other rows, which must not vanish uncounted
                raise UsageError(f"{location}: a quoted cell is not closed properly, or is too large.") from None
            yield Row(location, {}, "malformed line: a stray quotation mark, or a cell that is too large")
            continue
        if cells is None:
            return
        if row := header.row(location, cells):
            yield row


def _find_header(lines: list[str], columns: Collection[str]) -> tuple[int, str]:
    """Its line and its separator."""

    def fit(choice: tuple[int, str]) -> tuple[int, bool, int, int]:
        cells = next(csv.reader([lines[choice[0]][:100_000]], delimiter=choice[1], skipinitialspace=True), [])
        return *header_fit(cells, columns), -choice[0], len(cells)

    return max(((index, separator) for index in range(len(lines)) for separator in ",;\t|"), key=fit)
