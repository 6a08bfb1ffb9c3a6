"""Linear layers in 8-bit integers, for a CPU whose integer products are fast and right."""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor, nn

from kernels.attention_tap import cpu_has

BLOCK_ROWS = 256  # a float32 copy of a whole layer would be faulted in page by page


class Int8Linear(nn.Module):
    """One scale for each output channel, and one for each token, so that no row depends on another."""

    def __init__(self, linears: Sequence[nn.Linear]) -> None:
        """Layers that read the same input are given together. Their outputs come side by side."""
        super().__init__()
        outputs = sum(one.out_features for one in linears)
        self._weight, self.scales = (
            torch.empty(outputs, linears[0].in_features, dtype=torch.int8),
            torch.empty(outputs),
        )
        self.bias, done = torch.cat([one.bias.detach().float() for one in linears]), 0
        for block in (block for one in linears for block in one.weight.detach().split(BLOCK_ROWS)):
            rows = slice(done, done := done + len(block))
            self._weight[rows], self.scales[rows, None] = _quantised(block.float())

    def forward(self, inputs: Tensor) -> Tensor:
        rows, scales = _quantised(inputs.flatten(0, -2).float())
        output = self.sums(rows).float().mul_(scales)
        return torch.addcmul(self.bias, output, self.scales, out=output).unflatten(0, inputs.shape[:-1])

    def sums(self, rows: Tensor) -> Tensor:
        return torch._int_mm(rows, self._weight.T)


def _quantised(rows: Tensor) -> tuple[Tensor, Tensor]:
    scales = torch.maximum(rows.amax(1, keepdim=True), rows.amin(1, keepdim=True).neg_()).clamp_(min=1e-12) / 127
    return (rows * scales.reciprocal()).round_().to(torch.int8), scales


@cache
def has_int8_products() -> bool:
    """Without VNNI, or where oneDNN is told not to use it, sums of large products saturate with no error."""
    if not cpu_has("avx512_vnni") or not hasattr(torch, "_int_mm"):
        return False
    left, right = torch.randint(-127, 128, (2, 64, 256), dtype=torch.int8, generator=torch.Generator().manual_seed(0))
    try:
        return torch.equal(torch._int_mm(left, right.T), left.int() @ right.T.int())
    except RuntimeError:
        return False
