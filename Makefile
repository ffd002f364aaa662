PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
PEER := .venv-protograf
TYPESCRIPT := 7.1.2
TSC := .venv/typescript-$(TYPESCRIPT)/node_modules/.bin/tsc

.PHONY: all test pictures gallery bench clean

all: $(INSTALLED)
	$(BIN)/punchboard build mall-mania ice-dream-cone --paper a4
	$(BIN)/punchboard build mall-mania ice-dream-cone --paper letter
	$(BIN)/punchboard build ice-dream-cone --variant square --backs long-edge --paper a4
	$(BIN)/punchboard build ice-dream-cone --variant square --backs long-edge --paper letter

test: $(INSTALLED)-dev $(TSC)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(TSC)
	$(BIN)/python -m compileall -q generator  # where Python may not cache bytecode, each command in a test would compile it
	$(BIN)/pytest -n auto --dist worksteal

pictures: $(INSTALLED)-dev
	UPDATE_PICTURES=1 $(BIN)/pytest tests/test_reference_pictures.py -k looks_like_its_reference

gallery: $(INSTALLED)-dev
	$(BIN)/python docs/make_gallery.py

bench: $(INSTALLED) $(PEER)/installed
	$(BIN)/python -m compileall -q generator  # as an install does, and as pip did for protograf
	$(BIN)/python benchmarks/bench.py $(PEER)/bin/python $(PARTS)

# protograf is GPL, so it lives in an environment of its own and is never a dependency.
$(PEER)/installed:
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/python -m pip install --quiet --disable-pip-version-check protograf
	touch $@

# TypeScript only checks the types in the pages' comments. Nothing is compiled, and users need no Node.
$(TSC): | $(INSTALLED)
	npm install --prefix .venv/typescript-$(TYPESCRIPT) --no-save --no-package-lock --no-audit --no-fund typescript@$(TYPESCRIPT)

clean:
	rm -rf .venv $(PEER) output/*

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(INSTALLED)-dev: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
