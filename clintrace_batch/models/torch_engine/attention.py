"""The model's own attention, on PyTorch's fused kernels wherever the score formula allows."""

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from kernels.attention_tap import ScoreFormula, fits_cpu_kernels, has_fast_products, product

BLOCK_ROWS = 128


def grouped_attention(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, formula: ScoreFormula) -> Tensor:
    """Queries are [batch, kv heads, group * rows, dim]: folding a group into the rows reads K and V once."""
    if not formula.softcap:
        return scaled_dot_product_attention(queries, keys, values, mask, scale=formula.scale)
    scores = torch.tanh(queries @ keys.mT * (formula.scale / formula.softcap)) * formula.softcap + mask
    return scores.softmax(-1, dtype=torch.float32).to(values.dtype) @ values


def plain_attention(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float) -> Tensor:
    """Two products and a softmax, which beat the fused kernel where products are fast. `mask` is of the last keys."""
    scores = product(queries * scale, keys.mT)
    scores[..., -mask.shape[-1] :] += mask
    return product(torch.softmax(scores, -1, out=scores), values)


def visibility(positions: Tensor, keys: range, window: int | None, dtype: torch.dtype) -> Tensor:
    """The additive mask [positions, keys]."""
    age = positions[:, None] - torch.arange(keys.start, keys.stop, device=positions.device)
    hidden = (age < 0) | (age >= window) if window else age < 0
    return torch.zeros(hidden.shape, dtype=dtype, device=positions.device).masked_fill_(hidden, -torch.inf)


class CausalAttention:
    """Attention of a sequence's last rows over all its keys, on a CPU."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._masks: dict[int | None, Tensor] = {}

    def __call__(self, queries: Tensor, keys: Tensor, values: Tensor, formula: ScoreFormula, output: Tensor) -> None:
        """Queries and output are [rows, heads, dim]; keys and values [kv heads, keys, dim]."""
        (rows, heads, dim), (kv_heads, seen, _) = queries.shape, keys.shape
        if fits_cpu_kernels(queries, formula, seen):
            from kernels.attention_tap.cpu_kernels import attend

            attend(queries, keys, values, formula.scale, output)
            return
        window = formula.window if formula.window and formula.window < seen else None
        group = heads // kv_heads
        for start in range(0, rows, BLOCK_ROWS):
            count = min(BLOCK_ROWS, rows - start)
            stop = seen - rows + start + count
            first = max(0, stop - count - window + 1) if window else 0
            mask = self._mask(queries, group, window)[-count * group :, first - stop :]
            folded = queries[start : start + count].unflatten(1, (kv_heads, group)).transpose(0, 1)
            q, k, v = folded.reshape(kv_heads, -1, dim), keys[:, first:stop], values[:, first:stop]
            if has_fast_products(queries) and not formula.softcap:
                block = plain_attention(q, k, v, mask if window else mask[:, -count:], formula.scale)
            else:
                block = grouped_attention(q[None], k[None], v[None], mask, formula)[0]
            target = output[start : start + count].unflatten(1, (kv_heads, group))
            target[:] = block.unflatten(1, (count, group)).transpose(0, 1)

    def _mask(self, like: Tensor, group: int, window: int | None) -> Tensor:
        """The mask of the longest sequence's last block. Every other block's mask is its lower right corner."""
        if window not in self._masks:
            positions = torch.arange(self._longest - BLOCK_ROWS, self._longest, device=like.device)
            self._masks[window] = visibility(
                positions.repeat_interleave(group), range(self._longest), window, like.dtype
            )
        return self._masks[window]
