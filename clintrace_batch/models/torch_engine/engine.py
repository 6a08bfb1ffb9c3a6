"""The embedded engine: a stock transformers model over packed tokens, on a CPU or a GPU."""

import os
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch

from kernels.attention_tap import has_cpu_kernels

from ..contract import Request, Trace
from ..cpu.tuning import replace_linears, tune_for_cpu
from ..fusions import fuse
from ..hardware import free_gpu_bytes
from .decode import generate
from .packed_model import PackedModel
from .prefill import Prefill, audit
from .self_check import check_against_eager

CPU_PASS_TOKENS = 1024  # larger passes fall out of the cache
GPU_PASS_TOKENS = 8192
CPU_DECODE_ROWS, GPU_DECODE_ROWS = 256, 1024


class TorchEngine:
    def __init__(self, model: Any, stop_tokens: Sequence[int] = (), in_int8: bool = False) -> None:
        """`model` is a causal language model from transformers, which the engine takes over.

        `in_int8` is for the linear layers of a bfloat16 model on a CPU. An image encoder keeps its own.
        """
        if model.device.type == "cuda":
            from ..cuda import steps as gpu_steps

            fuse(model.get_decoder(), gpu_steps)
            self._full_batch = GPU_PASS_TOKENS, GPU_DECODE_ROWS, free_gpu_bytes() * 3 // 4
        else:
            if model.dtype == torch.bfloat16 and has_cpu_kernels():
                from ..cpu import steps

                fuse(model.get_decoder(), steps)
            if in_int8:
                from ..cpu.int8_linear import Int8Linear

                replace_linears(model.get_decoder(), Int8Linear)
                model.set_output_embeddings(Int8Linear(model.get_output_embeddings()))
            tune_for_cpu(model)
            memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
            self._full_batch = CPU_PASS_TOKENS, CPU_DECODE_ROWS, min(4 << 30, memory // 6)
        self.shrink_batch(0)
        self.model = PackedModel(model)
        self.layers, self.heads, self.context = self.model.layers, self.model.heads, self.model.context
        self.stop_tokens: frozenset[int] = frozenset()
        self.tap_error = check_against_eager(self.model, self.run)
        self.stop_tokens = frozenset(stop_tokens)

    @torch.inference_mode()
    def run(self, requests: Sequence[Request], weights: np.ndarray | None, logprobs: bool) -> Iterator[Trace]:
        """With no `weights` the tap is off and the traces hold no mass, which is how its cost is measured."""
        if not requests:
            return
        requests = self.model.image_cache.with_symbols(requests)
        longest = max(len(request.prompt) + len(request.response or ()) for request in requests)
        prefill = Prefill(self.model, longest, self.pass_tokens)
        audits = {index: request for index, request in enumerate(requests) if request.response is not None}
        yield from audit(prefill, audits, weights, logprobs)
        others = {index: request for index, request in enumerate(requests) if request.response is None}
        yield from generate(prefill, others, weights, logprobs, self.stop_tokens, self.decode_rows, self.cache_bytes)

    def shrink_batch(self, halvings: int) -> bool:
        tokens, rows, self.cache_bytes = (size >> halvings for size in self._full_batch)
        self.pass_tokens, self.decode_rows = max(16, tokens), max(1, rows)
        return rows > 0
