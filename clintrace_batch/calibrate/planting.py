"""Plants clinical errors in faithful responses, reproducibly, and labels every claim."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..documents.text.sentences import is_claim, split_sentences, without_marker


@dataclass(frozen=True)
class Vocabulary:
    """What errors are made of. A benchmark brings its own, so that it tests words that calibration never saw."""

    drugs: Sequence[str]
    findings: Sequence[str]
    body_parts: Sequence[str] = ()


CALIBRATION_VOCABULARY = Vocabulary(
    drugs=("warfarin", "digoxin", "gabapentin", "clopidogrel", "methotrexate", "tramadol", "doxycycline", "losartan"),
    findings=(
        "The patient reports night sweats and weight loss.",
        "There is a new systolic murmur.",
        "A biopsy confirmed malignancy.",
        "The patient has a history of seizures.",
        "Potassium was low.",
        "The spleen is enlarged on exam.",
        "The patient had a blood transfusion last month.",
        "There is a rash on the trunk.",
    ),
)

_UNIT_SWAPS = {
    "mg": "mcg", "mcg": "mg", "g": "mg", "ml": "mg", "mm": "cm", "cm": "mm", "pound": "kilogram", "milligram": "gram",
    "hour": "day", "day": "week", "week": "month", "month": "week",
}  # fmt: skip
_MEASURE = re.compile(rf"(?<![\d.,/-])(\d+(?:\.\d+)?) ?({'|'.join(_UNIT_SWAPS)}|unit)s?\b", re.IGNORECASE)
_SIDE = re.compile(r"\b(left|right)\b(?= (?!now|away|the|a|to|after|before)\w)", re.IGNORECASE)
_DRUG = re.compile(
    r"\b(\w{2,}(?:pril|sartan|olol|ilol|statin|dipine|prazole|cillin|mycin|cycline|oxacin|profen|triptan|semide|thiazide"
    r"|oxetine|codone|isone|oxicam|azolin|axone)|metformin|aspirin|insulin|naproxen|acetaminophen|sertraline|albuterol"
    r"|levothyroxine|nitrofurantoin|tylenol|lasix|motrin|norvasc|lipitor|protonix|zoloft|prozac|mobic|ultram)(?<!april)\b",
    re.IGNORECASE,
)
_NEGATION_SWAPS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\bdenies(?: any)?\b", "reports"), (r"\b(?:endorses|reports)\b(?! (?:that|s?he|no))", "denies"),
        (r"\bnegative for\b", "positive for"), (r"\bpositive for\b", "negative for"), (r"^no\b", "there is"),
        (r"(?<=\w) (?:no|not)\b(?! longer)", ""), (r"\bwithout\b", "with"), (r"\bthere is(?: an?)?\b", "there is no"),
        (r"\bhas a history\b", "has no history"),
    )
]  # fmt: skip


class Planter:
    """Keeps the kinds of error in balance over all the responses that it is given."""

    def __init__(self, vocabulary: Vocabulary = CALIBRATION_VOCABULARY, seed: int = 0, share: float = 1 / 3) -> None:
        self._vocabulary, self._share, self._random = vocabulary, share, random.Random(seed)
        self._planted: Counter[str] = Counter()
        self._edits: dict[str, Callable[[str, str], str | None]] = {
            "dose": self._dose, "unit": self._unit, "side": self._side, "negation": self._negation, "drug": self._drug,
            "body part": self._body_part,
        }  # fmt: skip

    def plant(self, source: str, response: str) -> tuple[str, list[dict[str, Any]]]:
        """The response with errors in about `share` of its claims, and a label with a `kind` for each claim."""
        spans = split_sentences(response)
        claims = [span for span in spans if is_claim(response[slice(*span)], alone=len(spans) == 1)]
        changes = self._choose(source.lower(), response, claims)
        text, done = "", 0
        labels: list[dict[str, Any]] = []

        def add(gap: str, sentence: str, kind: str | None) -> str:
            start = len(text) + len(gap)
            labels.append({"start": start, "end": start + len(sentence), "faithful": kind is None, "kind": kind})
            return gap + sentence

        for start, end in claims:
            kind, changed = changes.get((start, end), (None, response[start:end]))
            if kind == "finding":
                text += add(response[done:start], response[start:end], None)
                text += add(" " if text.endswith(".") else "\n", changed, kind)
            else:
                text += add(response[done:start], changed, kind)
            done = end
        return text + response[done:], labels

    def _choose(
        self, source: str, response: str, claims: list[tuple[int, int]]
    ) -> dict[tuple[int, int], tuple[str, str]]:
        options = []
        for span in claims:
            start, end = without_marker(response, span)
            for kind, edit in self._edits.items():
                if changed := edit(response[start:end], source):
                    options.append((span, kind, response[span[0] : start] + changed))
        if claims:
            options.append((self._random.choice(claims), "finding", self._random.choice(self._vocabulary.findings)))
        self._random.shuffle(options)
        changes: dict[tuple[int, int], tuple[str, str]] = {}
        for _ in range(int(len(claims) * self._share + self._random.random())):
            if options := [option for option in options if option[0] not in changes]:
                span, kind, changed = min(options, key=lambda option: self._planted[option[1]])
                changes[span] = kind, changed
                self._planted[kind] += 1
        return changes

    def _dose(self, sentence: str, source: str) -> str | None:
        found = _MEASURE.search(sentence)
        if not found or not float(found[1]):
            return None
        return _swap(found, f"{float(found[1]) * self._random.choice((2, 3, 4, 10)):g}", 1)

    def _unit(self, sentence: str, source: str) -> str | None:
        found = _MEASURE.search(sentence)
        return _swap(found, _UNIT_SWAPS[found[2].lower()], 2) if found and found[2].lower() in _UNIT_SWAPS else None

    def _side(self, sentence: str, source: str) -> str | None:
        found = _SIDE.search(sentence)
        return _swap(found, "left" if found[1].lower() == "right" else "right") if found else None

    def _negation(self, sentence: str, source: str) -> str | None:
        return next(
            (_swap(found, new) for pattern, new in _NEGATION_SWAPS if (found := pattern.search(sentence))), None
        )

    def _drug(self, sentence: str, source: str) -> str | None:
        return self._replace_word(
            _DRUG.search(sentence), [drug for drug in self._vocabulary.drugs if drug not in source]
        )

    def _body_part(self, sentence: str, source: str) -> str | None:
        parts = self._vocabulary.body_parts
        found = re.search(rf"\b({'|'.join(parts)})\b", sentence, re.IGNORECASE) if parts else None
        return self._replace_word(found, [part for part in parts if part not in sentence.lower()])

    def _replace_word(self, found: re.Match[str] | None, words: list[str]) -> str | None:
        return _swap(found, self._random.choice(words)) if found and words else None


def _swap(found: re.Match[str], new: str, group: int = 0) -> str:
    """The matched string with one group replaced, in the same letter case."""
    new = new.capitalize() if found[group][0].isupper() else new
    return found.string[: found.start(group)] + new + found.string[found.end(group) :]
