"""Reads each sentence in its place: under its headings, in its table, behind its label or its speaker."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..media.layout import Span
from .headings import names_a_topic
from .marks import marks_in_words, signed_lines, with_sign, without_struck
from .outline import LABEL, OutlineLine, Role, cells, outline, plain
from .records import Field, json_fields, value_text
from .sentences import without_marker

_TURN = re.compile(r"\[([\w ]{1,20})\]:?\s*")
_TIME_STAMP = re.compile(r"[\[(]?\d\d?:\d\d(?::\d\d)?[\])]?\s+(?=[\w .]{1,24}:)")
_ROLE = re.compile(
    r"(?:doctor|patient|nurse|clinician|provider|physician|therapist|counsell?or|client|caller|parent|gp|pt|[dp]"
    r"|(?:guest|speaker)[\w ]*|dr\b[\w .]*)(?:[ _]\d)?",
    re.IGNORECASE,
)
_OF_TASKS = re.compile(r"plan|to.?do|task|action|next|follow|order|instruction|checklist for|jobs", re.IGNORECASE)
_ONLY_LABEL_WORDS = 5


@dataclass(frozen=True, slots=True)
class Line:
    """One sentence."""

    text: str
    """Without marks, list marker, label or speaker. A table's row names its columns."""
    role: Role = "text"
    headings: tuple[str, ...] = ()
    label: str = ""
    """As in "Allergies: none". It holds for the rest of its line."""
    speaker: str = ""
    opens_turn: bool = False
    """Whether its label or speaker stands right before it."""


def read_structure(text: str, spans: Sequence[Span]) -> list[Line]:
    """A line for each span. The spans are in order."""
    if fields := json_fields(text):
        ends = [field.end for field in fields]
        return [
            _of_json(text, span, fields[bisect_right(ends, span[0]) : bisect_right(ends, span[1]) + 1])
            for span in spans
        ]
    text = without_struck(text)
    places = outline(text)
    starts, signed = [place.start for place in places], signed_lines(text)
    lines: list[Line] = []
    previous: OutlineLine | None = None
    before: Line | None = None
    for span in spans:
        place = places[bisect_right(starts, span[0]) - 1]
        before = before if place is previous else None
        lines.append(_of_text(text, span, place, before, alone=len(spans) == 1))
        if span[0] in signed and lines[-1].role == "text" and not lines[-1].label:
            lines[-1] = replace(lines[-1], text=with_sign(text[span[0]], lines[-1].text.lstrip("+-")))
        is_dated = before and any(map(str.isdigit, before.label))  # "Day 2:" outlasts a label inside its entry
        before = before if is_dated else lines[-1]
        previous = place
    return _with_speakers(lines)


def _of_text(text: str, span: Span, place: OutlineLine, before: Line | None, alone: bool) -> Line:
    """`before` is an earlier sentence of the line, whose label holds. A whole response of "12." is no marker."""
    if place.role == "row" and not before:
        pairs = zip([*place.columns, *[""] * 50], cells(text[slice(*span)]), strict=False)
        filled = [(name, cell) for name, cell in pairs if cell.strip("-–—: ")]
        # A first cell in words is the row's own name.
        named = [
            f"{name}: {cell}" if name and (at or cell[0].isdigit()) else cell for at, (name, cell) in enumerate(filled)
        ]
        return Line((", " if place.columns else ": ").join(named), "row" if named else "markup", place.headings)
    body = plain(text[slice(*(span if alone and span[1] - span[0] < 5 else without_marker(text, span, bare=True)))])
    if place.role == "markup" or not any(map(str.isalnum, body)):
        return Line(body, "markup", place.headings)
    body = marks_in_words(body, any(map(_OF_TASKS.search, place.headings[-1:])))
    if stamp := _TIME_STAMP.match(body):
        body = body[stamp.end() :]
    if turn := _TURN.match(body):
        return Line(body[turn.end() :], "text", place.headings, turn[1], opens_turn=True)
    label = LABEL.match(body)
    if place.role == "heading" or (label and label.end() == len(body)):
        return Line(body.rstrip(":： "), "heading", place.headings, label[1] if label and not before else "")
    if label and len(label[1].split()) <= _ONLY_LABEL_WORDS:
        return Line(body[label.end() :], "text", place.headings, label[1], opens_turn=True)
    return Line(body, "text", place.headings, before.label if before else "")


def _of_json(text: str, span: Span, fields: list[Field]) -> Line:
    inside = [field for field in fields if field.start < span[1] and field.start < field.end]
    values = [plain(value_text(text[max(span[0], one.start) : min(span[1], one.end)])) for one in inside]
    if not inside:
        return Line("", "markup")
    if len(inside) > 1:  # cut by an earlier segmenter
        return Line(", ".join(f"{' '.join(one.keys[-2:])}: {own}" for one, own in zip(inside, values, strict=True)))
    *headings, label = inside[0].keys or ("",)
    if headings and not names_a_topic(headings[-1]):  # the drug that a dose belongs to
        label = f"{headings.pop()} {label}"
    return Line(values[0], "text", tuple(headings), "" if label.lower() == "name" else label, opens_turn=True)


def _with_speakers(lines: list[Line]) -> list[Line]:
    """Labels are speakers if two are roles, or if a few labels open most lines. One "Patient:" makes no dialogue."""
    counts = Counter(line.label for line in lines if line.label and (line.opens_turn or line.role == "heading"))
    speakers = {label for label in counts if _ROLE.fullmatch(label)}
    recurring = {label for label, count in counts.items() if count > 1 and not names_a_topic(label)}
    turns = sum(counts[label] for label in recurring | speakers)
    if len(recurring | speakers) <= turns / 2.5 and turns >= 0.75 * counts.total():
        speakers |= {label for label in counts if not names_a_topic(label)}
    if len(speakers) < 2:
        return lines
    spoken, speaker = [], ""
    for line in lines:
        is_named = line.label in speakers
        speaker = line.label.replace("_", " ").capitalize() if is_named else "" if line.role == "heading" else speaker
        headings = tuple(one for one in line.headings if one not in speakers)
        text = "" if is_named and line.role == "heading" else line.text
        label, opens_turn = ("", line.opens_turn or not text) if is_named else (line.label, line.opens_turn)
        spoken.append(replace(line, text=text, headings=headings, label=label, speaker=speaker, opens_turn=opens_turn))
    return spoken
