"""Linear layers in 8-bit integers, for a CPU whose integer products are fast and right.

Without VNNI a CPU adds products in pairs in 16 bits, which saturate with no error. Weights of 7 bits stay in range.
"""

from collections.abc import Callable, Sequence
from functools import cache

import torch
from torch import Tensor, nn

from kernels.attention_tap import cpu_has

BLOCK_ROWS = 256  # a float32 copy of a whole layer would be faulted in page by page

Sums = Callable[[Tensor], Tensor]
"""int8 rows [tokens, inputs] -> their products with one weight [tokens, outputs]."""


class Int8Linear(nn.Module):
    """One scale for each output channel, and one for each token, so that no row depends on another."""

    def __init__(self, linears: Sequence[nn.Linear]) -> None:
        """Layers that read the same input are given together. Their outputs come side by side."""
        super().__init__()
        outputs, bits = sum(one.out_features for one in linears), weight_bits()
        assert bits
        weight, self.scales = torch.empty(outputs, linears[0].in_features, dtype=torch.int8), torch.empty(outputs)
        self.bias, done = torch.cat([one.bias.detach().float() for one in linears]), 0
        for block in (block for one in linears for block in one.weight.detach().split(BLOCK_ROWS)):
            rows = slice(done, done := done + len(block))
            weight[rows], self.scales[rows, None] = _quantised(block.float(), bits)
        self.sums = _SUMS[bits](weight)

    def forward(self, inputs: Tensor) -> Tensor:
        rows, scales = _quantised(inputs.flatten(0, -2).float(), 8)
        output = self.sums(rows).float().mul_(scales)
        return torch.addcmul(self.bias, output, self.scales, out=output).unflatten(0, inputs.shape[:-1])


def _quantised(rows: Tensor, bits: int) -> tuple[Tensor, Tensor]:
    largest = torch.maximum(rows.amax(1, keepdim=True), rows.amin(1, keepdim=True).neg_())
    scales = largest.clamp_(min=1e-12) / (2 ** (bits - 1) - 1)
    return (rows * scales.reciprocal()).round_().to(torch.int8), scales


def _vnni_sums(weight: Tensor) -> Sums:
    return lambda rows: torch._int_mm(rows, weight.T)


def _avx2_sums(weight: Tensor) -> Sums:
    """In float32. The instruction takes unsigned rows, so they are raised by 128."""
    packed = torch.ops.onednn.qlinear_prepack(weight, None)
    as_it_is = torch.ones(len(weight)), torch.zeros(len(weight), dtype=torch.long), None, 1.0, 0
    return lambda rows: torch.ops.onednn.qlinear_pointwise(
        rows.view(torch.uint8) ^ 128, 1.0, 128, packed, *as_it_is, torch.float32, "none", [], ""
    )


_SUMS = {8: _vnni_sums, 7: _avx2_sums}


@cache
def weight_bits() -> int | None:
    """The most with which this CPU's products come out exact, if any. Neither call is public, so each is tried."""
    return next((bits for bits, needs in ((8, "avx512_vnni"), (7, "avx2")) if cpu_has(needs) and _is_exact(bits)), None)


def _is_exact(bits: int) -> bool:
    signs = torch.randn(2, 64, 256, generator=torch.Generator().manual_seed(0)).sign()
    (rows, _), (weight, _) = _quantised(signs[0], 8), _quantised(signs[1], bits)
    try:
        return torch.equal(_SUMS[bits](weight)(rows).int(), rows.int() @ weight.T.int())
    except (AttributeError, RuntimeError, TypeError):
        return False
