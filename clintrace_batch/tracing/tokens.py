"""Prompts and responses as tokens, and which sentence each token belongs to."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain
from string import Formatter
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from ..documents.text.sentences import Span
from ..models.contract import ImageInput

_PLACEHOLDER = "\ue000turn\ue000"
_FIXED_DAY = date(2025, 1, 1)  # some chat templates print today's date, which would change results overnight
_IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])  # no white space lies above U+3000


@dataclass(frozen=True, eq=False)
class Tokens:
    ids: list[int]
    offsets: np.ndarray
    """[tokens, 2] half-open, in characters."""


@dataclass(frozen=True, eq=False)
class Turn:
    """What goes into the user turn's fields."""

    source: str
    question: str | None
    units: Sequence[Span]
    images: Mapping[int, ImageInput]
    """By unit, in order. Each takes the place of its unit's text."""


@dataclass(frozen=True, eq=False)
class Prompt:
    ids: list[int]
    unit_of_token: np.ndarray
    """-1 for the template, the instruction, and the markers around an image."""
    images: Sequence[tuple[int, ImageInput]]


class ChatTokenizer:
    """Puts a source into the user turn of a model's chat template."""

    def __init__(self, tokenizer: Any, template: Callable[[str | None], str]) -> None:
        """`template` gives the user turn's format string for a row's question."""
        self._template = template
        stored = tokenizer.backend_tokenizer.to_str()
        self._marked, self._plain = Tokenizer.from_str(stored), Tokenizer.from_str(stored)
        for own in (self._marked, self._plain):
            own.no_truncation()
            own.no_padding()
            own.post_processor = None  # it would add tokens, and trims some models' offsets to nothing
        self._plain.encode_special_tokens = True
        added = self._marked.get_added_tokens_decoder().values()
        self._special = re.compile("|".join(re.escape(token.content) for token in added if token.special) or "(?!)")
        self._before, self._after = _render(tokenizer, _PLACEHOLDER).split(_PLACEHOLDER)
        self._trims = f" {_PLACEHOLDER} " not in _render(tokenizer, f" {_PLACEHOLDER} ")

    def prompts(self, turns: Sequence[Turn]) -> list[Prompt]:
        filled = [self._turn(turn.source, turn.question) for turn in turns]
        texts = [self._before + content + self._after for content, _ in filled]
        encodings = self._marked.encode_batch(texts, add_special_tokens=False)
        prompts = []
        for turn, text, (content, source_at), encoding in zip(turns, texts, filled, encodings, strict=True):
            spans = np.array(turn.units, int).reshape(-1, 2) + len(self._before) + source_at
            if turn.images or self._special.search(content):
                prompts.append(self._in_pieces(text, spans.clip(len(self._before)), turn.images))
            else:
                tokens = _tokens(encoding)
                prompts.append(Prompt(tokens.ids, owners(text, tokens.offsets, spans), ()))
        return prompts

    def responses(self, texts: Sequence[str]) -> list[Tokens]:
        return [_tokens(encoding) for encoding in self._plain.encode_batch(texts, add_special_tokens=False)]

    def opening_token(self, word: str) -> int:
        """The first of a reply that starts with `word`. After "Assistant:" a space comes first."""
        return self.responses([word if self._after[-1:].isspace() else f" {word}"])[0].ids[0]

    def decode(self, ids: list[int]) -> tuple[str, Tokens]:
        """Generated text with its own tokens' offsets; encoding it again might give other tokens.

        The tokens that together spell one character share its span.
        """
        text = self._marked.decode(ids)
        offsets = np.full((len(ids), 2), len(text))
        context = done = length = 0
        for stop in range(1, len(ids) + 1):
            piece = self._marked.decode(ids[context:stop])[len(self._marked.decode(ids[context:done])) :]
            if stop == len(ids) or (piece and not piece.endswith("\ufffd")):
                offsets[done:stop] = length, length + len(piece)
                context, done, length = done, stop, length + len(piece)
        return text, Tokens(ids, offsets.clip(max=len(text)))

    def _turn(self, source: str, question: str | None) -> tuple[str, int]:
        """The user turn, and where the source starts in it."""
        turn, source_at = "", 0
        for literal, field, _, _ in Formatter().parse(self._template(question)):
            turn += literal
            if field == "source":
                source_at = len(turn)
            turn += {"source": source, "question": question or "", None: ""}[field]
        if self._trims:
            return turn.strip(), source_at - (len(turn) - len(turn.lstrip()))
        return turn, source_at

    def _in_pieces(self, text: str, spans: np.ndarray, images: Mapping[int, ImageInput]) -> Prompt:
        """For a user turn that holds images, or spells a special token, which must stay plain text."""
        opening = max((found.end() for found in self._special.finditer(self._before)), default=0)
        found = self._special.search(self._after)
        closing = len(text) - len(self._after) + found.start() if found else len(text)
        ids: list[int] = []
        units, placed = [], []

        def add(backend: Any, start: int, end: int) -> None:
            tokens = _tokens(backend.encode(text[start:end], add_special_tokens=False))
            ids.extend(tokens.ids)
            units.append(owners(text[start:end], tokens.offsets, spans - start))

        add(self._marked, 0, opening)
        for unit, image in images.items():
            add(self._plain, opening, spans[unit, 0])
            placed.append((len(ids), image))
            ids.extend(image.tokens)
            units.append(np.where(np.array(image.tokens) == image.patch_token, unit, -1))
            opening = spans[unit, 1]
        add(self._plain, opening, closing)
        add(self._marked, closing, len(text))
        return Prompt(ids, np.concatenate(units).astype(np.int32), placed)


def owners(text: str, offsets: np.ndarray, spans: Any) -> np.ndarray:
    """The span that holds each token's first non-space character or, for white space, encloses it; else -1."""
    bounds = np.asarray(spans).reshape(-1, 2)
    if not len(bounds):
        return np.full(len(offsets), -1, np.int32)
    codes = np.frombuffer(f"{text}.".encode("utf-32-le"), np.uint32)  # the stop ends every search
    solid = (~_IS_SPACE.take(codes, mode="clip")).nonzero()[0]
    starts, ends = offsets.T
    first_solid = solid[solid.searchsorted(starts)]
    anchor = np.where(first_solid < ends, first_solid, starts)
    owner = bounds[:, 0].searchsorted(anchor, "right") - 1
    return np.where((owner >= 0) & (anchor < bounds[:, 1][owner]), owner, -1).astype(np.int32)


def _tokens(encoding: Any) -> Tokens:
    return Tokens(encoding.ids, np.fromiter(chain.from_iterable(encoding.offsets), np.int64).reshape(-1, 2))


def _render(tokenizer: Any, turn: str) -> str:
    if not tokenizer.chat_template:
        return f"{tokenizer.bos_token or ''}{turn}\n\n"
    return tokenizer.apply_chat_template(
        [{"role": "user", "content": turn}],
        tokenize=False,
        add_generation_prompt=True,
        enable_thinking=False,
        strftime_now=_FIXED_DAY.strftime,
    )


def tokens_by_sentence(sentence_of_token: np.ndarray, sentences: int) -> list[np.ndarray]:
    owned = np.flatnonzero(sentence_of_token >= 0)
    return np.split(owned, np.searchsorted(sentence_of_token[owned], np.arange(1, sentences)))
