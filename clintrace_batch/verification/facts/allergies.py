"""Finds an allergen that is told as a treatment. A verifier passes it where a like drug was given."""

import re
from collections import defaultdict
from functools import cached_property

from ...documents.text.drugs import generic_name
from ...documents.text.words import Word, split_words
from ..allergens import allergens, is_on_allergies
from ..polarity import denials
from ..source import Source
from .found import Facts

_IN_USE = re.compile(
    r"\b(?:tak(?:es?|ing)|us(?:es|ing)|giv(?:en?|ing)|gave|receiv\w+|treat\w+|prescrib\w+|administer\w+|start\w*"
    r"|continu\w+|commenc\w+|(?:is|was|remains|discharged|home|placed|put) on|\d+ ?(?:mg|mcg|g|units))\b",
    re.IGNORECASE,
)
_MAY_BE_OF_THE_ALLERGY = re.compile(
    r"\b(?:allerg|intoleran|react|toler|avoid|caus|develop|previous|former|stop|discontinu|switch|chang|replac|histor"
    r"|contraindicat|unable|cannot|instead|rather|because|(?:when|whenever|while|if|after|past|ago|child|due|once)\b)",
    re.IGNORECASE,
)
_REMEDY = re.compile(
    r"tirizine|(?:ta|na)dine|astine|(?:hydr|nir)amine|hydroxyzine|lukast|epinephrine|predni|sone$|solone|sonide|cinolone"
)
"""Under "Allergies", it may be what is taken for them."""


class Allergies:
    def __init__(self, source: Source) -> None:
        self._source = source

    @cached_property
    def _mentions(self) -> dict[str, list[tuple[int, Word]]]:
        """By drug, each of a combination's too."""
        mentions = defaultdict(list)
        for unit, own in enumerate(self._source.index.words):
            for word in own:
                for drug in filter(None, (generic_name(word.text) or "").split("-")):
                    mentions[drug].append((unit, word))
        return mentions

    def check(self, text: str) -> Facts:
        if not _IN_USE.search(text) or _MAY_BE_OF_THE_ALLERGY.search(text):
            return Facts()
        own = split_words(text)
        affirmed = (word for word, is_denied in zip(own, denials(text, own), strict=True) if not is_denied)
        return Facts(wrong={"allergen": [text[w.start : w.end] for w in affirmed if self._is_only_an_allergen(w)]})

    def _is_only_an_allergen(self, word: Word) -> bool:
        name = generic_name(word.text)
        if not name or _REMEDY.search(name):
            return False
        mentions = self._mentions.get(name.partition("-")[0], [])
        return bool(mentions) and all(self._is_an_allergen(*mention) for mention in mentions)

    def _is_an_allergen(self, unit: int, word: Word) -> bool:
        source = self._source
        is_listed = is_on_allergies(source, unit) and not _IN_USE.search(source.lines[unit].text)
        return is_listed and word.term in allergens(source, unit)
