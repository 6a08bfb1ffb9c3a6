"""Checks "sodium is low" or "afebrile" against the measured values. A verifier cannot tell where a number lies."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ...documents.text.measures import LEVELS, Level, Measure, measures
from ...documents.text.words import content_terms, split_words
from ..polarity import denials
from ..progress import is_ahead
from ..source import Source
from ..timeline import is_about_now
from .found import Facts
from .values import Value, measured_values

MOST_VALUES = 6

_LEVEL = re.compile(
    r"\b(?:(?P<normal>normal|unremarkable|negative(?=\.?$)"
    r"|(?:within|in) (?:the )?(?:normal |reference )?(?:limits|range))(?! saline)"
    r"|(?P<high>high(?! blood pressure)|elevated|raised|positive(?=\.?$))|(?P<low>low|suppressed|reduced)"
    r"|(?P<abnormal>abnormal))"
    r"(?![\w-]| (?:to|from|by|dose|flow|risk|back)\b)",
    re.IGNORECASE,
)
_EXTREME = re.compile(
    r"\b(?:(?P<peak>peak(?:ed|ing)?|highest|maximum)|nadir|lowest)(?: [a-z]+){0,3} (?P<value>\d+(?:\.\d+)?)\b", re.I
)
_GROUPS = {
    "vital signs": re.compile(r"\b(?:vital signs|vitals|observations)\b", re.IGNORECASE),
    "electrolytes": re.compile(r"\belectrolytes\b", re.IGNORECASE),
}
_PIECE = re.compile(r"[,;]|\b(?:and|but|with|while|whereas)\b", re.IGNORECASE)
_ENDS_A_NAME = re.compile(
    r"\s*(?:$|[\d,.:;(]|(?:levels?|counts?|values?|readings?|is|was|are|were|remain\w*|and|or|of|at|on|in|today|now"
    r"|not|\w+ly|within|normal|low|high|elevated|raised)\b)",
    re.IGNORECASE,
)
"""In "calcium score" and "sodium intake" the name goes on."""
_OF_ANOTHER_TIME = re.compile(r"\b(?:history|known|chronic|episodes?|at home|usually|resolved|risk|diet|watch)\b", re.I)


class _Claimed(NamedTuple):
    words: str
    """The claim's own for the level."""
    levels: frozenset[Level]
    name: str
    """The claim's own for the measure. Empty where `words` name it too."""
    values: list[Value]
    is_group: bool = False


