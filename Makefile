PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
FOR_FIREFOX := .venv/for-firefox

.PHONY: run demo test test-long test-postgresql test-firefox check installs bench docs

run: .venv/product
	$(BIN)/hardtack serve $(ARGS)

demo: .venv/product
	$(BIN)/hardtack demo $(ARGS)

test: .venv/tools
	$(PYTEST) $(ARGS)

test-long: .venv/tools
	$(PYTEST) -m "long or hypothesis" --hypothesis-profile long $(ARGS)

test-postgresql: .venv/tools
	.ci/with-postgresql $(PYTEST) -m "database and not long" $(ARGS)

test-firefox: .venv/tools $(FOR_FIREFOX)
	PYTHONPATH=$(FOR_FIREFOX) $(PYTEST) --firefox -m "not chromium_only" \
		$(or $(ARGS),tests/*/test*in_browser.py tests/browser/test_expedition.py)

check: .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

installs: .venv/tools
	$(BIN)/python -m tests.installing $(ARGS)

bench: .venv/tools
	$(BIN)/python -m tests.benchmarks $(ARGS)

docs: .venv/tools
	$(BIN)/python -m tests.manual
	$(BIN)/python -m tests.browser.screenshots

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# Playwright 1.66 opens every window with a command that Firefox 153 does not know.
$(FOR_FIREFOX): | $(BIN)/pip
	$(BIN)/pip install --quiet --target $@ playwright==1.62.0

.venv/product: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/tools: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/product
