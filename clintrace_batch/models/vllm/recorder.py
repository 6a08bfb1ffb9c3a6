"""Buffers the queries of response rows on one device, and taps them many steps at a time.

Inside a forward pass there is one copy per layer, between tensors that never move, so a CUDA graph can replay it.
Which token goes to which row of the buffer is data, uploaded before each step from what the host already knows.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from kernels.attention_tap import HEAD_STATS, Rows, ScoreFormula, Tap
from kernels.attention_tap.device import upload

HELD_BYTES = 256 << 20  # of results on the device, before they are fetched unasked

Watched = tuple[np.ndarray, int, int]
"""A request's unit of each prompt token, its number of units, and the most rows that it can need."""

Result = tuple[np.ndarray, np.ndarray]
"""Mass [channels, rows, units] and head statistics [rows, layers, heads, HEAD_STATS]."""


@dataclass(frozen=True)
class Layer:
    formula: ScoreFormula
    keys: Callable[[], Tensor]
    """[pages, kv heads, page size, dim]"""


@dataclass(eq=False)
class _Sequence:
    unit_of_key: np.ndarray
    units: int
    position: int
    """Of the next row to buffer. Earlier positions that are computed again, after a preemption, are skipped."""
    end: int
    pages: list[int] = field(default_factory=list)
    buffered: list[int] = field(default_factory=list)
    """Rows of the buffer, for the positions just before `position`."""
    results: list[Result] = field(default_factory=list)


class Recorder:
    def __init__(self, layers: Sequence[Layer], shape: tuple[int, int, int], dtype: torch.dtype, device: torch.device):
        """`shape` is (the most tokens in a step, heads, dim)."""
        self._layers, self._device = layers, device
        self._rows, self._heads, dim = shape
        # The extra row takes every query that is not wanted.
        self._queries = torch.zeros(len(layers), self._rows + 1, self._heads, dim, dtype=dtype, device=device)
        self._row_of_token = torch.full((self._rows,), self._rows, device=device)
        self.counts: Counter[str] = Counter()
        self.reset(np.zeros((1, len(layers), self._heads), np.float32))

    def reset(self, weights: np.ndarray) -> None:
        """Forget every sequence. `weights` is [channels, layers, this device's heads]."""
        self._weights = weights
        self._sequences: dict[str, _Sequence] = {}
        self._free = list(range(self._rows))
        self._taps: list[tuple[Tap, list[_Sequence]]] = []
        self._held_bytes = 0

    def watch(self, layouts: Mapping[str, Watched]) -> None:
        for name, (unit_of_key, units, rows) in layouts.items():
            first = len(unit_of_key) - 1
            self._sequences[name] = _Sequence(unit_of_key, units, first, first + rows)

    def add_pages(self, name: str, pages: Iterable[int], replace: bool) -> None:
        if sequence := self._sequences.get(name):
            sequence.pages = [*(() if replace else sequence.pages), *pages]

    def plan_step(self, batch: Iterable[tuple[str, int, int, int]]) -> None:
        """Route the next forward pass. Each sequence is (name, offset in the batch, first position, tokens)."""
        wanted = []
        for name, offset, start, tokens in batch:
            sequence = self._sequences.get(name)
            # A sequence that starts past its next row has lost that row, and stays short for `take` to report.
            if sequence and start <= sequence.position < (stop := min(start + tokens, sequence.end)):
                wanted.append((sequence, offset + sequence.position - start, stop - sequence.position))
        if sum(count for _, _, count in wanted) > len(self._free):
            self.counts["full_buffers"] += 1
            self.flush()
        row_of_token = np.full(self._rows, self._rows)
        for sequence, offset, count in wanted:
            row_of_token[offset : offset + count] = rows = self._free[-count:]
            del self._free[-count:]
            sequence.buffered += rows
            sequence.position += count
        self._row_of_token.copy_(upload(row_of_token, self._device))

    def record(self, layer: int, queries: Tensor) -> None:
        """Called inside the forward pass with [tokens, heads, dim], padding included."""
        self._queries[layer].index_copy_(0, self._row_of_token[: len(queries)], queries)

    def flush(self, names: Iterable[str] | None = None) -> None:
        """Tap the buffered rows of these sequences, or of all. Their pages must not have been reused yet."""
        found = self._sequences.values() if names is None else map(self._sequences.get, names)
        sequences = [sequence for sequence in found if sequence and sequence.buffered]
        if not sequences:
            return
        if self._held_bytes > HELD_BYTES:
            self._fetch()
        batch: list[Rows] = []
        order: list[int] = []
        for one in sequences:
            count = len(one.buffered)
            batch.append(Rows(len(order), count, one.position - count, one.pages, one.unit_of_key, one.units))
            order += one.buffered
        rows = upload(np.array(order), self._device)
        tap = Tap(batch, self._weights, self._device)
        for index, layer in enumerate(self._layers):
            tap.add_layer(index, self._queries[index].index_select(0, rows), layer.keys(), layer.formula)
        for one in sequences:
            one.buffered = []
        self._free += order
        self._taps.append((tap, sequences))
        cells = len(self._weights) * sum(one.count * one.units for one in batch)
        self._held_bytes += 4 * (cells + len(order) * self._weights[0].size * len(HEAD_STATS) + self._weights.size)
        self.counts.update(taps=1, tapped_rows=len(order))

    def take(self, names: Sequence[str]) -> list[Result]:
        """Every row recorded for these finished sequences, which are then forgotten. This waits for the device."""
        self.flush(names)
        self._fetch()
        taken = []
        for name in names:
            sequence = self._sequences.pop(name)
            mass = [np.empty((len(self._weights), 0, sequence.units), np.float32)]
            stats = [np.empty((0, len(self._layers), self._heads, len(HEAD_STATS)), np.float32)]
            mass += [part for part, _ in sequence.results]
            stats += [part for _, part in sequence.results]
            taken.append((np.concatenate(mass, 1), np.concatenate(stats)))
        return taken

    def _fetch(self) -> None:
        self.counts["fetches"] += 1
        for tap, sequences in self._taps:
            for index, sequence in enumerate(sequences):
                sequence.results.append(tap.result(index))
        self._taps, self._held_bytes = [], 0
