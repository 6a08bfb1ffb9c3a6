"""The measured values of a source, each with its level: by the source's own range or flag, or else the usual range."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...documents.text.lexicon import words
from ...documents.text.measures import Level, Measure, measures
from ...documents.text.source_index import SourceIndex
from ...documents.text.words import STOP_WORDS
from ..source import Source

REACH = 80  # characters before a value that may name it, and after it that may give its range

_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_VALUE = re.compile(
    rf"(?<![\w.:/^-])(?P<value>{_NUMBER})(?:(?:/| over )(?P<second>\d{{2,3}}))?(?![\d/^*]|[.:-]\d"
    r"| ?(?:mg|mcg|g|ml|units?|minutes?|hours?|days?|weeks?|months?|years?|times)\b(?! ?/| per))"
)
_LINKS = re.compile(
    r"(?:[ ,:=+]|['’]s|\b(?:levels?|counts?|results?|values?|reading|is|was|are|were|of|at|today|now|only|about|around"
    r"|this morning|came back|(?:up|down|rose|fell|dropped|improved) to"
    r"|(?:on|at) (?:admission|arrival|discharge)|[cf])\b)+$",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r"(?:, |\b(?:then|to|and|from|now) )$")
"""Before another value of the same measure."""
_A_MONTH = re.compile(r"(?:st|nd|rd|th)\b| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)| ?[ap]m\b")
_A_TIME = re.compile(r"on|day|week|baseline|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*", re.IGNORECASE)
_NAME = re.compile(r"(?:\b[A-Za-z][\w-]* ){0,3}\b[A-Za-z][\w-]*$")
_ROW = re.compile(r"([A-Za-z][^,:(]*)(?:\([^)]*\))?, [^,]+: ")
_CELL = re.compile(r", ([^,]+): $")
_OF_A_RANGE = r"(?:ref(?:erence)?|normal|range|interval|limits?)"
_IS_A_LIMIT = re.compile(rf"\b(?:{_OF_A_RANGE}|low|high|min|max|than|least|most)\b", re.IGNORECASE)
_IS_NO_RESULT = re.compile(r"\b(?:units?|dose|qty|quantity|date|time|code|age|id)\b", re.IGNORECASE)
_UNIT = r"(?:[\w^*×µμ.]*/[\w./²]+|%|°?[CF]\b|bpm|mmHg|fL|pg)"
_LIMITS = (
    rf"(?:(?P<from>{_NUMBER})(?: ?[-–] ?|(?(named)(?: to |, (?i:(?:\w+ )?(?:high|max)): )|(?!)))(?P<to>{_NUMBER})"
    rf"|(?:(?P<below>less than|at most|below|under|up to)|greater than|at least|above|over) (?P<limit>{_NUMBER}))"
)
_FLAG = r"[(\[]?(?:Flag: )?(?P<flag>HH?|LL?|(?i:high|low))(?![\w/-])[)\]]?"
_RANGE = re.compile(
    rf"(?:,? ?(?i:Units?: )?{_UNIT}|,? {_FLAG})*"
    rf"(?:(?P<named>[,;]? [(\[]?(?i:{_OF_A_RANGE}[.:]? |(?:low|min): )+)| [(\[]?){_LIMITS}"
)
_FLAGGED = re.compile(rf"(?:,? ?(?:Units?: )?{_UNIT})*,? {_FLAG}(?=$|[,;.]| {_UNIT})")
_ITS_RANGE = re.compile(rf"(?P<named>\b(?i:reference (?:range|interval)|normal range):? ){_LIMITS}")
_REMARK = re.compile(r"(?:(?!normal(?: range|:| for| ?\d| less| greater))\D){0,60}", re.IGNORECASE)
_NOT_MEASURED = words("baseline target goal keep if aim usual")
_FILLERS = STOP_WORDS - set("dtm") | words("serum plasma blood lab labs result results repeat latest")
_CHILD = re.compile(
    r"\b(?:(?:\d|1[0-5])[- ]years?[- ]old|(?:day|week|month)s?[- ]old|infant|baby|newborn|neonat\w+|toddler|boy|girl"
    r"|(?:the|this|your) child)\b",
    re.IGNORECASE,
)


class Value(NamedTuple):
    unit: int
    name: str
    measure: Measure | None
    written: str
    number: float
    level: Level | None
    remark: str
    """The words around it, up to the next number, which may give the source's own view of it."""


