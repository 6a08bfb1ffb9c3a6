"""Scores each source unit for "important, and not in the note", and the note for its completeness."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from ...documents.text.drugs import generic_name
from ...documents.text.shorthand import expand
from ...documents.text.structure import Line
from ...documents.text.words import content_terms
from ...store.features import OMITTED
from ..allergens import allergens
from ..sentence import Statement
from ..source import Source
from .coverage import Coverage, key_of, note_kind, note_terms
from .relevance import relevance
from .weights import Weights

CONFIRMED, NOTE_CHARACTERS = 6, 350
"""So many of the best candidates go to the verifier, each with about so much of the note."""
CANDIDATE = 0.3
CLAUSE_WORDS = 60
REPEATED = 0.6
"""A unit repeats better ones if they lack this share of what it lacks."""
NAMED_WORDS = 6
LOST_ALLERGEN = 0.95

_CLAUSE = re.compile(r"[^,;]+[,;]?")


@dataclass(eq=False)
class Omissions:
    coverage: Coverage
    scores: np.ndarray
    """[units]"""
    weights: np.ndarray
    """[terms], for completeness."""
    is_missing: np.ndarray
    """[terms]"""
    words: list[list[str]]
    """Of each candidate: the weightiest that the note lacks."""
    checks: dict[int, Statement] = field(default_factory=dict)
    """By unit: its words for the verifier, with the note as their evidence."""

    def confirmed(self) -> tuple[np.ndarray, float | None]:
        """The scores and the completeness, less what the verifier found in other words."""
        scores, lacks = self.scores.copy(), self.is_missing.astype(float)
        for unit, check in self.checks.items():
            absent = 1 - check.features.get("entailment", 0)
            scores[unit] *= absent
            lacks[self.coverage.columns[unit]] *= absent
        total = self.weights.sum()
        return scores, float(1 - self.weights @ lacks / total) if total else None


def find_omissions(
    source: Source, coverage: Coverage, note: Sequence[Line], question: str | None, weights: Weights
) -> Omissions:
    note = [line for line in note if line.role != "markup"]
    asked = set(map(key_of, content_terms(question or "")))
    held = coverage.held([note_terms(line) | asked for line in note])
    kinds = [note_kind(replace(line, label=line.label or question or "")) for line in note]
    is_missing, factors = held.sum(0) == 0, relevance(source, coverage, question)
    odds = factors * np.exp(weights.odds(coverage.features(held, set(kinds))).clip(-30, 30))
    scores = odds / (1 + odds)
    lost = _weigh_allergies(source, coverage, held[:-1][[kind == "allergy" for kind in kinds]], scores)
    wanted = np.zeros(len(coverage.terms))
    for columns, factor in zip(coverage.columns, factors, strict=True):
        wanted[columns] = np.maximum(wanted[columns], factor)
    found = Omissions(coverage, scores, wanted * coverage.weights, is_missing, [[] for _ in scores])
    reported: set[str] = set()
    for unit in map(int, np.argsort(-scores, kind="stable")[: (scores >= CANDIDATE).sum()]):
        missing = {coverage.terms[at]: coverage.telling[at] for at in coverage.columns[unit] if is_missing[at]}
        missing = dict.fromkeys(lost[unit], 1.0) if unit in lost else missing
        if sum(missing[term] for term in sorted(missing.keys() & reported)) >= REPEATED * sum(missing.values()):
            scores[unit] *= OMITTED * 0.99  # as also where it lacks no word at all
            continue
        reported |= missing.keys()
        by_weight = sorted(missing, key=lambda term: (-missing[term], term))
        lacked = [term for term in by_weight[:NAMED_WORDS] if missing[term] >= missing[by_weight[0]] / 3]
        found.words[unit] = _as_written(source, unit, lacked)
        # A verifier may take one drug or allergen for another, so their absence is not put to it.
        if len(found.checks) < CONFIRMED and note and unit not in lost and not any(map(generic_name, lacked)):
            evidence = _nearest(note, held, coverage, unit)
            found.checks[unit] = Statement((0, 0), _clause(source, unit, lacked), [], evidence)
    return found


def _weigh_allergies(source: Source, coverage: Coverage, held: np.ndarray, scores: np.ndarray) -> dict[int, set[str]]:
    """Raises `scores` for, and gives by unit, the allergens that the note's lines on allergies do not hold."""
    noted, lost = set(compress(coverage.terms, held.sum(0))), {}
    for unit in (unit for unit, kind in enumerate(coverage.categories) if kind == "allergy" and scores[unit]):
        if own := set(allergens(source, unit)) - noted:
            scores[unit], lost[unit] = max(scores[unit], LOST_ALLERGEN), own
            if (question := source.other_half(unit)) is not None:
                scores[question] = 0
        elif len(held) and source.is_question(unit):  # its answer speaks for itself
            scores[unit] = 0
    return lost


def _as_written(source: Source, unit: int, terms: Sequence[str]) -> list[str]:
    first = {word.term: word for word in reversed(source.index.words[unit]) if word.term in terms}
    return [source.index.source[word.start : word.end] for word in sorted(first.values())]


def _clause(source: Source, unit: int, lacked: list[str]) -> str:
    """The stretch of a unit from the first to the last clause that lacks something. Of a question, its topics."""
    line = source.lines[unit]
    clauses = _CLAUSE.findall(line.text) or [line.text]
    lacking = [at for at, clause in enumerate(clauses) if set(lacked) & set(content_terms(clause))] or [0, len(clauses)]
    text = " ".join("".join(clauses[lacking[0] : lacking[-1] + 1]).split()[:CLAUSE_WORDS])
    if source.is_question(unit) or not line.speaker:
        topics = _as_written(source, unit, lacked)
        return f"The text mentions {' '.join(topics)}." if line.speaker else ": ".join(filter(None, (line.label, text)))
    return text


def _nearest(note: Sequence[Line], held: np.ndarray, coverage: Coverage, unit: int) -> str:
    """The note's sentences that share most with a unit and its neighbours, in order."""
    near = np.zeros(len(coverage.terms))
    for step in (2, -2, 1, -1, 0):
        if 0 <= unit + step < len(coverage.columns):
            near[coverage.columns[unit + step]] = 1 / (1 + abs(step))
    texts = [expand(": ".join(filter(None, (line.label, line.text))))[:NOTE_CHARACTERS] for line in note]
    match = held[:-1] @ (near * coverage.chances / np.maximum(1, held.sum(0)))
    order = np.argsort(-match, kind="stable")
    fits = np.cumsum([len(texts[at]) for at in order]) <= NOTE_CHARACTERS
    return " ".join(texts[at].rstrip(".") + "." for at in sorted(order[fits]))
