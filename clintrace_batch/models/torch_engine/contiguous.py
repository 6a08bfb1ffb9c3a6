"""A CPU's prefill cache: one sequence long, and overwritten by each piece from where that piece starts."""

from functools import partial

import torch
from torch import Tensor

from kernels.attention_tap import ScoreFormula, Tap, fits_cpu_kernels

from ..cpu.tuning import trim_heap
from .attention import CausalAttention
from .packed_model import PackedModel
from .pieces import Pass, Piece


class ContiguousCache:
    def __init__(self, model: PackedModel, longest: int) -> None:
        self._model = model
        # But for the fused kernels, attention is faster in float32, even on a CPU with bfloat16 products.
        like = torch.empty(model.dim, dtype=model.dtype)
        is_fused = all(fits_cpu_kernels(like, formula, longest) for formula in model.formulas)
        dtype = model.dtype if is_fused else torch.float32
        self._cache = torch.empty(model.layers, 2, model.kv_heads, longest, model.dim, dtype=dtype)
        self._attention = CausalAttention(longest)

    def run(self, batch: Pass) -> Tensor | None:
        trim_heap()
        for piece in batch.pieces:
            if piece.rows and batch.weights is not None:
                piece.tap = Tap([piece.rows], batch.weights, self._model.device), 0
        return batch.forward(self._model, partial(self._attend, batch.pieces, set(batch.logits_at)))

    def _attend(
        self,
        pieces: list[Piece],
        logits_at: set[int],
        layer: int,
        queries: Tensor,
        keys: Tensor,
        values: Tensor,
        formula: ScoreFormula,
    ) -> Tensor:
        is_top = layer == self._model.layers - 1
        output = queries.new_zeros(queries.shape) if is_top else queries.new_empty(queries.shape)
        queries = queries.to(self._cache.dtype)
        cached_keys, cached_values = cache = self._cache[layer]
        for piece in pieces:
            first, end = piece.offset, piece.end
            cached_keys[:, piece.start : piece.stop] = keys[first:end].transpose(0, 1)
            cached_values[:, piece.start : piece.stop] = values[first:end].transpose(0, 1)
            if piece.keep_in is not None:
                piece.keep_in[layer, :, :, : piece.stop] = cache[:, :, : piece.stop]
            if is_top:  # only rows that give logits need the top layer's output
                first = next((row for row in range(first, end) if row in logits_at), end)
            if piece.tap:
                with_values = cached_values[None] if first < end else None
                attended = piece.tap[0].add_layer(layer, queries, cached_keys[None], formula, with_values)
                if attended is not None:
                    end -= len(attended)
                    output[end : piece.end] = attended
            if first < end:
                seen = piece.stop - (piece.end - end)
                self._attention(
                    queries[first:end], cached_keys[:, :seen], cached_values[:, :seen], formula, output[first:end]
                )
        return output
