"""Spells out what a source's results leave to the reader: which way a value moved, and what a letter means."""

import re
from dataclasses import replace

from .drugs import drug_classes, generic_name
from .structure import Line

_NUMBER = r"\d+(?:\.\d+)?(?![\d/:]|[.,-]\d)"
_NOW = rf"(?<![\w./:-])(?P<now>{_NUMBER})(?P<unit> ?(?:%|[a-zA-Z]{{1,5}}(?:/\w+)?\b))?"
_THEN = rf"(?P<then>{_NUMBER})(?P<its_unit> ?%| ?(?P=unit)\b)?"
_OCCASION = r"yesterday|last (?:visit|time|week|month|year)"
_NO_TIME_FOLLOWS = r"(?= ?[).,;]|$| (?:in|on|at|a|last|before|previously)\b)"
_EARLIER = [
    re.compile(pattern)
    for pattern in (
        rf"{_NOW}(?P<gap>, | \()(?:previously|was|prior|previous|(?P<when>{_OCCASION})):? {_THEN}{_NO_TIME_FOLLOWS}",
        rf"{_NOW}(?P<gap> \(){_THEN} (?:previously|(?P<when>{_OCCASION}))(?=\))",
    )
]
_SUSCEPTIBILITY = re.compile(
    r"\b(?P<drug>[A-Za-z-]{6,})(?:,? [^,;.]{0,30}?\d(?:\.\d+)?)?(?:, \w+:|[:,]| -)?"
    r" \(?(?P<letter>[SRI])(?=\)?(?:[,;.]|$))"
)
_LETTERS = {"S": "sensitive", "R": "resistant", "I": "intermediate"}
_STATUSES = [
    (re.compile(r"^refuted$", re.IGNORECASE), "ruled out, so the patient does not have it"),
    (re.compile(r"^(?:differential|provisional|unconfirmed)$", re.IGNORECASE), "only suspected, not diagnosed"),
    (re.compile(r"\bentered.in.error\b", re.IGNORECASE), "entered by mistake, and not true of the patient"),
]
_ANSWERS = {"Y": "N", "+": "-", "pos": "neg"}


def with_answers_in_words(lines: list[Line]) -> list[Line]:
    """On a form that has "Y" or "+", "N" or "-" is no. Elsewhere it may be "normal", or a blank."""
    given = {line.text for line in lines if line.label}
    answers = {own: word for yes, no in _ANSWERS.items() if yes in given for own, word in ((yes, "yes"), (no, "no"))}
    return [replace(line, text=answers[line.text]) if line.label and line.text in answers else line for line in lines]


def results_in_words(text: str) -> str:
    for pattern, words in _STATUSES:
        text = pattern.sub(words, text)
    for pattern in _EARLIER:
        text = pattern.sub(_moved, text)
    return _SUSCEPTIBILITY.sub(_susceptibility, text)


def _moved(found: re.Match[str]) -> str:
    now, then = float(found["now"]), float(found["then"])
    change = "unchanged" if now == then else "increased" if now > then else "decreased"
    ending = f"{found['then']}{found['its_unit'] or ''} {found['when'] or ''}".rstrip()
    return f"{found['now']}{found['unit'] or ''}{found['gap']}{change} from {ending}"


def _susceptibility(found: re.Match[str]) -> str:
    antibiotics = next(kind for kind in drug_classes() if kind.name == "an antibiotic")
    parts = (generic_name(found["drug"]) or found["drug"].lower()).split("-")
    return found[0][:-1] + _LETTERS[found["letter"]] if any(map(antibiotics.members.fullmatch, parts)) else found[0]
