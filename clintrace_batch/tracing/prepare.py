"""Documents to engine requests, and an engine's traces back to text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from ..documents.inputs.records import Document, Rejection
from ..documents.media.layout import IMAGE_MARK, Unreadable
from ..documents.text.sentences import Span, split_sentences
from ..documents.units import lay_out
from ..models.contract import Request, Trace
from ..settings import TraceSettings
from .retrieval import Retriever
from .sources import Source, read_source
from .tokens import ChatTokenizer, Prompt, Tokens, Turn, owners

MAX_CHARACTERS_PER_TOKEN = 32  # no text is denser, so a longer one is known not to fit before it is tokenised
MAX_ATTENTION_CELLS = 30_000_000  # response tokens x source units: each channel stores a float for each
JOINT_TOKENS = 2  # allowed for the line break after each retrieved unit


@dataclass(frozen=True, eq=False)
class Prepared:
    document: Document
    source: Source
    request: Request
    response_tokens: Tokens | None
    read: list[int] | None = None
    """The units that the request holds, if they were retrieved."""

    @property
    def units(self) -> list[Span]:
        return self.source.units

    def over_all_units(self, values: np.ndarray) -> np.ndarray:
        """[..., the request's units] -> [..., the source's units], with 0 for those that were not read."""
        if self.read is None:
            return values
        spread = np.zeros((*values.shape[:-1], len(self.units)), values.dtype)
        spread[..., self.read] = values
        return spread


@dataclass(frozen=True, eq=False)
class Response:
    text: str
    offsets: np.ndarray
    """[tokens, 2]"""
    sentences: list[Span]
    sentence_of_token: np.ndarray
    """[tokens], -1 for white space between sentences."""


class Preparer:
    """Segments and tokenises, each distinct source and prompt once. What does not fit is never cut silently."""

    def __init__(
        self, settings: TraceSettings, tokenizer: ChatTokenizer, context: int, image_reader: Any, embed: Callable
    ) -> None:
        self._settings, self._tokenizer, self._context = settings, tokenizer, context
        self._image_reader = image_reader
        self._retriever = lru_cache(2)(lambda source: Retriever(source, embed))

    def __call__(self, documents: Sequence[Document], may_retrieve: bool) -> tuple[list[Prepared], list[Rejection]]:
        sources = {key: self._source(one) for key, one in {one.source_key: one for one in documents}.items()}
        longest = self._context * MAX_CHARACTERS_PER_TOKEN
        turns = {
            (one.source_key, one.question): _turn(source, one.question)
            for one in documents
            if isinstance(source := sources[one.source_key], Source)
            and len(source.text) + len(one.question or "") <= longest
        }
        prompts = dict(zip(turns, self._tokenizer.prompts(list(turns.values())), strict=True))
        responses = self._tokenizer.responses([(one.response or "")[:longest] for one in documents])
        prepared, rejected = [], []
        for document, tokens in zip(documents, responses, strict=True):
            source, prompt = sources[document.source_key], prompts.get((document.source_key, document.question))
            try:
                if isinstance(source, Unreadable):
                    raise source
                if len(document.response or "") + len(document.question or "") > longest:
                    raise self._too_long(f"{document.characters:,} characters")
                prepared.append(self._fit(document, source, prompt, tokens, may_retrieve))
            except Unreadable as refusal:
                rejected.append(Rejection(document.doc_id, document.location, str(refusal)))
        return prepared, rejected

    def _source(self, document: Document) -> Source | Unreadable:
        try:
            return read_source(lay_out(document, self._settings.pdf_as_text), self._image_reader)
        except Unreadable as refusal:
            return refusal

    def _fit(
        self, document: Document, source: Source, prompt: Prompt | None, tokens: Tokens, may_retrieve: bool
    ) -> Prepared:
        audited = document.response is not None
        if audited and not tokens.ids:
            raise Unreadable("empty response")
        after = len(tokens.ids) if audited else self._settings.max_new_tokens
        if after * len(source.units) > MAX_ATTENTION_CELLS:
            raise Unreadable(
                f"too large: {after:,} response tokens x {len(source.units):,} source sentences, "
                f"and the product may be {MAX_ATTENTION_CELLS:,}"
            )
        fits, read = prompt is not None and len(prompt.ids) + after <= self._context, None
        if audited and may_retrieve and (self._settings.retrieve or not fits):
            read = self._retrieve(document, source, self._context - after)
            [prompt] = self._tokenizer.prompts([_excerpt(source, document.question, read)]) if read else [prompt]
        if prompt is None:
            raise self._too_long(f"{len(source.text):,} characters")
        if len(prompt.ids) + after > self._context:
            raise self._too_long(f"{len(prompt.ids) + after:,} tokens with its response")
        response, units = tokens.ids if audited else None, len(read or source.units)
        request = Request(
            prompt.ids, response, prompt.unit_of_token, units, self._settings.max_new_tokens, prompt.images
        )
        return Prepared(document, source, request, tokens if audited else None, read or None)

    def _retrieve(self, document: Document, source: Source, room: int) -> list[int]:
        def cost(unit: int) -> int:
            if unit in source.images:
                return len(source.images[unit].tokens) + JOINT_TOKENS
            return len(self._tokenizer.responses([source.text[slice(*source.units[unit])]])[0].ids) + JOINT_TOKENS

        [bare] = self._tokenizer.prompts([Turn("", document.question, [], {})])
        if room <= len(bare.ids):
            return []
        response = document.response or ""
        sentences = [f"{document.question or ''} {response[start:end]}" for start, end in split_sentences(response)]
        return self._retriever(source).choose(sentences, cost, room - len(bare.ids))

    def _too_long(self, size: str) -> Unreadable:
        return Unreadable(f"too long: {size}, and the model reads {self._context:,} tokens")


def _turn(source: Source, question: str | None) -> Turn:
    return Turn(source.text, question, source.units, source.images)


def _excerpt(source: Source, question: str | None, read: list[int]) -> Turn:
    """The `read` units, one to a line."""
    texts = [IMAGE_MARK if unit in source.images else source.text[slice(*source.units[unit])] for unit in read]
    ends = np.cumsum([len(text) + 1 for text in texts]) - 1
    spans = [(int(end) - len(text), int(end)) for text, end in zip(texts, ends, strict=True)]
    images = {at: source.images[unit] for at, unit in enumerate(read) if unit in source.images}
    return Turn("\n".join(texts), question, spans, images)


def read_response(prepared: Prepared, trace: Trace, tokenizer: ChatTokenizer) -> Response:
    text, tokens = prepared.document.response, prepared.response_tokens
    if text is None or tokens is None:
        text, tokens = tokenizer.decode(trace.tokens)
    sentences = split_sentences(text)
    return Response(text, tokens.offsets, sentences, owners(text, tokens.offsets, sentences))
