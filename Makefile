PYTHON ?= python3
BIN := .venv/bin
# uv finds or fetches the Python that .python-version names, and its environments share one copy of torch.
UV := .venv-uv/bin/uv
INSTALL := $(UV) pip install --quiet --python .venv --constraint constraints.txt
export UV_COMPILE_BYTECODE ?= 1

.PHONY: demo gpu test test-vllm lint

demo: .venv/installed
	$(BIN)/clintrace run examples/notes.jsonl -o runs/demo
	$(BIN)/clintrace show runs/demo

# vLLM pins its own torch and Triton, so it gets an environment of its own, free of constraints.txt.
gpu: .venv-gpu/pyvenv.cfg
	$(UV) pip install --quiet --python .venv-gpu --editable '.[vllm]'
	.venv-gpu/bin/clintrace doctor

test: .venv/installed-dev
	$(BIN)/pytest --quiet --numprocesses 2 --dist loadfile

test-vllm: .venv-vllm/installed
	.venv-vllm/bin/pytest --quiet --numprocesses 2 --dist loadgroup tests/vllm

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo --no-cache

$(UV):
	$(PYTHON) -m venv .venv-uv
	.venv-uv/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt uv

%/pyvenv.cfg: .python-version | $(UV)
	$(UV) venv --quiet --clear --seed $*

.venv/installed: .venv/pyvenv.cfg pyproject.toml constraints.txt | $(UV)
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: .venv/pyvenv.cfg pyproject.toml constraints.txt | $(UV)
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/installed

.venv-vllm/installed: .venv-vllm/pyvenv.cfg tests/vllm/setup.sh pyproject.toml constraints.txt | $(UV)
	bash tests/vllm/setup.sh $(UV) .venv-vllm
	touch $@
