PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: play test lint

play: .venv/ready-to-play
	@$(BIN)/soloplunder $(if $(MODULE),play "$(MODULE)")

test: .venv/ready-to-test
	$(BIN)/pytest -q -n auto

lint: .venv/ready-to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/ready-to-play: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	@echo ready > $@

.venv/ready-to-test: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q --disable-pip-version-check -e ".[test,lint]"
	@echo ready > $@
