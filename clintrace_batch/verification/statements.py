"""Cuts a claim into the statements that are checked one by one, each worded so that it stands alone."""

import re
from dataclasses import dataclass

from ..documents.text.drugs import generic_name
from ..documents.text.headings import Section, names_a_topic, section_of
from ..documents.text.shorthand import expand
from ..documents.text.structure import Line
from .reactions import Reaction, reactions_listed, reactions_told

MOST_STATEMENTS = 12
MOST_ITEM_WORDS = 5
SHORT_ANSWER_WORDS = 8

# What an item that is no sentence means under each kind of heading.
_MEANINGS: dict[Section, str] = {
    "allergies": "The patient is allergic to {}",
    "history": "The patient has a history of {}",
    "medications": "The patient takes {}",
    "stop": "The patient should stop taking {}",
    "continue": "The patient should continue taking {}",
    "start": "The patient should start taking {}",
    "denies": "The patient denies {}",
}
_OF_DRUGS = ("medications", "stop", "continue", "start")
_ALWAYS_NAMED = ("stop", "continue", "start", "allergies", "family")
_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|will|would|should|can|could|may|must|does|do|did|he|she|they|we|i|you|it|patient"
    r"|takes?|taking|uses|reports?|denie[sd]|endorses|states|notes|says|feels|shows?|showed|remains|lives|works"
    r"|continued?|stop(?:ped)?|start(?:ed)?|increased?|decreased?|reduced?|discontinued?|hold|(?:with)?held"
    r"|which|who|that)\b",
    re.IGNORECASE,
)
_NEGATED = re.compile(r"(?:no|not|nil|none|never|nothing|negative|unknown|unremarkable|otherwise)\b", re.IGNORECASE)
_NONE = re.compile(
    r"(?:no|nil|none|nothing|never)(?: (?:known|of note|reported|regular|significant|currently))?\.?", re.IGNORECASE
)
_UNREMARKABLE = re.compile(r"(?:negative|unremarkable|non-?contributory|not significant)\.?", re.IGNORECASE)
_HAD = ("allergies", "medications", "history", "family")
_CLAUSE = re.compile(
    r";\s+|,\s+(?:and|but|however,?)\s+(?=(?:he|she|they|we|I|there|the patient|his|her|no|denie[sd])\b)"
    r"|,\s+(?=(?:no|denies)\s)|\s+but\s+(?=denie[sd]\s)"
)
_LIST_LEAD = re.compile(
    r"(?:.{0,80}?\b(?:denie[sd](?: any| having)?|negative for|positive for|history of|significant for|allergic to"
    r"|endorses|reports(?: no)?|complains of|(?:is|are|was|were|has|had) no)"
    r"|no(?: evidence of| signs? of| history of)?)\s+",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r",\s+(?:(?:and|or|nor)\s+)?|\s+(?:and|or|nor)\s+|(?<=[a-z]{3})/(?=[a-z]{4})")
