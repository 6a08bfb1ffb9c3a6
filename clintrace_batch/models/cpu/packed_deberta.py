"""DeBERTa's layers in int8 on the fused kernels. The pairs lie end to end, so that nothing is padding."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from . import int8_rows
from .disentangled_attention import attend, position_tables
from .int8_linear import Int8Linear, Quantised, quantised


class PackedLayer:
    def __init__(self, layer: Any, by_distance: Tensor, scale: float) -> None:
        """It takes the layer's linear parts over."""
        own, self._layer = layer.attention.self, layer
        self._together = Int8Linear(own.query_proj, own.key_proj, own.value_proj)
        del own.query_proj, own.key_proj, own.value_proj
        for block in (layer.attention.output, layer.intermediate, layer.output):
            block.dense = Int8Linear(block.dense)
        self._tables, self._scale = position_tables(by_distance), np.float32(scale)

    def __call__(self, hidden: Tensor, inputs: Quantised, starts: Tensor) -> Quantised:
        """It overwrites `hidden`, which holds all tokens or each pair's first, and gives that quantised."""
        layer, attended = self._layer, torch.empty_like(hidden)
        attend(*self._together.product(inputs), starts, self._tables, self._scale, attended)
        normalised = _residual(layer.attention.output, quantised(attended), hidden)
        sums, token_scales, *rest = layer.intermediate.dense.product(normalised)
        activated = torch.empty_like(sums, dtype=torch.int8)
        int8_rows.activate(sums, token_scales, *rest, activated)
        return _residual(layer.output, (activated, token_scales), hidden)


def packed_states(
    layers: Sequence[PackedLayer], embedded: Tensor, mask: Tensor, wanted: Collection[int]
) -> dict[int, Tensor]:
    """As `LeanDeberta.states`."""
    is_token, starts = mask.bool(), torch.nn.functional.pad(mask.sum(1).cumsum(0), (1, 0))
    hidden, states = embedded[is_token], {}
    inputs = quantised(hidden)
    for number, layer in enumerate(layers[:-1], 1):
        inputs = layer(hidden, inputs, starts)
        if number in wanted:
            states[number] = torch.zeros_like(embedded).index_put_((is_token,), hidden)
    layers[-1](first := hidden[starts[:-1]], inputs, starts)
    return states | {len(layers): first[:, None]}


def _residual(block: Any, inputs: Quantised, hidden: Tensor) -> Quantised:
    norm, output = block.LayerNorm, torch.empty_like(hidden, dtype=torch.int8)
    affine = norm.weight.detach(), norm.bias.detach(), np.float32(norm.eps)
    int8_rows.add_and_normalise(*block.dense.product(inputs), *affine, hidden, output)
    return output, inputs[1]
