"""How vLLM is started. Importing this does not import vLLM."""

import os
from typing import Any

import torch

from ...errors import UsageError
from ..contract import EnginePlan

VERSION = "0.36.0"
INSTALL = 'run `pip install ".[vllm]"` in a clone of ClinTrace Batch'

GIB = 1 << 30
TAP_BYTES = 2 * GIB  # the kernel's scratch, results that wait on the device, and an audit's logits
VERIFIER_BYTES = 2 * GIB  # the activations of a full batch, with room to spare: its weights are loaded by now

ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    # An engine never spans machines, so loopback is right on a cluster too.
    "VLLM_HOST_IP": "127.0.0.1",
    "GLOO_SOCKET_IFNAME": "lo",
    "NCCL_SOCKET_IFNAME": "lo",
    "USE_HUB_KERNELS": "0",
    "VLLM_USE_FLASHINFER_SAMPLER": "0",  # decoding is greedy, so it would be compiled for nothing
    # The scheduler stays in this process, so documents cross no socket.
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",
    "VLLM_WORKER_MULTIPROC_METHOD": "spawn",
}


def set_environment() -> None:
    os.environ.update(ENVIRONMENT)
    os.environ.setdefault("VLLM_LOGGING_LEVEL", "ERROR")
    os.environ.setdefault("VLLM_LOGGING_STREAM", "ext://sys.stderr")


def model_options(plan: EnginePlan) -> dict[str, Any]:
    return {
        "model": str(plan.model.folder),
        "dtype": plan.dtype,
        "trust_remote_code": False,
        "skip_tokenizer_init": True,
        "language_model_only": True,
        "generation_config": "vllm",  # not the model's own penalties and sampling
        "max_model_len": -1,  # the model's context, or as much of it as the KV cache holds
        "tensor_parallel_size": plan.tensor_parallel,
        "distributed_executor_backend": "mp" if plan.tensor_parallel > 1 else "uni",
        "enable_prefix_caching": True,
        "disable_hybrid_kv_cache_manager": True,  # one page table, in which windowed layers keep their keys
        "disable_log_stats": True,
        "use_tqdm_on_load": False,
    }


def image_options() -> dict[str, Any]:
    """For a model that reads images. They arrive normalised, and vLLM sizes its encoder through the tokenizer."""
    return {
        "language_model_only": False,
        "skip_tokenizer_init": False,
        "limit_mm_per_prompt": {"video": 0},
        "mm_device_do_normalize": False,
        "mm_processor_cache_gb": 0,
    }


def device_options(plan: EnginePlan) -> dict[str, Any]:
    if not torch.cuda.is_available():
        raise UsageError("--engine vllm needs a CUDA GPU, and this machine has none. Use --engine torch.")
    if plan.tensor_parallel > (gpus := torch.cuda.device_count()):
        raise UsageError(f"--tensor-parallel is {plan.tensor_parallel}, but this worker sees {gpus} GPUs.")
    torch.cuda.empty_cache()
    free, total = torch.cuda.mem_get_info()
    return {
        "worker_cls": f"{__package__}.internals.TapWorker",
        "gpu_memory_utilization": memory_share(free, total, plan),
        "enable_extensible_kv_cache": False,  # it would be sized from all the memory that is free
        "max_num_batched_tokens": 8192 if total >= 38 * GIB else 2048,  # also the rows of the query buffer
        "max_num_seqs": 256,
    }


def memory_share(free: int, total: int, plan: EnginePlan) -> float:
    """The share of a GPU for vLLM's weights, activations, query buffer and KV cache."""
    room = free - TAP_BYTES - VERIFIER_BYTES * plan.beside_verifier
    if room <= 0:
        raise UsageError(f"The GPU has {free / GIB:.1f} GiB free, too little for --engine vllm. Use --engine torch.")
    return min(0.92, room / total)
