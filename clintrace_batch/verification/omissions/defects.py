"""Faults of a response as a whole, which no check of its claims would show."""

import re
from collections.abc import Sequence

from ...documents.text.headings import is_title, names_a_topic
from ...documents.text.structure import Line

_REFUSAL = re.compile(
    r"\bI(?: am|['’]m)? (?:can ?not|can['’]t|unable to|not able to|won['’]t|will not|must decline to)(?: be able to)?"
    r" (?:help|assist|comply|provide|generate|create|write|summari[sz]e|fulfil+|complete|do|process|produce|give)\b",
    re.IGNORECASE,
)
REFUSAL_SENTENCES = 5
"""A longer response that says so has only added a disclaimer."""
_DANGLING = re.compile(
    r"(?:\b(?:the|an|and|or|but|of|to|with|for|from|his|her|their|is|was|are|were|has|that|which|including|denies|at)"
    r"|[,(])$"
)
_SHORT_ITEM = re.compile(r"\n *(?:[-*•]|\d+[.)]) \S+(?: \S+){0,3}$")
_PARENT = re.compile(r"subjective|objective|assessment|exam|results|systems|findings|^history$", re.IGNORECASE)
_SOAP = re.compile("subjective|objective|assessment|plan", re.IGNORECASE)
_STOPS = tuple(".!?)]\"”'’。")
PROSE_WORDS = 4


def defects(response: str, lines: Sequence[Line], is_truncated: bool) -> list[str]:
    said = [line for line in lines if line.role != "markup"]
    found = {
        "refusal": len(said) <= REFUSAL_SENTENCES and bool(_REFUSAL.search(response[:300])) and _only_refuses(said),
        "empty section": any(map(_is_empty, said, [*said[1:], None], strict=False)),
        "cut off": is_truncated or _stops_midway(response, said),
    }
    return [name for name, is_found in found.items() if is_found]


def _only_refuses(lines: Sequence[Line]) -> bool:
    return not any(line.role == "heading" or line.label for line in lines)


def _is_empty(line: Line, following: Line | None) -> bool:
    """A heading with nothing under it. One that another follows at once may be its parent, written the same way."""
    if line.role != "heading" or not names_a_topic(line.text) or is_title(line.text):
        return False
    if following is None:
        return True
    opens_another = following.label if following.role != "heading" else following.text
    if not opens_another or line.text in following.headings or not names_a_topic(opens_another):
        return False
    return not _PARENT.search(line.text) or bool(_SOAP.fullmatch(opens_another) and _SOAP.fullmatch(line.text))


def _stops_midway(response: str, lines: Sequence[Line]) -> bool:
    """It ends on a word that needs another, or without the full stop that all its other sentences have."""
    text = response.rstrip().removesuffix("```").rstrip()
    if text.startswith(("{", '["', "[{")):
        return not text.endswith(("}", "]"))
    if not lines or lines[-1].role != "text" or text.rstrip("*_").endswith(_STOPS):
        return False
    if _DANGLING.search(text) and len(lines[-1].text.split()) > 1:
        return True
    prose = [line.text for line in lines[:-1] if line.role == "text" and len(line.text.split()) >= PROSE_WORDS]
    is_signed = all(word[:1].isupper() for word in lines[-1].text.split()[-2:]) and len(lines[-1].text.split()) > 1
    is_fragment = is_signed or lines[-1].opens_turn or bool(_SHORT_ITEM.search(text[-80:]))
    return len(prose) >= 3 and all(one.endswith(_STOPS) for one in prose) and not is_fragment
