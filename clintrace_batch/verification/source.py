"""A source as the verify stage reads it: each unit in its place, and in plain words."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain, pairwise

from ..documents.inputs.records import NamedSource
from ..documents.media.layout import Span
from ..documents.text.drugs import generic_name
from ..documents.text.headings import section_of
from ..documents.text.lay_terms import lay_wordings
from ..documents.text.lexicon import words
from ..documents.text.results import results_in_words, with_answers_in_words
from ..documents.text.shorthand import expand
from ..documents.text.source_index import SourceIndex
from ..documents.text.structure import Line, read_structure
from ..documents.text.words import content_terms, split_words, with_digits
from .addenda import with_addenda
from .repairs import with_repairs

_FILLER = re.compile(r"(?:, )?\b(?:u[mh]+|erm?|you know(?= ?,))\b(?: ?,)?|</?[A-Z_]{4,}/?>", re.IGNORECASE)
_LOOSE = re.compile(r" (?=[,.?!](?: |$)|n't\b|'s\b)")
_STAMMER = re.compile(r"\b([a-z']+)(?:,? \1\b)+", re.IGNORECASE)
_FORM_NO = re.compile(r"(?:no|none|nil|absent|denied|denies)\.?", re.IGNORECASE)
_WELL_KNOWN = words("""
    abdominal abdomen bilateral bilaterally cardiac cervical congestion constipation diarrhea diarrhoea dorsal exertion
    extremities extremity fatigue fevers fracture hypertension intermittent lateral medial nausea productive pulmonary
    radiation suicidal tenderness tobacco trauma visual vomiting calculus auscultation alcohol medication medications
    nonsmoker smoker surgeries surgery surgical
""")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")


class Source:
    def __init__(self, text: str, units: Sequence[Span], sources: Sequence[NamedSource] = ()) -> None:
        """An image's span is empty."""
        self.units, starts = units, [one.start for one in sources] or [0]
        self.part_of = [max(0, bisect_right(starts, start) - 1) for start, _ in units]
        """Which of several sources holds each unit."""
        self.titles = [_title(one) for one in sources] if len(sources) > 1 else [""]
        self.is_dated = len({one.date for one in sources if one.date}) > 1
        self.rarity = 1 + len(sources) // 4
        """How many times more units may name one thing than in a single source."""
        spans: list[list[Span]] = [[] for _ in starts]
        for (start, end), part in zip(units, self.part_of, strict=True):
            spans[part] += [(start - starts[part], end - starts[part])] * (start < end)
        texts = [text[start:end] for start, end in pairwise([*starts, len(text)])]
        lines = iter(with_answers_in_words(list(chain.from_iterable(map(read_structure, texts, spans, strict=True)))))
        plain = [_in_plain_words(next(lines)) if start < end else Line("", "markup") for start, end in units]
        self.lines = with_addenda(with_repairs(plain))
        texts = [f"{line.label} {line.text}".strip() if line.role != "markup" else "" for line in self.lines]
        ends = list(accumulate(len(one) + 1 for one in texts))
        self.index = SourceIndex(
            "\n".join(texts), [(end - 1 - len(one), end - 1) for one, end in zip(texts, ends, strict=True)]
        )
        self._drugs = {
            name: word for word in reversed(_LONG_WORD.findall(self.index.source)) if (name := generic_name(word))
        }

    def in_its_words(self, text: str) -> str:
        """`text`, with each drug called what the source calls it, and a gloss on a rare term that the source lacks."""
        return _LONG_WORD.sub(self._own_word, text)

    def lay_terms(self, text: str) -> list[str]:
        """The source's everyday terms for the clinical ones in `text` that it lacks."""
        lacking = [word.text for word in split_words(text) if word.term not in self.index.holders]
        terms = (term for word in lacking for wording in lay_wordings(word) for term in content_terms(wording))
        return [term for term in terms if term in self.index.holders]

    def is_question(self, unit: int) -> bool:
        return bool(self.lines[unit].speaker) and self.lines[unit].text.endswith("?")

    def answer_to(self, unit: int) -> int | None:
        """The first sentence of the next speaker."""
        speaker = self.lines[unit].speaker
        following = range(unit + 1, min(unit + 5, len(self.lines)))
        return next((at for at in following if self.lines[at].text and self.lines[at].speaker != speaker), None)

    def other_half(self, unit: int) -> int | None:
        """A question's answer, or an answer's question."""
        if self.is_question(unit):
            return self.answer_to(unit)
        return unit - 1 if unit and self.lines[unit].opens_turn and self.is_question(unit - 1) else None

    def _own_word(self, found: re.Match[str]) -> str:
        word = found[0]
        if (drug := self._drugs.get(generic_name(word) or "")) and drug.lower() != word.lower():
            return drug
        is_rare = len(word) > 5 and word.lower() not in _WELL_KNOWN and self.lay_terms(word)
        return f"{word} ({lay_wordings(word)[0]})" if is_rare else word


def _title(source: NamedSource) -> str:
    return ", ".join(filter(None, (source.name, (source.date or "")[:10])))


def _in_plain_words(line: Line) -> Line:
    text, label = line.text, expand(f"{line.label}:").rstrip(":") if line.label else ""
    if line.speaker:
        text = _LOOSE.sub("", " ".join(_STAMMER.sub(r"\1", _FILLER.sub("", text)).split())).lstrip(",. ")
        text = with_digits(re.sub(",,+", ",", text))
    if line.role == "heading":
        label = ""
    elif label and _FORM_NO.fullmatch(text):
        text, label = f"No {label.lower()}.", ""
    headings = tuple(expand(f"{one}:").rstrip(":") for one in line.headings[-2:] if section_of(one) != "narrative")
    return replace(line, text=results_in_words(expand(text)), label=label, headings=headings)
