"""Finds a statement about the present that a later part of the source has overtaken."""

import re
from collections.abc import Sequence

from ..documents.text.drugs import generic_name
from ..documents.text.source_index import SourceIndex
from ..documents.text.words import Word
from .quantities import thing_measured, values_of

_PRESENT = re.compile(
    r"\b(?:takes?|taking|continues?|now|current(?:ly)?|still|remains?|discharged?|going home|goes home|today|latest)\b"
    r"|\bdose:",
    re.IGNORECASE,
)
_PAST = re.compile(r"\b(?:admission|arrival|initial(?:ly)?|previous(?:ly)?|prior|before|earlier|from|had|been)\b", re.I)
_STOPS = (
    r"stop(?:ped|ping)?|discontinued?|held|hold|ceased?|never|avoid(?:ed)?|no longer|no more|off"
    r"|not (?:re)?(?:start|take)"
)
_ENDED = re.compile(rf"\b(?:{_STOPS}|not|no|instead of|in place of|completed?|finished)\b", re.IGNORECASE)
_ENDED_BEFORE = re.compile(rf"\b(?:{_STOPS}|instead of|in place of)(?: (?:taking|the|your|his|her|\w+ and))* $", re.I)
_ENDED_AFTER = re.compile(
    r"(?: and \w+)?(?: [\d.]+ ?\w+| daily| was| were| is| has| been| then| both)*"
    r" (?:stopped|discontinued|held|ceased|completed|replaced by|(?:changed|switched|narrowed) to [a-z]{5})",
    re.IGNORECASE,
)


def overtaken(text: str, words: Sequence[Word], index: SourceIndex) -> list[Word]:
    """Drugs whose last mention ends them, and numbers that are an earlier value of what they measure."""
    if not _PRESENT.search(text) or _PAST.search(text) or _ENDED.search(text):
        return []
    found = [word for word in words if generic_name(word.text) and _was_ended(word.term, index)]
    for at, word in enumerate(words):
        if word.is_number and (thing := thing_measured(words, at, index)):
            history = [values for unit in index.holders[thing] if (values := values_of(thing, index.words[unit]))]
            if any(word.term in values for values in history[:-1]) and word.term not in history[-1]:
                found.append(word)
    return found


def _was_ended(drug: str, index: SourceIndex) -> bool:
    if drug not in index.holders:
        return False
    unit = index.holders[drug][-1]
    (start, end), last = index.units[unit], [word for word in index.words[unit] if word.term == drug][-1]
    before = index.source[max(start, last.start - 60) : last.start]
    return bool(_ENDED_BEFORE.search(before) or _ENDED_AFTER.match(index.source, last.end, end))
