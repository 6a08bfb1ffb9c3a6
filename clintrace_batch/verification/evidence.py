"""Chooses the units that a statement is checked against, and writes them out for the verifier."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from .source import Source

LEAST_CHARACTERS, MOST_CHARACTERS, CHARACTERS_PER_CLAIMED = 700, 1400, 7
UNIT_CHARACTERS = 400
WHOLE_CHARACTERS = 400  # a source as short as this is read whole
BEST_UNITS, CANDIDATES, LATER_MENTIONS = 2, 10, 3
RARE = 8
"""A term in at most this many units names one thing, whose later mentions may correct the earlier."""
LEAST_RELEVANCE = 0.08  # of the best unit's


def room_for(statement: str) -> int:
    return min(MOST_CHARACTERS, LEAST_CHARACTERS + CHARACTERS_PER_CLAIMED * max(0, len(statement) - 30))


def choose_evidence(
    source: Source, terms: Sequence[str], attention: np.ndarray, room: int, left_out: Collection[int] = ()
) -> list[int]:
    """Units in reading order, within about `room` characters. `attention` is the mass on each unit.

    A statement whose every term stands in its best units is spared the wider search, but not the later mentions.
    """
    index = source.index
    if len(index.source) <= min(room, WHOLE_CHARACTERS):
        return [unit for unit in np.flatnonzero(index.is_text).tolist() if unit not in left_out] or [0]
    chosen: set[int] = set()
    match, attended = index.tfidf(terms), attention * index.is_text
    relevance = attended / max(attended.max(), 1e-12) + match / max(match.max(), 1e-12)
    for unit in _in_order_of_need(source, set(terms), relevance):
        more = [one for one in _exchange(source, unit) - chosen if index.is_text[one] and one not in left_out]
        size = sum(min(len(source.lines[one].text), UNIT_CHARACTERS) + 5 for one in more)
        if size <= room or not chosen:
            chosen.update(more)
            room -= size
    return sorted(chosen) or [0]


def _in_order_of_need(source: Source, terms: set[str], relevance: np.ndarray) -> Iterator[int]:
    index = source.index
    ranked = [int(unit) for unit in np.argsort(-relevance, kind="stable")[:CANDIDATES]]
    ranked = [unit for unit in ranked if relevance[unit] >= LEAST_RELEVANCE * relevance[ranked[0]]]
    best = ranked[:BEST_UNITS]
    yield from best
    if source.is_dated:  # what the latest source says of it, in whatever words
        yield max(range(source.part_of.index(source.part_of[-1]), len(relevance)), key=lambda unit: relevance[unit])
    rare = RARE * source.rarity
    missing = terms.difference(*(index.terms[unit] for unit in best))
    is_plain = not missing
    held = sorted(terms & index.holders.keys(), key=lambda term: (len(index.holders[term]), term))
    for term in [term for term in held if len(index.holders[term]) <= rare]:
        if term in missing:
            yield (unit := max(index.holders[term], key=lambda one: relevance[one]))
            missing -= index.terms[unit]
    named = [term for term in held if not term[0].isdigit() and 1 < len(index.holders[term]) <= rare]
    for back in (1, 2):
        yield from (index.holders[term][-back] for term in named[:LATER_MENTIONS])
    yield from (unit for unit in (best[0] + 1, best[0] - 1) if 0 <= unit < len(relevance))
    if not is_plain:
        yield from ranked[BEST_UNITS:]
        neighbours = (unit + step for reach in (1, 2) for unit in ranked for step in (reach, -reach))
        yield from (unit for unit in neighbours if 0 <= unit < len(relevance))


def _exchange(source: Source, unit: int) -> set[int]:
    """A question with its answer, or a turn's first sentence with the question before it."""
    line = source.lines[unit]
    if source.is_question(unit):
        answer = source.answer_to(unit)
        goes_on = answer is not None and answer + 1 < len(source.lines) and len(source.lines[answer].text) < 20
        if answer is not None and goes_on and source.lines[answer + 1].speaker == source.lines[answer].speaker:
            return {unit, answer, answer + 1}
        return {unit} if answer is None else {unit, answer}
    if unit and line.speaker and line.opens_turn and (source.is_question(unit - 1) or len(line.text) < 30):
        return {unit - 1, unit}
    return {unit}


def passage(source: Source, units: Sequence[int], terms: Sequence[str]) -> str:
    """Each unit behind its source's title, its headings, label and speaker, where those differ from the last."""
    parts: list[str] = []
    said: tuple[str, ...] = ()
    for unit in units:
        line = source.lines[unit]
        text = line.text if len(line.text) <= UNIT_CHARACTERS else _window(source, unit, set(terms))
        context = tuple(filter(None, (source.titles[source.part_of[unit]], *line.headings, line.speaker, line.label)))
        shared = next((at for at, pair in enumerate(zip(context, said, strict=False)) if pair[0] != pair[1]), len(said))
        new = context[shared:] or (context[-1:] if len(context) < len(said) else ())
        if line.role == "heading":
            context, text = (*context, text), f"{text}:"
        parts.append(": ".join((*new, text if text.endswith((".", "?", "!", ":", '"', "”")) else f"{text}.")))
        said = context
    return " ".join(parts)


def _window(source: Source, unit: int, terms: set[str]) -> str:
    """The stretch of a very long unit that holds most of the statement's words."""
    index = source.index
    start, end = index.units[unit]
    hits = np.array([word.start for word in index.words[unit] if word.term in terms] or [start])
    inside = np.searchsorted(hits, hits + UNIT_CHARACTERS * 3 // 4) - np.arange(len(hits))
    first = max(start, min(hits[inside.argmax()] - UNIT_CHARACTERS // 8, end - UNIT_CHARACTERS))
    return index.source[first : first + UNIT_CHARACTERS]
