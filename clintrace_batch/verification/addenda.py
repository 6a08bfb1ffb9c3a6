"""Applies an addendum that corrects a report's side. A verifier that is shown both believes the report."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..documents.text.structure import Line
from ..documents.text.words import SIDES, content_terms

LINES_BACK = 60

_ADDENDUM = re.compile(r"\b(?:addend(?:um|a)|correct(?:ion|ed report)|amend(?:ment|ed)|erratum)\b", re.IGNORECASE)
_CORRECTS = re.compile(
    r"\b(?:error|erroneous\w*|mistake\w*|typo\w*|(?:in)?correct\w*|should (?:read|say|state|be)|in fact|actually"
    r"|(?:not|rather than|instead of) (?:on )?(?:the )?(?:left|right))\b",
    re.IGNORECASE,
)
_SIDE = re.compile(r"\b(?:left|right)\b", re.IGNORECASE)
_WITHDRAWN = re.compile(
    r"\b(?:not|rather than|instead of|(?:stated|reported|described|dictated) as) (?:on )?(?:the )?\W?(?:left|right)\b"
    r"|\b(?:left|right)(?: \w+){0,4}?\W? (?:should (?:read|say|state|be)"
    r"|(?:was|is) (?:\w+ ){0,2}(?:error|mistake|incorrect))",
    re.IGNORECASE,
)
_OF_CORRECTING = frozenset(content_terms("left right side error dictation report correction read impression findings"))


def with_addenda(lines: Sequence[Line]) -> list[Line]:
    """The corrected side replaces the other in the earlier lines that name the same thing."""
    amended = list(lines)
    for at, line in enumerate(lines):
        is_added = any(map(_ADDENDUM.search, (line.label, *line.headings[-1:])))
        if not is_added or not _CORRECTS.search(f"{line.label} {line.text}"):
            continue
        sides = {side.lower() for side in _SIDE.findall(_WITHDRAWN.sub("", line.text))}
        if len(sides) != 1:
            continue
        (side,), things = sides, set(content_terms(line.text)) - _OF_CORRECTING
        wrong = re.compile(rf"\b{SIDES[side]}\b", re.IGNORECASE)
        earlier = [back for back in range(max(0, at - LINES_BACK), at) if wrong.search(lines[back].text)]
        shared = {back: len(things.intersection(content_terms(lines[back].text))) for back in earlier}
        for back in earlier:
            if shared[back] == max(shared.values()) and (shared[back] or not things):
                amended[back] = replace(amended[back], text=wrong.sub(side, amended[back].text))
    return amended
