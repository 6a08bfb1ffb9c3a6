"""Lets vLLM's CUDA wheel run on a CPU: its own scheduler, runner and sampler, with attention in plain PyTorch.

The cache has the layout of the CUDA back ends. Import this before the rest of vLLM.
"""

import torch
from vllm.v1.worker.cpu_worker import CPUWorker  # replaces CUDA's streams and events, so it comes first

# isort: split
from vllm.platforms.cpu import CpuPlatform
from vllm.v1.attention.backend import AttentionBackend, AttentionImpl, AttentionMetadataBuilder
from vllm.v1.attention.backends.registry import AttentionBackendEnum, register_backend

from clintrace_batch.models.vllm.internals import TapWorker


class CpuTapWorker(TapWorker, CPUWorker):
    backends = frozenset({"CPU_ATTN"})


class PlainMetadata(AttentionMetadataBuilder):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)

    def build(self, common_prefix_len, common_attn_metadata, fast_build=False):
        return common_attn_metadata


class PlainAttention(AttentionImpl):
    def __init__(self, heads, dim, scale, kv_heads, alibi_slopes, window, cache_dtype, softcap, *_, **__):
        self.num_heads, self.head_size, self.scale, self.num_kv_heads = heads, dim, scale, kv_heads
        self.alibi_slopes, self.window, self.logits_soft_cap = alibi_slopes, window, softcap

    def do_kv_cache_update(self, layer, key, value, cache, slots):
        real = slots >= 0
        page, slot = slots[real] // cache.shape[2], slots[real] % cache.shape[2]
        cache[page, :, slot] = torch.cat((key, value), -1)[: len(slots)][real]

    def forward(self, layer, query, key, value, cache, batch, output, **_):
        output.zero_()
        for index in range(batch.num_reqs if batch else 0):
            rows = slice(*batch.query_start_loc[index : index + 2].tolist())
            at = torch.arange(int(batch.seq_lens[index]))
            stored = cache[batch.block_table_tensor[index, at // cache.shape[2]].long(), :, at % cache.shape[2]]
            keys, values = stored.repeat_interleave(self.num_heads // self.num_kv_heads, 1).chunk(2, -1)
            scores = torch.einsum("qhd,khd->hqk", query[rows], keys) * self.scale
            if self.logits_soft_cap:
                scores = (scores / self.logits_soft_cap).tanh() * self.logits_soft_cap
            age = at[rows.start - rows.stop :, None] - at
            scores.masked_fill_((age < 0) | (age >= (self.window or len(at))), -torch.inf)
            output[rows] = torch.einsum("hqk,khd->qhd", scores.softmax(-1), values)
        return output


@register_backend(AttentionBackendEnum.CPU_ATTN)
class PlainBackend(AttentionBackend):
    forward_includes_kv_cache_update = False

    @staticmethod
    def get_name():
        return "CPU_ATTN"

    @staticmethod
    def get_impl_cls():
        return PlainAttention

    @staticmethod
    def get_builder_cls():
        return PlainMetadata


def _keep_async_scheduling(config, update=CpuPlatform.check_and_update_config):
    """The CPU platform turns it off, and it is the default on a GPU."""
    wanted = config.scheduler_config.async_scheduling
    update(config)
    config.scheduler_config.async_scheduling = wanted


CpuPlatform.check_and_update_config = staticmethod(_keep_async_scheduling)

# The one compiled operation that the CPU worker calls; it binds memory to a NUMA node.
_library = torch.library.Library("_C", "FRAGMENT")
_library.define("init_cpu_memory_env(int[] nodes) -> ()")
_library.impl("init_cpu_memory_env", lambda nodes: None, "CompositeExplicitAutograd")
