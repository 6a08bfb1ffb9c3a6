"""The one operation, and its choice of back end."""

from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from .blocked import BlockedTap
from .device import download, upload
from .layout import HEAD_STATS, Rows, ScoreFormula


class Tap:
    """Accumulates, layer by layer, the attention mass of a ragged batch of query rows.

        mass[c, r, u] = sum over layers l and heads h of weights[c, l, h] * (softmax mass of row r on unit u)

    `weights` is [channels, layers, heads]. The softmax runs over all visible keys and is not renormalised.
    The batch's layout is worked out once, so adding a layer never waits for the device.
    """

    def __init__(
        self,
        sequences: Sequence[Rows],
        weights: np.ndarray,
        device: torch.device,
        backend: Literal["auto", "blocked", "triton"] = "auto",
    ) -> None:
        channels, layers, heads = weights.shape
        self.sequences = sequences
        self._cell_starts = np.cumsum([0, *(rows.count * rows.units for rows in sequences)])
        self._row_starts = np.cumsum([0, *(rows.count for rows in sequences)])
        self._mass = torch.zeros(channels, int(self._cell_starts[-1]), device=device)
        self._stats = torch.zeros(layers, int(self._row_starts[-1]), heads, len(HEAD_STATS), device=device)
        self._weights = upload(weights.transpose(1, 0, 2).astype(np.float32), device)
        self._channels = [_nonzero_range(np.count_nonzero(weights[:, layer], axis=1)) for layer in range(layers)]
        self._on_host: list[Callable[[], np.ndarray]] = []
        self.attends = backend == "blocked" or (backend == "auto" and device.type != "cuda")
        """Whether `add_layer` takes values and returns the rows' attention output as well."""
        if self.attends:
            self._blocked = [BlockedTap(rows, device) for rows in sequences]
        else:
            from .triton_launch import TritonTap

            self._triton = TritonTap(sequences, self._cell_starts, self._row_starts, heads, device)

    def add_layer(
        self, layer: int, queries: Tensor, keys: Tensor, formula: ScoreFormula, values: Tensor | None = None
    ) -> Tensor | None:
        """Tap post-RoPE `queries` [rows, heads, dim] against `keys` [pages, kv heads, page size, dim].

        With `values` (laid out as the keys; only where `attends`) the scores are used twice, and the
        result is the attention output [tapped rows, heads, dim]. That spares a CPU its second q.k product.
        """
        if queries.shape[1] != self._stats.shape[2] or queries.shape[1] % keys.shape[1]:
            raise ValueError("query heads must match the weights and be a multiple of the key heads")
        if values is not None and not self.attends:
            raise ValueError("the Triton back end takes no values")
        self._on_host = []
        channels = self._channels[layer]
        weights, mass, stats = self._weights[layer, channels], self._mass[channels], self._stats[layer]
        if not self.attends:
            self._triton.add_layer(queries, keys, formula, weights, mass, stats)
            return None
        output = None if values is None else queries.new_empty(len(stats), *queries.shape[1:])
        for index, blocked in enumerate(self._blocked):
            cells, rows = self._slices(index)
            own_output = None if output is None else output[rows]
            blocked.add_layer(queries, keys, formula, weights, mass[:, cells], stats[rows], values, own_output)
        return output

    def fetch(self) -> None:
        """Queue the results' copy to the host now, so that `result` need not wait for work that is queued later."""
        self._on_host = self._on_host or [download(self._mass), download(self._stats)]

    def result(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        """One sequence's mass [channels, rows, units] and HEAD_STATS [rows, layers, heads, 3], in float32."""
        self.fetch()
        mass, stats = (wait() for wait in self._on_host)
        cells, rows = self._slices(index)
        sequence = self.sequences[index]
        return mass[:, cells].reshape(len(mass), sequence.count, sequence.units), stats[:, rows].swapaxes(0, 1)

    def _slices(self, index: int) -> tuple[slice, slice]:
        return slice(*self._cell_starts[index : index + 2]), slice(*self._row_starts[index : index + 2])


def _nonzero_range(used: np.ndarray) -> slice:
    """Channels that a layer does not feed are skipped, so one channel per head costs no more than its size."""
    found = np.flatnonzero(used)
    return slice(int(found[0]), int(found[-1]) + 1) if len(found) else slice(0, 0)
