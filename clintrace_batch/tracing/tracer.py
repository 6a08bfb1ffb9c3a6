"""Holds the reading model, and turns documents into the trace's tables."""

import operator
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
import pyarrow as pa

from ..channels import IMAGE
from ..documents.inputs.records import Document, Rejection
from ..documents.media.layout import Unreadable
from ..errors import ClinTraceError, UsageError
from ..models.contract import Engine, OnModels, Trace, channel_weights
from ..models.hub import find_model
from ..models.memory import fits_in_memory
from ..timing import timed
from .contract import Advance, Recording, Tally, TracePlan
from .prepare import Prepared, Preparer, read_response
from .tables import Traced, build_tables, rounded, rounded_rows
from .tokens import ChatTokenizer, tokens_by_sentence

Done = dict[Prepared, Traced | Rejection]


class Tracer:
    def __init__(self, plan: TracePlan, on_models: OnModels = operator.call) -> None:
        self.plan, self._on_models = plan, on_models

    @cached_property
    def _hub_tokenizer(self) -> Any:
        from ..models.loading import load_tokenizer

        return load_tokenizer(self.plan.engine.model)

    @cached_property
    def tokenizer(self) -> ChatTokenizer:
        return ChatTokenizer(self._hub_tokenizer, self.plan.reading.template)

    @cached_property
    def engine(self) -> Engine:
        from ..models.loading import load_engine

        return load_engine(self.plan.engine, self._hub_tokenizer)

    @cached_property
    def image_reader(self) -> Any:
        from ..models.loading import load_image_reader

        return load_image_reader(self.plan.engine.model)

    @cached_property
    def _embedder(self) -> Any:
        from ..models.embedder import load_embedder

        try:
            return load_embedder(find_model(self.plan.reading.embedder))
        except UsageError as error:
            return Unreadable(f"too long, and retrieval failed: {error}")

    def load(self) -> None:
        """Load everything now, so that a model that cannot be used is refused before any work."""
        _ = self.tokenizer, self.image_reader, self.engine

    def prepare(
        self, documents: Sequence[Document], may_retrieve: bool = False
    ) -> tuple[list[Prepared], list[Rejection]]:
        preparer = Preparer(self.plan.reading, self.tokenizer, self.engine.context, self.image_reader, self._embed)
        return preparer(documents, may_retrieve)

    def trace(
        self, documents: Sequence[Document], recording: Recording, tally: Tally, advance: Advance | None = None
    ) -> dict[str, pa.Table]:
        """The tables of `documents`, in their order. Counts, times and rejections go to `tally`."""
        with timed(tally.seconds, "prepare"):
            prepared, tally.rejections = self.prepare(documents, recording.may_retrieve)
        done: Done = {}
        attempt = partial(self._trace_into, done, recording, tally, advance)
        self._on_models(partial(self._trace_or_isolate, prepared, attempt, done))
        traced = [one for key in prepared if isinstance(one := done[key], Traced)]
        if IMAGE in recording.channels and recording.with_signals:
            with timed(tally.seconds, "images"):
                traced = self._on_models(partial(self._check_images, traced, 1 + list(recording.channels).index(IMAGE)))
        tally.rejections += [one for one in done.values() if isinstance(one, Rejection)]
        tally.documents = len(traced)
        tally.prompt_tokens = sum(len(one.prepared.request.prompt) for one in traced)
        tally.response_tokens = sum(len(one.tokens) for one in traced)
        with timed(tally.seconds, "write"):
            return build_tables(traced, list(recording.channels))

    def _check_images(self, traced: list[Traced], channel: int) -> list[Traced]:
        return [self._image_check(one, channel) if one.prepared.source.images else one for one in traced]

    @cached_property
    def _image_check(self) -> Any:
        from .image_check import ImageCheck

        return ImageCheck(self.engine, self._hub_tokenizer, self.image_reader)

    def _embed(self, texts: Sequence[str]) -> np.ndarray:
        """The embedder is loaded for the first long document. If it cannot be had, the other rows go on."""
        if isinstance(embedder := self._on_models(lambda: self._embedder), Unreadable):
            raise embedder
        return self._on_models(partial(embedder.embed, texts))

    def _trace_or_isolate(
        self, prepared: list[Prepared], attempt: Callable[[list[Prepared]], None], done: Done
    ) -> None:
        """If even the smallest batch runs out of memory, the documents are halved until one is to blame."""
        if fits_in_memory(lambda: attempt([one for one in prepared if one not in done]), self.engine.shrink_batch):
            return
        left = [one for one in prepared if one not in done]
        if len(left) == 1:
            document = left[0].document
            done[left[0]] = Rejection(document.doc_id, document.location, "out of memory at the smallest batch")
        elif left:
            self._trace_or_isolate(left[: len(left) // 2], attempt, done)
            self._trace_or_isolate(left[len(left) // 2 :], attempt, done)

    def _trace_into(
        self, done: Done, recording: Recording, tally: Tally, advance: Advance | None, prepared: list[Prepared]
    ) -> None:
        weights = channel_weights(recording.channels, self.engine.layers, self.engine.heads)
        with timed(tally.seconds, "model"):
            for trace in self.engine.run([one.request for one in prepared], weights, recording.with_signals):
                one = prepared[trace.index]
                done[one] = self._reduce(one, trace, recording.with_signals)
                if advance:
                    advance(1, one.document.characters)
        if missing := sum(one not in done for one in prepared):
            raise ClinTraceError(f"The engine gave no trace for {missing} documents of a shard.")

    def _reduce(self, prepared: Prepared, trace: Trace, with_signals: bool) -> Traced | Rejection:
        document = prepared.document
        response = read_response(prepared, trace, self.tokenizer)
        if not response.sentences:
            return Rejection(document.doc_id, document.location, "empty response: the model wrote nothing")
        if trace.mass.shape[1:] != (len(response.offsets), prepared.request.units):
            raise ClinTraceError(f"The engine did not give one attention row per token for {document.location}.")
        if not np.isfinite(trace.mass).all():
            return Rejection(document.doc_id, document.location, "overflow in the model: try a wider --dtype")
        head_stats = [
            trace.head_stats[tokens].mean(0).ravel() if with_signals and len(tokens) else None
            for tokens in tokens_by_sentence(response.sentence_of_token, len(response.sentences))
        ]
        mass = trace.mass
        if with_signals and self.plan.engine.dtype != "float32":
            mass = mass if prepared.source.images else rounded_rows(mass)  # an image would drown the text
            head_stats = [None if own is None else rounded(own, np.float32(0.99)) for own in head_stats]
        mass = prepared.over_all_units(mass)
        return Traced(prepared, response, trace.tokens, mass, trace.logprobs, trace.truncated, head_stats)