class Levels:
    def __init__(self, source: Source) -> None:
        self._source = source

    @cached_property
    def _values(self) -> list[Value]:
        return measured_values(self._source)

    def check(self, text: str) -> Facts:
        check, derived = Facts(wrong={"level": self._wrong_extremes(text)}), []
        for claimed in () if is_ahead(text) or _OF_ANOTHER_TIME.search(text) else self._claims(text):
            values = self._meant(claimed, text)
            known = [value for value in values if value.level]
            agree = [value.level in claimed.levels for value in known]
            if not known or (not all(agree) and self._says_itself(claimed)):
                continue
            check.terms += [term for value in known[-MOST_VALUES:] for term in content_terms(value.name)]
            name = "" if claimed.is_group else claimed.name
            derived += [f"{name or one.name} {one.written} is {one.level}." for one in known[-MOST_VALUES:]]
            is_whole = not claimed.is_group or len({value.measure for value in values}) > 1
            is_true = all(agree) and len(known) == len(values) and is_whole
            is_false = not all(agree) if claimed.is_group else not any(agree) and len(known) == len(values)
            if is_false:
                check.wrong["level"].append(claimed.words)
            elif any(agree):
                check.borne_out.update(content_terms(f"{claimed.name} {claimed.words}"))
            if is_true or is_false:
                derived.append(_conclusion(claimed, known))
        check.derived = [one[0].upper() + one[1:] for one in dict.fromkeys(derived) if one]
        return check

    def _wrong_extremes(self, text: str) -> list[str]:
        """ "Peaked at 1.6", where the source has 1.6 and also 2.4."""
        wrong = []
        for found in _EXTREME.finditer(text):
            near = text[max(0, found.start() - 40) : found.end()]
            named = [measure for measure in measures() if any(measure.named_in(near))]
            series = [value.number for value in self._values_of(named[0])] if len(named) == 1 else []
            if float(found["value"]) in series and float(found["value"]) != (max if found["peak"] else min)(series):
                wrong += [found[0]] * (not _EXTREME.search(self._source.index.source))
        return wrong

    def _claims(self, text: str) -> Iterator[_Claimed]:
        words = split_words(text)
        denied = [word.start for word, own in zip(words, denials(text, words), strict=True) if own]

        def meaning(found: re.Match[str], levels: set[Level], offset: int = 0) -> frozenset[Level]:
            return frozenset(set(LEVELS) - levels if offset + found.start() in denied else levels)

        for measure in measures():
            for level, pattern in measure.words.items():
                if found := pattern.search(text):
                    yield _Claimed(found[0], meaning(found, {level}), "", self._values_of(measure))
        for start, piece in _pieces(text):
            if len(found_levels := list(_LEVEL.finditer(piece))) == 1:
                found = found_levels[0]
                named: set[Level] = {level for level in LEVELS if found[level]} or {"low", "high"}
                for name, values, is_group in self._named(piece):
                    if not is_group or (found["normal"] and meaning(found, named, start) == named):
                        yield _Claimed(found[0], meaning(found, named, start), name, values, is_group)

    def _named(self, text: str) -> Iterator[tuple[str, list[Value], bool]]:
        for measure in measures():
            if found := next((one for one in measure.named_in(text) if _ENDS_A_NAME.match(text, one.end())), None):
                yield found[0], self._values_of(measure), False
        terms = {word.term for word in split_words(text)}
        others = [value for value in self._values if not value.measure]
        for name in dict.fromkeys(value.name for value in others):
            if content_terms(name) and terms.issuperset(word.term for word in split_words(name)):
                yield name, [value for value in others if value.name == name], False
        for group, pattern in _GROUPS.items():
            if (found := pattern.search(text)) and not re.search(r"\b(?:other\w*|except|apart)\b", text, re.I):
                yield found[0], [one for one in self._values if one.measure and one.measure.group == group], True

    def _values_of(self, measure: Measure) -> list[Value]:
        return [value for value in self._values if value.measure is measure]

    def _meant(self, claimed: _Claimed, text: str) -> list[Value]:
        """The present is the latest source that has a value."""
        part_of = self._source.part_of
        if claimed.values and self._source.is_dated and is_about_now(text, self._source):
            return [value for value in claimed.values if part_of[value.unit] == part_of[claimed.values[-1].unit]]
        return claimed.values

    def _says_itself(self, claimed: _Claimed) -> bool:
        """Whether the source gives the level in words too, perhaps for another time. The verifier can read that."""
        index = self._source.index
        if not claimed.is_group and any(_gives(value.remark, claimed.levels) for value in claimed.values):
            return True
        if not claimed.name and (measure := claimed.values[0].measure):
            own = [pattern for pattern in measure.words.values() if pattern.search(claimed.words)]
            own += [measure.told] * (claimed.levels == {"high"})
            return any(pattern.search(index.source) for pattern in own)
        units = set(index.holders.get(next(iter(content_terms(claimed.name)), ""), ()))
        lines = (index.source[slice(*index.units[unit])] for unit in units - {value.unit for value in claimed.values})
        return any(_gives(line, claimed.levels) for line in lines)


def _gives(text: str, levels: frozenset[Level]) -> bool:
    return any(found[level] for found in _LEVEL.finditer(text) for level in levels)


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """With their starts. "Sodium and potassium are normal" is one piece; "low sodium and normal potassium" is two."""
    is_plain = len(_LEVEL.findall(text)) == 1 and not re.search(r"\d|;|\b(?:but|with|while|whereas)\b", text)
    ends = [] if is_plain else [found.end() for found in _PIECE.finditer(text)]
    return ((start, text[start:end]) for start, end in zip([0, *ends], [*ends, len(text)], strict=True))


def _conclusion(claimed: _Claimed, values: Sequence[Value]) -> str:
    if claimed.is_group:
        return (
            f"So the {claimed.name.lower()} are {'' if all(one.level == 'normal' for one in values) else 'not '}normal."
        )
    measure, word = values[0].measure, claimed.words.lower()
    if claimed.name or not measure:
        return ""
    holds = values[0].level in [level for level, pattern in measure.words.items() if pattern.search(word)]
    if word.endswith(("a", "is", "on", "ty")):
        return f"So there is {'' if holds else 'no '}{word}."
    return f"So the patient is {'' if holds else 'not '}{word}."
