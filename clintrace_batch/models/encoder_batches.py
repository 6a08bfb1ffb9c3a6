"""Batches for a small encoder, by length, so that little is padding."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import torch

from kernels.attention_tap.device import upload

from .cpu_tuning import trim_heap

CPU_BATCH_TOKENS, GPU_BATCH_TOKENS = 1024, 32768


class EncoderBatches:
    def __init__(self, tokenizer: Any, device: torch.device) -> None:
        self._tokenizer, self._device = tokenizer, device
        self.shrink(0)

    def __call__(self, encoded: Mapping[str, list[list[int]]], longest: int) -> Iterator[tuple[list[int], Any]]:
        """Indexes into the tokenizer's output, with their tensors. What exceeds `longest` is left out."""
        lengths = [len(ids) for ids in encoded["input_ids"]]
        order = sorted((i for i, length in enumerate(lengths) if length <= longest), key=lambda i: -lengths[i])
        start = 0
        while start < len(order):
            trim_heap()
            members = order[start : start + max(1, self._tokens // lengths[order[start]])]
            yield members, {name: self._padded(name, [rows[at] for at in members]) for name, rows in encoded.items()}
            start += len(members)

    def shrink(self, halvings: int) -> bool:
        self._tokens = (GPU_BATCH_TOKENS if self._device.type == "cuda" else CPU_BATCH_TOKENS) >> halvings
        return self._tokens >= 256

    def _padded(self, name: str, rows: list[list[int]]) -> torch.Tensor:
        """The first row is the longest."""
        array = np.full((len(rows), len(rows[0])), self._tokenizer.pad_token_id if name == "input_ids" else 0)
        for target, row in zip(array, rows, strict=True):
            target[: len(row)] = row
        return upload(array, self._device)
