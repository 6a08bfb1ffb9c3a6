"""Everyday words for clinical terms. A note says "dysuria" where the patient said that it burns to pee."""

from functools import cache
from pathlib import Path

import yaml


def lay_wordings(word: str) -> list[str]:
    """The best first. Empty for a word that is no clinical term."""
    return _terms().get(word.lower(), [])


@cache
def _terms() -> dict[str, list[str]]:
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return {term: wordings.split(", ") for term, wordings in entries.items()}
