"""Runs a transformers model on one unpadded row of tokens, handing each layer's attention to the caller."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AttentionInterface

from kernels.attention_tap import ScoreFormula
from kernels.attention_tap.device import upload

from ...errors import UsageError
from .images import ImageCache

IMPLEMENTATION = "clintrace"
HARMLESS_ARGUMENTS = {"dropout", "position_ids", "use_cache", "cache_position"}
# On an H100 torch would prefer cuDNN's, which plans anew for each shape; and decoding has a new shape at every step.
SDPA_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]

Attend = Callable[[int, Tensor, Tensor, Tensor, ScoreFormula], Tensor]
"""(layer, queries [tokens, heads, dim], keys and values [tokens, kv heads, dim], formula) -> [tokens, heads, dim]"""

_attend: ContextVar[Attend] = ContextVar("attend")


class _LastLayerSeen(Exception):
    """Leaves a forward pass whose logits nobody needs."""


def refuse(cause: str) -> UsageError:
    return UsageError(f"The tap cannot reproduce this model's attention exactly: {cause}. Choose another --model.")


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, attention_mask: Tensor | None, **options: Any
) -> tuple[Tensor, None]:
    # No mask function is registered under this name, so transformers builds no mask: causality and windows
    # are applied by the caller, and anything else that a layer asks for is refused here.
    scale = options.pop("scaling", None) or query.shape[-1] ** -0.5
    formula = ScoreFormula(scale, options.pop("sliding_window", None), options.pop("softcap", None))
    if not options.pop("is_causal", getattr(module, "is_causal", True)):
        raise refuse("it is bidirectional")
    if attention_mask is not None:
        raise refuse("it builds its own attention mask")
    for name, option in options.items():
        if option is not None and name not in HARMLESS_ARGUMENTS and not name.startswith("output_"):
            raise refuse("it uses attention sinks" if name == "s_aux" else f"its attention takes `{name}`")
    query, key, value = (tensor[0].transpose(0, 1) for tensor in (query, key, value))
    return _attend.get()(module.layer_idx, query, key, value, formula)[None], None


AttentionInterface.register(IMPLEMENTATION, _attention)


class PackedModel:
    def __init__(self, model: Any) -> None:
        self.model = model.eval()
        self.device: torch.device = model.device
        self.dtype: torch.dtype = model.dtype
        config = model.config.get_text_config()
        _check_config(model, config)
        self.layers: int = config.num_hidden_layers
        self.context: int = config.max_position_embeddings
        self.vocabulary: int = config.vocab_size
        self.image_cache = ImageCache(model, self.vocabulary)
        self.use_attention(IMPLEMENTATION)
        self._read_layers(config)

    def use_attention(self, implementation: str) -> None:
        """An image encoder keeps its own."""
        has_encoder = self.model.config is not self.model.config.get_text_config()
        (self.model.get_decoder() if has_encoder else self.model).set_attn_implementation(implementation)

    @sdpa_kernel(SDPA_KERNELS)
    def forward(self, tokens: Tensor, positions: Tensor, attend: Attend, logits_at: Tensor | None) -> Tensor | None:
        """Logits [len(logits_at), vocabulary], or None after the last layer's attention if none are wanted.

        `positions` is [axes, tokens].
        """

        def attend_or_leave(layer: int, queries: Tensor, keys: Tensor, values: Tensor, formula: ScoreFormula) -> Tensor:
            output = attend(layer, queries, keys, values, formula)
            if logits_at is None and layer == self.layers - 1:
                raise _LastLayerSeen
            return output

        token = _attend.set(attend_or_leave)
        try:
            options = {"position_ids": positions if len(positions) == 1 else positions[:, None], "use_cache": False}
            if self.image_cache:
                hidden = self.model.get_decoder()(
                    **self.image_cache.decoder_inputs(tokens), **options
                ).last_hidden_state
                return self.model.get_output_embeddings()(hidden[0, logits_at])
            keep = 1 if logits_at is None else logits_at
            return self.model(input_ids=tokens[None], logits_to_keep=keep, **options).logits[0]
        except _LastLayerSeen:
            return None
        finally:
            _attend.reset(token)

    def tensor(self, numbers: Any) -> Tensor:
        return upload(np.asarray(numbers, np.int64), self.device)

    def _read_layers(self, config: Any) -> None:
        """Shapes and score formulas come from what the layers really pass, which a config may not say."""
        seen: list[tuple[int, tuple[int, ...], ScoreFormula]] = []

        def record(layer: int, queries: Tensor, keys: Tensor, values: Tensor, formula: ScoreFormula) -> Tensor:
            seen.append((layer, (queries.shape[1], *keys.shape[1:], values.shape[2]), formula))
            return queries.new_zeros(*queries.shape[:2], values.shape[2])

        with torch.inference_mode():
            self.forward(self.tensor([0]), self.tensor([[0]]), record, None)
        if [layer for layer, _, _ in seen] != list(range(self.layers)):
            raise refuse("its layers do not each run one attention through transformers' attention interface")
        self.heads, self.kv_heads, self.dim, value_dim = seen[0][1]
        if len({shape for _, shape, _ in seen}) > 1 or value_dim != self.dim:
            raise refuse("its heads differ in size between layers, or between keys and values")
        self.formulas = [formula for _, _, formula in seen]
        window = getattr(config, "sliding_window", None)
        kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * self.layers
        for kind, formula in zip(kinds, self.formulas, strict=False):
            if kind == "sliding_attention" and window and window < self.context and not formula.window:
                raise refuse("its sliding window lives in the attention mask alone")


def _check_config(model: Any, config: Any) -> None:
    if not model.is_backend_compatible():
        raise refuse(f"{type(model).__name__} does not use transformers' attention interface")
    if other := set(getattr(config, "layer_types", None) or ()) - {"full_attention", "sliding_attention"}:
        raise refuse(f"it has {', '.join(sorted(other))} layers")
    if (getattr(config, "rope_parameters", None) or {}).get("rope_type") == "longrope":
        raise refuse("longrope changes every position once a sequence passes a length")


def log_probabilities(logits: Tensor, tokens: Tensor) -> Tensor:
    """[rows, vocabulary], [rows] -> [rows], in float32, a few rows at a time to stay in the cache."""
    step = 32 if logits.device.type == "cpu" else 1024
    pairs = zip(logits.split(step), tokens.split(step), strict=True)
    return torch.cat([rows.log_softmax(-1, dtype=torch.float32).gather(1, ids[:, None])[:, 0] for rows, ids in pairs])
