#!/usr/bin/env bash
# Builds .venv-vllm, in which vLLM's own wheel runs on a CPU for the tests in this folder. Safe to run again.
set -euo pipefail
cd "$(dirname "$0")/../.."

VENV=.venv-vllm
VLLM=0.36.0
PINS=($(grep -E "^(torch|triton|transformers|polars)==" constraints.txt))

stamp=$(cat tests/vllm/setup.sh pyproject.toml constraints.txt | sha256sum)
if [[ -f $VENV/stamp && $(<$VENV/stamp) == "$stamp" ]]; then
    exit 0
fi

[[ -x $VENV/bin/pip ]] || "${PYTHON:-python3}" -m venv $VENV
pip_install() { $VENV/bin/pip install --quiet --disable-pip-version-check "$@"; }
pip_install --no-deps vllm==$VLLM

# The wheel's requirements, less those that bring or need CUDA.
$VENV/bin/python - >$VENV/requirements.txt <<'PYTHON'
import re
from importlib.metadata import requires

FOR_CUDA = re.compile(
    r"torch|pynv|nvidia|nvtx|flashinfer|apache-tvm|tilelang|fastsafetensors|instanttensor|quack|tokenspeed|humming", re.I
)
print(*(line for line in requires("vllm") if "extra ==" not in line and not FOR_CUDA.match(line)), sep="\n")
PYTHON
pip_install --no-warn-conflicts "${PINS[@]}" -r $VENV/requirements.txt pytest pytest-xdist hypothesis -e .

# vLLM's Qwen models import torchvision. Its compiled operators, which nothing here calls, do not load beside a CPU
# build of torch, so their registration is emptied.
pip_install --no-deps torchvision==0.28.0
: >"$(echo $VENV/lib/*/site-packages/torchvision)/_meta_registrations.py"
echo "$stamp" >$VENV/stamp
