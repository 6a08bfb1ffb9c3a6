PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo gpu test test-vllm lint

demo: .venv/installed
	$(BIN)/clintrace run examples/notes.jsonl -o runs/demo
	$(BIN)/clintrace show runs/demo

# vLLM pins its own torch and Triton, so it gets an environment of its own, free of constraints.txt.
gpu:
	$(PYTHON) -m venv .venv-gpu
	.venv-gpu/bin/pip install --quiet --disable-pip-version-check --editable '.[vllm]'
	.venv-gpu/bin/clintrace doctor

test: .venv/installed-dev
	$(BIN)/pytest --quiet --numprocesses 2 --dist loadfile

test-vllm:
	PYTHON=$(PYTHON) bash tests/vllm/setup.sh
	.venv-vllm/bin/pytest --quiet --numprocesses 2 --dist loadgroup tests/vllm

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo --no-cache

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/installed
