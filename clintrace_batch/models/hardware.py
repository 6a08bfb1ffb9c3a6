"""What this process would run a model on, and whether that can work."""

import os
import re
import shutil
import sysconfig
import warnings
from importlib.util import find_spec
from pathlib import Path

import torch

from kernels.attention_tap import cpu_has

from ..errors import UsageError
from .contract import Hardware
from .cpu.int8 import has_int8, weight_bits

DRIVER = Path("/proc/driver/nvidia/version")
CONTEXT_BYTES = 768 << 20  # a process's CUDA context and kernels, which torch's allocator does not count


def local_hardware() -> Hardware:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the notice says it once
        if not torch.cuda.is_available():
            fast = "bfloat16" if cpu_has("avx512_bf16", "amx_bf16") else "int8" if has_int8() else None
            return Hardware(gpus=0, dtype="float32", fast_dtype=fast, notice=_why_no_gpu())
    return Hardware(gpus=torch.cuda.device_count(), dtype="bfloat16" if _has_bfloat16() else "float16")


def check_device(dtype: str | None) -> None:
    """Refuse now what would otherwise fail inside the first kernel."""
    if not torch.cuda.is_available():
        return
    if dtype == "bfloat16" and not _has_bfloat16():
        raise UsageError(f"The {torch.cuda.get_device_name()} has no bfloat16. Use --dtype float16, or auto.")
    needs = {
        "Triton (pip install triton)": find_spec("triton"),
        "a C compiler (apt install gcc)": _compiler(),
        "Python's headers (apt install python3-dev)": Path(sysconfig.get_path("include"), "Python.h").exists(),
    }
    if missing := [name for name, found in needs.items() if not found]:
        raise UsageError(f"The GPU's kernels are compiled on first use, which needs {' and '.join(missing)}.")


def share_gpu(workers: int) -> None:
    """Keep this process to its part of the memory, so that it alone runs out of it and halves its batch."""
    if torch.cuda.is_available():
        total = torch.cuda.mem_get_info()[1]
        torch.cuda.set_per_process_memory_fraction(max(0.0, 1 / workers - CONTEXT_BYTES / total))


def free_gpu_bytes() -> int:
    """What this process may still claim."""
    torch.cuda.empty_cache()
    free, total = torch.cuda.mem_get_info()
    return min(free, int(total * torch.cuda.get_per_process_memory_fraction()) - torch.cuda.memory_reserved())


def describe_device() -> dict[str, str | None]:
    if not torch.cuda.is_available():
        return {
            "name": "CPU",
            "threads": str(torch.get_num_threads()),
            "verifier": f"int8 with {weight_bits()}-bit weights" if has_int8() else "float32",
        }
    driver = re.search(r"\d+\.\d+[.\d]*", DRIVER.read_text()) if DRIVER.exists() else None
    memory = f"{torch.cuda.mem_get_info()[1] / 2**30:.0f} GiB"
    names = {"name": torch.cuda.get_device_name(), "memory": memory, "driver": driver and driver[0]}
    return names | {"CUDA": torch.version.cuda, "compiler": _compiler()}


def _compiler() -> str | None:
    """The one that Triton would take."""
    return next(filter(None, map(shutil.which, (os.environ.get("CC", "gcc"), "gcc", "clang"))), None)


def _has_bfloat16() -> bool:
    return torch.cuda.is_bf16_supported(including_emulation=False)


def _why_no_gpu() -> str | None:
    """None if the machine has none, or the user hid them."""
    if not DRIVER.exists() or os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        return None
    cause = (
        f"torch's CUDA {torch.version.cuda} cannot use it: the driver may be too old, or the device not passed through"
        if torch.version.cuda
        else "this torch is a CPU build"
    )
    return f"Running on the CPU. This machine has an NVIDIA driver, but {cause}."
