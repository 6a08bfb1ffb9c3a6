"""Finds an allergen that is told as a treatment, and a treatment that is told as an allergen.

A verifier passes the first where a like drug was given, and the second where the drugs are listed beside the allergies.
"""

import re
from collections import defaultdict
from functools import cached_property

from ...documents.text.drugs import generic_name
from ...documents.text.headings import section_of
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
_TOLD_AS_ALLERGENS = re.compile(
    r"\ballerg(?:ic|y|ies)(?:(?: reactions?)? to| include[sd]?| (?:is|are)|:)(?: [\w-]+){1,2}?"
    r"(?:(?: \([^()]*\))?(?:,? and|,) [\w-]+(?=[,.;]| \(| and |$))*(?!\w)|(?<![\w-])[\w-]+ allergy\b(?! to|:)",
    re.IGNORECASE,
)
_ILL_EFFECT = re.compile(
    r"\b(?:react|intoleran|tolerat|side.effect|adverse|rash|hives|urticaria|itch|swell|swollen|angio-?o?edema|anaphyla)",
    re.IGNORECASE,
)
_ORDER = re.compile(
    r"\d ?(?:mg|mcg|g|units)(?:,? [\w-]+){0,4}?,? (?:daily|nightly|weekly|(?:a|per) day|at (?:night|bedtime)|nocte|mane"
    r"|every [\w-]+(?: hours)?|as (?:needed|required)|q\d+h|q(?:hs|am|pm)|[obq]d|[btq]id|[tq]ds|prn)\W*$",
    re.IGNORECASE,
)
"""A dose and how often, with nothing after. Below "Allergies:", it is of a drug list that has lost its own heading."""
NEAR_UNITS = 3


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
        if spans := [found.span() for found in _TOLD_AS_ALLERGENS.finditer(text)]:
            named = (word for word in _affirmed(text) if any(start <= word.start < end for start, end in spans))
            return Facts(wrong={"treatment": [text[w.start : w.end] for w in named if self._is_only_a_treatment(w)]})
        if not _IN_USE.search(text) or _MAY_BE_OF_THE_ALLERGY.search(text):
            return Facts()
        return Facts(
            wrong={"allergen": [text[w.start : w.end] for w in _affirmed(text) if self._is_only_an_allergen(w)]}
        )

    def _mentions_of(self, word: Word) -> list[tuple[int, Word]]:
        name = generic_name(word.text)
        return self._mentions.get(name.partition("-")[0], []) if name and not _REMEDY.search(name) else []

    def _is_only_a_treatment(self, word: Word) -> bool:
        units = [unit for unit, _ in self._mentions_of(word)]
        return any(map(self._is_of_treatment, units)) and not any(map(self._may_be_of_an_allergy, units))

    def _is_of_treatment(self, unit: int) -> bool:
        line = self._source.lines[unit]
        return bool(_IN_USE.search(line.text)) or "medications" in map(section_of, (line.label, *line.headings[-1:]))

    def _may_be_of_an_allergy(self, unit: int) -> bool:
        """By its own words or title, by an ill effect that follows, or as part of a talk on allergies."""
        lines = self._source.lines
        line, following = lines[unit], lines[unit : unit + NEAR_UNITS]
        talk = lines[max(0, unit - NEAR_UNITS) : unit + NEAR_UNITS] if line.speaker else [line]
        heading = "" if _ORDER.search(line.text) else "".join(line.headings[-1:])
        around = [line.label or heading, *(one.text for one in talk)]
        # An ill effect under another label, such as "Allergies: latex (rash)", is of something else.
        effects = (one.text for one in following if one.label in ("", line.label) and one.headings == line.headings)
        return "allerg" in " ".join(around).lower() or any(map(_ILL_EFFECT.search, effects))

    def _is_only_an_allergen(self, word: Word) -> bool:
        mentions = self._mentions_of(word)
        return bool(mentions) and all(self._is_an_allergen(*mention) for mention in mentions)

    def _is_an_allergen(self, unit: int, word: Word) -> bool:
        source = self._source
        is_listed = is_on_allergies(source, unit) and not _IN_USE.search(source.lines[unit].text)
        return is_listed and word.term in allergens(source, unit)


def _affirmed(text: str) -> list[Word]:
    own = split_words(text)
    return [word for word, is_denied in zip(own, denials(text, own), strict=True) if not is_denied]
