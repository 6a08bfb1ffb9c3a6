"""A long-lived worker: loads its models once, then traces shard after shard."""

import operator
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from ..channels import CITE, Heads
from ..engine.contract import Engine, Trace, channel_weights
from ..engine.hub import find_model
from ..errors import ClinTraceError, UsageError
from ..inputs.records import Document, Rejection
from ..media.layout import Unreadable
from ..signals.sentence import SignalReader
from ..store.files import write_parquet
from ..text.tokens import ChatTokenizer
from .job import ShardResult, WorkerSpec
from .prepare import Prepared, Preparer, read_response
from .tables import Traced, build_tables

Advance = Callable[[int, int], None]
"""Takes the documents and characters just finished."""
Done = dict[Prepared, Traced | Rejection]

_OUT_OF_MEMORY = re.compile("out of memory|allocate memory")  # CUDA's words and the CPU allocator's
VERIFIER_PAIRS = 256  # enough to batch by length, few enough to keep progress moving


class Worker:
    def __init__(self, spec: WorkerSpec, on_models: Callable[[Callable[[], Any]], Any] = operator.call) -> None:
        """A worker that runs several shards at once is given a `ModelThread`, and is loaded on it."""
        self.spec, self._on_models = spec, on_models

    @cached_property
    def _hub_tokenizer(self) -> Any:
        from ..engine.loading import load_tokenizer

        return load_tokenizer(self.spec.model)

    @cached_property
    def tokenizer(self) -> ChatTokenizer:
        return ChatTokenizer(self._hub_tokenizer, self.spec.settings.template)

    @cached_property
    def engine(self) -> Engine:
        from ..engine.loading import load_engine

        return load_engine(self.spec.model, self.spec.settings, self._hub_tokenizer)

    @cached_property
    def verifier(self) -> Any:
        from ..engine.loading import load_verifier

        return self.spec.verifier and load_verifier(self.spec.verifier)

    @cached_property
    def image_reader(self) -> Any:
        from ..engine.loading import load_image_reader

        return load_image_reader(self.spec.model)

    @cached_property
    def _embedder(self) -> Any:
        from ..engine.embedder import load_embedder

        try:
            return load_embedder(find_model(self.spec.settings.embedder))
        except UsageError as error:
            return Unreadable(f"too long, and retrieval failed: {error}")

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """The embedder is loaded for the first long document. If it cannot be had, the other rows go on."""
        if isinstance(embedder := self._on_models(lambda: self._embedder), Unreadable):
            raise embedder
        return self._on_models(partial(embedder.embed, texts))

    def load(self) -> None:
        """Load everything now, so that a model that cannot be used is refused before any work."""
        from .hardware import check_device

        check_device(self.spec.settings.dtype)
        _ = self.tokenizer, self.image_reader, self.verifier, self.engine

    def prepare(
        self, documents: Sequence[Document], may_retrieve: bool = False
    ) -> tuple[list[Prepared], list[Rejection]]:
        preparer = Preparer(self.spec.settings, self.tokenizer, self.engine.context, self.image_reader, self.embed)
        return preparer(documents, may_retrieve)

    def run_shard(
        self, documents: Sequence[Document], channels: Mapping[str, Heads], folder: Path, advance: Advance | None = None
    ) -> ShardResult:
        """Trace `documents` and stage their tables in `folder`."""
        result = ShardResult(folder)
        tables = self.trace(documents, channels, result, advance)
        with _timed(result, "write"):
            folder.mkdir()
            for name, table in tables.items():
                write_parquet(table, folder / f"{name}.parquet")
        return result

    def trace(
        self,
        documents: Sequence[Document],
        channels: Mapping[str, Heads],
        result: ShardResult,
        advance: Advance | None = None,
    ) -> dict[str, pa.Table]:
        """The traced tables of `documents`, in their order. Counts, times and rejections go to `result`."""
        with _timed(result, "prepare"):
            prepared, result.rejections = self.prepare(documents, may_retrieve=CITE in channels)
        done: Done = {}
        attempt = partial(self._trace_into, done, channels, result, advance)
        self._on_models(partial(self._trace_within_memory, prepared, attempt, done))
        traced = [one for key in prepared if isinstance(one := done[key], Traced)]
        result.rejections += [one for one in done.values() if isinstance(one, Rejection)]
        result.documents = len(traced)
        result.prompt_tokens = sum(len(one.prepared.request.prompt) for one in traced)
        result.response_tokens = sum(len(one.tokens) for one in traced)
        with _timed(result, "write"):
            return build_tables(traced, list(channels))

    def _trace_within_memory(
        self, prepared: list[Prepared], attempt: Callable[[list[Prepared]], None], done: Done
    ) -> None:
        """Out of memory halves the batch; at the smallest batch, the documents are halved until one is to blame."""
        halvings = 0
        while (prepared := [one for one in prepared if one not in done]) and self.engine.shrink_batch(halvings):
            if self.verifier:
                self.verifier.shrink_batch(halvings)
            try:
                return attempt(prepared)
            except (MemoryError, RuntimeError) as error:
                if not isinstance(error, MemoryError) and not _OUT_OF_MEMORY.search(str(error)):
                    raise
            halvings += 1
        if len(prepared) == 1:
            document = prepared[0].document
            done[prepared[0]] = Rejection(document.doc_id, document.location, "out of memory at the smallest batch")
        elif prepared:
            self._trace_within_memory(prepared[: len(prepared) // 2], attempt, done)
            self._trace_within_memory(prepared[len(prepared) // 2 :], attempt, done)

    def _trace_into(
        self,
        done: Done,
        channels: Mapping[str, Heads],
        result: ShardResult,
        advance: Advance | None,
        prepared: list[Prepared],
    ) -> None:
        cite = 1 + list(channels).index(CITE) if CITE in channels else None
        readers = lru_cache(8)(lambda source: SignalReader(source.text, source.text_spans))
        waiting: list[Traced] = []
        for trace in self._traces(prepared, channels, result):
            with _timed(result, "signals"):
                one = self._reduce(prepared[trace.index], trace, cite, readers)
            if isinstance(one, Rejection):
                done[prepared[trace.index]] = one
                continue
            waiting.append(one)
            if not self.verifier or sum(len(other.signals) for other in waiting) >= VERIFIER_PAIRS:
                self._finish(waiting, done, result, advance)
        self._finish(waiting, done, result, advance)

    def _traces(
        self, prepared: Sequence[Prepared], channels: Mapping[str, Heads], result: ShardResult
    ) -> Iterator[Trace]:
        weights = channel_weights(channels, self.engine.layers, self.engine.heads)
        traces = self.engine.run([one.request for one in prepared], weights, CITE in channels)
        missing = set(range(len(prepared)))
        while True:
            with _timed(result, "model"):
                trace = next(traces, None)
            if trace is None:
                break
            missing.remove(trace.index)
            yield trace
        if missing:
            raise ClinTraceError(f"The engine gave no trace for {len(missing)} documents of a shard.")

    def _reduce(self, prepared: Prepared, trace: Trace, cite: int | None, readers: Callable) -> Traced | Rejection:
        document = prepared.document
        response = read_response(prepared, trace, self.tokenizer)
        if not response.sentences:
            return Rejection(document.doc_id, document.location, "empty response: the model wrote nothing")
        if trace.mass.shape[1:] != (len(response.offsets), prepared.request.units):
            raise ClinTraceError(f"The engine did not give one attention row per token for {document.location}.")
        if not np.isfinite(trace.mass).all():
            return Rejection(document.doc_id, document.location, "overflow in the model: try a wider --dtype")
        trace = replace(trace, mass=prepared.over_all_units(trace.mass))
        signals = {}
        if cite is not None:
            reader = readers(prepared.source)
            for sentence, tokens in enumerate(response.tokens_by_sentence()):
                if response.is_claim[sentence] and len(tokens):
                    span = response.sentences[sentence]
                    signals[sentence] = reader.read(
                        response.text, span, document.question, tokens, response.offsets, trace, cite
                    )
        return Traced(prepared, response, trace.tokens, trace.mass, trace.logprobs, trace.truncated, signals)

    def _finish(self, waiting: list[Traced], done: Done, result: ShardResult, advance: Advance | None) -> None:
        if self.verifier:
            claims = [signals for one in waiting for signals in one.signals.values()]
            with _timed(result, "verifier"):
                for signals, verdict in zip(claims, self.verifier.judge([own.pair for own in claims]), strict=True):
                    signals.add_verdict(verdict)
        if advance and waiting:
            advance(len(waiting), sum(one.prepared.document.characters for one in waiting))
        done.update((one.prepared, one) for one in waiting)
        waiting.clear()


@contextmanager
def _timed(result: ShardResult, stage: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    result.seconds[stage] = result.seconds.get(stage, 0) + time.perf_counter() - start