def measured_values(source: Source) -> list[Value]:
    """Those of a common measure, and any other that comes with a range or a flag."""
    is_adult = not _CHILD.search(source.index.source)
    return [value for unit in range(len(source.lines)) for value in _values_in(source, unit, is_adult)]


def _values_in(source: Source, unit: int, is_adult: bool) -> Iterator[Value]:
    text = source.index.source[slice(*source.index.units[unit])]
    row, label = _ROW.match(text), source.lines[unit].label
    earlier, read_to = "", 0
    for found in _VALUE.finditer(text):
        before = text[max(0, found.start() - REACH) : found.start()]
        name, cell = _name_before(before), _CELL.search(before)
        if found.start() < read_to or _A_MONTH.match(text, found.end()):
            continue
        if not row and _GOES_ON.search(before) and not _measure_of(name)[0] and _measure_of(earlier)[0]:
            name = earlier
        is_of_the_row = False
        if row and cell and not _measure_of(name)[0]:
            is_of_the_row = not (_IS_A_LIMIT.search(cell[1]) or _IS_NO_RESULT.search(cell[1]))
            name = _LINKS.sub("", row[1]) if is_of_the_row else ""
        earlier = name if name and not _A_TIME.fullmatch(name.split()[-1]) else earlier
        if not name or _IS_A_LIMIT.search(name.split()[-1]) or _NOT_MEASURED & set(name.lower().split()):
            continue
        value, second = _number(found["value"]), float(found["second"]) if found["second"] else None
        measure, its_name = _measure_of(name)
        after = text[found.end() : found.end() + REACH]
        read_to = found.end() + (stated.end() if (stated := _RANGE.match(after)) else 0)
        level = None if second else _within(value, stated) if stated else _flagged_level(after)
        if not level and not second and (limits := _range_apart(source.index, unit, name, is_of_the_row)):
            level = _within(value, limits)
        is_usual = not level and measure is not None and measure.fits(value, second)
        if is_usual and measure and (is_adult or measure.any_age):
            level = measure.level(value, second)
        if level or is_usual:
            remark = _REMARK.match(source.index.source, source.index.units[unit][0] + read_to)
            its_name = its_name or _bare(name.removeprefix(f"{label} "))
            yield Value(unit, its_name, measure, found[0], value, level, f"{name} {remark[0] if remark else ''}")


def _name_before(text: str) -> str:
    found = _NAME.search(_LINKS.sub("", text))
    return found[0] if found else ""


def _bare(name: str) -> str:
    own = name.split()
    return " ".join(own[max((at + 1 for at, word in enumerate(own[:-1]) if word.lower() in _FILLERS), default=0) :])


def _measure_of(name: str) -> tuple[Measure | None, str]:
    """The measure that `name` ends with, and its words."""
    named = ((one, found[0]) for one in measures() for found in one.named_in(name) if found.end() == len(name))
    return next(named, (None, ""))


def _flagged_level(after: str) -> Level | None:
    flagged = _FLAGGED.match(after)
    return None if not flagged else "high" if flagged["flag"][0] in "Hh" else "low"


def _range_apart(index: SourceIndex, unit: int, name: str, is_of_the_row: bool) -> re.Match[str] | None:
    """In another cell of a table's row, or in a later field of the same record."""
    lines = (index.source[slice(*span)] for span in index.units[unit + (not is_of_the_row) : unit + 4])
    own = (line for line in lines if line.startswith(name) and (is_of_the_row or not _VALUE.match(line, len(name) + 1)))
    return next(filter(None, map(_ITS_RANGE.search, own)), None)


def _within(value: float, limits: re.Match[str]) -> Level | None:
    if limits["from"]:
        low, high = _number(limits["from"]), _number(limits["to"])
        return None if low >= high else "low" if value < low else "high" if value > high else "normal"
    limit = _number(limits["limit"])
    if value == limit:
        return None
    return "normal" if (value < limit) == bool(limits["below"]) else "high" if limits["below"] else "low"


def _number(text: str) -> float:
    return float(text.replace(",", ""))
