# Each target installs what it needs into .venv, the first time it runs.

PYTHON ?= python3
VENV ?= .venv
TESTS ?=
BIN := $(VENV)/bin

.PHONY: demo test lint generated clean

demo: $(VENV)/.installed
	$(BIN)/rulelang complexity tic_tac_toe connect_four chess go
	$(BIN)/rulelang compile connect_four --out build/demo
	$(BIN)/rulelang compile connect_four --out build/demo --target c
	$(BIN)/arena match connect_four mcts random --seed 1

# Tests start many interpreters. Where PYTHONDONTWRITEBYTECODE is set, each would compile the source again.
test: $(VENV)/.installed-dev
	$(BIN)/python -m compileall -q -x '/(pools|tasks)/' rulelang arena
	$(BIN)/python -m pytest -n auto --dist worksteal $(TESTS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.12 lint --error-on-warnings
	clang-format --dry-run -Werror arena/pools/*/*.[ch] arena/pools/*/_training/*.[ch]
	$(BIN)/rulelang compile --check
	$(BIN)/rulelang fmt --check specs/*.rule specs/variants/*.rule rulelang/stdlib/*.rule

generated: $(VENV)/.installed
	$(BIN)/rulelang compile

clean:
	rm -rf build dist .hypothesis .*_cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "rulelang needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.installed
