PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt
COMPILE := $(BIN)/python -m compileall -q assistant actions engine
INPUTS := pyproject.toml constraints.txt package-lock.json hatch_build.py

.PHONY: run chat test lint rasa constraints

run: .venv/installed  ## Serve the demo city, or WAYWORD_CITY
	$(BIN)/wayword serve

chat: .venv/installed  ## Talk to it in the terminal
	$(BIN)/wayword chat

test: .venv/installed-dev
	$(COMPILE)
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

rasa: .venv/installed-dev  ## Serve through real Rasa; see docs/rasa.md
	$(BIN)/python -m scripts.real_rasa serve

constraints: $(BIN)/uv  ## Pin any new dependency in constraints.txt
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev pyproject.toml --output-file constraints.txt

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/installed: $(INPUTS) | $(BIN)/uv
	@echo "Installing Wayword in .venv"
	$(INSTALL) --editable .
	$(COMPILE)
	@touch $@

.venv/installed-dev: $(INPUTS) | $(BIN)/uv
	@echo "Installing Wayword and its development tools in .venv"
	$(INSTALL) --editable ".[dev]"
	$(COMPILE)
	@touch $@ .venv/installed
