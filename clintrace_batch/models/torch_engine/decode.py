"""Greedy generation with continuous batching and a deferred tap.

Prompts of similar length form a cohort with one static cache, so attention reads little padding. All running
cohorts share each forward pass, so the linear layers see one large batch. A finished row leaves the batch at
once. Queries are buffered, and a cohort is tapped in one call per layer when its last row ends.
A GPU's decoding is bound by kernel launches, so the tap adds none to a layer: a step's queries are stored together.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain

import numpy as np
import torch
from torch import Tensor

from kernels.attention_tap import Rows, ScoreFormula, Tap, fits_cpu_kernels

from ..contract import Request, Trace
from .attention import grouped_attention, visibility
from .packed_model import PackedModel, log_probabilities
from .pieces import Pass
from .prefill import UNTAPPED, Prefill

SHORTEST_SHARE = 0.75  # of the cohort's longest sequence


class Row:
    def __init__(self, index: int, request: Request, slot: int) -> None:
        self.index, self.request = index, request
        self.query_slot = slot
        self.shift = 0
        """The model's position less the place in the cache: an image on a grid takes fewer positions than tokens."""
        self.tokens: list[int] = []
        self.logprobs: list[float] = []

    @property
    def position(self) -> int:
        return len(self.request.prompt) - 1 + len(self.tokens)

    @property
    def last_token(self) -> int:
        return (self.tokens or self.request.prompt)[-1]


class Cohort:
    """The first `live` rows are still generating. Row i's keys and values are in slot i."""

    def __init__(self, model: PackedModel, requests: Mapping[int, Request], tapped: bool) -> None:
        self.model = model
        self.rows = [Row(index, request, slot) for slot, (index, request) in enumerate(requests.items())]
        self.live = len(self.rows)
        self.step = 0
        capacity = max(map(_length, requests.values()))
        steps = max(request.max_new_tokens for request in requests.values())
        empty = partial(torch.empty, dtype=model.dtype, device=model.device)
        self.cache = empty(model.layers, 2, self.live, model.kv_heads, capacity, model.dim)
        self.queries = empty(model.layers, self.live, steps, model.heads, model.dim) if tapped else None
        self.bytes = self.live * _bytes_per_row(model, capacity, steps)
        # Masked keys are still multiplied, so they must be finite. Memory past them is touched only when reached.
        self._cleared = max(row.position for row in self.rows)
        self.cache[..., min(row.position for row in self.rows) : self._cleared, :] = 0

    def fill(self, prefill: Prefill) -> None:
        """Prefill all but the last prompt token, which the first decode step feeds."""
        prompts = {slot: (row.request.prompt[:-1], max(0, row.position - 1)) for slot, row in enumerate(self.rows)}
        for pieces in prefill.plan(prompts):
            for piece in pieces:
                if piece.is_last:
                    piece.keep_in = self.cache[:, :, piece.index]
            prefill.run(Pass(pieces))
        for row in self.rows:
            last = self.model.image_cache.positions(row.request.prompt, row.position, row.position + 1)
            row.shift = int(last[0, 0]) - row.position

    def begin_step(self) -> None:
        rows = self.rows[: self.live]
        self._seen = max(row.position for row in rows) + 1
        if self._seen > self._cleared:
            self.cache[:, :, : self.live, :, self._cleared : self._seen + 16] = 0
            self._cleared = self._seen + 16
        self._positions = self.model.tensor([row.position for row in rows])
        self._slots = torch.arange(self.live, device=self.model.device)
        windows = {formula.window for formula in self.model.formulas}
        self._masks = {
            w: visibility(self._positions, range(self._seen), w, self.model.dtype)[:, None, None] for w in windows
        }

    def attend(self, layer: int, queries: Tensor, keys: Tensor, values: Tensor, formula: ScoreFormula) -> Tensor:
        if fits_cpu_kernels(queries, formula, self._seen):
            from kernels.attention_tap.cpu_decoding import attend_last

            return attend_last(queries, keys, values, self.cache[layer], self._positions, formula.scale)
        cached_keys, cached_values = self.cache[layer, :, : self.live, :, : self._seen]
        cached_keys[self._slots, :, self._positions] = keys
        cached_values[self._slots, :, self._positions] = values
        folded = queries.unflatten(1, (self.model.kv_heads, -1))
        return grouped_attention(folded, cached_keys, cached_values, self._masks[formula.window], formula).flatten(1, 2)

    def keep_queries(self, queries: Tensor) -> None:
        """This step's, as [layers, live rows, heads, dim]."""
        assert self.queries is not None
        self.queries[:, self.model.tensor([row.query_slot for row in self.rows[: self.live]]), self.step] = queries

    def end_step(self, tokens: list[int], logprobs: list[float], stop_tokens: frozenset[int]) -> None:
        self.step += 1
        for slot in reversed(range(self.live)):
            row = self.rows[slot]
            if tokens[slot] not in stop_tokens:
                row.tokens.append(tokens[slot])
                row.logprobs += logprobs[slot : slot + 1]
                if len(row.tokens) < row.request.max_new_tokens:
                    continue
            self.live -= 1
            if slot != self.live:  # the finished row's keys are kept for the tap; its values are not needed
                self.rows[slot], self.rows[self.live] = self.rows[self.live], row
                used = self.cache[..., : self._cleared, :]
                finished = used[:, 0, slot].clone()
                used[:, :, slot] = used[:, :, self.live]
                used[:, 0, self.live] = finished

    def traces(self, weights: np.ndarray | None, logprobs: bool) -> Iterator[Trace]:
        """The tap is queued at once. Only reading the traces waits for it, and that does not hold the cache."""
        tap = None
        if weights is not None and self.queries is not None:
            steps = self.queries.shape[2]
            sequences = [
                Rows(row.query_slot * steps, len(row.tokens), len(r.prompt) - 1, [slot], r.unit_of_token, r.units)
                for slot, row in enumerate(self.rows)
                for r in [row.request]
            ]
            tap = Tap(sequences, weights, self.model.device)
            for layer, formula in enumerate(self.model.formulas):
                tap.add_layer(layer, self.queries[layer].flatten(0, 1), self.cache[layer, 0], formula)
            tap.fetch()
        return _traces(self.rows, tap, logprobs)


