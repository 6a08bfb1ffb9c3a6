"""What each line of a text is, and which headings it stands under: Markdown's, or those of plain text."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from .headings import names_a_topic, section_of
from .lexicon import SECTION_WORDS
from .sentences import without_marker

Role = Literal["text", "heading", "row", "markup"]

CAPITALS, MARKED, NESTED = 7, 8, 9
"""Levels below Markdown's six: a line in capitals, one in bold or with a colon, and an item with its own list."""
MOST_HEADING_CHARACTERS = 100
LABEL = re.compile(r"([^\W\d](?:[\w /&'’()+.-]{0,38}[\w)])?|\d{1,4}[/-]\d\d?(?:[/-]\d{1,4})?) ?:(?!\d\d|//)\s*")

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)")
_HAS_BLOCKS = re.compile(r"^ {0,3}(?:#|\|? ?:?---|===|```)", re.MULTILINE)
_EMPHASIS = re.compile(r"\*\*++|__++|`++|(?<![\w*])[*_](?=\w)|(?<=[\w.:!?)])[*_](?![\w*])|^#{1,6} ++|^> *+")
_ALL_BOLD = re.compile(r"(\*\*|__)[^*_]++\1:?")
_CELL_GAP = re.compile(r" *+[|\t] *+| {2,}+")
_COMMAS = re.compile(r'(?:(?:"[^"]*"|[^,"\s][^,"]{0,60}|),){2,}+(?:"[^"]*"|[^,"\s][^,"]{0,60}|)')
_DATE = re.compile(r"[\d/.:-]{4,10}")


@dataclass
class OutlineLine:
    start: int
    role: Role = "text"
    headings: tuple[str, ...] = ()
    """From the outside in."""
    columns: list[str] = field(default_factory=list)
    """For a row, its table's header."""


@dataclass
class _Open:
    level: int
    title: str
    ends_with_its_list: bool
    has_content: bool = False


def plain(text: str) -> str:
    """Without Markdown's marks, on one line, and with words that a line's end divided made whole."""
    return " ".join(_EMPHASIS.sub("", re.sub(r"(?<=[a-z])-\r?\n *+(?=[a-z])", "", text)).split())


def cells(row: str) -> list[str]:
    row = row.strip()
    if _is_csv(row):
        return [plain(cell) for cell in next(csv.reader([row]))]
    return [plain(cell) for cell in (row.strip("|").split("|") if "|" in row else _CELL_GAP.split(row))]


def _is_csv(row: str) -> bool:
    return "," in row and "|" not in row and len(row) < 2000 and bool(_COMMAS.fullmatch(row))


def outline(text: str) -> list[OutlineLine]:
    found = list(_LINE.finditer(text))
    texts, lines = [one[1] for one in found], [OutlineLine(one.start()) for one in found]
    levels = dict(_mark_markdown(text, texts, lines)) if _HAS_BLOCKS.search(text) else {}
    _mark_plain_tables(texts, lines)
    stack: list[_Open] = []
    for number, (raw, line) in enumerate(zip(texts, lines, strict=True)):
        stripped = raw.strip()
        if not stripped or line.role == "markup":
            stack = [one for one in stack if stripped or not (one.ends_with_its_list and one.has_content)]
            continue
        body = stripped[without_marker(stripped, (0, len(stripped)))[0] :]
        is_item, indent = body != stripped, len(raw) - len(raw.lstrip())
        title = plain(body)
        level = levels.get(number) or (line.role == "text" and _level(body, title, is_item, indent))
        label = None if level or is_item or indent or line.role == "row" else LABEL.match(title)
        opens_section = bool(label and section_of(label[1]) not in ("other", "narrative"))
        reach = level or (MARKED if opens_section else NESTED + indent)
        while stack and (stack[-1].level >= reach or (stack[-1].ends_with_its_list and _leaves(stack[-1], raw, body))):
            stack.pop()
        line.headings = tuple(one.title for one in stack)
        for one in stack:
            one.has_content = True
        if level:
            line.role = "heading"
            stack.append(_Open(level, title.rstrip(":： "), level >= MARKED and not names_a_topic(title)))
        elif label and opens_section:  # "Plan: rest" goes on in a list below it
            stack.append(_Open(MARKED, label[1], ends_with_its_list=True, has_content=True))
    return lines


def _leaves(heading: _Open, raw: str, body: str) -> bool:
    """Whether a line is the first after a heading's list."""
    return heading.has_content and raw.rstrip() == body


def _level(body: str, title: str, is_item: bool, indent: int) -> int:
    """0 for a line that is no heading."""
    if len(title) > MOST_HEADING_CHARACTERS or title.endswith((".", "?", "!")) or not any(map(str.isalpha, title)):
        return 0
    has_colon = title.endswith((":", "："))
    if not has_colon and LABEL.match(title):
        return 0
    if has_colon or _ALL_BOLD.fullmatch(body):
        return (
            NESTED + indent if is_item else CAPITALS if title.isupper() and section_of(title) == "narrative" else MARKED
        )
    if is_item:
        return 0
    if title.isupper() and names_a_topic(title) and len(title) > 3:
        return CAPITALS
    own = re.findall(r"\w+", title.lower())
    return MARKED if SECTION_WORDS.issuperset(own) and (len(own) <= 4 or title.istitle()) else 0


def _mark_markdown(text: str, texts: list[str], lines: list[OutlineLine]) -> Iterator[tuple[int, int]]:
    """Marks tables and fences, and gives the line and level of each heading."""
    for token in _parser().parse(text):
        first, end = token.map or (0, 0)
        if token.type == "heading_open" and (token.markup[0] == "#" or names_a_topic(" ".join(texts[first:end]))):
            yield first, int(token.tag[1])
        elif token.type == "fence":
            lines[first].role = "markup"
        elif token.type == "table_open":
            header = cells(texts[first])
            # A table of two columns may be a form, whose first row is as much content as the rest.
            is_form = len(header) == 2 and not _is_header(header)
            for line in lines[first:end]:
                line.role, line.columns = "row", [] if is_form else header
            lines[first].role = "row" if is_form else "markup"


def _mark_plain_tables(texts: list[str], lines: list[OutlineLine]) -> None:
    header: list[str] = []
    for raw, following, line in zip(texts, [*texts[1:], ""], lines, strict=True):
        own = cells(raw) if line.role == "text" and (_CELL_GAP.search(raw.strip()) or _is_csv(raw.strip())) else []
        if header and len(own) == len(header):
            line.role, line.columns = "row", header
        elif len(own) > 1 and len(cells(following)) == len(own) and (_is_header(own) or _heads_a_csv(raw, following)):
            line.role, header = "markup", own
        else:
            header = []


def _heads_a_csv(row: str, following: str) -> bool:
    has_names = all(cell[:1].isalpha() and len(cell.split()) <= 3 for cell in cells(row))
    return _is_csv(row.strip()) and has_names and any(cell[:1].isdigit() for cell in cells(following))


def _is_header(row: list[str]) -> bool:
    return all(_DATE.fullmatch(cell) or (names_a_topic(cell) and not cell.endswith(":")) for cell in row)


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "inline", "text_join"])
