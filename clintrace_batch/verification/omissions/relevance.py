"""What a note need not hold, and what it must, whatever its words' usual importance."""

import re

import numpy as np

from ...documents.text.words import content_terms
from ..source import Source
from .categories import category_of_text
from .coverage import Coverage

NORMAL_FINDING, ABNORMAL_FINDING = 0.1, 3.0
"""Factors on the odds of a finding in a written report."""
RELEVANT = 0.5  # of the best unit's match with the question

_NORMAL = re.compile(
    r"^(?:there (?:is|are) )?(?:no|without)\b|\b(?:normal|unremarkable|clear|intact|patent|preserved|maintained"
    r"|not (?:enlarged|dilated|seen|identified))\b",
    re.IGNORECASE,
)
_EXCEPTS = re.compile(r"\b(?:but|except|however|otherwise|apart from|aside from)\b", re.IGNORECASE)
_SMALL_TALK = re.compile(
    r"\b(?:weather|traffic|parking|hello|hi|good (?:morning|afternoon)|nice to|how are you|hear me|thank|thanks|bye"
    r"|goodbye|date of birth|confirm your)\b",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"\b(?:summar\w+|write|draft|generate|create)\b", re.IGNORECASE)


def relevance(source: Source, coverage: Coverage, question: str | None) -> np.ndarray:
    """[units], a factor on the odds that one is wanted."""
    factors = np.array([len(own) > 0 for own in coverage.columns], float)
    for unit, (line, kind) in enumerate(zip(source.lines, coverage.categories, strict=True)):
        is_small_talk = line.speaker and kind == "other" and _SMALL_TALK.search(line.text)
        if line.role == "heading" or is_small_talk or (source.is_question(unit) and not _is_answered(source, unit)):
            factors[unit] = 0
        elif not line.speaker and kind != "allergy" and _NORMAL.search(line.text) and not _EXCEPTS.search(line.text):
            factors[unit] *= NORMAL_FINDING
        elif not line.speaker and kind == "finding":
            factors[unit] *= ABNORMAL_FINDING
    return factors * _asked_for(source, coverage, question) if question and not _WHOLE.search(question) else factors


def _is_answered(source: Source, unit: int) -> bool:
    answer = source.answer_to(unit)
    return answer is not None and not source.is_question(answer)


def _asked_for(source: Source, coverage: Coverage, question: str) -> np.ndarray:
    """Units that match the question, their answers, and all of the kind that it names, as "Which allergies?" does."""
    match = source.index.tfidf(content_terms(question))
    is_asked = match >= max(RELEVANT * match.max(), 1e-9)
    for unit in np.flatnonzero(is_asked):
        if (other := source.other_half(int(unit))) is not None:
            is_asked[other] = True
    kind = category_of_text(" ".join(re.findall(r"(?i)allerg\w+|medic(?:ation|ine)s|prescri\w+", question)))
    return is_asked | np.array([kind != "other" and own == kind for own in coverage.categories])
