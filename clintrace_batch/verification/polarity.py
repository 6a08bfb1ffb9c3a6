"""Which words a text affirms and which it denies. In a dialogue, the answer decides for the question's words."""

import re
from collections.abc import Sequence

from ..documents.text.words import NEGATIONS, Word
from .source import Source

_TURNS = frozenset(["but", "however", "although", "though", "except", "because", "just", "which", "so"])
_NEW_CLAUSE = frozenset(["i", "he", "she", "they", "it", "we", "you", "there"])
_AFTERWARDS = frozenset(["absent", "negative", "excluded", "denied"])
_STOPS = frozenset(";:.(")
_OPENING = r"(?:(?:oh|well|hm+|okay|ok)\W+)*"
_NO = re.compile(_OPENING + r"(?:no|nope|not|never|none|nothing|nah)\b", re.IGNORECASE)


def denials(text: str, words: Sequence[Word]) -> list[bool]:
    """A negation reaches to the end of its clause, over a list's commas. A bare "No," reaches nothing.

    A word such as "absent" at a clause's end reaches back to its start.
    """
    denied: list[bool] = []
    clause = 0
    is_denying, end = False, words[0].start if words else 0
    for word in words:
        gap = text[end : word.start]
        after_bare_no = "," in gap and bool(denied) and words[len(denied) - 1].text in ("no", "nope")
        if word.text in _TURNS or word.text in _NEW_CLAUSE or after_bare_no or not _STOPS.isdisjoint(gap):
            is_denying = False
            clause = len(denied)
        if word.text in _AFTERWARDS and text[word.end : word.end + 1] in ("", ".", ",", ";", "\n"):
            denied[clause:] = [True] * (len(denied) - clause)
        denied.append(is_denying)
        is_denying, end = is_denying or word.text in NEGATIONS, word.end
    return denied


def stances(source: Source, units: Sequence[int]) -> dict[str, set[bool]]:
    """For each term of `units`, whether it is denied. A question takes its answer's stance."""
    found: dict[str, set[bool]] = {}
    for unit in units:
        words = source.index.words[unit]
        denied = denials(source.index.source, words)
        if source.is_question(unit):
            if (answer := source.answer_to(unit)) is None:
                continue
            denied = [bool(_NO.match(source.lines[answer].text)) or own for own in denied]
        for word, own in zip(words, denied, strict=True):
            found.setdefault(word.term, set()).add(own)
    return found
