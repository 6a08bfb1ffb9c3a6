"""Dialogues with history questions put in, and notes that deny or affirm each topic.

Patients seldom say "yes". A head that never saw "Do you smoke?" answered by "Half a pack" passes "does not smoke".
"""

import random
import re
from pathlib import Path

import yaml

from .data import Row
from .stock import design_dialogues, labelled_lines

DIALOGUES, TOPICS, DENIED_SHARE = 220, 4, 0.7
ANSWERS = {"yes": 0.45, "no": 0.45, None: 0.1}
"""None is a question that was not asked."""


def answer_rows(folder: Path) -> list[Row]:
    entries, draw = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()), random.Random(0)
    return [
        {"id": f"{name}/{at}", "group": name, "labelled_by": "planted"} | _with_answers(source, entries, draw)
        for at, (name, source, _) in enumerate(draw.choices(design_dialogues(folder), k=DIALOGUES))
    ]


def _with_answers(source: str, entries: list[list], draw: random.Random) -> Row:
    exchanges, claims = re.split(r"\s*\n(?=Doctor:)", source.strip()), []
    for _ in range(TOPICS):
        entry = draw.choice([one for one in entries if not re.search(one[0], " ".join(exchanges), re.IGNORECASE)])
        pattern, questions, yes, no, denials, affirmations = entry
        entries = [one for one in entries if one is not entry and not re.search(pattern, str(one[1:4]), re.IGNORECASE)]
        [answer], is_denied = draw.choices(list(ANSWERS), list(ANSWERS.values())), draw.random() < DENIED_SHARE
        if answer:
            exchange = f"Doctor: {draw.choice(questions)}\nPatient: {draw.choice(yes if answer == 'yes' else no)}"
            exchanges.insert(draw.randint(1, len(exchanges)), exchange)
        claims.append((draw.choice(denials if is_denied else affirmations), answer == ("no" if is_denied else "yes")))
    claims.sort(key=lambda one: "\n" in one[0])  # a heading would cover what follows
    return {"source": "\n".join(exchanges)} | labelled_lines("", claims, "answer")
