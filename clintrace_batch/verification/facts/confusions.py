"""Finds a term that stands for its look-alike. A verifier takes "dysphasia" for "dysphagia"."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml

from ...documents.text.lay_terms import lay_wordings
from ...documents.text.words import content_terms, split_words
from ..polarity import denials
from ..source import Source
from .found import Facts


class Confusions:
    def __init__(self, source: Source) -> None:
        self._source = source

    def check(self, text: str) -> Facts:
        """The source lacks the term, in everyday words too, and has a look-alike that the statement lacks."""
        facts, words, source = Facts(wrong={"term": []}), split_words(text), self._source.index.source
        for word, is_denied in zip(words, denials(text, words), strict=True):
            own, others = _look_alikes(word.text)
            if own and not is_denied and not own.search(source) and not self._is_put_plainly(word.text):
                theirs = [found[0] for one in others if not one.search(text) and (found := one.search(source))]
                facts.wrong["term"] += [text[word.start : word.end]] * bool(theirs)
                facts.terms += content_terms(" ".join(theirs))
        return facts

    def _is_put_plainly(self, word: str) -> bool:
        holders = self._source.index.holders
        return any(own and all(term in holders for term in own) for own in map(content_terms, lay_wordings(word)))


@lru_cache(maxsize=1 << 14)
def _look_alikes(word: str) -> tuple[re.Pattern[str] | None, list[re.Pattern[str]]]:
    for group in _groups():
        if own := next((pattern for pattern in group if pattern.fullmatch(word)), None):
            return own, [pattern for pattern in group if pattern is not own]
    return None, []


@cache
def _groups() -> list[list[re.Pattern[str]]]:
    groups = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return [[re.compile(rf"\b(?:{term})\b", re.IGNORECASE) for term in group] for group in groups]
