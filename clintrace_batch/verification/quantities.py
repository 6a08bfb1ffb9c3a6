"""Compares a statement's numbers with the source's: each with what it measures, its unit, sign and comparator."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from ..documents.text.drugs import generic_name
from ..documents.text.lexicon import words
from ..documents.text.source_index import SourceIndex
from ..documents.text.words import UNITS, Word, split_words

REACH = 8
"""A number belongs to a thing named within so many words of it."""
MOST_HOLDERS = 6

_UNITS = frozenset(UNITS.values())
_NO_THINGS = words("""
    dose discharge now currently today level result value around every fell rose reached peaked dropped improved
""")
_ABOVE, _BELOW = r"(?:above|over|(?:greater|more|higher) than|at least)", r"(?:below|under|(?:less|fewer|lower) than)"
_QUALIFIERS = {
    "above": re.compile(rf"\b{_ABOVE}(?: or equal to)? $"),
    "below": re.compile(rf"\b{_BELOW}(?: or equal to)? $"),
    "minus": re.compile(r"(?:(?:^|[\s(:=])[-−]|\b(?:minus|negative) )$"),
}
_NUMBER = r"(\d+(?:\.\d+)?)"
_BOUND = re.compile(rf"\bbetween {_NUMBER} and {_NUMBER}|\b({_ABOVE}|{_BELOW}) {_NUMBER}")


def changed_numbers(text: str, words: Sequence[Word], index: SourceIndex, near: Sequence[int]) -> list[Word]:
    """Numbers where the source gives the same thing another value, or the same value another sign or comparator."""
    changed = []
    for at, word in enumerate(words):
        if word.is_number:
            same = [one for unit in near for one in index.words[unit] if one.term == word.term]
            own = _qualifier(text, word)
            is_flipped = bool(same) and all(_clash(own, _qualifier(index.source, one)) for one in same)
            if is_flipped or _belongs_elsewhere(words, at, index):
                changed.append(word)
    return changed


def changed_units(words: Sequence[Word], index: SourceIndex, near: Sequence[int]) -> list[Word]:
    measured = {a.term for unit in near for a, b in pairwise(index.words[unit]) if a.is_number and b.term in _UNITS}
    pairs = ((number, unit) for number, unit in pairwise(words) if unit.term in _UNITS and number.term in measured)
    return [unit for number, unit in pairs if (number.term, unit.term) not in index.pairs]


def arithmetic(text: str, index: SourceIndex, evidence: Sequence[int]) -> str:
    """What follows from the evidence's numbers for a bound or total that the source does not give itself.

    A verifier cannot count or compare reliably, so this sentence, which may be empty, is added to its evidence.
    """
    words = split_words(text)
    new = {word.term for word in words if word.is_number and word.term not in index.holders}
    terms = {word.term for word in words if word.is_content and not word.is_number}
    if not new or not evidence:
        return ""
    rows = [[float(word.term) for word in index.words[unit] if word.text[0].isdigit()] for unit in evidence]
    values = max(
        zip(evidence, rows, strict=True), key=lambda pair: bool(pair[1]) * (1 + len(terms & index.terms[pair[0]]))
    )[1]
    if (bound := _BOUND.search(text)) and new.intersection(bound.groups()) and len(values) > 1:
        low, high = (float(bound[1]), float(bound[2])) if bound[1] else (float(bound[4]), float("inf"))
        if bound[3] and re.fullmatch(_BELOW, bound[3]):
            low, high = -high, low
        return f"{'All' if low <= min(values) and max(values) <= high else 'Not all'} of these are {bound[0]}."
    if re.search(r"\b(?:total|altogether|in all|combined|sum)\b", text, re.IGNORECASE):
        totals = [sum(own) for own in (values, [row[-1] for row in rows if row]) if len(own) > 1]
        return next((f"The total is {total:g}." for total in totals if f"{total:g}" in new), "")
    return ""


def thing_measured(words: Sequence[Word], at: int, index: SourceIndex, rarity: int = 1) -> str | None:
    """The term just before a number that names one thing of the source: a drug, or else the nearest."""
    before = list(takewhile(lambda word: not word.is_number, reversed(words[max(0, at - 4) : at])))
    named = [word for word in before if word.is_content and word.term not in _UNITS and word.text not in _NO_THINGS]
    thing = next((word for word in named if generic_name(word.text)), named[0] if named else None)
    return thing.term if thing and 0 < len(index.holders.get(thing.term, ())) <= MOST_HOLDERS * rarity else None


def _values_around(thing: str, words: Sequence[Word]) -> set[str]:
    places = [place for place, word in enumerate(words) if word.term == thing]
    return {word.term for at in places for word in words[max(0, at - REACH // 2) : at + REACH + 1] if word.is_number}


def _belongs_elsewhere(words: Sequence[Word], at: int, index: SourceIndex) -> bool:
    if not (thing := thing_measured(words, at, index)):
        return False
    values = set().union(*(_values_around(thing, index.words[unit]) for unit in index.holders[thing]))
    return bool(values) and words[at].term not in values


def _qualifier(text: str, number: Word) -> str:
    before = text[max(0, number.start - 30) : number.start].lower()
    if re.search(r"\d (?:over|-) ?$", before):  # 120 over 80, and 5 -10
        return ""
    return next((name for name, pattern in _QUALIFIERS.items() if pattern.search(before)), "")


def _clash(one: str, other: str) -> bool:
    return {one, other} == {"above", "below"} or (one != other and "minus" in (one, other))
