"""Common vital signs and blood tests: their names, the words for their levels, and their usual ranges."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

Level = Literal["low", "normal", "high"]
LEVELS: tuple[Level, ...] = ("low", "normal", "high")
_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:urin(?:e|ary)|csf|cerebrospinal|pleural|ascitic|synovial|fluid|ioni[sz]ed|fo?etal|iron|transferrin"
    r"|venous sat|skin|room temp|direct|conjugated|glycated|corpuscular|dietary)",
    re.IGNORECASE,
)


class Scale(NamedTuple):
    least: float
    low_below: float
    normal_from: float
    normal_to: float
    high_from: float
    most: float

    def level(self, value: float) -> Level | None:
        if self.normal_from <= value <= self.normal_to:
            return "normal"
        return "low" if value < self.low_below else "high" if value >= self.high_from else None


@dataclass(frozen=True, eq=False)
class Measure:
    names: re.Pattern[str]
    words: dict[Level, re.Pattern[str]]
    """Such as "febrile", which name the measure and its level at once."""
    told: re.Pattern[str]
    """Such as "fever", which may be of another time than the values."""
    group: str
    any_age: bool
    scales: list[Scale]
    second: Scale | None
    """Of the diastolic pressure."""

    def named_in(self, text: str) -> Iterator[re.Match[str]]:
        """Urine sodium is another measure than sodium."""
        return iter(()) if _OF_SOMETHING_ELSE.search(text) else self.names.finditer(text)

    def fits(self, value: float, second: float | None) -> bool:
        return (second is None) == (self.second is None) and (not self.scales or bool(self._scales_of(value)))

    def level(self, value: float, second: float | None) -> Level | None:
        """None near a limit, and where the value could be in either of two units."""
        scales = self._scales_of(value)
        level = scales[0].level(value) if len(scales) == 1 else None
        if self.second is None or second is None or level in ("low", "high"):
            return level
        other = self.second.level(second)
        return other if other in ("high", level) else None

    def _scales_of(self, value: float) -> list[Scale]:
        return [scale for scale in self.scales if scale.least <= value <= scale.most]


@cache
def measures() -> list[Measure]:
    def whole(pattern: str) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)

    return [
        Measure(
            whole(entry["names"]),
            {level: whole(entry[level]) for level in LEVELS if level in entry},
            whole(entry.get("told", "(?!)")),
            entry.get("group", ""),
            entry.get("any_age", False),
            [Scale(*scale) for scale in entry.get("scales", ())],
            Scale(*entry["second"]) if "second" in entry else None,
        )
        for entry in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    ]
