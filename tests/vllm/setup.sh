#!/usr/bin/env bash
# setup.sh UV VENV fills an environment in which vLLM's own wheel runs on a CPU, for the tests in this folder.
set -euo pipefail

UV=$1
VENV=$2
PINS=($(grep -E "^(torch|triton|transformers|polars)==" constraints.txt))

install() { "$UV" pip install --quiet --python "$VENV" "$@"; }
install --no-deps vllm==0.36.0

# The wheel's requirements, less those that bring or need CUDA.
"$VENV/bin/python" >"$VENV/requirements.txt" <<'PYTHON'
import re
from importlib.metadata import requires

FOR_CUDA = re.compile(
    r"torch|pynv|nvidia|nvtx|flashinfer|apache-tvm|tilelang|fastsafetensors|instanttensor|quack|tokenspeed|humming", re.I
)
print(*(line for line in requires("vllm") if "extra ==" not in line and not FOR_CUDA.match(line)), sep="\n")
PYTHON
install "${PINS[@]}" -r "$VENV/requirements.txt" torchvision pytest pytest-xdist hypothesis --editable .
