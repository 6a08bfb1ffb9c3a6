"""Linear layers in 8-bit integers."""

import torch
from torch import Tensor, nn

from . import int8_rows
from .int8 import SUMS, weight_bits

BLOCK_ROWS = 256  # a float32 copy of a whole layer would be faulted in page by page

Quantised = tuple[Tensor, Tensor]
"""Rows of int8, and each one's scale."""


class Int8Linear(nn.Module):
    """One scale for each output channel, and one for each token, so that no row depends on another."""

    def __init__(self, *linears: nn.Linear) -> None:
        """Layers that read the same input may be given together. Their outputs come side by side."""
        super().__init__()
        self.in_features, self.out_features = linears[0].in_features, sum(one.out_features for one in linears)
        bits = weight_bits()
        assert bits
        blocks = [quantised(block.float(), bits) for one in linears for block in one.weight.detach().split(BLOCK_ROWS)]
        weight, self._scales = map(torch.cat, zip(*blocks, strict=True))
        self._sums = SUMS[bits](weight)
        biases = [torch.zeros(one.out_features) if one.bias is None else one.bias.detach() for one in linears]
        self._bias = torch.cat(biases).float()

    def product(self, inputs: Quantised) -> tuple[Tensor, ...]:
        """The sums, the tokens' scales, the channels' scales and the bias, as `int8_rows` takes them."""
        return self._sums(inputs[0]), inputs[1], self._scales, self._bias

    def forward(self, inputs: Tensor) -> Tensor:
        output = torch.empty(*inputs.shape[:-1], self.out_features, dtype=torch.bfloat16)
        if output.numel():
            rows = quantised(inputs.bfloat16().reshape(-1, self.in_features))
            int8_rows.to_bfloat16(*self.product(rows), output.view(-1, self.out_features))
        return output.to(inputs.dtype)


def quantised(rows: Tensor, bits: int = 8) -> Quantised:
    output = torch.empty(rows.shape, dtype=torch.int8), torch.empty(len(rows))
    int8_rows.quantise(rows.contiguous(), bits, *output)
    return output
