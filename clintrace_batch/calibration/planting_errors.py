"""The kinds of planted error. Each gives None where it cannot be sure that the result is wrong."""

import random
import re
from collections.abc import Callable, Sequence

from ..documents.text.drugs import generic_name
from .planting_vocabulary import Vocabulary

Swaps = Sequence[tuple[re.Pattern[str], str]]


def _swaps(*pairs: tuple[str, str]) -> Swaps:
    return [(re.compile(pattern, re.IGNORECASE), replacement) for pattern, replacement in pairs]


_UNIT_SWAPS = {
    "mg": "mcg", "mcg": "mg", "g": "mg", "ml": "mg", "mm": "cm", "cm": "mm", "pound": "kilogram", "milligram": "gram",
    "hour": "day", "day": "week", "week": "month", "month": "week",
}  # fmt: skip
_MEASURE = re.compile(rf"(?<![\d.,/-])(\d+(?:\.\d+)?) ?({'|'.join(_UNIT_SWAPS)}|unit)s?\b", re.IGNORECASE)
_SIDE = re.compile(r"\b(left|right)\b(?= (?!now|away|the|a|to|after|before)\w)", re.IGNORECASE)
_WORD = re.compile(r"[A-Za-z]+")
_NEGATION_SWAPS = _swaps(
    (r"\bdenies(?: any)?\b", "reports"), (r"\b(?:endorses|reports)\b(?! (?:that|s?he|no|the|it|his|her))", "denies"),
    (r"\bnegative for\b", "positive for"), (r"\bpositive for\b", "negative for"), (r"^no\b(?! known)", "there is"),
    (r"(?<=\w) (?:no|not)\b(?! longer| only| known)", ""), (r"\bwithout\b", "with"),
    (r"\bthere is(?: an?)?\b(?! some)", "there is no"), (r"\bhas a history\b", "has no history"),
)  # fmt: skip
_PLAN = r"(?:^|(?<=\bwill )|(?<=\bto )|(?<=\bshould ))"
_STATUS_SWAPS = _swaps(
    (rf"{_PLAN}continue(?: on| with)?\b(?! to)", "stop"), (rf"{_PLAN}(?:stop|discontinue)\b", "continue"),
    (rf"{_PLAN}(?:start|initiate)\b(?! (?:her|him|on|off|the patient|with|to))", "stop"),
    (rf"{_PLAN}increase\b", "decrease"), (rf"{_PLAN}(?:decrease|reduce)\b", "increase"),
    (r"\b(?:discontinued|stopped)(?= taking)", "continued"), (r"(?<=\bhas )resolved\b", "persisted"),
    (r"(?:(?<=\bhas )|(?<=\bhave ))improved\b", "worsened"), (r"(?:(?<=\bhas )|(?<=\bhave ))worsened\b", "improved"),
)  # fmt: skip
_CERTAINTY_SWAPS = _swaps(
    (r"(?<!\bas )(?<!\bif )(?<!\bis )\b(?:possible|suspected|probable)(?= (?!that|to|side|risk|compl)\w)", "confirmed"),
    (r"(?<!less )(?<!not )(?<!more )\b(?:(?:most )?likely|probably)(?= (?:due|related|secondary|an?)\b)", "definitely"),
    (r"\b(?:may|might)(?= (?:need|require)\b)", "will definitely"),
    (r"\b(?:suspicious|concerning) for\b", "diagnostic of"),
    (r"\b(?:will|may|can) consider(?= an? )", "have already arranged"), (r"(?<=\bI )suspect\b", "have confirmed"),
)  # fmt: skip
_COMPARATOR_SWAPS = _swaps(
    (r"\b(?:less|fewer|lower) than(?= \d)", "more than"), (r"\b(?:more|greater|higher) than(?= \d)", "less than"),
    (r"\babove(?= \d)", "below"), (r"\b(?:below|under)(?= \d)", "above"), (r"\bat least(?= \d)", "less than"),
    (r"(?<!-)>(?= ?\d)", "<"), (r"<(?= ?\d)", ">"), (r"(?<=[a-z] )-(?=\d)", "+"), (r"(?<=[a-z] )\+(?=\d)", "-"),
)  # fmt: skip
_DENIED_LIST = re.compile(
    r"\b(?:denies|denied|negative for)(?: any)? ()(?=[a-z]+(?: [a-z]+){0,2}(?:,| or | and ))", re.I
)
_PAIRED_PART = re.compile(
    r"\b(?:the|his|her) ()(knee|ankle|wrist|elbow|shoulder|hip|foot|hand|arm|forearm|leg|eye|ear|thigh|calf|breast)\b",
    re.I,
)
_SIDE_MENTIONS = {
    "left ": re.compile(r"\b(?:left|bilateral\w*|both)\b"),
    "right ": re.compile(r"\b(?:bilateral\w*|both|(?:the|my|your) right)\b|(?<!all )\bright[ -](?!now|here)[a-z]"),
}
_RELATIVE = re.compile(
    r"\b(?:mother|father|brother|sister|aunt|uncle|grandmother|grandfather)(?= (?:had|has|died))", re.I
)
_OWN_HISTORY = re.compile(
    r"^(?:the patient|s?he)(?= (?:has a (?:past medical )?history|was diagnosed|underwent)\b)", re.I
)
_NO_ALLERGY = re.compile(r"\b(?:no known (?:drug |medication )?allergies|nkda)\b", re.I)
_ALLERGEN = re.compile(r"\b(?:allergic|allergy) to (\w+)(?=[.,]| and|$)", re.I)
_BLANKET_DENIAL = re.compile(r"(?:any|no) other (?:sympt|complain|problem|issue|concern)|review of systems")
_BLANKET_NORMAL = re.compile(
    r"(?:everything|exam\w*|rest|otherwise)[^.\n]{0,40}(?:normal|fine|good|great|unremarkable)"
)
# Words of a finding that say nothing about its topic.
_FRAME_WORDS = frozenset(
    {"patient", "reports", "there", "history", "last", "month", "week", "exam", "examination", "been", "showed"}
)


