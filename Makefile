PYTHON ?= python3
BIN := .venv/bin
NODE := .venv/node

.PHONY: run test test-slow lint bench

run: .venv/installed
	$(BIN)/cardlab $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -m "not slow" $(ARGS)

# pytest exits with 5 when the tests that ARGS names include no slow one.
test-slow: .venv/installed-dev
	$(BIN)/python -m pytest -m slow $(ARGS) || [ $$? = 5 ]

lint: .venv/installed-dev .venv/installed-node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m tests.node.served $(NODE)/served
	cd $(NODE) && node_modules/.bin/eslint served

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

# ESLint and axe-core. Only the checks need Node.
.venv/installed-node: $(wildcard tests/node/*.json) tests/node/eslint.config.js | $(BIN)/pip
	mkdir -p $(NODE)
	cp $^ $(NODE)
	cd $(NODE) && npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier
	@touch $@
