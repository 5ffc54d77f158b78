# Everything is installed into .venv; nothing here uses sudo.
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint test-long bench clean

demo: $(VENV)/.product
	$(BIN)/molehill demo $(ARGS)

test: lint
	$(BIN)/python -m tests.support.browser
	$(BIN)/pytest -q -n 2 --dist worksteal $(ARGS)

lint: $(VENV)/.checks
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-long: $(VENV)/.checks
	$(BIN)/python -m tests.support.browser
	$(BIN)/pytest -q -n 2 --dist worksteal -o addopts=--strict-markers tests/long $(ARGS)

bench: $(VENV)/.checks
	$(BIN)/python -m tests.bench $(ARGS)

clean:
	rm -rf $(VENV) build *.egg-info

$(VENV)/.python:
	sh deploy/make-venv.sh $(VENV)
	$(PIP) --upgrade "pip>=25.1"
	touch $@

$(VENV)/.product: $(VENV)/.python pyproject.toml
	$(PIP) --editable .
	$(PIP) --no-deps --group nfc
	touch $@

$(VENV)/.checks: $(VENV)/.product
	$(PIP) --no-warn-conflicts --group dev
	$(PIP) --no-deps --group picamera
	touch $@
