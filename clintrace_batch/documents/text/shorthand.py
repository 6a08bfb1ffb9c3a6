"""Rewrites clinical shorthand as plain English, and leaves all other text as it is."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import yaml

from .drugs import generic_name

_REACH = 40  # how many characters on each side of a term may decide its meaning


@dataclass(frozen=True)
class _Reading:
    """What a term means when the words next to it match. With `means` None it is left alone."""

    means: str | None
    after: re.Pattern[str] | None
    before: re.Pattern[str] | None

    def fits(self, found: re.Match[str]) -> bool:
        follows = self.after is not None and self.after.search(_left(found))
        return bool(follows or (self.before is not None and self.before.match(_right(found))))


@dataclass(frozen=True)
class _Vocabulary:
    any_case: dict[str, str]
    exact: dict[str, str]
    headings: dict[str, str]
    in_context: dict[str, list[_Reading]]
    term: re.Pattern[str]


@lru_cache(maxsize=1024)  # a line is expanded for each of several readings
def expand(text: str) -> str:
    """For example, "Pt c/o SOB x3 days" gives "Patient complains of shortness of breath for 3 days"."""
    for pattern, replacement in _NOTATION if _MAY_HOLD_NOTATION.search(text) else ():
        text = pattern.sub(replacement, text)
    text = _vocabulary().term.sub(_term, text)
    return _QUERY.sub("possible ", text) if "?" in text else text


@cache
def _vocabulary() -> _Vocabulary:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # reads every value as a string
    tables = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), loader)
    in_context: dict[str, list[_Reading]] = {}
    for entry in tables["in_context"]:
        after = re.compile(rf"(?:{entry['after']}) ?\Z", re.I) if "after" in entry else None
        before = None
        if "before" in entry:
            before = re.compile(rf"[ -](?:{entry['before']})\b" if entry["before"] else "", re.I)
        for term in entry["terms"]:
            in_context.setdefault(term, []).append(_Reading(entry.get("means"), after, before))
    punctuated = sorted((term for term in (*tables["any_case"], *in_context) if not term.isalnum()), key=len)
    closed = "|".join(map(re.escape, reversed(punctuated)))
    # Addresses are matched whole, so that nothing inside them is taken for a term.
    term = re.compile(rf"https?://\S+|(?<![\w@'’])(?:(?:{closed})(?!\w)|w/(?=[a-z]{{3}})|\w+(?:[@.]\w+)*)", re.I)
    return _Vocabulary(tables["any_case"], tables["exact"], tables["headings"], in_context, term)


def _left(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _REACH) : found.start()]


def _right(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + _REACH]


_OPENS_SENTENCE = re.compile(r"(?:\A|[\n.])[ \t*#_-]*\Z")
_COLON = re.compile(r"[*_ ]{0,3}[:;]")


def _term(found: re.Match[str]) -> str:
    term = found[0]
    meaning = _meaning(found)
    if meaning is None:
        return term
    if term[0].isupper() and term[1:].islower() and _OPENS_SENTENCE.search(_left(found)):
        meaning = meaning[0].upper() + meaning[1:]
    return meaning + " " if term.endswith("/") and _right(found)[:1].isalnum() else meaning


def _meaning(found: re.Match[str]) -> str | None:
    term, vocabulary = found[0], _vocabulary()
    lower = term.lower()
    if lower in vocabulary.headings and _COLON.match(_right(found)) and _OPENS_SENTENCE.search(_left(found)):
        return vocabulary.headings[lower]
    for reading in vocabulary.in_context.get("nil" if lower == "nil" else term, ()):
        if reading.fits(found):
            return reading.means
    if meaning := vocabulary.exact.get(term) or vocabulary.any_case.get(lower):
        return meaning
    if len(term) > 3 and term.endswith("s") and term[:-1].isupper():
        singular = vocabulary.exact.get(term[:-1]) or vocabulary.any_case.get(lower[:-1])
        if singular:
            return singular[:-2] + "es" if singular.endswith("is") else singular.removesuffix("s") + "s"
    return None


_PERIODS = {"7": "day", "52": "week", "12": "month", "24": "hour", "d": "day", "h": "hour", "w": "week"}
_BEFORE_DURATION = re.compile(
    r"(?:\b(?:for|x|in|last|past|next|over|after|within|every|about|approx|review|r/v|f/u|cough|pain|fever|headache"
    r"|rash|diarrho?ea|vomiting|unwell|sob)|[~×]) ?\Z",
    re.I,
)
_AFTER_DURATION = re.compile(r" ?(?:hx|h/o|history|ago|course|duration|prior|later|time|post|old)\b", re.I)
_BEFORE_OTHER_FRACTION = re.compile(r"\b(?:vision|acuity|va|eyes?|scored?|scores|dated?|dob)\b[^.,;\n]*\Z", re.I)
_AFTER_OTHER_FRACTION = re.compile(r" ?(?:mg|mcg|ml|mmhg|days|nights|weeks|months|of the|vision|patients)\b", re.I)


def _count(number: str, unit: str) -> str:
    return f"{number} {unit}" + ("" if number == "1" else "s")


def _fraction(found: re.Match[str]) -> str:
    """A duration in the UK style, where the denominator names the unit."""
    left, right = _left(found), _right(found)
    number, denominator = found["number"], found["period"]
    if _AFTER_DURATION.match(right):
        is_duration = True
    elif _BEFORE_OTHER_FRACTION.search(left) or _AFTER_OTHER_FRACTION.match(right) or found[0] == "24/7":
        is_duration = False
    elif denominator == "52":
        is_duration = int(number.rpartition("-")[2]) < 52
    else:
        is_duration = bool(found["for"] or _BEFORE_DURATION.search(left))
    return ("for " if found["for"] else "") + _count(number, _PERIODS[denominator]) if is_duration else found[0]


def _age(found: re.Match[str]) -> str:
    sex = {"M": " male", "F": " female"}.get((found[2] or "").upper(), "")
    return f"{found[1]}-year-old{sex}"


def _interval(found: re.Match[str]) -> str:
    unit = {"h": "hour", "d": "day", "w": "week", "m": "minute"}[found[2][0].lower()]
    return "every " + _count(found[1], unit)


def _for_period(found: re.Match[str]) -> str:
    if found.string[max(0, found.start() - 2) : found.start()].strip()[-1:].isdigit():
        return found[0]
    return "for "


def _spaced(found: re.Match[str], words: str) -> str:
    """Words in place of a symbol, set apart from the text that the symbol touched."""
    opening = " " if _left(found)[-1:].isalnum() or _left(found).endswith("%") else ""
    closing = " " if _right(found)[:1].isalnum() or re.match(r"[-$.]\d", _right(found)) else ""
    return opening + words + closing


_COMPARATORS = {
    ">": "greater than", "<": "less than", ">=": "at least", "≥": "at least", "<=": "at most", "≤": "at most",
}  # fmt: skip
_TAG_OR_QUOTE = re.compile(r"</?[a-z][^<>]*\Z", re.I)


def _comparator(found: re.Match[str]) -> str:
    left = _left(found)
    is_quotation = not left.rpartition("\n")[2].strip() and _right(found).startswith(" ")
    if found[0] == ">" and (is_quotation or _TAG_OR_QUOTE.search(left)):
        return found[0]
    return _spaced(found, _COMPARATORS[found[0]])


def _arrow(found: re.Match[str]) -> str:
    if found[0][0] in "↑↓":
        return _spaced(found, "increased" if found[0][0] == "↑" else "decreased")
    if not _left(found).rpartition("\n")[2].strip():
        return found[0]  # a bullet
    if _names_a_drug(_left(found).split()[-3:]) and _names_a_drug(_right(found).split()[:1]):
        return _spaced(found, "changed to")
    return _spaced(found, "to" if _right(found).lstrip()[:1].isdigit() else "then")


def _names_a_drug(words: list[str]) -> bool:
    bare = (word.lower().strip(".,;()") for word in words)
    return any(generic_name(_vocabulary().any_case.get(word, word)) for word in bare)


_RANGE = r"\d{1,3}(?:-\d{1,3})?"
_QUERY = re.compile(r"(?<![^\s(,:;])\?{1,2}(?=[A-Za-z])")
_MAY_HOLD_NOTATION = re.compile(r"[\d↑↓→>]")
_NOTATION: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<![^\s(<>=~:])\.(?=\d{1,3} ?(?i:mg|mcg|g|ml|cc|cm|mm|units?|%)(?!\w))", "0."),
        (rf"(?<![\w/.-])(?P<for>[x×] ?)?(?P<number>{_RANGE})/(?P<period>7|52|12|24)(?![\w/%]|\.\d)", _fraction),
        (r"(?i)\b(\d{1,3})[ -]?(?:y/o|y\.o\.?|yo)(?: ?([MF]))?(?![\w/])", _age),
        (rf"(?i)\bq\.? ?({_RANGE})[ .]?(h|hrs?|hours?|d|days?|wks?|weeks?|mins?|minutes)\b", _interval),
        (r"(?i)\b(?:AA?&?O|A/O) ?x ?([1-4])\b", r"alert and oriented times \1"),
        (rf"(?i)(?<!\w)[x×] ?({_RANGE}) ?/ ?(day|night|week|month)\b", r"\1 times a \2"),
        (rf"(?i)(?<!\w)({_RANGE})[x×] ?/ ?(day|night|week|month)\b", r"\1 times a \2"),
        (rf"(?<!\w)[xX×] ?(?={_RANGE} ?(?:d|h|days?|w(?:ee)?ks?|mo?n?ths?|y(?:ea)?rs?|h(?:ou)?rs?)\b)", _for_period),
        (
            rf"\b(for|in|last|past|over|after|within) ({_RANGE})([dhw])\b",
            lambda found: f"{found[1]} {_count(found[2], _PERIODS[found[3]])}",
        ),
        (r"(?<![\w/.])(\d\d?)/(\d\d?)(?= (?:[a-z]+ ){0,2}(?:nodes|cores|bottles)\b)", r"\1 of \2"),
        (r"(?<=\d)(?=(?:wks?|yrs?|hrs?|mths?|mins)\b)", " "),
        (r"↑+|↓+|→|(?<![-=<])[-=]>", _arrow),
        (r"(?<![-=<>])(?:[<>]=?|[≤≥])(?= ?[-$.]?\d)", _comparator),
    )
]
