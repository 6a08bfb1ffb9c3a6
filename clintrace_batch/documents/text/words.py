"""Words reduced to comparable terms: "Fifty milligrams" and "50mg" both give 50, mg."""

import re
from functools import lru_cache
from typing import NamedTuple

from Stemmer import Stemmer

from .drugs import generic_name
from .lexicon import words

STOP_WORDS = words("""
    a an the and or but if of at by for with about as to from in into on off out over up down is are was were be been
    being am has have had having do does did will would shall should can could may might must it its this that these
    those there here i me my we our us you your he him his she her they them their who whom which what when where why
    how so than then too very also just any some such each all both other own same s t d ll m re ve um uh okay ok yeah
    oh well like no none not n nor without deny denies denied known patient doctor mr mrs ms dr
""")
NEGATIONS = words("""
    no not n never none neither nor without denies denied deny denying negative nothing nope cannot absent absence
""")
SIDES = {"left": "right", "right": "left"}
UNITS = {
    "mg": "mg", "milligram": "mg", "mcg": "mcg", "µg": "mcg", "μg": "mcg", "microgram": "mcg", "g": "g", "gram": "g",
    "kg": "kg", "kilogram": "kg", "lb": "lb", "pound": "lb", "ml": "ml", "milliliter": "ml", "cc": "ml", "l": "l",
    "liter": "l", "unit": "unit", "mm": "mm", "millimeter": "mm", "cm": "cm", "centimeter": "cm", "inch": "inch",
    "minute": "minute", "hour": "hour", "day": "day", "week": "week", "month": "month", "year": "year",
}  # fmt: skip

_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_SMALL = {word: value for value, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split())}
_TENS = {
    word: 10 * at
    for at, word in enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"], 2)
}
_SCALES = {"hundred": 100, "thousand": 1000}
_NUMBER_WORDS = _SMALL | _TENS | _SCALES
_SYNONYMS = {"twice": "2", "daily": "day", "weekly": "week", "monthly": "month", "percent": "%", "allergic": "allergi"}
_SENTENCE_CHARACTERS = 1000
_INITIALS = "".join(sorted({word[0] for word in _NUMBER_WORDS}))
_SPOKEN = rf"(?=[{_INITIALS}])(?:{'|'.join(_NUMBER_WORDS)})\b"
_TERM = re.compile(
    rf"(?P<number>(?ai:{_SPOKEN}(?:(?:[ -]| point |(?:(?<=hundred)|(?<=thousand)) and ){_SPOKEN}){{0,9}}"
    r"(?: and a half\b)?))"
    r"|[B-HJ-Z](?: [A-Z]\b){1,5}|I V\b"  # a transcript spells M R I
    r"|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?|(?<![\w.])\.\d+|[\u3400-\u9fff]|[^\W\d_]+(?=n['’]t)|[^\W\d_]+|%"
)
_ONE_MEASURE = re.compile(
    r"(?<!\bof )(?<!\bquarter )(?<!\band )\b(?P<half>half )?a(?= (?:gram|milligram|lit(?:er|re))\b(?! and a))",
    re.IGNORECASE,
)


class Word(NamedTuple):
    start: int
    end: int
    text: str
    """In lower case."""
    term: str
    """The stem, the number in digits, or the unit's symbol."""

    @property
    def is_number(self) -> bool:
        return self.term[0].isdigit()

    @property
    def is_content(self) -> bool:
        return self.text not in STOP_WORDS


def split_words(text: str, start: int = 0, end: int | None = None) -> list[Word]:
    split = _split_again if end is None and len(text) < _SENTENCE_CHARACTERS else _split
    return list(split(text, start, len(text) if end is None else end))


def _split(text: str, start: int, end: int) -> list[Word]:
    result: list[Word] = []
    for found in _TERM.finditer(text, start, end):
        lower = found[0].lower()
        if found["number"]:
            result += _spoken_numbers(lower, found.start())
        else:
            result.append(Word(found.start(), found.end(), lower, _term(lower.replace(" ", ""))))
    return result


_split_again = lru_cache(maxsize=1024)(_split)  # several rules read each sentence


def _spoken_numbers(text: str, offset: int) -> list[Word]:
    """A run of number words: "one forty", "nineteen ninety eight", "eight point four", "two and a half"."""
    numbers: list[Word] = []
    for found in re.finditer(r"(point |a )?(?!and\b)\b([a-z]+)", text):
        value = 5 if found[2] == "half" else _NUMBER_WORDS.get(found[2], 0)
        term: str | int | None = None
        if numbers and (found[1] or "." in numbers[-1].term):
            term = f"{numbers[-1].term}{'.' * bool(found[1])}{value}" if value < 100 else None
        elif numbers:
            before = int(numbers[-1].term)
            in_pairs = before * 100 + value if 0 < before <= 20 and 10 <= value < 100 else None
            term = _join(before, value) or in_pairs
        first = numbers.pop().start if term else offset + found.start()
        numbers.append(Word(first, offset + found.end(), text[first - offset : found.end()], str(term or value)))
    return numbers


def with_digits(text: str) -> str:
    """Spoken numbers as a note writes them. "One" alone is more often a pronoun."""
    text = _ONE_MEASURE.sub(lambda found: "0.5" if found["half"] else "1", text)
    pieces: list[str] = []
    done = 0
    for word in split_words(text):
        if word.is_number and word.text[0].isalpha() and word.text not in ("one", *_SYNONYMS):
            pieces += text[done : word.start], word.term
            done = word.end
    return "".join(pieces) + text[done:]


def content_terms(text: str) -> list[str]:
    return [word.term for word in split_words(text) if word.is_content]


def _join(before: int, value: int) -> int | None:
    """ "Twenty" then "five" is one number; "five" then "twenty" is two."""
    if value >= 100:
        return before - before % 1000 + before % 1000 * value if 0 < before % 1000 < value else None
    room = 100 if before % 100 == 0 else 10 if before % 10 == 0 and before % 100 >= 20 else 0
    return before + value if 0 < value < room else None


@lru_cache(maxsize=1 << 17)
def _term(word: str) -> str:
    if word[-1].isdigit() and word[0] in ".0123456789":
        whole, _, fraction = word.replace(",", "").partition(".")
        return f"{whole.lstrip('0') or 0}.{fraction.rstrip('0')}".rstrip(".")
    return (
        _SYNONYMS.get(word)
        or UNITS.get(word)
        or (len(word) > 2 and UNITS.get(word.removesuffix("s")))
        or generic_name(word)
        or Stemmer("english", 0).stemWord(word)  # one cannot serve two threads, and a new one costs little
    )
