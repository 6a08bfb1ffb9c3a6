"""Reduces each sentence of a response to its statements and its signals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ..documents.media.layout import Span
from ..documents.text.sentences import is_claim, without_marker
from ..documents.text.source_index import SourceIndex
from ..documents.text.words import Word, content_terms, split_words
from .evidence import Passages, candidates
from .traced import Rows, TracedDocument
from .wording import compare_wording

LEAST_LOGPROB = -20.0


@dataclass(eq=False)
class Statement:
    """One thing that a claim says, which the verifier checks by itself."""

    span: Span
    text: str
    """As the verifier reads it."""
    evidence: list[int]
    passage: str
    features: dict[str, float] = field(default_factory=dict)
    """The verifier's. Empty if it was not asked, or could not read the pair whole."""

    def row(self) -> dict[str, Any]:
        return {
            "start": self.span[0],
            "end": self.span[1],
            "text": self.text,
            "evidence": self.evidence,
        } | self.features


@dataclass(eq=False)
class Sentence:
    text: str
    is_claim: bool
    statements: list[Statement] = field(default_factory=list)
    signals: dict[str, Any] = field(default_factory=dict)

    def row(self) -> dict[str, Any]:
        """Its columns of `signals`. A sentence is as well supported as its weakest statement."""
        row: dict[str, Any] = {"text": self.text, "is_claim": self.is_claim} | self.signals
        if self.statements:
            weakest = min(self.statements, key=lambda one: one.features.get("entailment", -1))
            row |= weakest.features | {
                "evidence": weakest.evidence,
                "statements": [one.row() for one in self.statements],
            }
        if "contradiction" in row:  # NLI models also call unrelated evidence a contradiction
            row["close_contradiction"] = row["contradiction"] * row["word_support"]
        return row


class SentenceReader:
    """Reads responses against one source."""

    def __init__(self, source: str, units: Sequence[Span]) -> None:
        self._source, self._units = source, units

    @cached_property
    def _index(self) -> SourceIndex:
        return SourceIndex(self._source, self._units)

    @cached_property
    def _passages(self) -> Passages:
        return Passages(self._index)

    def read(self, document: TracedDocument) -> list[Sentence]:
        texts = [document.response[start:end] for start, end in document.sentences]
        sentences = [Sentence(text, is_claim(text, alone=len(texts) == 1)) for text in texts]
        for sentence, span, rows in zip(sentences, document.sentences, document.rows or (), strict=False):
            if sentence.is_claim and len(rows.mass):
                sentence.statements, sentence.signals = self._claim(document, span, rows)
        return sentences

    def _claim(self, document: TracedDocument, span: Span, rows: Rows) -> tuple[list[Statement], dict[str, Any]]:
        text, mass = document.response, rows.mass
        start, end = without_marker(text, span)
        words = split_words(text, start, end)
        ranked = candidates(self._index, mass, words)
        evidence = self._passages.evidence(ranked)
        near = sorted({*evidence, *(int(candidate["unit"]) for candidate in ranked[:4])})
        asked = set(content_terms(document.question or ""))
        features, findings = compare_wording(text, words, self._index, near, asked)
        logprobs = rows.logprobs.clip(LEAST_LOGPROB)
        starts, ends = rows.offsets.T
        surprises = [-logprobs[(starts < word.end) & (ends > word.start)].sum() for word in findings["unseen"]]
        features |= _word_attention(self._index, words, starts, ends, mass, logprobs) | {
            "best_match": max((candidate["match"] for candidate in ranked), default=0),
            "best_share": max((candidate["share"] for candidate in ranked), default=0),
            "cite_mass": float(mass.sum(1).mean()),
            "mean_logprob": float(logprobs.mean()),
            "least_logprob": float(logprobs.min()),
            "unseen_surprise": float(np.log1p(max(surprises, default=0))),
        }
        passage = self._passages.passage(evidence, words)
        statement = Statement((start, end), " ".join(text[start:end].split()), evidence, passage)
        found = {kind: list(dict.fromkeys(text[w.start : w.end] for w in own)) for kind, own in findings.items()}
        return [statement], features | {"candidates": ranked, "findings": found}


def _word_attention(
    index: SourceIndex,
    words: Sequence[Word],
    starts: np.ndarray,
    ends: np.ndarray,
    mass: np.ndarray,
    logprobs: np.ndarray,
) -> dict[str, float]:
    """Whether the citing heads look where each word stands in the source. `mass` is [tokens, units]."""
    supports, surprises, totals = [], [], []
    for word in (word for word in words if word.is_content):
        own = np.flatnonzero((starts < word.end) & (ends > word.start))
        if len(own):
            on_units = mass[own[0] : own[-1] + 2].mean(0)  # with the next row, whose query is the word itself
            totals.append(on_units.sum())
            if holders := index.holders.get(word.term):
                supports.append(on_units[holders].sum() / max(totals[-1], 1e-9))
                surprises.append(-logprobs[own].sum())
    return {
        "word_support": float(sum(supports) / max(1, len(totals))),
        "least_word_support": float(min(supports, default=0)),
        "seen_surprise": float(np.log1p(max(surprises, default=0))),
        "attention_jumps": float(np.count_nonzero(np.diff(mass.argmax(1))) / len(mass)),
        "least_cite_mass": float(min(totals, default=0)),
    }
