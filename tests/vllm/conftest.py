"""These tests start real vLLM and are collected only where that is installed: see setup.sh."""

import os
from importlib.util import find_spec

from clintrace_batch.models.vllm.options import set_environment

if find_spec("vllm") is None:
    collect_ignore = ["test_engine.py", "test_images.py"]
else:
    set_environment()
    os.environ.update(
        VLLM_TARGET_DEVICE="cpu", TRITON_INTERPRET="1", CUDA_VISIBLE_DEVICES="", VLLM_CPU_OMP_THREADS_BIND="nobind"
    )
    os.environ.setdefault("OMP_NUM_THREADS", "1")
