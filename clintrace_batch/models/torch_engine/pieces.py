"""A pass: pieces of several sequences, packed into one row of tokens."""

from dataclasses import dataclass, field

import numpy as np
from torch import Tensor

from kernels.attention_tap import Rows, Tap

from .packed_model import Attend, PackedModel


@dataclass
class Piece:
    """Tokens start..stop of one sequence, at `offset` in a pass. Those before are the previous piece's."""

    index: int
    tokens: list[int]
    start: int
    stop: int
    offset: int
    rows: Rows | None = None
    """The piece's last rows, if they are to be tapped."""
    tap: tuple[Tap, int] | None = None
    """After the pass: the tap that holds those rows, and their place in it."""
    keep_in: Tensor | None = None
    """[layers, 2, kv heads, capacity, dim], to receive the sequence's keys and values."""

    @property
    def is_last(self) -> bool:
        return self.stop == len(self.tokens)

    @property
    def end(self) -> int:
        return self.offset + self.stop - self.start


@dataclass
class Pass:
    pieces: list[Piece]
    logits_at: list[int] = field(default_factory=list)
    weights: np.ndarray | None = None
    """The tap's, [channels, layers, heads]. With none, nothing is tapped."""

    def forward(self, model: PackedModel, attend: Attend) -> Tensor | None:
        tokens = model.tensor([token for piece in self.pieces for token in piece.tokens[piece.start : piece.stop]])
        places = [model.image_cache.positions(piece.tokens, piece.start, piece.stop) for piece in self.pieces]
        axes = max(map(len, places))
        positions = model.tensor(np.hstack([own.repeat(axes // len(own), 0) for own in places]))
        return model.forward(tokens, positions, attend, model.tensor(self.logits_at) if self.logits_at else None)
