"""Which words a text affirms and which it denies. In a dialogue, the answer decides for the question's words."""

import re
from collections.abc import Sequence

from ..documents.text.source_index import SourceIndex
from ..documents.text.words import NEGATIONS, Word

_TURNS = frozenset(["but", "however", "although", "though", "except", "because", "just", "which", "so"])
_NEW_CLAUSE = frozenset(["i", "he", "she", "they", "it", "we", "you", "there"])
_LABEL = r"(?:\[[\w ]{2,20}\]|[\w .]{2,20}:)\s*(?:(?:um+|uh+|oh|well|hm+)\W+)*"
_NO = re.compile(_LABEL + r"(?:no|nope|not|never|none|nothing|nah)\b", re.IGNORECASE)
_YES = re.compile(_LABEL + r"(?:yes|yeah|yep|yup|correct|i do\b(?! n)|i am\b(?! n))", re.IGNORECASE)


def denials(text: str, words: Sequence[Word]) -> list[bool]:
    """A negation reaches to the end of its clause, over a list's commas. A bare "No," reaches nothing."""
    denied: list[bool] = []
    is_denying, end = False, words[0].start if words else 0
    for word in words:
        gap = text[end : word.start]
        after_bare_no = "," in gap and bool(denied) and words[len(denied) - 1].text in ("no", "nope")
        if word.text in _TURNS or word.text in _NEW_CLAUSE or after_bare_no or any(stop in gap for stop in ";:.("):
            is_denying = False
        denied.append(is_denying)
        is_denying, end = is_denying or word.text in NEGATIONS, word.end
    return denied


def stances(index: SourceIndex, units: Sequence[int]) -> dict[str, set[bool]]:
    """For each term of `units`, whether it is denied. An open question takes no stance."""
    found: dict[str, set[bool]] = {}
    for unit in units:
        words, (_, end) = index.words[unit], index.units[unit]
        denied = denials(index.source, words)
        if index.source[end - 1 : end] == "?":
            replies = index.units[unit + 1 : unit + 3]
            answer = next(
                (own is _NO for span in replies for own in (_NO, _YES) if own.match(index.source, *span)), None
            )
            if answer is None:
                continue
            denied = [answer or own for own in denied]
        for word, own in zip(words, denied, strict=True):
            found.setdefault(word.term, set()).add(own)
    return found
