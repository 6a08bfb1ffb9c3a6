"""Writes the reviewer's spreadsheets. Every cell is text, and none tells a score, a flag or a citation."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ...store.files import replacing
from .samples import Item

KEY, ANSWER = "item", "supported"
CHOICES = ["yes", "no", "unsure"]
CELL_CHARACTERS = 16_000
"""Excel holds 32,767 UTF-16 units in a cell. Longer text continues in further columns."""
WIDTHS = {KEY: 20, ANSWER: 12, "claim": 45, "response": 60, "source": 110, "question": 30, "document": 18}
HINT = "Does the source support everything that the claim says? Answer yes, no or unsure."


def sheet_rows(items: Sequence[Item], documents: Mapping[str, Mapping[str, Any]]) -> list[list[str]]:
    """The header, and one row per item."""
    own = [documents[item.doc_id] for item in items]
    texts = {
        KEY: [item.key for item in items],
        ANSWER: [""] * len(items),
        "claim": [document["response"][item.start : item.end] for item, document in zip(items, own, strict=True)],
        **{name: [document[name] or "" for document in own] for name in ("response", "source", "question")},
        "document": [item.doc_id for item in items],
    }
    columns = []
    for name, cells in texts.items():
        longest = max([int(name in (KEY, ANSWER)), *map(len, cells)])
        for number, start in enumerate(range(0, longest, CELL_CHARACTERS), 1):
            title = name if number == 1 else f"{name} (part {number})"
            columns.append([title, *(cell[start : start + CELL_CHARACTERS] for cell in cells)])
    return [list(row) for row in zip(*columns, strict=True)]


def write_csv(path: Path, rows: Iterable[Iterable[Any]]) -> None:
    """With a byte order mark, without which Excel misreads UTF-8. Text that could start a formula gains a '."""
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)


def write_xlsx(path: Path, rows: Sequence[Sequence[str]]) -> None:
    import xlsxwriter

    with (
        replacing(path) as draft,
        draft.open("wb") as stream,
        xlsxwriter.Workbook(stream, {"in_memory": True}) as book,  # else patient text passes through /tmp
    ):
        sheet = book.add_worksheet("Review")
        text = {"num_format": "@", "text_wrap": True, "valign": "top"}
        header, body = book.add_format(text | {"bold": True, "bottom": 1}), book.add_format(text)
        answer = book.add_format(text | {"bg_color": "#FFF7DB", "border": 1, "border_color": "#D9D9D9"})
        for column, title in enumerate(rows[0]):
            sheet.set_column(column, column, WIDTHS[title.split()[0]])
            for number, row in enumerate(rows):
                style = header if number == 0 else answer if title == ANSWER else body
                sheet.write_string(number, column, row[column], style)
        sheet.freeze_panes(1, 3)
        sheet.data_validation(1, 1, len(rows), 1, {"validate": "list", "source": CHOICES, "input_message": HINT})


def _inert(cell: Any) -> Any:
    is_risky = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if is_risky else cell
