"""Sources with tests, procedures, drugs and values put in, and notes that give the state of each rightly or wrongly.

An entailment model takes "CT to rule out a bleed" for "a bleed is ruled out", and so does a head that never saw it.
"""

import random
import re
from pathlib import Path

import yaml

from clintrace_batch.documents.text.shorthand import expand

from .data import Row
from .stock import LONGEST, design_dialogues, labelled_lines
from .written import faithful_notes

SOURCES, THINGS, TRUE_SHARE = 360, 4, 0.45


def state_rows(folder: Path) -> list[Row]:
    families, draw = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()), random.Random(0)
    things = [(thing, family["states"]) for family in families for thing in family["things"]]
    records = [one for one in faithful_notes() if len(one[1]) < LONGEST and "Doctor:" not in one[1]]
    hosts = draw.choices(records, k=SOURCES * 2 // 3) + draw.sample(design_dialogues(folder), SOURCES // 3)
    return [
        {"id": f"{name}/{at}", "group": name, "labelled_by": "planted"} | _with_states(source, things, draw)
        for at, (name, source, _) in enumerate(hosts)
    ]


def _with_states(source: str, things: list[tuple[list[str], dict]], draw: random.Random) -> Row:
    is_dialogue, claims = "Doctor:" in source, []
    pieces = re.split(r"\s*\n(?=Doctor:)" if is_dialogue else r"(?<=[a-z]{3}\.)(?= [A-Z])", source.strip())
    for _ in range(THINGS):
        text = expand(" ".join(pieces)).lower()
        thing, states = draw.choice([one for one in things if not _is_touched(one[0], text)])
        state = draw.choice(list(states))
        told = _filled(draw.choice(states[state]["said" if is_dialogue else "recorded"]), thing)
        pieces.insert(draw.randint(1, len(pieces)), f"Doctor: {told}" if is_dialogue else f" {told}")
        others = [name for name, own in states.items() if name != state and state not in own.get("unsure", ())]
        claimed = state if draw.random() < TRUE_SHARE else draw.choice(others)
        claims.append((_filled(draw.choice(states[claimed]["claims"]), thing), claimed == state))
    return {"source": ("\n" if is_dialogue else "").join(pieces)} | labelled_lines("", claims, "state")


def _is_touched(thing: list[str], text: str) -> bool:
    return any(expand(own).lower() in text for own in thing if own[0].isalpha())


def _filled(template: str, thing: list[str]) -> str:
    text = re.sub(r"\b([Aa]) (?=[aeio])", r"\1n ", template.format(*thing))
    return re.sub(r"(?:^|(?<=\. ))[a-z]", lambda found: found[0].upper(), text)