class Errors:
    """Makes errors for one response. `edits` change a sentence, and `additions` write a new one."""

    def __init__(self, source: str, response: str, vocabulary: Vocabulary, chance: random.Random) -> None:
        self._vocabulary, self._random = vocabulary, chance
        self._source = source.lower()
        self._known = f"{source}\n{response}".lower()
        self._drugs = {generic_name(word) for word in _WORD.findall(self._known)}
        self._symptoms = [] if _BLANKET_DENIAL.search(self._source) else self._unmentioned(vocabulary.symptoms)
        self._relatives = self._unmentioned(vocabulary.relatives)
        self._sides = [side for side, mention in _SIDE_MENTIONS.items() if not mention.search(self._known)]
        self._allergens = [allergen for allergen in vocabulary.allergens if allergen.lower() not in self._known]
        self._doses: dict[str, set[tuple[str, str]]] = {}
        for drug, measure in _doses(response):
            self._doses.setdefault(drug, set()).add((measure[1], measure[2].lower()))
        self.edits: dict[str, Callable[[str], str | None]] = {
            "dose": self._dose,
            "unit": self._unit,
            "side": self._side,
            "negation": lambda sentence: _first_swap(_NEGATION_SWAPS, sentence),
            "drug": self._drug,
            "body part": self._body_part,
            "extra denial": self._extra_denial,
            "invented side": self._invented_side,
            "person": self._person,
            "status": lambda sentence: _first_swap(_STATUS_SWAPS, sentence),
            "certainty": lambda sentence: _first_swap(_CERTAINTY_SWAPS, sentence),
            "comparator": lambda sentence: _first_swap(_COMPARATOR_SWAPS, sentence),
            "allergy": self._allergy,
            "neighbouring value": self._neighbouring_value,
        }

    def additions(self) -> dict[str, str]:
        """By kind, a sentence about something that neither the source nor the response brings up."""
        denial = self._random.choice(("Denies {}.", "The patient denies {}.", "No {}."))
        candidates = {
            "finding": [finding for finding in self._vocabulary.findings if self._is_new(finding)],
            "invented denial": [denial.format(symptom) for symptom in self._symptoms],
            "invented normal": []
            if _BLANKET_NORMAL.search(self._source)
            else self._unmentioned(self._vocabulary.normals),
        }
        return {kind: self._random.choice(sentences) for kind, sentences in candidates.items() if sentences}

    def _unmentioned(self, entries: Sequence[tuple[str, str]]) -> list[str]:
        return [words for words, cue in entries if not re.search(cue, self._known)]

    def _is_new(self, finding: str) -> bool:
        topics = set(re.findall(r"[a-z]{4,}", finding.lower())) - _FRAME_WORDS
        return not any(topic[:6] in self._known for topic in topics)

    def _dose(self, sentence: str) -> str | None:
        found = _MEASURE.search(sentence)
        if not found or not float(found[1]):
            return None
        return _swap(found, f"{float(found[1]) * self._random.choice((2, 3, 4, 10)):g}", 1)

    def _unit(self, sentence: str) -> str | None:
        found = _MEASURE.search(sentence)
        return _swap(found, _UNIT_SWAPS[found[2].lower()], 2) if found and found[2].lower() in _UNIT_SWAPS else None

    def _side(self, sentence: str) -> str | None:
        found = _SIDE.search(sentence)
        return _swap(found, "left" if found[1].lower() == "right" else "right") if found else None

    def _drug(self, sentence: str) -> str | None:
        found = next((word for word in _WORD.finditer(sentence) if generic_name(word[0])), None)
        absent = [drug for drug in self._vocabulary.drugs if (generic_name(drug) or drug) not in self._drugs]
        return self._replace(found, absent)

    def _body_part(self, sentence: str) -> str | None:
        parts = self._vocabulary.body_parts
        found = re.search(rf"\b({'|'.join(parts)})\b", sentence, re.IGNORECASE) if parts else None
        return self._replace(found, [part for part in parts if part not in self._known]) if found else None

    def _extra_denial(self, sentence: str) -> str | None:
        return self._replace(_DENIED_LIST.search(sentence), [f"{symptom}, " for symptom in self._symptoms], 1)

    def _invented_side(self, sentence: str) -> str | None:
        return self._replace(_PAIRED_PART.search(sentence), self._sides, 1)

    def _person(self, sentence: str) -> str | None:
        if found := _RELATIVE.search(sentence):
            return self._replace(found, self._relatives)
        return self._replace(_OWN_HISTORY.search(sentence), [f"the patient's {one}" for one in self._relatives])

    def _allergy(self, sentence: str) -> str | None:
        if found := _NO_ALLERGY.search(sentence):
            return self._replace(found, [f"allergies to {allergen}" for allergen in self._allergens])
        found = _ALLERGEN.search(sentence)
        if not found or re.search(r"\b(?:no|not|denies)\b", sentence, re.I):
            return None
        if generic_name(found[1]) and found[1].lower() in self._source and self._random.random() < 0.5:
            return "No known drug allergies."
        return self._replace(found, self._allergens, 1)

    def _neighbouring_value(self, sentence: str) -> str | None:
        for drug, measure in _doses(sentence):
            others = set().union(*self._doses.values()) - self._doses.get(drug, set())
            values = sorted(value for value, unit in others if unit == measure[2].lower() and value != measure[1])
            if values:
                return self._replace(measure, values, 1)
        return None

    def _replace(self, found: re.Match[str] | None, words: Sequence[str], group: int = 0) -> str | None:
        return _swap(found, self._random.choice(words), group) if found and words else None


def _doses(text: str) -> list[tuple[str, re.Match[str]]]:
    """Each measure that directly follows a drug, with that drug's generic name."""
    doses = []
    for measure in _MEASURE.finditer(text):
        words = _WORD.findall(text[max(0, measure.start() - 30) : measure.start()])
        if words and (drug := generic_name(words[-1])):
            doses.append((drug, measure))
    return doses


def _first_swap(swaps: Swaps, sentence: str) -> str | None:
    return next((_swap(found, new) for pattern, new in swaps if (found := pattern.search(sentence))), None)


def _swap(found: re.Match[str], new: str, group: int = 0) -> str:
    """The matched string with one group replaced, in the same letter case."""
    new = new.capitalize() if found[group][:1].isupper() else new
    return found.string[: found.start(group)] + new + found.string[found.end(group) :]
