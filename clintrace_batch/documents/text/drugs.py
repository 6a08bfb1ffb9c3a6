"""One name for each drug, whichever brand or national spelling a note uses, and the classes of drugs."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml


class DrugClass(NamedTuple):
    name: str
    """With its article."""
    words: re.Pattern[str]
    members: re.Pattern[str]
    is_open: bool
    """Whether it has members that the pattern lacks."""


@lru_cache(maxsize=1 << 14)
def generic_name(word: str) -> str | None:
    """The US generic name in lower case, or None for a word that is no known drug. Combinations are hyphenated."""
    return _generic_names().get(word.lower().strip(" ®™").replace("/", "-"))


@cache
def _generic_names() -> dict[str, str]:
    return {name: generic for generic, others in _table("drugs").items() for name in (generic, *others)}


@cache
def drug_classes() -> list[DrugClass]:
    return [
        DrugClass(name, re.compile(rf"\b(?:{words})\b", re.IGNORECASE), re.compile(members), bool(is_open))
        for name, words, members, *is_open in _table("drug_classes")
    ]


def _table(name: str) -> Any:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load(Path(__file__).with_name(f"{name}.yaml").read_bytes(), loader)
