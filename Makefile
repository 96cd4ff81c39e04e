PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-slow lint bench

run: .venv/installed
	$(BIN)/cardlab $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -m "not slow" $(ARGS)

# pytest exits with 5 when the tests that ARGS names include no slow one.
test-slow: .venv/installed-dev
	$(BIN)/python -m pytest -m slow $(ARGS) || [ $$? = 5 ]

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Card Lab needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.13")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --prefer-binary --editable .
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/python -m pip install --disable-pip-version-check --prefer-binary --requirement requirements-dev.txt
	@touch $@