def _traces(rows: list[Row], tap: Tap | None, logprobs: bool) -> Iterator[Trace]:
    for slot, row in enumerate(rows):
        mass, stats = tap.result(slot) if tap else (UNTAPPED, UNTAPPED)
        chances = np.array(row.logprobs, np.float32) if logprobs else None
        yield Trace(row.index, row.tokens, mass, stats, chances, len(row.tokens) == row.request.max_new_tokens)


def generate(
    prefill: Prefill,
    requests: Mapping[int, Request],
    weights: np.ndarray | None,
    logprobs: bool,
    stop_tokens: frozenset[int],
    max_rows: int,
    cache_bytes: int,
) -> Iterator[Trace]:
    model = prefill.model
    waiting = deque(_cohorts(model, requests, max(1, max_rows // 4), cache_bytes // 4))
    running: list[Cohort] = []
    while waiting or running:
        while waiting and (
            not running
            or (
                sum(cohort.live for cohort in running) + len(waiting[0][0]) <= max_rows
                and sum(cohort.bytes for cohort in running) + waiting[0][1] <= cache_bytes
            )
        ):
            running.append(Cohort(model, waiting.popleft()[0], weights is not None))
            running[-1].fill(prefill)
        _decode_step(model, running, logprobs, stop_tokens)
        ended = [index for index, cohort in enumerate(running) if not cohort.live]
        yield from chain(*[running.pop(index).traces(weights, logprobs) for index in reversed(ended)])


def _decode_step(model: PackedModel, cohorts: list[Cohort], logprobs: bool, stop_tokens: frozenset[int]) -> None:
    sizes = [cohort.live for cohort in cohorts]
    by_layer: list[Tensor] = []

    def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor, formula: ScoreFormula) -> Tensor:
        by_layer.append(queries)
        shares = zip(cohorts, queries.split(sizes), keys.split(sizes), values.split(sizes), strict=True)
        return torch.cat([cohort.attend(layer, q, k, v, formula) for cohort, q, k, v in shares])

    for cohort in cohorts:
        cohort.begin_step()
    rows = [row for cohort in cohorts for row in cohort.rows[: cohort.live]]
    fed, positions = (
        model.tensor([row.last_token for row in rows]),
        model.tensor([[r.position + r.shift for r in rows]]),
    )
    logits = model.forward(fed, positions, attend, torch.arange(len(fed), device=model.device))
    assert logits is not None
    if cohorts[0].queries is not None:
        for cohort, queries in zip(cohorts, torch.stack(by_layer).split(sizes, 1), strict=True):
            cohort.keep_queries(queries)
    # NumPy's argmax is vectorised; PyTorch's CPU one is not.
    chosen = logits.argmax(-1) if logits.is_cuda else torch.from_numpy(logits.float().numpy().argmax(-1))
    tokens, chances = chosen.tolist(), log_probabilities(logits, chosen).tolist() if logprobs else []
    start = 0
    for cohort, size in zip(cohorts, sizes, strict=True):
        cohort.end_step(tokens[start : start + size], chances[start : start + size], stop_tokens)
        start += size


def _cohorts(
    model: PackedModel, requests: Mapping[int, Request], max_rows: int, max_bytes: int
) -> Iterator[tuple[dict[int, Request], int]]:
    """Requests of similar length, longest first, with the bytes that they need."""
    waiting = deque(sorted(requests.items(), key=lambda item: -_length(item[1])))
    while waiting:
        longest = _length(waiting[0][1])
        per_row = _bytes_per_row(model, longest, waiting[0][1].max_new_tokens)
        room = max(1, min(max_rows, max_bytes // per_row))
        members: dict[int, Request] = {}
        while waiting and len(members) < room and _length(waiting[0][1]) >= longest * SHORTEST_SHARE:
            members.update([waiting.popleft()])
        yield members, per_row * len(members)


def _length(request: Request) -> int:
    return len(request.prompt) + request.max_new_tokens


def _bytes_per_row(model: PackedModel, capacity: int, steps: int) -> int:
    return model.layers * model.dim * model.dtype.itemsize * (2 * model.kv_heads * capacity + model.heads * steps)
