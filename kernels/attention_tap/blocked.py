"""The CPU back end: a block of rows at a time, all heads at once, with float32 sums."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from .cpu_features import fits_cpu_kernels
from .layout import LOG2_E, Rows, ScoreFormula
from .products import product

BLOCK_ROWS = 64
BLOCK_SCORES = 1 << 22  # a block's scores should stay in the last-level cache
FUSED_CELLS = 1 << 18  # the fused kernel keeps no scores, but the mass of each head on each unit
SAFE_TOTALS = 1e-24, 1e30


class BlockedTap:
    """Taps one sequence.

    Scores are laid out [kv heads, keys, group * rows]. With keys on the outer axis, a unit's mass is a sum
    of contiguous vectors, which `embedding_bag` does at memory speed whatever the number of units.
    """

    def __init__(self, rows: Rows, device: torch.device) -> None:
        self.rows = rows
        # Bags of keys: one per unit, one for the rest of the prompt, and last the response, which grows with the rows.
        owned, unit_starts = rows.keys_by_unit()
        prompt = len(rows.unit_of_key)
        keys = owned, np.flatnonzero(rows.unit_of_key < 0), np.arange(prompt, rows.position + rows.count)
        self._keys = torch.from_numpy(np.concatenate(keys)).to(device)
        self._starts = torch.from_numpy(np.append(unit_starts, (len(owned), prompt))).to(device)
        in_prompt = np.where(rows.unit_of_key < 0, rows.units, rows.unit_of_key).astype(np.int64)
        self._bag_of_key = torch.from_numpy(np.append(in_prompt, np.full(len(keys[2]), rows.units + 1)))
        self._bags: dict[int, tuple[Tensor, Tensor]] = {}
        self._future = torch.full((BLOCK_ROWS, BLOCK_ROWS), -torch.inf, device=device).tril(-1)

    def add_layer(
        self,
        queries: Tensor,
        keys: Tensor,
        formula: ScoreFormula,
        weights: Tensor,
        mass: Tensor,
        stats: Tensor,
        values: Tensor | None,
        output: Tensor | None,
    ) -> None:
        """Add to `mass` [channels, rows * units]; fill `stats` [rows, heads, 3] and `output` [rows, heads, dim]."""
        rows, heads = self.rows, queries.shape[1]
        queries = queries[rows.first : rows.first + rows.count]
        keys = self._gather(keys)
        values = None if values is None else self._gather(values)
        mass = mass.unflatten(1, (rows.count, rows.units))
        if is_fused := fits_cpu_kernels(queries, formula, keys.shape[1]):
            step = max(BLOCK_ROWS, FUSED_CELLS // (heads * rows.units) // BLOCK_ROWS * BLOCK_ROWS)
        else:
            step = min(BLOCK_ROWS, max(16, BLOCK_SCORES // (heads * keys.shape[1] + 1) // 16 * 16))
            keys, values = keys.float(), None if values is None else values.float()
        for start in range(0, rows.count, step):
            block = slice(start, min(start + step, rows.count))
            count, seen = block.stop - start, rows.position + block.stop
            own = (None, None) if values is None or output is None else (values[:, :seen], output[block])
            pooled = (self._fused if is_fused else self._attend)(queries[block], keys[:, :seen], formula, *own)
            on_units, on_response = pooled[:, :-2], pooled[:, -1]
            scalars = torch.stack((on_units.sum(1), on_response, on_units.amax(1)), -1)
            stats[block] = scalars.view(heads, count, -1).transpose(0, 1)
            by_head = on_units.unflatten(2, (-1, count)).transpose(1, 2).reshape(heads, -1)
            mass[:, block] += (weights @ by_head).view(len(weights), rows.units, count).mT

    def _fused(
        self, queries: Tensor, keys: Tensor, formula: ScoreFormula, values: Tensor | None, output: Tensor | None
    ) -> Tensor:
        from .cpu_kernels import attend

        return attend(queries, keys, values, formula.scale, output, self._bag_of_key, len(self._starts))

    def _attend(
        self, queries: Tensor, keys: Tensor, formula: ScoreFormula, values: Tensor | None, output: Tensor | None
    ) -> Tensor:
        """The mass [kv heads, bags, group * rows]."""
        powers, pooled, total = self._softmax(queries, keys, formula)
        if values is not None and output is not None:
            attended = product(powers.mT, values).div_(total.mT)
            output[:] = attended.view(output.shape[1], len(output), -1).transpose(0, 1)
        return pooled.div_(total)

    def _gather(self, cache: Tensor) -> Tensor:
        """[pages, kv heads, page size, dim] -> [kv heads, visible keys, dim]; a view if there is one page."""
        pages = self.rows.pages
        flat = cache[pages[0]] if len(pages) == 1 else cache[list(pages)].transpose(0, 1).flatten(1, 2)
        visible = self.rows.position + self.rows.count
        if flat.shape[1] < visible:
            raise ValueError("the pages hold fewer keys than the rows see")
        return flat[:, :visible]

    def _softmax(self, queries: Tensor, keys: Tensor, formula: ScoreFormula) -> tuple[Tensor, Tensor, Tensor]:
        """Unnormalised powers per key, per bag and in total.

        Subtracting the row maximum costs two passes over the scores and only guards float32's range,
        so it is done for the blocks whose totals show that they need it.
        """
        for shifted in (False, True):
            scores = self._scores(queries, keys, formula)
            powers = (scores.sub_(scores.amax(1, keepdim=True)) if shifted else scores).exp2_()
            pooled = self._pool(powers)
            total = pooled.sum(1, keepdim=True)
            least, most = torch.aminmax(total)
            if SAFE_TOTALS[0] < least.item() and most.item() < SAFE_TOTALS[1]:
                break
        return powers, pooled, total

    def _scores(self, queries: Tensor, keys: Tensor, formula: ScoreFormula) -> Tensor:
        """Masked base-2 scores [kv heads, keys, group * rows] of the rows at the end of `keys`."""
        (count, _, dim), (kv_heads, seen, _) = queries.shape, keys.shape
        factor = formula.scale / formula.softcap if formula.softcap else formula.scale * LOG2_E
        folded = (queries.float() * factor).transpose(0, 1).reshape(kv_heads, -1, dim)
        scores = product(keys, folded.mT)
        if formula.softcap:
            scores.tanh_().mul_(formula.softcap * LOG2_E)
        by_row = scores.view(kv_heads, seen, -1, count)
        by_row[:, seen - count :] += self._future[:count, None, :count]
        if formula.window and seen > formula.window:
            old = torch.arange(seen - formula.window, device=keys.device)
            last_hidden = torch.arange(len(old) - count, len(old), device=keys.device)
            by_row[:, : len(old)].masked_fill_(old[:, None, None] <= last_hidden, -torch.inf)
        return scores

    def _pool(self, powers: Tensor) -> Tensor:
        """[kv heads, keys, n] -> [kv heads, bags, n]."""
        kv_heads, seen, width = powers.shape
        if seen not in self._bags:
            head = torch.arange(kv_heads, device=powers.device)[:, None]
            self._bags[seen] = (self._keys[:seen] + head * seen).flatten(), (self._starts + head * seen).flatten()
        keys, starts = self._bags[seen]
        return embedding_bag(keys, powers.view(-1, width), starts, mode="sum").view(kv_heads, -1, width)
