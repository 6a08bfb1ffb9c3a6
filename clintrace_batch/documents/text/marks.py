"""Tick boxes, signs and struck-out text. An empty box before "Diabetes" is no mention of diabetes."""

import re

_BOX = re.compile(r"((?<!\w)(?:\[[ _]?\]|\( \))|[☐□◻❏])|\[[xX✓✔]\]|\([✓✔]\)|[☑☒⊠✅]")
_TASK = re.compile(
    r"^(?:f/u|follow|check|recheck|order|call|page|phone|repeat|send|obtain|review|book|schedule|arrange|refer|consult"
    r"|discuss|update|chase|start|stop|continue|give|take|get|remove|monitor|consider|confirm|ask|needs?|bring|pick)\b"
    r"|\b(?:tomorrow|tonight|pending|in (?:the )?(?:am|morning)|if)\b",
    re.IGNORECASE,
)
_ANSWER = re.compile(r"(?:yes|no|y|n|none|never|n/a|unknown|unsure)", re.IGNORECASE)
_BRACKETED = re.compile(r"(?P<unbroken>(?<=\w) ?)?\((?P<sign>[+−–-])\) ?(?=[A-Za-z])")
_BARE = re.compile(r"(?:^|(?<=[,;:] ))(?P<unbroken>)(?P<sign>[+−–-]) ?(?=[A-Za-z]{2})")
_SIGNED_LINES = re.compile(r"(?:^[+-] ?[A-Za-z].*(?:\n|\Z)){2,}", re.MULTILINE)
_STRUCK = re.compile(r"~~(?=\S)[^~\n]+~~")
_NIL = re.compile(r"(?:^|(?<=[,;:.] ))[Øø∅] ?(?=[A-Za-z]{3})")
_LEADERS = re.compile(
    r" ?(?<![._])[._]{4,}+ ?(?=\w)|(?: [-–—] | (?=Y/N: ))(?=(?:Y/N: )?(?:[YN]|[Yy]es|[Nn]o)$)(?:Y/N: )?"
)
_MAY_HOLD_MARKS = re.compile(r"[\[(+☐□◻❏☑☒⊠✅]")


def signed_lines(text: str) -> set[int]:
    """The starts of the lines whose "+" or "-" is a sign and no bullet, as their list has both."""
    starts = set()
    for block in _SIGNED_LINES.finditer(text) if "+" in text else ():
        signs = list(re.finditer("^[+-]", block[0], re.MULTILINE))
        if len({sign[0] for sign in signs}) == 2:
            starts |= {block.start() + sign.start() for sign in signs}
    return starts


def without_struck(text: str) -> str:
    """Of the same length."""
    return _STRUCK.sub(lambda found: " " * len(found[0]), text)


def with_sign(sign: str, text: str) -> str:
    return f"{'positive for' if sign == '+' else 'no'} {text}"


def marks_in_words(text: str, is_of_tasks: bool) -> str:
    """In a list of tasks, an empty box is something still to do, and denies nothing."""
    text = _LEADERS.sub(": ", _NIL.sub("no ", text))
    if not _MAY_HOLD_MARKS.search(text):
        return text
    first = _BRACKETED.search(text)
    if first and not text[: first.start()].rstrip()[-1:].isalnum():  # in "ER (+) tumour" it is of the word before
        text = _BRACKETED.sub(_signed, text)
    if any(found["sign"] == "+" for found in _BARE.finditer(text)):
        text = _BARE.sub(_signed, text)
    return _boxes_in_words(text, is_of_tasks) if _BOX.search(text) else text


def _signed(found: re.Match[str]) -> str:
    return ", " * bool(found["unbroken"]) + with_sign(found["sign"], "")


def _boxes_in_words(text: str, is_of_tasks: bool) -> str:
    pieces = _BOX.split(text)
    options, is_empty = [piece.strip(" ,;.") for piece in pieces[::2]], [bool(box) for box in pieces[1::2]]
    if options[-1]:
        lead, *options = options
    else:  # each box follows its option
        lead, _, options[0] = options[0].rpartition(": ")
    told, denied = [], []
    for option, is_unticked in zip(options, is_empty, strict=False):
        if not is_unticked or is_of_tasks or _TASK.search(option):
            told.append(option)
        elif option and not _ANSWER.fullmatch(option) and not re.match("(?i)no ", option):
            denied.append(f"no {option}")
    answer = "; ".join(filter(None, (", ".join(filter(None, told)), *denied)))
    return ": ".join(filter(None, (lead.rstrip(": "), answer or "not answered")))
