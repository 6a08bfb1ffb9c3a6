"""Amounts with their units: the same amount in another unit, and the same number at another rate."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ...documents.text.words import UNITS, content_terms
from ..source import Source
from .found import Facts

_SIZES = {
    "g": ("mass", 1), "mg": ("mass", 1e-3), "mcg": ("mass", 1e-6), "kg": ("mass", 1e3), "lb": ("mass", 453.59237),
    "l": ("volume", 1), "ml": ("volume", 1e-3), "cm": ("length", 1), "mm": ("length", 0.1), "inch": ("length", 2.54),
    "c": ("heat", 1), "f": ("heat", 5 / 9), "unit": ("units", 1),
}  # fmt: skip
_ROUNDED = frozenset(["lb", "inch", "f"])
_NAMES = UNITS | {"litre": "l", "inche": "inch", "c": "c", "f": "f", "celsiu": "c", "fahrenheit": "f"}
_RATES = {
    "kg": r"kg|kilo\w*", "m2": r"m ?\^?[2²]|(?:square|sq) ?m\w*|met(?:er|re)s? squared",
    "minute": r"min(?:ute)?", "hour": r"h|hr|hour", "day": r"d|day|24 ?h\w*",
    "volume": r"[dm]?l|lit(?:er|re)", "dose": "dose",
}  # fmt: skip
_OF_SIZE, _OF_SPEED = frozenset(["kg", "m2"]), frozenset(["minute", "hour"])
_RATE = "|".join(f"(?P<{rate}>{words})" for rate, words in _RATES.items())
_PER = re.compile(rf"(?: ?/ ?| per | an? | for (?:each|every) )(?:{_RATE})\b", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(?<![\w.,/])(?P<number>\d+(?:,\d{3})*(?:\.\d+)?) ?(?:° ?|degrees )?(?P<unit>[a-zµμ]+)\b",
    re.IGNORECASE,
)
_SEVERAL_TIMES = re.compile(
    r"(?: \w+){0,2}? (?:twice|(?:[2-6]|two|three|four) times|every (?:4|6|8|12|four|six|eight|twelve) hours)", re.I
)
_CHANGE = re.compile(r"\b(?:lost|gained|(?:loss|gain|drop|rise|increase|decrease) of|by) (?:about )?$", re.IGNORECASE)
_SMOKED = re.compile(
    r"\b(?P<packs>\d+(?:\.\d+)?|one|a) packs?(?: of cigarettes)? (?:a|per) day,?"
    r" for (?:\w+ ){0,2}?(?P<years>\d+) years",
    re.IGNORECASE,
)
_PACK_YEARS = re.compile(r"\b(\d+)[ -]pack[ -]years?\b", re.IGNORECASE)


class _Amount(NamedTuple):
    found: re.Match[str]
    number: float
    unit: str
    rates: frozenset[str]
    with_rates: str

    @property
    def written(self) -> str:
        return self.found[0]


class Amounts:
    def __init__(self, source: Source) -> None:
        self._index = source.index

    @cached_property
    def _amounts(self) -> list[_Amount]:
        return list(_amounts(self._index.source))

    def in_its_units(self, text: str) -> str:
        """`text` with each amount as the source gives it. A verifier takes 125 mcg for another dose than 0.125 mg."""
        for own, theirs in reversed(self._conversions(text)):
            text = text[: own.found.start()] + theirs.written + text[own.found.end() :]
        return text

    def check(self, text: str) -> Facts:
        facts = self._pack_years(text) | self._difference(text)
        for own, theirs in self._conversions(text):
            facts.terms += content_terms(theirs.written)
            facts.borne_out.update(content_terms(own.written))
        facts.wrong["rate"] = [own.with_rates for own in _amounts(text) if self._is_at_another_rate(own)]
        return facts

    def _conversions(self, text: str) -> list[tuple[_Amount, _Amount]]:
        new = [own for own in _amounts(text) if not self._the_same(own)]
        pairs = ((own, next((one for one in self._amounts if _are_equal(own, one)), None)) for own in new)
        return [(own, theirs) for own, theirs in pairs if theirs]

    def _the_same(self, own: _Amount) -> list[_Amount]:
        return [one for one in self._amounts if (one.number, one.unit) == (own.number, own.unit)]

    def _is_at_another_rate(self, own: _Amount) -> bool:
        """45 mg/kg is not 45 mg, 5 ml an hour is not 5 ml a minute, and 90 mg a day is not 90 mg twice a day."""
        end = own.found.start() + len(own.with_rates)
        is_each_dose = "day" not in own.rates and bool(_SEVERAL_TIMES.match(own.found.string, end))

        def differs(theirs: _Amount) -> bool:
            speeds = [one.rates & _OF_SPEED for one in (own, theirs)]
            is_a_total = "day" in theirs.rates and "/" in theirs.with_rates
            by_size = own.rates & _OF_SIZE != theirs.rates & _OF_SIZE
            return by_size or (all(speeds) and speeds[0] != speeds[1]) or (is_each_dose and is_a_total)

        same = self._the_same(own)
        return bool(same) and all(map(differs, same))

    def _difference(self, text: str) -> Facts:
        """For "lost 6 kg", where the source has two weights."""
        own = next((one for one in _amounts(text) if _CHANGE.search(text[: one.found.start()][-30:])), None)
        if not own or self._the_same(own):
            return Facts()
        alike = {one.number: one for one in self._amounts if (one.unit, one.rates) == (own.unit, own.rates)}
        if len(alike) != 2:
            return Facts()
        (first, second), difference = (one.written for one in alike.values()), round(max(alike) - min(alike), 6)
        borne_out = set(content_terms(own.written)) if difference == own.number else set()
        derived = f"{first} and {second} differ by {difference:g} {own.found['unit']}."
        return Facts([derived], content_terms(f"{first} {second}"), borne_out)

    def _pack_years(self, text: str) -> Facts:
        claimed = _PACK_YEARS.search(text)
        if not claimed or _PACK_YEARS.search(self._index.source) or not (smoked := _SMOKED.search(self._index.source)):
            return Facts()
        total = (float(smoked["packs"]) if smoked["packs"][0].isdigit() else 1) * int(smoked["years"])
        borne_out = {claimed[1]} if abs(total - int(claimed[1])) < 1 else set()
        return Facts([f"That is a smoking history of {total:g} pack-years."], content_terms(smoked[0]), borne_out)


def _amounts(text: str) -> Iterator[_Amount]:
    for found in _AMOUNT.finditer(text):
        word, number = found["unit"].lower(), float(found["number"].replace(",", ""))
        unit = _NAMES.get(word) or (len(word) > 2 and _NAMES.get(word.removesuffix("s")))
        if unit and unit in _SIZES:
            rates, end = set(), found.end()
            while rate := _PER.match(text, end):
                rates.add(str(rate.lastgroup))
                end = rate.end()
            yield _Amount(found, number, unit, frozenset(rates), text[found.start() : end])


def _are_equal(own: _Amount, theirs: _Amount) -> bool:
    """Between systems, to the last digit of `own`. A concentration is left out: 1 g/L is not 1000 mg/mL."""
    (kind, size), (its_kind, its_size) = _SIZES[own.unit], _SIZES[theirs.unit]
    is_per_volume = "volume" in own.rates | theirs.rates
    if kind != its_kind or own.unit == theirs.unit or is_per_volume or (own.rates ^ theirs.rates) & _OF_SIZE:
        return False
    value = (theirs.number - 32 * (theirs.unit == "f")) * its_size / size + 32 * (own.unit == "f")
    if not {own.unit, theirs.unit} & _ROUNDED:
        return abs(value - own.number) <= 1e-9 * value
    last_digit = 10.0 ** -len(own.found["number"].partition(".")[2])
    return abs(value - own.number) <= min(0.6 * last_digit, 0.03 * value)