# "Chest or abdominal pain" is no list of two things that can be denied.
_MODIFIER = re.compile(
    r"\w+(?:al|ic|ary|ous|ive|ent|ar|ed)|chest|back|neck|leg|arm|joint|muscle|bowel|bladder|urine|stool|weight|appetite"
    r"|vision|hearing|ear|eye|heart|lung|liver|kidney|left|right|upper|lower|new|acute|drug|alcohol|tobacco|food|family",
    re.IGNORECASE,
)
_PREPOSITION = re.compile(r"\b(?:in|on|to|with|from|when|while|after|since|at|for|between|but|without)\b|[():]|\d")
_STATE = re.compile(r"\b(?:normal\w*|fine|well|good|ok|okay|clear|intact|stable|soft|regular|only|just|\w+ed)\b", re.I)
_SOURCE = r"(?:notes?|text|passages?|sources?|documents?|records?|transcript|report|article|context|information|data)"
_SAID = r"(?:mention|document|discuss|record|state|specif[yi]|provide|say|address|includ|give|indicat|list|contain)\w*"
# Words about the source itself, and marks that cite it, which no source entails.
_ATTRIBUTION = re.compile(
    rf"^(?:(?:however|therefore|overall|additionally|also|in (?:summary|conclusion)),\s+)?"
    rf"(?:(?:based on|according to|from|as \w+ in) (?:the |these )?(?:\w+ ){{0,2}}?{_SOURCE}(?: \d| \w+ed)?,\s+"
    rf"|(?:the )?{_SOURCE}(?: \d)?(?: also)? (?:mention|state|note|say|indicate|suggest|explain)s? that\s+)?"
    rf"|\s?\((?:see |as \w+ in )?{_SOURCE} \d[\d, and&]*\)|\s?\[\d{{1,3}}(?:[,–-] ?\d{{1,3}})*\]"
    r"|\s?[(\[]?<\|\w+\|>[)\]]?",
    re.IGNORECASE,
)
_ONWARD = re.compile(r"\b(?:discharge|to take|take.home|after|updated)\b", re.IGNORECASE)
_EARLIER = re.compile(r"\b(?:(?:pre-?)?admission|prior|previous|before)\b", re.IGNORECASE)
_AGE_AND_SEX = re.compile(r"^(\d\d?)([MF])\b")
_DENIAL = re.compile(
    r"(?:.{0,40}\b)?(?:denie[sd]|negative for|no)(?: (?:any|having|evidence of|signs? of|history of|known|recent))*"
    r" (?P<topic>[a-z][\w-]*(?: [\w-]+){0,4})",
    re.IGNORECASE,
)
_DENIES = re.compile(
    r"^(?:(?:the )?patient |s?he )?(?:also )?denie[sd](?: having)?(?: any)? "
    r"(?!(?:an?|the|that|any|ever|to|s?he|his|her|this|it)\b|\w+ing \w)(?=[\w -]{1,50}\.?$)",
    re.IGNORECASE,
)
"""A verifier finds "Denies pain" borne out by "Only going uphill", but not "No pain"."""
_ABSENCES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf".{{0,60}}?\b{_SOURCE}(?: \w+)? (?:does|do|did)(?: not|n['’]t)(?: \w+ly)? {_SAID}"
        r"(?: any)?(?: \w+)??(?: information| details?)?(?: about| on| regarding| of)? (?P<topic>.+)",
        r"(?:.{0,30}? )?no (?:\w+ )?(?:mention|information|documentation|record|details?)(?: (?:is|was) \w+)?"
        rf"(?: in the \w+)? (?:of|about|on|regarding) (?P<topic>.+?)(?: in the (?:\w+ )?{_SOURCE})?",
        r"(?P<topic>.{0,80}?)(?: (?:is|are|was|were))?[ :]*\bnot (?:mentioned|documented|discussed|recorded|stated"
        rf"|specified|provided|addressed)(?: in the (?:\w+ )?{_SOURCE})?",
    )
]


@dataclass(frozen=True)
class Wording:
    piece: str
    """The words of the sentence that this statement is about."""
    body: str
    """That piece made whole, and with its shorthand written out."""
    text: str
    """With its heading or question: what the verifier reads."""
    absent: str = ""
    """If it says that the source is silent on something: that thing."""
    is_onward: bool = False
    """Whether its heading says that it holds from now on, as "Discharge medications" does."""


def context_of(line: Line) -> tuple[Section, str]:
    """The kind and the words of the nearest label or heading that says more than that a note goes on."""
    names = [name for name in (*line.headings[-2:], line.label) if name]
    kinds: list[tuple[Section, str]] = [(section_of(name), name) for name in reversed(names)]
    telling = [(kind, name) for kind, name in kinds if kind != "narrative"]
    if (
        len(telling) > 1 and telling[0][0] == "other" and telling[1][0] in _ALWAYS_NAMED
    ):  # "STOP taking: Naproxen: 500 mg"
        return telling[1][0], f"{telling[1][1]}: {telling[0][1]}"
    return telling[0] if telling and (kinds[0][0] != "narrative" or telling[0][0] != "other") else ("narrative", "")


def statements_of(line: Line, question: str | None = None) -> list[Wording]:
    """`question` is given for the sentence that answers it."""
    section, name = context_of(line)
    text = _ATTRIBUTION.sub("", line.text) or line.text
    text = _AGE_AND_SEX.sub(lambda found: f"{found[1]}-year-old {'male' if found[2] == 'M' else 'female'}", text)
    name, whole = expand(f"{name}:").rstrip(":") if name else "", expand(text)
    if topic := _absent_topic(whole, name):
        return [Wording(line.text, topic, f"The text mentions {topic}.", topic)]
    if question and len(whole.split()) <= SHORT_ANSWER_WORDS and not _VERB.search(whole):
        return [Wording(line.text, whole, f'The answer to "{question.strip()}" is: {whole.rstrip(".")}.')]
    drugs = sum(bool(generic_name(word)) for word in re.findall(r"\w+", whole))
    is_listing = section in _MEANINGS and ":" not in name and (section not in _OF_DRUGS or drugs > 1)
    pieces = [(text, text)] if line.role != "text" else _pieces(text, is_listing)
    bodies = [(piece, expand(own)) for piece, own in pieces]
    is_onward = bool(_ONWARD.search(name))
    wordings = [
        _bare_denial(piece, body, section, name, line)
        or Wording(piece, body, _as_sentence(_in_context(body, section, name, line)), is_onward=is_onward)
        for piece, body in bodies
    ]
    return wordings + [
        Wording(words, expand(f"{allergen} {words}"), expand(f"The reaction to {allergen} was {words}."))
        for allergen, words in _reactions(text, section, name, line)
    ]


