PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: all test clean

all: $(INSTALLED)
	$(BIN)/punchboard build mall-mania ice-dream-cone --paper a4
	$(BIN)/punchboard build mall-mania ice-dream-cone --paper letter

test: $(INSTALLED)-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

clean:
	rm -rf .venv output/*

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(INSTALLED)-dev: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
