"""Batches for a small encoder, by length, so that little is padding."""

from collections.abc import Iterator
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

    def __call__(self, longest: int, *texts: list[str], truncation: bool = False) -> Iterator[tuple[list[int], Any]]:
        """Indexes into `texts`, with their tensors. Without `truncation`, what exceeds `longest` is left out."""
        cut = {"truncation": True, "max_length": longest} if truncation else {}
        encoded = self._tokenizer(*texts, split_special_tokens=True, verbose=False, **cut)
        lengths = [len(ids) for ids in encoded["input_ids"]]
        order = sorted((i for i, length in enumerate(lengths) if length <= longest), key=lambda i: -lengths[i])
        start = 0
        while start < len(order):
            trim_heap()
            members = order[start : start + max(1, self._tokens // lengths[order[start]])]
            yield members, {name: self._padded(name, [rows[at] for at in members]) for name, rows in encoded.items()}
            start += len(members)

    def shrink(self, halvings: int) -> None:
        self._tokens = (GPU_BATCH_TOKENS if self._device.type == "cuda" else CPU_BATCH_TOKENS) >> halvings

    def _padded(self, name: str, rows: list[list[int]]) -> torch.Tensor:
        """The first row is the longest."""
        array = np.full((len(rows), len(rows[0])), self._tokenizer.pad_token_id if name == "input_ids" else 0)
        for target, row in zip(array, rows, strict=True):
            target[: len(row)] = row
        return upload(array, self._device)