def _bare_denial(piece: str, body: str, section: Section, name: str, line: Line) -> Wording | None:
    """In "Allergies: none" the heading is what is denied, so its words must find the evidence."""
    if not name or ":" in name or line.role != "text":
        return None
    topic = re.sub(r"(?:medication|drug) history", "medications", name.lower())
    if section in _HAD and (_NONE.fullmatch(body) or _UNREMARKABLE.fullmatch(body)):
        return Wording(piece, f"no {topic}", f"The patient has no {topic}.")
    if section == "other" and _NONE.fullmatch(body):
        return Wording(piece, f"no {topic}", _as_sentence(f"{name}: {body}"))
    return None


def _reactions(text: str, section: Section, name: str, line: Line) -> list[Reaction]:
    if section == "allergies":  # in "Penicillin: rash", under the heading, the allergen is the label
        return reactions_listed(f"{line.label}: {text}" if name.endswith(f": {line.label}") else text)
    return reactions_told(text)


def whether_asked(wording: Wording) -> Wording | None:
    """For a short denial, the statement that the thing came up at all. A verifier takes silence for a denial."""
    found = _DENIAL.fullmatch(wording.body.rstrip(",;. "))
    return Wording(wording.piece, wording.body, f"The text mentions {found['topic']}.") if found else None


def _absent_topic(text: str, name: str) -> str:
    if len(text) > 250 or re.search(r";|, (?:but|and|so|however)\b| but ", text):  # it goes on to claim something
        return ""
    found = next(filter(None, (pattern.fullmatch(text.rstrip(". ")) for pattern in _ABSENCES)), None)
    return (found["topic"].strip() or name).lower() if found else ""


def _pieces(text: str, is_listing: bool) -> list[tuple[str, str]]:
    """Each piece as it stands, and as a whole statement."""
    clauses = [one for one in _CLAUSE.split(text) if one.strip()] if "(" not in text and '"' not in text else [text]
    if any(len(clause.split()) < 2 for clause in clauses) and not is_listing:
        clauses = [text]
    pieces = [piece for clause in clauses for piece in _items(clause, is_listing)]
    return pieces if 0 < len(pieces) <= MOST_STATEMENTS else [(text, text)]


def _items(clause: str, is_listing: bool) -> list[tuple[str, str]]:
    found = _LIST_LEAD.match(clause)
    if not found and not is_listing:
        return [(clause, clause)]
    lead = found[0] if found else ""
    items = _SEPARATOR.split(clause[len(lead) :].rstrip(". "))
    is_plain = all(item and len(item.split()) <= MOST_ITEM_WORDS and not _VERB.search(item) for item in items)
    shares_a_noun = " " in items[-1] and any(_MODIFIER.fullmatch(item) for item in items[:-1])
    if found:
        goes_on = any(_PREPOSITION.search(item) for item in items[:-1]) or any(map(_NEGATED.match, items[1:]))
        goes_on |= not re.search(r"\b(?:and|n?or)\b|/", clause) and any(
            len(item.split()) > 2 or _STATE.search(item) for item in items[1:]
        )
    else:  # "metformin, 500 mg, twice daily" is one item
        goes_on = any(
            re.match(
                r"\W|\d|(?:once|twice|daily|as|at|in|on|for|with|since|now|then|both|all|though|but|\w+ed)\b", item
            )
            for item in items[1:]
        )
    if len(items) < 2 or not is_plain or shares_a_noun or goes_on or ("(" in clause):
        return [(clause, clause)]
    return [(item, lead + item) for item in items]


def _in_context(body: str, section: Section, name: str, line: Line) -> str:
    body = body.rstrip(",;: ")
    is_sentence = bool(_VERB.search(body))
    if section in _MEANINGS and ":" not in name and line.role == "text" and not is_sentence:
        if not _NEGATED.match(body) and not re.search("allerg|history|status post", body, re.IGNORECASE):
            is_earlier = section == "medications" and _EARLIER.search(name)
            meaning = "The patient had been taking {}" if is_earlier else _MEANINGS[section]
            return meaning.format(body[0].lower() + body[1:] if body[1:2].islower() else body)
        is_named = section in ("stop", "continue", "start", "denies")
    elif section == "other" and line.label and line.role != "heading":
        is_named = line.opens_turn or not (is_sentence or len(body.split()) > 3)
    elif section == "other":  # a heading that asserts something is a claim of its own
        is_named = not is_sentence and len(body.split()) <= 4 and names_a_topic(name)
    else:
        is_named = section in _ALWAYS_NAMED or (section != "narrative" and not is_sentence and len(name.split()) <= 2)
    return f"{name.capitalize() if name.isupper() and len(name) > 3 else name}: {body}" if is_named else body


def _as_sentence(text: str) -> str:
    text = _DENIES.sub("No ", text)
    text = text[:1].upper() + text[1:] if text[1:2].islower() else text
    return text if text.endswith((".", "?", "!", '"')) else f"{text}."
