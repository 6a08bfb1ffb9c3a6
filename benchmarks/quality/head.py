"""Trains the support head on the frozen verifier's cached states. A claim's label is that of its weakest statement."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from clintrace_batch.models import support_head
from clintrace_batch.models.support_head import SupportHead

EPOCHS, BATCH, RATE, DECAY, DROPOUT = 12, 64, 8e-4, 2.0, 0.4


@dataclass(frozen=True)
class Example:
    """One claim."""

    first: Tensor
    """[statements, features]"""
    tokens: Tensor
    owner: Tensor
    """Each token's statement."""

    @classmethod
    def of(cls, readings: Sequence[dict[str, Any]]) -> Example:
        first = [np.concatenate([own["first"][n] for n in support_head.FIRST_TOKEN_LAYERS]) for own in readings]
        tokens = [np.concatenate([own["tokens"][n] for n in support_head.TOKEN_LAYERS], 1) for own in readings]
        owner = np.repeat(np.arange(len(tokens)), list(map(len, tokens)))
        return cls(*map(torch.from_numpy, (np.stack(first), np.concatenate(tokens), owner)))


def train(examples: Sequence[Example], faithful: np.ndarray, weight: np.ndarray) -> SupportHead:
    torch.manual_seed(0)
    hidden = examples[0].first.shape[1] // len(support_head.FIRST_TOKEN_LAYERS)
    head, target, weights = SupportHead(hidden), torch.tensor(faithful).float(), torch.tensor(weight / weight.mean())
    scalers = [_Scaler(torch.cat([getattr(one, name) for one in examples[::5]])) for name in ("first", "tokens")]
    nn.init.constant_(head.by_token[2].bias, 4)  # no token starts out in doubt
    optimiser = torch.optim.AdamW(head.parameters(), RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, EPOCHS * -(-len(examples) // BATCH), pct_start=0.15)
    for _ in range(EPOCHS):
        for members in torch.randperm(len(examples)).split(BATCH):
            first, tokens, owner, claim = _batch([examples[at] for at in members])
            with torch.autocast("cpu", torch.bfloat16):
                odds = head(scalers[0].noisy(first), scalers[1].noisy(tokens), owner).float()
            weakest = -torch.zeros(len(members)).index_add(0, claim, (-odds).exp()).log()
            loss = nn.functional.binary_cross_entropy_with_logits(
                weakest, target[members] * 0.96 + 0.02, weights[members]
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    for scaler, scorer in zip(scalers, (head.whole, head.by_token), strict=True):
        scaler.fold_into(scorer[0])
    return head.eval()


@torch.no_grad()
def odds_of(head: SupportHead, example: Example) -> list[float]:
    return head(example.first.float(), example.tokens.float(), example.owner).tolist()


class _Scaler:
    """Standardises inputs for training, and then becomes part of the first layer."""

    def __init__(self, sample: Tensor) -> None:
        self._mean, self._scale = sample.float().mean(0), 1 / sample.float().std(0).clamp(min=1e-3)

    def noisy(self, inputs: Tensor) -> Tensor:
        """Whole features are dropped for a batch, which costs far less than dropping single values."""
        kept = (torch.rand(len(self._scale)) > DROPOUT) * self._scale / (1 - DROPOUT)
        return torch.addcmul(-self._mean * kept, inputs, kept)

    @torch.no_grad()
    def fold_into(self, layer: nn.Linear) -> None:
        layer.weight *= self._scale
        layer.bias -= layer.weight @ self._mean


def _batch(examples: Sequence[Example]) -> tuple[Tensor, ...]:
    """Also gives each statement's claim."""
    counts = torch.tensor([len(one.first) for one in examples])
    owner = torch.cat([one.owner + start for one, start in zip(examples, counts.cumsum(0) - counts, strict=True)])
    claim = torch.arange(len(examples)).repeat_interleave(counts)
    return torch.cat([one.first for one in examples]), torch.cat([one.tokens for one in examples]), owner, claim
