# Windows calls Python by another name, and keeps a virtual environment's programs in another folder.
ifeq ($(OS),Windows_NT)
PYTHON ?= py -3
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

.PHONY: play test lint bench

play: .venv/ready-to-play
	@"$(BIN)/soloplunder" $(if $(MODULE),play "$(MODULE)")

test: .venv/ready-to-test
	"$(BIN)/pytest" -q -n auto

lint: .venv/ready-to-test
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

# An editable install is not byte-compiled, which would leave the first orders to wait for that.
.venv/ready-to-test: EXTRAS := [test,lint]
.venv/ready-to-play .venv/ready-to-test: pyproject.toml | .venv/pyvenv.cfg
	"$(BIN)/python" -m pip install -q --disable-pip-version-check -e ".$(EXTRAS)"
	@"$(BIN)/python" -m compileall -q soloplunder
	@echo ready > $@

# Both games are installed as a player would have them, each on its own.
bench:
	$(PYTHON) -m venv .venv/tale && .venv/tale/bin/pip install -q --disable-pip-version-check tale==4.7
	$(PYTHON) -m venv .venv/bench && .venv/bench/bin/pip install -q --disable-pip-version-check . pexpect
	.venv/bench/bin/python benchmarks/speed.py .venv/tale/bin/python $(SECTIONS)
