"""Reads a response against its source: its claims, their statements, and the evidence and signals of each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..documents.inputs.records import NamedSource
from ..documents.media.layout import Span
from ..documents.text.language import is_english
from ..documents.text.sentences import without_marker
from ..documents.text.shorthand import expand
from ..documents.text.structure import Line, read_structure
from ..documents.text.words import content_terms, split_words
from ..store.features import REFUTING
from .attention import attention_signals
from .citations import candidates
from .claims import is_claim
from .differences import differences, severity
from .evidence import choose_evidence, passage, room_for
from .facts.finder import FactFinder
from .facts.found import Facts
from .omissions.coverage import Coverage
from .omissions.defects import defects
from .omissions.finder import Omissions, find_omissions
from .omissions.weights import packaged_weights
from .people import misattributed, names_a_relative
from .progress import miscounted, premature
from .quantities import arithmetic
from .sentence import Sentence, Statement
from .source import Source
from .statements import Wording, context_of, statements_of, whether_asked
from .timeline import as_ordered, timing, without_occasion
from .traced import Rows, TracedDocument
from .wording import compare_wording

NEAR_UNITS = 4
_OF_SILENCE = frozenset(content_terms("whether specific information details status regarding"))


@dataclass(eq=False)
class Reading:
    document: TracedDocument
    sentences: list[Sentence]
    omissions: Omissions | None = None
    defects: list[str] | None = None

    @property
    def to_verify(self) -> list[Statement]:
        checks = self.omissions.checks.values() if self.omissions else ()
        return [*(one for sentence in self.sentences for one in sentence.to_verify), *checks]


class ResponseReader:
    def __init__(self, source: str, units: Sequence[Span], sources: Sequence[NamedSource] = ()) -> None:
        self._text, self._units, self._sources = source, units, sources

    @cached_property
    def _source(self) -> Source:
        return Source(self._text, self._units, self._sources)

    @cached_property
    def _is_english(self) -> bool:
        return is_english(self._text)

    def read(self, document: TracedDocument, with_omissions: bool = False) -> Reading:
        lines = read_structure(document.response, document.sentences)
        is_foreign = bool(document.rows) and not (self._is_english and is_english(document.response))
        reading = Reading(document, self._sentences(document, lines, is_foreign))
        if with_omissions:
            reading.defects = defects(document.response, lines, document.is_truncated)
            if document.rows and not is_foreign:  # a trace for the paper's method is spared all reading of its source
                weights = packaged_weights()
                reading.omissions = find_omissions(self._source, self._coverage, lines, document.question, weights)
        return reading

    def _sentences(self, document: TracedDocument, lines: list[Line], is_foreign: bool) -> list[Sentence]:
        sentences = []
        unanswered = document.question
        for at, (span, line) in enumerate(zip(document.sentences, lines, strict=True)):
            sentence = Sentence(document.response[slice(*span)], is_claim(line, document.question))
            sentence.signals["section"] = _section(line)
            if sentence.is_claim:
                sentence.signals["severity"] = severity(expand(line.text), context_of(line)[0])
                if document.rows and len(document.rows[at].mass):
                    sentence.signals["is_foreign"] = is_foreign
                    self._read_claim(sentence, document, span, document.rows[at], statements_of(line, unanswered))
                unanswered = None
            sentences.append(sentence)
        return sentences

    @cached_property
    def _coverage(self) -> Coverage:
        return Coverage(self._source, packaged_weights().words)

    @cached_property
    def _finder(self) -> FactFinder:
        return FactFinder(self._source)

    def _read_claim(
        self, sentence: Sentence, document: TracedDocument, span: Span, rows: Rows, wordings: list[Wording]
    ) -> None:
        source, text = self._source, document.response
        asked = content_terms(" ".join((document.question or "", *source.titles)))
        body = " ".join(one.body for one in wordings)
        known = [Facts() if one.absent else self._finder.facts_of(one.text) for one in wordings]
        terms = {*content_terms(body), *source.lay_terms(body), *(term for one in known for term in one.terms)}
        ranked = candidates(source.index, rows.mass, terms, source.index.of_its_kind(body))
        features: dict[str, float] = {}
        for wording, facts in zip(wordings, known, strict=True):
            own_span = _locate(text, span, wording.piece) if len(wordings) > 1 else without_marker(text, span)
            statement, own = self._statement(wording, facts, own_span, rows, asked, len(wordings) > 1)
            sentence.statements.append(statement)
            is_open = own["unseen_denial"] and not wording.absent and not facts.derived
            if is_open and (asking := whether_asked(wording)):
                sentence.statements.append(replace(statement, text=source.in_its_words(asking.text), denial=statement))
            features = {name: _worst(name, value, features.get(name, value)) for name, value in own.items()}
        if wordings[0].absent:
            topic = set(content_terms(wordings[0].absent)) - _OF_SILENCE
            sentence.is_mentioned = bool(topic) and any(topic <= terms for terms in source.index.terms)
        sentence.signals |= features | {
            **attention_signals(source.index, split_words(text, *without_marker(text, span)), rows),
            "best_match": max((candidate["match"] for candidate in ranked), default=0),
            "best_share": max((candidate["share"] for candidate in ranked), default=0),
            "candidates": [one | {"pair": source.other_half(int(one["unit"]))} for one in ranked],
        }

    def _statement(
        self, wording: Wording, facts: Facts, span: Span, rows: Rows, asked: list[str], is_part: bool
    ) -> tuple[Statement, dict[str, float]]:
        source, terms = self._source, content_terms(wording.body)
        starts, ends = rows.offsets.T
        own_rows = (starts <= span[1]) & (ends > span[0])  # with the next row, whose query is its last word
        attention = rows.mass[own_rows if is_part and own_rows.any() else slice(None)].sum(0, dtype=np.float64)
        query = content_terms(wording.text) if len(terms) <= 3 else terms
        query = [term for term in query if term in terms or term in source.index.holders]
        query += [*source.lay_terms(wording.body), *facts.terms]

        stale, other_times = timing(wording.text, source)

        def within(room: int) -> tuple[list[int], str]:
            units = choose_evidence(source, query, attention, room, other_times)
            parts = passage(source, units, query), arithmetic(wording.body, source.index, units), *facts.derived
            return units, " ".join(filter(None, parts))

        evidence, read = within(room_for(wording.text))
        best = [int(one["unit"]) for one in candidates(source.index, attention[None], set(query))[:NEAR_UNITS]]
        near = sorted(
            {*best, *(answer for unit in best if (answer := source.answer_to(unit)) and source.is_question(unit))}
        )
        derived = arithmetic(wording.body, source.index, evidence)
        given = {*asked, *facts.borne_out, *(() if derived.startswith("Not") else content_terms(derived))}
        features, found = compare_wording(wording.body, source, near, given)
        findings = {
            kind: list(dict.fromkeys(wording.body[w.start : w.end] for w in own)) for kind, own in found.items()
        }
        findings |= differences(wording.text, source, best[:1]) | {"statement": [wording.piece] * is_part}
        early = premature(wording.text, source.index, source.rarity)
        suspects = {"overtaken": stale, "person": misattributed(wording.text, source), "premature": early}
        for kind, own in (suspects | {"miscounted": miscounted(wording.text, source.index)}).items():
            findings[kind] = [wording.text[word.start : word.end] for word in own]
        findings |= {kind: facts.wrong.get(kind, []) for kind in REFUTING}
        features["refuted"] = float(any(facts.wrong.values()))
        features["premature"] = float(bool(findings["premature"] or findings["miscounted"]))
        features["overtaken"] = float(bool(findings["overtaken"]))
        features["of_a_relative"] = float(bool(findings["person"]) and not names_a_relative(wording.text))
        text = without_occasion(self._finder.amounts.in_its_units(wording.text), source)
        text = source.in_its_words(as_ordered(text, source) if wording.is_onward else text)
        return Statement(span, text, evidence, read, findings, narrower=within), features


def _section(line: Line) -> str | None:
    if line.label and line.role != "heading" and context_of(Line("", label=line.label))[0] not in ("other",):
        return line.label
    return line.headings[-1] if line.headings else None


def _locate(text: str, span: Span, piece: str) -> Span:
    """Where a piece stands in its sentence. The whole sentence, if marks or line breaks divide the piece there."""
    start = text.find(piece, *span)
    return (start, start + len(piece)) if start >= 0 else without_marker(text, span)


def _worst(name: str, one: float, other: float) -> float:
    return min(one, other) if name.startswith("pairs_in") else max(one, other)
