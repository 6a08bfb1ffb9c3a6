"""Batches for a small encoder, by length, so that little is padding."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, groupby
from typing import Any

import numpy as np
import torch

from kernels.attention_tap.device import upload

from .cpu.tuning import trim_heap

CPU_BATCH_TOKENS, GPU_BATCH_TOKENS = 1024, 32768
STEP = 16
"""A text is padded to its own next multiple of this, so that its result does not depend on its batch."""


class EncoderBatches:
    def __init__(self, tokenizer: Any, device: torch.device, packed: bool = False) -> None:
        """A `packed` model skips padding, so any lengths may share a batch."""
        self._tokenizer, self._device, self._packed = tokenizer, device, packed
        self.shrink(0)

    def __call__(self, encoded: Mapping[str, list[list[int]]], longest: int) -> Iterator[tuple[list[int], Any]]:
        """Indexes into the tokenizer's output, with their tensors. What exceeds `longest` is left out."""
        lengths = [len(ids) for ids in encoded["input_ids"]]
        order = sorted((i for i, length in enumerate(lengths) if length <= longest), key=lambda i: -lengths[i])
        for members, width in self._groups(order, lengths, longest):
            trim_heap()
            yield members, {name: self._padded(name, rows, members, width) for name, rows in encoded.items()}

    def _groups(self, order: list[int], lengths: list[int], longest: int) -> Iterator[tuple[list[int], int]]:
        if self._packed:
            ends = dict(zip(order, accumulate(lengths[at] for at in order), strict=True))
            for _, group in groupby(order, lambda at: ends[at] // self._tokens):
                yield (members := list(group)), lengths[members[0]]
            return
        for width, group in groupby(order, lambda at: min(longest, -(-lengths[at] // STEP) * STEP)):
            alike, size = list(group), max(1, self._tokens // width)
            yield from ((alike[start : start + size], width) for start in range(0, len(alike), size))

    def shrink(self, halvings: int) -> bool:
        self._tokens = (GPU_BATCH_TOKENS if self._device.type == "cuda" else CPU_BATCH_TOKENS) >> halvings
        return self._tokens >= 256

    def _padded(self, name: str, rows: list[list[int]], members: list[int], width: int) -> torch.Tensor:
        array = np.full((len(members), width), self._tokenizer.pad_token_id if name == "input_ids" else 0)
        for target, member in zip(array, members, strict=True):
            target[: len(rows[member])] = rows[member]
        return upload(array, self._device)
