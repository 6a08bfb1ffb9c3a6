"""Checks the drugs and classes of drugs that a statement names. To a verifier, hydralazine looks like hydroxyzine."""

import re
from difflib import SequenceMatcher
from functools import cached_property

from ...documents.text.drugs import DrugClass, drug_classes, generic_name
from ...documents.text.words import Word, content_terms, split_words
from ..polarity import denials
from ..source import Source
from .found import Facts

MOST_MEMBERS = 3
MISSPELT, LOOKS_ALIKE = 0.7, 0.6
"""How like a drug's name another word must be, if it is no drug, and if it is another drug."""


class Medicines:
    def __init__(self, source: Source) -> None:
        self._index = source.index

    @cached_property
    def _names(self) -> dict[str, str]:
        """Each word of the source that could name a drug, and its generic name if it is known."""
        found = {word.text for words in self._index.words for word in words if len(word.text) > 2 and word.is_content}
        found |= set(re.findall(r"\b[a-z]+-[a-z]+\b", self._index.source.lower()))
        return {word: generic_name(word) or "" for word in sorted(found)}

    @cached_property
    def _drugs(self) -> set[str]:
        return {part for name in self._names.values() if name for part in (name, *name.split("-"))}

    def check(self, text: str) -> Facts:
        facts, words = Facts(), split_words(text)
        affirmed = [word for word, is_denied in zip(words, denials(text, words), strict=True) if not is_denied]
        for kind, found in _classes_in(text).items():
            if kind.words.search(self._index.source):  # the verifier can read that
                continue
            if members := self._members(kind):
                facts.derived += [f"{member.capitalize()} is {kind.name}." for member in members]
                facts.terms += content_terms(" ".join(members))
                facts.borne_out.update(content_terms(found[0]))
            elif self._drugs and not kind.is_open and any(word.start == found.start() for word in affirmed):
                facts.wrong.setdefault("drug", []).append(found[0])
        facts.wrong["drug"] = [
            own for own in facts.wrong.get("drug", ()) if not facts.borne_out >= {*content_terms(own)}
        ]
        named = {generic_name(word.text) for word in words}
        for word in affirmed:
            if word.term not in facts.borne_out and (other := self._mistaken_for(word)) and other not in named:
                facts.wrong["drug"].append(text[word.start : word.end])
                facts.terms.append(other)
        return facts

    def _members(self, kind: DrugClass) -> list[str]:
        own = (word for word, name in self._names.items() if any(map(kind.members.fullmatch, _parts(name or word))))
        return list(own)[:MOST_MEMBERS]

    def _mistaken_for(self, word: Word) -> str | None:
        """For a drug that the source lacks in any spelling: its drug that looks like it or is of the same class."""
        name = generic_name(word.text)
        if not name or not self._drugs.isdisjoint(_parts(name)):
            return None
        others = [
            other for other, generic in self._names.items() if not generic and other[0] in (name[0], word.text[0])
        ]
        if any(_may_stand_for(other, own) for other in others for own in (name, word.text)):
            return None
        kinds = [kind for kind in drug_classes() if kind.members.fullmatch(name) and not kind.is_open]
        return next(
            (
                other
                for other in sorted(self._drugs)
                if _likeness(name, other) >= LOOKS_ALIKE or any(kind.members.fullmatch(other) for kind in kinds)
            ),
            None,
        )


def _classes_in(text: str) -> dict[DrugClass, re.Match[str]]:
    return {kind: found for kind in drug_classes() if (found := kind.words.search(text))}


def _parts(name: str) -> list[str]:
    return [name, *name.split("-")]


def _may_stand_for(word: str, name: str) -> bool:
    return name.startswith(word) or _likeness(word, name) >= MISSPELT


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()
