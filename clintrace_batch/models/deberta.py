"""DeBERTa-v3's classifier on the model's own modules, less the work that transformers repeats or discards.

The position keys and queries are projected once, not for every batch; only the distances that a batch can hold
are multiplied; and the last layer computes the first token alone, which is all that the classifier reads.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor

from kernels.attention_tap import product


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
    @torch.inference_mode()
    def __init__(self, model: Any, longest: int, fused: bool | None = None) -> None:
        """`fused` chooses the Triton kernel. By default a GPU takes it."""
        self._model, encoder = model, model.deberta.encoder
        self._heads = model.config.num_attention_heads
        self._scale = (3 * model.config.hidden_size / self._heads) ** -0.5
        self._is_fused = model.device.type == "cuda" if fused is None else fused
        span = encoder.layer[0].attention.self.pos_ebd_size
        distances = encoder.get_rel_pos(torch.empty(longest, 1, device=model.device))[0]
        self._buckets = (distances + span).clamp(0, 2 * span - 1)
        embeddings = encoder.get_rel_embedding()[None]
        if self._is_fused:  # one row for each distance, in place of each bucket
            embeddings = embeddings[:, torch.cat((self._buckets[0].flip(0), self._buckets[1:, 0]))]
        self._positions = [
            torch.stack([self._split(project(embeddings))[:, 0] for project in (own.key_proj, own.query_proj)])
            * self._scale
            for own in (layer.attention.self for layer in encoder.layer)
        ]

    def __call__(self, input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor | None = None) -> Tensor:
        """[batch, tokens], padded on the right -> logits [batch, labels]."""
        model, attend = self._model, self._attention(attention_mask)
        hidden = model.deberta.embeddings(input_ids=input_ids, token_type_ids=token_type_ids, mask=attention_mask)
        for layer, positions in zip(model.deberta.encoder.layer, self._positions, strict=True):
            own = layer.attention.self
            keys, values = own.key_proj(hidden), own.value_proj(hidden)
            if layer is model.deberta.encoder.layer[-1]:
                hidden = hidden[:, :1].contiguous()
            hidden = layer.attention.output(attend(own.query_proj(hidden), keys, values, positions), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return model.classifier(model.pooler(hidden))

    def _attention(self, mask: Tensor) -> Callable[..., Tensor]:
        if self._is_fused:
            from .cuda.disentangled_attention import disentangled_attention

            return partial(disentangled_attention, lengths=mask.sum(1), scale=self._scale)
        padding = torch.zeros_like(mask, dtype=self._model.dtype).masked_fill_(mask == 0, -torch.inf)[:, None]
        buckets = self._buckets[: mask.shape[1], : mask.shape[1]]
        used = slice(int(buckets[0, -1]), int(buckets[-1, 0]) + 1)
        return partial(self._attend, padding, buckets - used.start, used)

    def _attend(
        self, padding: Tensor, buckets: Tensor, used: slice, q: Tensor, k: Tensor, v: Tensor, positions: Tensor
    ) -> Tensor:
        queries, keys, values = map(self._split, (q, k, v))
        buckets = buckets[: q.shape[1]]
        scores = _by_distance(queries, positions[0, :, used], buckets).add_(padding)
        scores += _by_distance(keys, positions[1, :, used], buckets.T).mT
        scores = scores.flatten(0, 1).add_(product(queries.flatten(0, 1), keys.flatten(0, 1).mT), alpha=self._scale)
        return product(scores.softmax(-1), values.flatten(0, 1)).view(queries.shape).permute(1, 2, 0, 3).flatten(2)

    def _split(self, states: Tensor) -> Tensor:
        """[batch, tokens, hidden] -> [heads, batch, tokens, dim]"""
        return states.unflatten(2, (self._heads, -1)).permute(2, 0, 1, 3).contiguous()


def _by_distance(states: Tensor, positions: Tensor, buckets: Tensor) -> Tensor:
    """[heads, batch, rows, dim] . [heads, buckets, dim], picked by `buckets` [rows, columns]."""
    products = product(states.flatten(1, 2), positions.mT).unflatten(1, states.shape[1:3])
    return products.gather(3, buckets.expand(*states.shape[:2], -1, -1))
