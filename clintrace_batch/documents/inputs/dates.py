"""The dates of a row's sources: their ISO 8601 form, and their order."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ..media.layout import Unreadable

UNREADABLE = "unreadable date: write a source's date with its year, as in 2024-03-01"
AMBIGUOUS = "ambiguous dates: the order of the sources depends on whether day or month comes first; give --date-order"
_DAY_AND_MONTH = re.compile(r"(?<![\d./:-])(\d{1,2})([./ -]) ?(\d{1,2})\2 ?(?:\d{4}|\d{2})(?![\d:])")
_EPOCH = re.compile(r"\d{10}(\d{3})?")
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 2)  # what differs between the two readings was not in the text


class When(NamedTuple):
    moment: datetime
    iso: str


def date_order(dates: Sequence[Any], declared: str | None) -> list[tuple[int, str | None]]:
    """Each date's index and its ISO form, earliest first. The undated lead, and equals keep their order.

    Where both day-first and month-first give one order, the reading whose dates lie closer together is taken.
    """
    texts = [one.isoformat() if isinstance(one, date) else "" if one is None else str(one).strip() for one in dates]
    readings = [[_parse(text, day_first) for text in texts] for day_first in _possible(texts, declared)]
    orders = [_order(reading) for reading in readings]
    if orders[0] != orders[-1]:
        raise Unreadable(AMBIGUOUS)
    chosen = min(readings, key=_span) if len(readings) > 1 else readings[0]
    return [(index, when.iso if (when := chosen[index]) else None) for index in orders[0]]


def _possible(texts: list[str], declared: str | None) -> list[bool]:
    """Whether the day comes first: one answer, or both."""
    if declared:
        return [declared == "dmy"]
    found = [one for one in map(_day_and_month, texts) if one]
    day_first = any(first > 12 or (mark == "." and second <= 12) for first, mark, second in found)
    month_first = any(second > 12 for _, _, second in found)
    return [day_first] if not found or day_first != month_first else [False, True]


@lru_cache(maxsize=4096)
def _day_and_month(text: str) -> tuple[int, str, int] | None:
    found = _DAY_AND_MONTH.search(text)
    return (int(found[1]), found[2], int(found[3])) if found else None


@lru_cache(maxsize=4096)
def _parse(text: str, day_first: bool) -> When | None:
    if not text:
        return None
    if _EPOCH.fullmatch(text):  # seconds, or the milliseconds that pandas writes
        return _when(datetime.fromtimestamp(int(text[:10]), UTC))
    try:
        return _when(datetime.fromisoformat(text))
    except ValueError:
        return _spelled_out(text, day_first and bool(_day_and_month(text)))


def _spelled_out(text: str, day_first: bool) -> When:
    from dateutil import parser

    try:
        one, other = (
            parser.parse(text, default=default, dayfirst=day_first, tzinfos=lambda name, offset: offset)
            for default in _DEFAULTS
        )
    except ValueError, OverflowError:
        raise Unreadable(UNREADABLE) from None
    if one.year != other.year or (one.month != other.month and not re.fullmatch(r"\d{4}", text)):
        raise Unreadable(UNREADABLE)
    if one.day != other.day:
        return When(one, one.isoformat()[: 7 if one.month == other.month else 4])
    return _when(one)


def _when(moment: datetime) -> When:
    return When(moment, moment.isoformat().removesuffix("T00:00:00"))


def _order(reading: list[When | None]) -> list[int]:
    moments = _comparable(reading)
    return sorted(range(len(moments)), key=moments.__getitem__)


def _span(reading: list[When | None]) -> float:
    moments = [one for one in _comparable(reading) if one != datetime.min]
    return (max(moments) - min(moments)).total_seconds()


def _comparable(reading: list[When | None]) -> list[datetime]:
    """A time with no zone is taken to be in that of the first one that has a zone."""
    moments = [when.moment if when else datetime.min for when in reading]
    zones = [one.tzinfo for one in moments if one.tzinfo]
    if not zones:
        return moments
    try:
        return [one.astimezone(zones[0]).replace(tzinfo=None) if one.tzinfo else one for one in moments]
    except ValueError, OverflowError:
        raise Unreadable(UNREADABLE) from None
