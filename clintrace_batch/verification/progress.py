"""Whether a statement runs ahead of its source: it tells as done what is only planned, or counts from the wrong day."""

import re
from collections.abc import Iterator

from ..documents.text.lexicon import words
from ..documents.text.source_index import SourceIndex
from ..documents.text.words import Word, split_words
from .quantities import MOST_HOLDERS

_AHEAD = re.compile(
    r"['’]ll\b|\b(?:will|shall|going to|gonna|let['’]?s|would|may(?! \d)|might|if|unless|until|in case|yet|pending"
    r"|await\w*|waiting|outstanding|due(?! to (?!be|have|start))|to (?:be|do|follow|come|start|begin|see|assess)"
    r"|to (?:look for|rule out|exclude)|tomorrow|tonight|next (?:week|month|\w+day)|order(?:ed|ing)?|request(?:ed|ing)"
    r"|book(?:ed)?|schedul(?:ed?|ing)|plan(?:s|ned|ning)?|arranged?|referred|(?:accepted|listed|consented|applied) for"
    r"|consider\w*|discussed(?! with)|offered|must|advised|recommend\w*|deferred|postponed|cancell?ed|declined"
    r"|not (?:back|done|reported))\b",
    re.IGNORECASE,
)
_COLLECTED = re.compile(r"\b(?:sent|drawn|taken|added on|collected|in (?:process|progress|the lab))\b", re.IGNORECASE)
_RESULT = re.compile(
    r"\b(?:ruled out|excluded|show(?:s|ed)|reveal(?:s|ed)|confirm(?:s|ed)|demonstrat(?:es|ed)|grew|negative|positive"
    r"|(?:is|are|was|were) (?:all |both )?(?:normal|clear|unremarkable|satisfactory|high|low|raised|elevated))\b",
    re.IGNORECASE,
)
_DONE = re.compile(
    r"\b(?:underwent|received|status post|(?:was|were|ha(?:s|ve)(?: been)?) (?:\w+ly )?"
    r"(?:given|done|seen|performed|administered|completed|removed|inserted|placed|transfused|transferred|treated"
    r"|discharged|extubated|intubated|informed|notified|contacted|approved|granted))\b",
    re.IGNORECASE,
)
_SETTLED = re.compile(
    r"\b(?:was|were|had|did|done|given|ago|yesterday|last|came|went|(?:is|are) back|back from|looks?|looked|normal"
    r"|clear|fine|no)\b",
    re.IGNORECASE,
)
_DENIED = re.compile(r"\b(?:not|never)\b|n['’]t\b", re.IGNORECASE)
_CLAUSE = re.compile(r"(?:(?!;|\b(?:but|so|because|since|which|and (?:I|we|you|it))\b).)+", re.IGNORECASE)
_NO_SUBJECT = words("""
    test tests testing result results study scan normal clear high low today now blood level levels ruled excluded
    negative positive given done seen show shows showed time first one
""")
_SPAN = r"\b(?P<count>an?|one|\d+) (?P<unit>hour|day|week|month)s?\b"
_FROM_TODAY = re.compile(rf"\bin {_SPAN}(?! (?:of|after|before|prior|following|post))", re.IGNORECASE)
_SPANS = re.compile(
    rf"{_SPAN}(?: (?:(?P<before>before(?:hand)?|prior|ahead)|(?P<after>after(?:wards)?|following|post))\b)?", re.I
)


def premature(text: str, index: SourceIndex, rarity: int) -> list[Word]:
    """The things that `text` gives as done, or with a result, and that the source has only as still to come."""
    is_result = bool(_RESULT.search(text))
    if not (is_result or _DONE.search(text)) or is_ahead(text) or _DENIED.search(text):
        return []
    named = [word for word in split_words(text) if not word.is_number and word.text not in _NO_SUBJECT]
    known = [word for word in named if 0 < len(index.holders.get(word.term, ())) <= MOST_HOLDERS * rarity]
    mentions = {word: list(_mentions(word.term, index, is_result)) for word in known}
    settled = max((unit for own in mentions.values() for unit, is_open in own if not is_open), default=-1)
    return [
        word for word, own in mentions.items() if own and all(is_open for _, is_open in own) and own[-1][0] >= settled
    ]


def is_ahead(text: str) -> bool:
    """Whether it speaks of what is planned, awaited or conditional."""
    return bool(_AHEAD.search(text))


def miscounted(text: str, index: SourceIndex) -> list[Word]:
    """The words of "in a week" or "a week after", where the source has that span only as "a week before"."""
    for own in _SPANS.finditer(text):
        is_from_today = any(found.end() == own.end() for found in _FROM_TODAY.finditer(text))
        if own.lastgroup != "unit" or is_from_today:
            lines = (index.source[slice(*index.units[unit])] for unit in index.holders.get(own["unit"].lower(), ()))
            sides = {one.lastgroup for line in lines for one in _SPANS.finditer(line) if _length(one) == _length(own)}
            if sides and not sides & {own.lastgroup, "unit"}:
                return split_words(text, *own.span())
    return []


def _mentions(term: str, index: SourceIndex, is_result: bool) -> Iterator[tuple[int, bool]]:
    """The unit of each clause that holds the term, and whether the clause leaves it open."""
    for unit in index.holders[term]:
        places = [word.start for word in index.words[unit] if word.term == term]
        for clause in _CLAUSE.finditer(index.source, *index.units[unit]):
            if any(clause.start() <= at < clause.end() for at in places):
                yield unit, _is_open(clause[0], is_result)


def _is_open(clause: str, is_result: bool) -> bool:
    is_open = is_ahead(clause) or (is_result and _COLLECTED.search(clause))
    return bool(is_open) and not any(one.search(clause) for one in (_RESULT, _DONE, _SETTLED))


def _length(span: re.Match[str]) -> tuple[str, str]:
    return span["count"] if span["count"].isdigit() else "1", span["unit"].lower()
