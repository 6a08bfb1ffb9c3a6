"""A GPU's prefill cache. A pass costs one attention call and one tap in each layer, however many pieces it has."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from kernels.attention_tap import ScoreFormula, Tap
from kernels.attention_tap.device import padded

from ..torch_engine.packed_model import PackedModel
from ..torch_engine.pieces import Pass
from .ragged_attention import RaggedAttention


class SlotCache:
    """A token's key and value take any free slot. Only the latest sequence's outlive their pass."""

    def __init__(self, model: PackedModel, longest: int, pass_tokens: int) -> None:
        self._model = model
        shape = model.layers, 2, longest + pass_tokens, model.kv_heads, model.dim
        self._cache = torch.empty(shape, dtype=model.dtype, device=model.device)
        self._latest = np.empty(0, int)

    def run(self, batch: Pass) -> Tensor | None:
        model, pieces = self._model, batch.pieces
        free = np.delete(np.arange(self._cache.shape[2]), self._latest)[: pieces[-1].end]
        slots = []
        for piece in pieces:
            self._latest = np.concatenate((self._latest[: piece.start], free[piece.offset : piece.end]))
            slots.append(self._latest)
        written = model.tensor(free)
        sequences = [(piece.stop - piece.start, own) for piece, own in zip(pieces, slots, strict=True)]
        attention = RaggedAttention(sequences, padded(model.dim) * model.dtype.itemsize, model.device)
        tapped = [(piece, replace(piece.rows, pages=own)) for piece, own in zip(pieces, slots) if piece.rows]  # noqa: B905
        tap = None
        if tapped and batch.weights is not None:
            tap = Tap([rows for _, rows in tapped], batch.weights, model.device, "triton")
            for index, (piece, _) in enumerate(tapped):
                piece.tap = tap, index

        def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor, formula: ScoreFormula) -> Tensor:
            cached_keys, cached_values = self._cache[layer]
            _store(cached_keys, written, keys)
            _store(cached_values, written, values)
            if tap:
                tap.add_layer(layer, queries, cached_keys[:, :, None], formula)
            is_unread = layer == model.layers - 1 and not batch.logits_at
            return queries if is_unread else attention(queries, cached_keys, cached_values, formula)

        logits = batch.forward(model, attend)
        if tap:
            tap.fetch()
        for piece, own in zip(pieces, slots, strict=True):
            if piece.keep_in is not None:
                piece.keep_in[..., : piece.stop, :] = self._cache.index_select(2, model.tensor(own)).transpose(2, 3)
        return logits


def _store(cache: Tensor, slots: Tensor, states: Tensor) -> None:
    """As 8-byte words where the layout allows: indexing costs the same for an element of any size."""
    if states.is_contiguous() and states.shape[-1] % 4 == 0 and states.storage_offset() % 4 == 0:
        cache, states = cache.view(torch.int64), states.view(torch.int64)
    cache.index_copy_(0, slots, states)
