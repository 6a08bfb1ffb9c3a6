"""DeBERTa-v3's classifier on the model's own modules, less the work that transformers repeats or discards.

The position keys and queries are projected once, not for every batch; only the distances that a batch can hold
are multiplied; and the last layer computes the first token alone, which is all that the classifier reads.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

import torch
from torch import Tensor

from kernels.attention_tap import product

from .cpu.int8 import has_int8
from .cpu.tuning import keep_freed_blocks, tune_for_cpu


def is_deberta_v3(model: Any) -> bool:
    config = model.config
    return (
        config.model_type == "deberta-v2"
        and config.relative_attention
        and getattr(config, "share_att_key", False)
        and set(config.pos_att_type or ()) == {"c2p", "p2c"}
        and model.deberta.encoder.conv is None
    )


class LeanDeberta:
    @torch.no_grad()
    def __init__(self, model: Any, longest: int, exact: bool = False, fused: bool | None = None) -> None:
        """It takes the model over. A CPU runs it in int8 if it can, unless `exact`; a GPU on the `fused` kernel."""
        self._model, encoder = model, model.deberta.encoder
        self._heads, self._longest = model.config.num_attention_heads, longest
        self._scale = (3 * model.config.hidden_size / self._heads) ** -0.5
        self._is_fused = model.device.type == "cuda" if fused is None else fused
        self._dtype = model.dtype if self._is_fused else torch.float32
        self.is_packed = not (self._is_fused or exact) and model.config.hidden_act == "gelu" and has_int8()
        """Whether a batch's padding costs nothing, and changes nothing."""
        keep_freed_blocks()
        relative = encoder.get_rel_embedding().float(), self._distances(encoder)
        self._layers = [
            self._prepare(layer, self._by_distance(layer.attention.self, *relative)) for layer in encoder.layer
        ]
        if not self._is_fused:
            _prepare_for_cpu(model)

    def __call__(self, input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor | None = None) -> Tensor:
        """[batch, tokens], padded on the right -> logits [batch, labels]."""
        return self.classify(self.states((), input_ids, attention_mask, token_type_ids))

    def classify(self, states: dict[int, Tensor]) -> Tensor:
        return self._model.classifier(self._model.pooler(states[len(self._layers)]))

    def states(
        self, wanted: Collection[int], input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor | None = None
    ) -> dict[int, Tensor]:
        """By layer, from 1: the `wanted` outputs [batch, tokens, hidden], and the last one's first token."""
        hidden = self._model.deberta.embeddings(input_ids=input_ids, token_type_ids=token_type_ids, mask=attention_mask)
        if self.is_packed:
            from .cpu.packed_deberta import packed_states

            return packed_states(self._layers, hidden, attention_mask, wanted)
        attend, states = self._attention(attention_mask), {}
        for number, (layer, positions) in enumerate(self._layers, 1):
            queries, keys, values = _project(layer, hidden)
            if is_last := number == len(self._layers):
                hidden, queries = hidden[:, :1].contiguous(), queries[:, :1].contiguous()
            hidden = layer.attention.output(attend(queries, keys, values, positions).to(hidden.dtype), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
            if is_last or number in wanted:
                states[number] = hidden
        return states

    def _prepare(self, layer: Any, positions: Tensor) -> Any:
        if not self.is_packed:
            return layer, positions
        from .cpu.packed_deberta import PackedLayer

        return PackedLayer(layer, positions, self._scale)

    def _distances(self, encoder: Any) -> Tensor:
        """The bucket of each distance, from 1 - longest to longest - 1."""
        span = encoder.layer[0].attention.self.pos_ebd_size
        relative = encoder.get_rel_pos(torch.empty(self._longest, 1, device=self._model.device))[0]
        buckets = (relative + span).clamp(0, 2 * span - 1)
        return torch.cat((buckets[0].flip(0), buckets[1:, 0]))

    def _by_distance(self, attention: Any, embeddings: Tensor, distances: Tensor) -> Tensor:
        """[keys and queries, heads, distances, dim], scaled."""
        projected = [
            product(embeddings[None], one.weight.float().T[None])[0] + one.bias.float()
            for one in (attention.key_proj, attention.query_proj)
        ]
        by_head = (torch.stack(projected) * self._scale).to(self._dtype).unflatten(2, (self._heads, -1)).transpose(1, 2)
        if self._is_fused:
            return by_head[:, :, distances].contiguous()
        return torch.stack((by_head[0, :, distances.flip(0)], by_head[1, :, distances]))  # as `_along_rows` reads them

    def _attention(self, mask: Tensor) -> Callable[..., Tensor]:
        if not self._is_fused:
            return partial(self._attend, mask.sum(1).tolist())
        from .cuda.disentangled_attention import disentangled_attention

        return partial(disentangled_attention, lengths=mask.sum(1), scale=self._scale)

    def _attend(self, lengths: list[int], queries: Tensor, keys: Tensor, values: Tensor, positions: Tensor) -> Tensor:
        """One pair at a time, so that its scores stay in the cache."""
        output, tokens = queries.new_empty(queries.shape), keys.shape[1]
        near = positions[:, :, self._longest - tokens : self._longest + tokens - 1].contiguous()
        for at, length in enumerate(lengths):
            q, k, v = (self._by_head(own[at]) for own in (queries, keys, values))
            scores = _along_rows(product(k, near[1].mT), q.shape[1]).mT.contiguous()
            scores += _along_rows(product(q, near[0].mT), tokens)
            scores.add_(product(q, k.mT), alpha=self._scale)[..., length:] = -torch.inf
            output[at].unflatten(1, (self._heads, -1)).copy_(product(scores.softmax(-1), v).transpose(0, 1))
        return output

    def _by_head(self, states: Tensor) -> Tensor:
        """[tokens, hidden] -> [heads, tokens, dim]"""
        by_head = states.unflatten(1, (self._heads, -1)).transpose(0, 1)
        return by_head.new_empty(by_head.shape, dtype=self._dtype).copy_(by_head)


def _along_rows(by_distance: Tensor, columns: int) -> Tensor:
    """[heads, rows, 2n - 1] -> a view whose [h, i, j] is the input's [h, i, n - 1 + j - i]."""
    heads, rows, width = by_distance.shape
    return by_distance.as_strided((heads, rows, columns), (rows * width, width - 1, 1), width // 2)


def _project(layer: Any, hidden: Tensor) -> tuple[Tensor, ...]:
    own = layer.attention.self
    return own.query_proj(hidden), own.key_proj(hidden), own.value_proj(hidden)


def _prepare_for_cpu(model: Any) -> None:
    """Float32, but for the vocabulary, which is a third of the weights and of which a batch reads little."""
    words = model.get_input_embeddings()
    stored = words.weight.data
    words.weight.data = stored[:0]
    model.float()
    words.weight.data = stored
    words.register_forward_hook(lambda _, __, vectors: vectors.float())
    tune_for_cpu(model)
