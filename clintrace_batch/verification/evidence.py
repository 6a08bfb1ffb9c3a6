"""Candidate citations for a sentence, and the passage that the verifier reads."""

import re
from collections.abc import Sequence

import numpy as np

from ..documents.text.source_index import SourceIndex
from ..documents.text.words import Word

ATTENDED_CANDIDATES, MATCHED_CANDIDATES = 6, 2
EVIDENCE_UNITS = 4
LEAST_EVIDENCE = 0.25  # of the best unit's relevance
PASSAGE_CHARACTERS = 560
UNIT_CHARACTERS = 400

_SPEAKER = re.compile(
    r"\[([a-z_ ]{2,20})\]\s*|((?:doctor|patient|nurse|guest|speaker|dr|pt)[\w .]{0,16}):\s*", re.IGNORECASE
)
_FILLER = re.compile(r"(?:, )?\b(?:um+|uh+|you know(?= ?,))\b(?: ?,)?", re.IGNORECASE)
_LOOSE = re.compile(r" (?=[,.?!](?: |$)|n't\b|'s\b)")


def candidates(index: SourceIndex, mass: np.ndarray, words: Sequence[Word]) -> list[dict[str, float]]:
    """The text units most attended or best matched, by relevance, with their features. `mass` is [tokens, units]."""
    terms = {word.term for word in words if word.is_content}
    summed = mass.sum(0, dtype=np.float64) * index.is_text
    share = summed / max(summed.sum(), 1e-12)
    match = index.tfidf(sorted(terms))
    by_match = [unit for unit in np.argsort(-match, kind="stable")[:MATCHED_CANDIDATES] if match[unit] > 0]
    attended = [unit for unit in np.argsort(-share, kind="stable")[:ATTENDED_CANDIDATES] if summed[unit] > 0]
    units = sorted({*attended, *by_match})
    relative, relative_match = share / max(share.max(), 1e-12), match / max(match.max(), 1e-12)
    units.sort(key=lambda unit: -(relative[unit] + relative_match[unit] / 2))
    total = sum(index.idf(term) for term in sorted(terms)) or 1
    missing, found = set(terms), []
    for rank, unit in enumerate(units):
        gained = missing & index.terms[unit]
        missing -= gained
        found.append({
            "unit": int(unit),
            "share": share[unit],
            "relative": relative[unit],
            "peak": float(mass[:, unit].max()),
            "match": match[unit],
            "relative_match": relative_match[unit],
            "covers": sum(index.idf(term) for term in sorted(terms & index.terms[unit])) / total,
            "adds": sum(index.idf(term) for term in sorted(gained)) / total,
            "is_best": float(rank == 0),
            "log_words": np.log1p(len(index.terms[unit])),
        })  # fmt: skip
    return found


class Passages:
    """Builds the verifier's premise from a source's units. In a dialogue a question comes with its answer."""

    def __init__(self, index: SourceIndex) -> None:
        self._index = index
        self._texts: list[str] = []
        self._speakers: list[str] = []
        self._opens_turn: list[bool] = []
        speaker = ""
        for start, end in index.units:
            label = _SPEAKER.match(index.source, start, end)
            speaker = (label[1] or label[2]).capitalize() if label else speaker
            self._texts.append(index.source[label.end() if label else start : end])
            self._speakers.append(speaker)
            self._opens_turn.append(bool(label))
        if len(set(self._speakers) - {""}) < 2:  # a "Patient:" line at the top of a note makes no dialogue
            self._texts = [index.source[start:end] for start, end in index.units]
            self._speakers, self._opens_turn = [""] * len(self._texts), [False] * len(self._texts)

    def evidence(self, ranked: Sequence[dict[str, float]]) -> list[int]:
        """The best units and their other halves, as many as fit the passage, in reading order."""
        relevance = [candidate["relative"] + candidate["relative_match"] / 2 for candidate in ranked]
        chosen: set[int] = set()
        for candidate, own in zip(ranked[:EVIDENCE_UNITS], relevance, strict=False):
            more = chosen | self._exchange(int(candidate["unit"]))
            size = sum(min(len(self._texts[unit]), UNIT_CHARACTERS) for unit in more)
            if not chosen or (own >= LEAST_EVIDENCE * relevance[0] and size <= PASSAGE_CHARACTERS):
                chosen = more
        return sorted(chosen)

    def passage(self, units: Sequence[int], words: Sequence[Word]) -> str:
        parts, speaker = [], ""
        for unit in units:
            text = self._texts[unit] if len(self._texts[unit]) <= UNIT_CHARACTERS else self._window(unit, words)
            if self._speakers[unit]:
                text = _FILLER.sub("", text)
            parts.append(text if self._speakers[unit] == speaker else f"{self._speakers[unit]}: {text}")
            speaker = self._speakers[unit]
        return _LOOSE.sub("", " ".join(" ".join(parts).split()))

    def _exchange(self, unit: int) -> set[int]:
        """A question and the next speaker's first sentence; or a turn's first sentence and the question before it."""
        if self._speakers[unit] and self._texts[unit].endswith("?"):
            following = range(unit + 1, min(unit + 4, len(self._texts)))
            return {unit, *[other for other in following if self._opens_turn[other]][:1]}
        if unit and self._opens_turn[unit] and (self._texts[unit - 1].endswith("?") or len(self._texts[unit]) < 30):
            return {unit - 1, unit}
        return {unit}

    def _window(self, unit: int, words: Sequence[Word]) -> str:
        """The stretch of a very long unit that holds most of the sentence's words."""
        terms = {word.term for word in words if word.is_content}
        start, end = self._index.units[unit]
        hits = np.array([word.start for word in self._index.words[unit] if word.term in terms] or [start])
        inside = np.searchsorted(hits, hits + UNIT_CHARACTERS * 3 // 4) - np.arange(len(hits))
        first = max(start, min(hits[inside.argmax()] - UNIT_CHARACTERS // 8, end - UNIT_CHARACTERS))
        return self._index.source[first : first + UNIT_CHARACTERS]
