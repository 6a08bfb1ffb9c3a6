"""Tells whether a text is in English, the only language that the verifier can judge."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import pycld2
import yaml

from .drugs import generic_name

_WORD = re.compile(r"[^\W\d_]+")
_PIECE = 2000  # characters
_PIECES = 10
_FEWEST_WORDS = 4  # on fewer, CLD2 takes drug names and shorthand for other languages
_SURE_OF_ENGLISH = 0.15  # the share of common English words above which CLD2 is not asked
# CLD2 takes lists of medical terms for Latin and for rare languages, so only these answers count.
_LANGUAGES = frozenset(
    {"de", "es", "fr", "nl", "it", "pt", "pl", "cs", "sk", "sl", "hr", "sr", "bs", "ro", "hu", "tr", "sv", "da", "no"}
    | {"fi", "et", "lv", "lt", "ca", "gl", "af", "id", "ms", "tl", "vi", "sw", "cy", "sq", "is"}
)


def is_english(text: str) -> bool:
    """False when the script, the common words or CLD2 show another language. True when nothing does."""
    written = _WORD.findall(unicodedata.normalize("NFKC", _sample(text)))
    words = [word for word in written if not generic_name(word)]
    english_words, foreign_words = _common_words()
    english = sum(word.lower() in english_words for word in words)
    if _mostly_another_script(words, english):
        return False
    foreign = sum(word.lower() in foreign_words for at, word in enumerate(words) if not _is_name_or_acronym(words, at))
    if foreign > english and foreign >= len(words) / 12:
        return False
    if len(words) < _FEWEST_WORDS or english >= _SURE_OF_ENGLISH * len(words):
        return True
    reliable, _, guesses = pycld2.detect(" ".join(words), isPlainText=True)
    return not (reliable and guesses[0][1] in _LANGUAGES and guesses[0][2] >= 50)


def _sample(text: str) -> str:
    """Evenly spaced pieces of a long text."""
    if len(text) <= _PIECE * _PIECES:
        return text
    return " ".join(text[start : start + _PIECE] for start in range(0, len(text), len(text) // _PIECES))


def _mostly_another_script(words: list[str], english: int) -> bool:
    """Lone Greek letters are symbols. A Chinese, Japanese or Korean character says as much as three Latin letters."""
    latin = other = 0
    for word in words:
        letters = [letter for letter in word if letter > "\u036f" and not "\u1e00" <= letter <= "\u1eff"]
        latin += len(word) - len(letters)
        if len(letters) > 1 or (letters and letters[0] > "\u03ff"):
            other += sum(3 if letter >= "\u2e80" else 1 for letter in letters)
    return other > latin / 2 + 3 * english


def _is_name_or_acronym(words: list[str], at: int) -> bool:
    """As in "Los Angeles", "van der Berg" and "EST"."""
    word = words[at]
    if word.isupper() and len(word) <= 3:
        return True
    is_particle = word.lower() in {"el", "los", "der", "du", "les", "della", "das"}
    return is_particle and at + 1 < len(words) and words[at + 1].istitle()


@cache
def _common_words() -> tuple[frozenset[str], frozenset[str]]:
    """English words, and those of all other languages."""
    lists = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return frozenset(lists.pop("english").split()), frozenset(" ".join(lists.values()).split())
