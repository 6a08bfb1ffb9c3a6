"""Which time a statement is about, and whether a later part of the source has overtaken it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..documents.text.drugs import generic_name
from ..documents.text.words import UNITS, Word, content_terms, split_words
from .quantities import REACH, thing_measured
from .source import Source

_PRESENT = re.compile(
    r"\b(?:takes?|taking|continues?|now|current(?:ly)?|still|remains?|discharged?|going home|goes home|today|latest)\b"
    r"|\bdose:",
    re.IGNORECASE,
)
_PAST = re.compile(r"\b(?:admission|arrival|initial(?:ly)?|previous(?:ly)?|prior|before|earlier|from|had|been)\b", re.I)
_NARRATES = re.compile(
    r"\b(?:was|were|did|then|until|during|peak\w*|nadir|baseline|up to|day \d|rose|fell|grew|given|began|took"
    r"|(?!discharged|prescribed|continued|needed)[a-z]{3,}ed|\d+[/-]\d+[/-]\d+|\d+(?:st|nd|rd|th)"
    r"|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may \d+|\d+ may|june?|july?|aug(?:ust)?|sept?(?:ember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b",
    re.IGNORECASE,
)
_SPANS_OF_TIME = frozenset(["minute", "hour", "day", "week", "month", "year", "time"])
_OPPOSED = frozenset(["febrile", "pyrexial", "symptomatic", "icteric"])
_AT_DISCHARGE = re.compile(r"^[^:]{0,30}\bdischarge\b[^:]{0,20}: |^(?:at|on) discharge,? | (?:at|on) discharge\b", re.I)
_STOPS = (
    r"stop(?:ped|ping)?|discontinued?|(?:with)?held|hold|ceased?|never|avoid(?:ed)?|no longer|no more|off"
    r"|not (?:re)?(?:start|take)"
)
_ENDED = re.compile(
    rf"\b(?:{_STOPS}|not|no|instead of|in place of|completed?|finished|resolved|removed)\b", re.IGNORECASE
)
_ENDED_BEFORE = re.compile(rf"\b(?:{_STOPS}|instead of|in place of)(?: (?:taking|the|your|his|her|\w+ and))* $", re.I)
_ENDED_AFTER = re.compile(
    r"(?: and \w+)?(?: [\d.]+ ?\w+| daily| was| were| is| has| been| then| both| remains| still| now)*"
    r" (?:stopped|discontinued|(?:with)?held|on hold|ceased|completed|resolved|removed|weaned off|replaced by"
    r"|(?:changed|switched|narrowed) to [a-z]{5})",
    re.IGNORECASE,
)
_TAKES = "The patient takes "
_ORDER = re.compile(
    r"\b(?:(?:re)?start|begin|commence|initiate|introduce|add|give|prescribe|increase|raise|double|reduce|decrease|lower"
    r"|cut|halve|wean|taper|change|switch|resume|stop|discontinue|cease|(?:with)?hold)\b",
    re.IGNORECASE,
)


class Timing(NamedTuple):
    overtaken: list[Word]
    """Things whose last mention ends them, and numbers that are an earlier value of what they measure."""
    of_other_times: set[int]
    """Units of dated sources that speak of another time than the statement does, and would mislead the verifier."""


def is_about_now(text: str, source: Source) -> bool:
    """Against dated sources, whatever is not told as the past is about the present."""
    return bool(_PRESENT.search(text) or (source.is_dated and not _NARRATES.search(text))) and not _PAST.search(text)


def timing(text: str, source: Source) -> Timing:
    words, index, is_present = split_words(text), source.index, is_about_now(text, source)
    overtaken: list[Word] = []
    other_times: set[int] = set()
    if _ENDED.search(text) or not (is_present or source.is_dated):
        return Timing(overtaken, other_times)
    for at, word in enumerate(words):
        if word.is_number and (thing := thing_measured(words, at, index, source.rarity)):
            values = {unit: _values(thing, _measure(words, at), index.words[unit]) for unit in index.holders[thing]}
            history = [unit for unit, own in values.items() if own]
            if holding := [unit for unit in history if word.term in values[unit]]:
                meant = source.part_of[history[-1] if is_present else holding[-1]]
                other_times |= {unit for unit in history if source.part_of[unit] > meant}
                if is_present:
                    other_times |= {unit for unit in history if source.part_of[unit] < meant}
                    overtaken += [word] * (holding[-1] != history[-1])
        elif is_present and (end := _ending(word, source)) is not None:
            overtaken.append(word)
            other_times |= {unit for unit in index.holders[word.term] if unit < end}
    return Timing(overtaken, other_times if source.is_dated else set())


def without_occasion(text: str, source: Source) -> str:
    """The latest of dated sources stands for the day of discharge, though it may not say so."""
    return _AT_DISCHARGE.sub("", text) if source.is_dated else text


def as_ordered(text: str, source: Source) -> str:
    """Where a listed drug's last mention is an order: to the verifier, "Stop X" would show that X is taken."""
    if not text.startswith(_TAKES):
        return text
    holders = source.index.holders
    last = [holders[word.term][-1] for word in split_words(text) if word.term in holders and generic_name(word.text)]
    is_ordered = any(_ORDER.search(source.lines[unit].text) for unit in last)
    return f"The patient is to take {text.removeprefix(_TAKES)}" if is_ordered else text


def _values(thing: str, measure: str, words: Sequence[Word]) -> set[str]:
    """The numbers after each mention of a thing, in this measure or in none. "Recheck it in 7 days" gives no value."""
    places = (at for start, word in enumerate(words) if word.term == thing for at in range(start, start + REACH + 1))
    return {
        words[at].term
        for at in places
        if at < len(words)
        and words[at].is_number
        and ((own := _measure(words, at)) == measure or not (own in _SPANS_OF_TIME or (own and measure)))
    }


def _measure(words: Sequence[Word], at: int) -> str:
    following = words[at + 1].term if at + 1 < len(words) else ""
    return following if following in _SPANS_OF_TIME or following in UNITS.values() else ""


def _ending(word: Word, source: Source) -> int | None:
    """The unit that ends a drug or, in a later source than began it, a state: "catheter removed", "afebrile"."""
    index, is_drug = source.index, bool(generic_name(word.text))
    if word.term not in index.holders or not (is_drug or source.is_dated):
        return None
    first, unit = index.holders[word.term][0], index.holders[word.term][-1]
    if word.text in _OPPOSED and (opposite := index.holders.get(content_terms(f"a{word.text}")[0])):
        return opposite[-1] if opposite[-1] > unit else None
    (start, end), last = index.units[unit], [one for one in index.words[unit] if one.term == word.term][-1]
    is_ended = _ENDED_BEFORE.search(index.source[max(start, last.start - 60) : last.start])
    is_ended = is_ended or _ENDED_AFTER.match(index.source, last.end, end)
    return unit if is_ended and (is_drug or source.part_of[unit] > source.part_of[first]) else None
