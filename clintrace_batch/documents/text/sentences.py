"""Clinical sentence segmentation: layout first (turns, bullets, wrapped lines), then full stops inside each block."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ..media.layout import Span
from . import lexicon
from .records import json_fields

SEGMENTER_VERSION = 4
"""Of how sources, PDFs and responses are cut into units and sentences."""

_LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029]+")
_MARKER = r"(?:[-*+•◦▪●·–—]|\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-z]|[ivx]{2,4})[.)])"
_STARTS_ITEM = re.compile(
    rf"{_MARKER}(?:\s|$)|[-•◦▪●]|#|\||\[[\w ]{{1,20}}\]|\**[^\W\d][\w /&'-]{{0,30}}\**:(?:\s|$|\*)"
)
_LEADING_MARKER = re.compile(rf"{_MARKER}(?:\s+|$)", re.IGNORECASE)
_NUMBER_MARKER = re.compile(r"[*#\s]{0,8}\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-zA-Z]|[ivxIVX]{2,4})\.")
_NUMBER = re.compile(r"\d[\d,.-]*")
_INSIDE = r"""[^()\[\]{}"'‘’“”«»;:*@?!]"""
_LAST_TOKEN = re.compile(rf"(?:['‘’“”«»]|(?![&#`,-])){_INSIDE}*$")
_FIRST_TOKEN = re.compile(rf"\w{_INSIDE}*?(?=[.,]?(?!{_INSIDE}))|.")
_CLOSERS = "\"'”’)\\]*»」』）"
# The look-behind and the possessive runs keep a long row of dots linear.
_BREAK = re.compile(
    rf"(?P<stop>(?<![.?!…])[.?!…]++[{_CLOSERS}]*+(?:\[\d{{1,3}}(?:[,–-] ?\d{{1,3}})*\])*+)(?=\s)"
    rf"|[。！？]++[{_CLOSERS}]*+"
    r"|(?<=\S)(?=\s{1,4}(?:[•▪●]|\[(?:doctor|patient)\]))"
    r"|:(?=\s{1,4}1[.)]\s)"
    r"|(?<=[a-z]{3})\.(?=[A-Z][a-z]++\s)"  # a stop with no space after it
)
_NEXT_WORD = re.compile(r"\s++(\S{1,40})")
_ENDS_SENTENCE = re.compile(rf"[.?!:…。！？][{_CLOSERS}]*$")
_HAS_STOP = re.compile(r"\.(?:\s|$)")
_WORD = re.compile(r"[^\W_]+")
_DIGIT = re.compile(r"\d")
_NUMBERED = re.compile(r"(?<!\S)(\d{1,2})[.)] (?=[A-Z])")
_CONTEXT = 48
_WRAPPED_WIDTH = range(60, 101)


def split_sentences(text: str) -> list[Span]:
    """Half-open spans that hold every non-space character of `text` once, and start and end with one."""
    spans = []
    for start, end in _json_blocks(text) or (item for block in _blocks(text) for item in _items(text, *block)):
        for found in () if text[start] == "|" else _BREAK.finditer(text, start, end):  # a table's row stays whole
            cut = found.end()
            if start < cut < end and (not found["stop"] or _ends_here(text, start, found, end)):
                spans.append((start, cut))
                start = cut + (following.start(1) - cut if (following := _NEXT_WORD.match(text, cut, end)) else 0)
        spans.append((start, end))
    return spans


def _is_content(sentence: str) -> bool:
    """False for a line that looks like a heading or a bare list marker, which is never wrapped."""
    marker = _LEADING_MARKER.match(sentence)
    body = sentence[marker.end() :] if marker else sentence
    if _DIGIT.search(body):
        return True
    words = _WORD.findall(body.lower())
    if not words:
        return False
    if lexicon.SECTION_WORDS.issuperset(words):
        return body.endswith(".") and not body.isupper()
    is_label = body.rstrip("*_ ").endswith((":", "：")) or body.startswith("##")
    return not (is_label and len(words) <= 4 and len(body) <= 48 and not {"no", "not", "denies"} & set(words))


def without_marker(text: str, span: Span, bare: bool = False) -> Span:
    """A sentence less its bullet or number, which says nothing about the patient. With `bare`, even if that is all."""
    marker = _LEADING_MARKER.match(text, *span)
    return (marker.end(), span[1]) if marker and (bare or marker.end() < span[1]) else span


def _json_blocks(text: str) -> list[Span]:
    """Each value of a JSON text with its key, and with the brackets and the comma after it."""
    cuts = [text.index(",", field.end + (text[field.end] == '"')) + 1 for field in json_fields(text)[:-1]]
    pieces = [(start, text[start:end]) for start, end in pairwise([0, *cuts, len(text)])] if cuts else []
    return [(start + len(own) - len(own.lstrip()), start + len(own.rstrip())) for start, own in pieces]


def _items(text: str, start: int, end: int) -> Iterator[Span]:
    """A block that begins as a numbered item is cut before each next number: "1. Gout 2. Asthma"."""
    number = None
    for found in _NUMBERED.finditer(text, start, end):
        if number is None and (found.start() == start or text[start : found.start()].rstrip().endswith(":")):
            number = int(found[1])
        elif number is None:
            break
        elif int(found[1]) == number + 1:
            yield start, start + len(text[start : found.start()].rstrip())
            start, number = found.start(), number + 1
    yield start, end


def _blocks(text: str) -> Iterator[Span]:
    """Lines, joined where a sentence was wrapped onto the next."""
    start = end = -1
    previous = ""
    for found in _LINE.finditer(text):
        line = found[0].strip()
        if not line:
            previous = ""
            continue
        line_start = found.end() - len(found[0].lstrip())
        adjacent = previous and text[end:line_start].strip(" \t") in ("\n", "\r\n", "\r")
        if not (adjacent and _is_wrapped(previous, line)):
            if start >= 0:
                yield start, end
            start = line_start
        previous, end = line, line_start + len(line)
    if start >= 0:
        yield start, end


def _is_wrapped(line: str, following: str) -> bool:
    if _STARTS_ITEM.match(following):
        return False
    tail = line[-_CONTEXT:]
    if _ENDS_SENTENCE.search(tail):  # left to the rules for stops, which know "Dr."
        return tail.endswith(".") and not _NUMBER_MARKER.fullmatch(line)
    if tail[-2:-1].islower() and tail[-1] == "-" and following[0].islower():
        return True
    if line.endswith(",") or tail.rsplit(None, 1)[-1] in lexicon.DANGLING_WORDS:
        return True
    if line.startswith("#") or not _is_content(line):
        return False
    finishes = bool(_HAS_STOP.search(following))
    if following[0].islower():
        return finishes or len(line) >= _WRAPPED_WIDTH.start
    opener = following.split(None, 1)[0]
    is_name_or_number = opener[0].isdigit() or (len(opener) > 1 and opener[:2].isupper())
    return finishes and is_name_or_number and len(line) in _WRAPPED_WIDTH and _is_content(following)


def _ends_here(text: str, start: int, stop: re.Match[str], end: int) -> bool:
    following = _NEXT_WORD.match(text, stop.end(), end)
    if not following or _NUMBER_MARKER.fullmatch(text, start, stop.end()):
        return False
    if stop[0] in "?!":
        return True
    if stop[0].startswith(".....") and "\n" not in following[0]:  # a form's dots lead to its answer
        return False
    after = following[1]
    before = text[max(start, stop.start() - _CONTEXT) : stop.start()]
    if stop[0] != ".":  # a quotation or a pause may be followed by the rest of its sentence
        return not after[0].islower()
    if not before or not before[-1].isalnum():
        return after != "." and not before.endswith(". ")
    *earlier, word = before.rsplit(None, 2)
    if "\n" in following[0] and not after[0].islower() and word.lower() not in lexicon.LEADING_ABBREVIATIONS:
        return True
    if len(word) == 1 and earlier and earlier[-1].lower() in lexicon.LETTERED_NOUNS:
        return not after[0].islower()
    return _stop_after(word.lstrip("([\"'“*"), after)


@lru_cache(maxsize=1 << 16)
def _stop_after(word: str, after: str) -> bool:
    """Whether the full stop between two words ends a sentence."""
    name = word.lower()
    if _NUMBER_MARKER.fullmatch(after) and after[0].isdigit():
        return word == "no" or name not in lexicon.LEADING_ABBREVIATIONS | lexicon.COUNTING_ABBREVIATIONS
    if word in lexicon.CAPITALISED_TERMS:
        return not after[0].islower()
    if name.rpartition("-")[2] in lexicon.LEADING_ABBREVIATIONS:
        return False
    if name in lexicon.COUNTING_ABBREVIATIONS and after[0].isdigit():
        return False
    if name.lstrip("0123456789.") in lexicon.DOSING_ABBREVIATIONS or re.fullmatch(r"q\.?\d+\.?h", name):
        return after[0].isupper() and after.rstrip(".,") not in ("PO", "IV", "PRN", "BID", "TID", "QID", "QD")
    return _by_spelling(_LAST_TOKEN.findall(name)[0], _FIRST_TOKEN.findall(after)[0])


def _by_spelling(name: str, after: str) -> bool:
    """Kiss and Strunk's rules for abbreviations, initials and numbers, with our lists in place of trained ones."""
    is_opener = after[0].isupper() and after.lower() in lexicon.SENTENCE_OPENERS
    is_initial = len(name) == 1 and name.isalpha()
    if {name, name.rpartition("-")[2]} & lexicon.ABBREVIATIONS:
        return is_opener and not is_initial
    if is_initial and after[0].isupper():
        return is_opener
    return not ((is_initial or _NUMBER.fullmatch(name)) and (after[0].islower() or after in ";:,.!?"))
