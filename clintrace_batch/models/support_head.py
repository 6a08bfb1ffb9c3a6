"""A small network on a frozen verifier's hidden states, trained to say whether a statement is supported.

Each token of the statement gets its own score, and the lowest ones count most, so that one wrong word is enough.
`python -m benchmarks.quality.study` trains it.
"""

from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

FOLDER = Path(__file__).with_name("support_heads")
TOKEN_LAYERS = (20, 22)
FIRST_TOKEN_LAYERS = (22, 24)
LAYERS = frozenset(TOKEN_LAYERS + FIRST_TOKEN_LAYERS)
WIDTH = 64


class SupportHead(nn.Module):
    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.by_token = _scorer(hidden * len(TOKEN_LAYERS))
        self.whole = _scorer(hidden * len(FIRST_TOKEN_LAYERS))

    def forward(self, first: Tensor, tokens: Tensor, owner: Tensor) -> Tensor:
        """Log-odds [pairs], from `inputs_of`."""
        doubts = (-self.by_token(tokens)[:, 0].float()).clamp(-30, 30).exp()
        return self.whole(first)[:, 0] - first.new_zeros(len(first)).index_add(0, owner, doubts).log1p()


def inputs_of(states: Mapping[int, Tensor], is_claim: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """From the states of LAYERS: the pairs' first tokens, their claims' tokens, and each token's pair."""
    first = torch.cat([states[layer][:, 0] for layer in FIRST_TOKEN_LAYERS], 1)
    owner, place = is_claim.nonzero(as_tuple=True)
    return first.float(), torch.cat([states[layer][owner, place] for layer in TOKEN_LAYERS], 1).float(), owner


def load_head(revision: str, hidden: int) -> SupportHead | None:
    """The packaged head of the verifier with this revision, if there is one."""
    if not (path := FOLDER / f"{revision}.safetensors").exists():
        return None
    head = SupportHead(hidden)
    head.load_state_dict(load_file(path))
    return head.eval()


def _scorer(size: int) -> nn.Module:
    return nn.Sequential(nn.Linear(size, WIDTH), nn.GELU(), nn.Linear(WIDTH, 1))
