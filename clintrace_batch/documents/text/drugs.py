"""One name for each drug, whichever brand or national spelling a note uses."""

from functools import cache
from pathlib import Path

import yaml


def generic_name(word: str) -> str | None:
    """The US generic name in lower case, or None for a word that is no known drug. Combinations are hyphenated."""
    return _generic_names().get(word.lower().strip(" ®™").replace("/", "-"))


@cache
def _generic_names() -> dict[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    drugs = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), loader)
    return {name: generic for generic, others in drugs.items() for name in (generic, *others)}
