"""Plants clinical errors in faithful responses, reproducibly, and labels every claim."""

import random
from collections import Counter
from typing import Any

from ..documents.text.sentences import without_marker
from ..verification.claims import claim_spans
from .planting_errors import Errors
from .planting_rewrites import rewrite
from .planting_vocabulary import CALIBRATION_VOCABULARY, Vocabulary

__all__ = ["CALIBRATION_VOCABULARY", "Planter", "Vocabulary"]

# Faithful and wrong claims are put into shorthand equally often, so that shorthand says nothing about the label.
_REWRITTEN_SHARE = 0.25


class Planter:
    """Keeps the kinds of error in balance over all the responses that it is given."""

    def __init__(self, vocabulary: Vocabulary = CALIBRATION_VOCABULARY, seed: int = 0, share: float = 1 / 3) -> None:
        self._vocabulary, self._share, self._random = vocabulary, share, random.Random(seed)
        self._planted: Counter[str] = Counter()

    def plant(self, source: str, response: str) -> tuple[str, list[dict[str, Any]]]:
        """The response with errors in about `share` of its claims, and a label with a `kind` for each claim."""
        claims = claim_spans(response)
        errors = Errors(source, response, self._vocabulary, self._random)
        additions = errors.additions()
        changes = self._choose(errors, additions, response, claims)
        text, done = "", 0
        labels: list[dict[str, Any]] = []

        def add(gap: str, sentence: str, kind: str | None) -> str:
            if self._random.random() < _REWRITTEN_SHARE:
                sentence = rewrite(sentence)
            start = len(text) + len(gap)
            labels.append({"start": start, "end": start + len(sentence), "faithful": kind is None, "kind": kind})
            return gap + sentence

        for start, end in claims:
            kind, changed = changes.get((start, end), (None, response[start:end]))
            if kind in additions:
                text += add(response[done:start], response[start:end], None)
                text += add(" " if text.endswith(".") else "\n", changed, kind)
            else:
                text += add(response[done:start], changed, kind)
            done = end
        return text + response[done:], labels

    def _choose(
        self, errors: Errors, additions: dict[str, str], response: str, claims: list[tuple[int, int]]
    ) -> dict[tuple[int, int], tuple[str, str]]:
        options = []
        for span in claims:
            start, end = without_marker(response, span)
            for kind, edit in errors.edits.items():
                if changed := edit(response[start:end]):
                    options.append((span, kind, response[span[0] : start] + changed))
        if claims:
            options += [(self._random.choice(claims), kind, sentence) for kind, sentence in additions.items()]
        self._random.shuffle(options)
        changes: dict[tuple[int, int], tuple[str, str]] = {}
        for _ in range(int(len(claims) * self._share + self._random.random())):
            if options := [option for option in options if option[0] not in changes]:
                span, kind, changed = min(options, key=lambda option: self._planted[option[1]])
                changes[span] = kind, changed
                self._planted[kind] += 1
        return changes
