"""JSON Lines."""

import json
from collections.abc import Iterator
from typing import Any, TextIO

from .row import MAX_ROW_CHARACTERS, TOO_LARGE, Row

DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
"""Numbers stay as they are typed, and the NaN that Python writes is null."""


def json_lines_rows(path: str, text: TextIO) -> Iterator[Row]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_CHARACTERS + 1), ""), 1):
        location = f"{path}:{number}"
        if len(line) > MAX_ROW_CHARACTERS:
            while line and not line.endswith("\n"):
                line = text.readline(MAX_ROW_CHARACTERS)
            yield Row(location, {}, TOO_LARGE)
        elif line := line.strip().lstrip("\ufeff"):  # files joined with `cat` keep their byte order marks
            try:
                value = DECODER.decode(line)
            except ValueError, RecursionError:
                value = None
            yield object_row(location, value)


def object_row(location: str, value: Any) -> Row:
    return Row(location, value) if isinstance(value, dict) else Row(location, {}, "malformed line: not one JSON object")
