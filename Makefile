BIN = .venv/bin
# Each worker takes a run of neighbours, which share a server, a browser and the coach's charts.
PYTEST = $(BIN)/pytest --dist worksteal
# With this set, each test process would compile every test again.
unexport PYTHONDONTWRITEBYTECODE
FORMAT_CSS = $(BIN)/css-beautify --indent-size 2 --end-with-newline --space-around-combinator \
	--disable-selector-separator-newline

# A finished venv keeps its Python, unless PYTHON names another or an upgrade has taken it away.
DESCRIBE = sys; print(sys.base_prefix, sys.version_info[:2])
VENV_PYTHON := $(shell $(BIN)/python -c 'import pip, $(DESCRIBE)' 2>/dev/null)
PYTHON ?= $(if $(and $(VENV_PYTHON),$(wildcard .venv/.ready)),$(BIN)/python,python3)
ifneq ($(VENV_PYTHON),$(or $(shell $(PYTHON) -c 'import $(DESCRIBE)' 2>/dev/null),missing))
NEW_VENV = new-venv
endif

.PHONY: run test test-all test-slow test-postgresql lint format translations bench container new-venv

# make run ARGS="--host 0.0.0.0"
run: .venv/.ready
	$(BIN)/python manage.py serve $(ARGS)

# Needs nothing but Python. tests/conftest.py puts each test in its suites.
test: .venv/.ready-to-test
	$(PYTEST) -n auto --maxprocesses 8 -m "not slow" $(ARGS)

test-all: test test-slow test-postgresql

# Three workers fill two cores, since these tests often wait for a server or a browser.
test-slow: .venv/.ready-to-test
	$(PYTEST) -n 3 -m slow $(ARGS)

test-postgresql: .venv/.ready-to-test
	$(BIN)/python -m tests.support.postgres $(PYTEST) -n 3 -m database $(ARGS)

lint: .venv/.ready-to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djangofmt --check templates
	for file in static/css/*/*.css; do $(FORMAT_CSS) $$file | diff -u $$file - || exit 1; done
	$(BIN)/python -m tests.languages.catalogues check
	$(BIN)/mypy
	$(BIN)/lint-imports
	TENSPOT_DATA=$$(mktemp -d) $(BIN)/python manage.py makemigrations --check --dry-run

format: .venv/.ready-to-test
	$(BIN)/ruff format .
	$(BIN)/djangofmt templates
	$(FORMAT_CSS) --replace static/css/*/*.css

# make translations NEW=fr starts a language. It needs GNU gettext, as lint does.
translations: .venv/.ready-to-test
	$(BIN)/python -m tests.languages.catalogues update $(NEW)

bench: .venv/.ready-to-test
	$(BIN)/python -m tests.benchmarks $(ARGS)

# Builds the image with buildah and plays in it. Add BASE=python:3.13-slim for the usual base.
container: .venv/.ready-to-test
	$(BIN)/pytest -s tests/hosting/container.py $(ARGS)

new-venv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tenspot needs Python 3.11 or newer. Name one with: make run PYTHON=python3.12")'
	rm -rf .venv
	$(PYTHON) -m venv .venv

.venv/.ready: requirements.txt $(NEW_VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	@touch $@

.venv/.ready-to-test: .venv/.ready pyproject.toml
	$(BIN)/pip install --quiet --disable-pip-version-check 'pip>=25.1'
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt --group dev
	@touch $@
