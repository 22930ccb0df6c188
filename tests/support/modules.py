"""Tiny modules for tests of the loader and of `check`."""

from pathlib import Path

import pytest

from soloplunder.module.diagnostics import ModuleError
from soloplunder.module.loader import load
from soloplunder.module.source import text_source

EXAMPLES = Path(__file__).parents[1] / "modules"
HEAD = 'title = "Test"\nstart = "hall"\n'


def whole(body):
    """`body`, from line 3, in a module that starts in the room `hall`."""
    return HEAD + body + ("" if "[rooms.hall" in body.lower() else "\n[rooms.hall]\n")


def loaded(body):
    return load(text_source(whole(body)))


def errors(body):
    with pytest.raises(ModuleError) as raised:
        loaded(body)
    return raised.value.diagnostics


def codes(diagnostics):
    return [found.problem.code for found in diagnostics if found.problem.severity != "note"]
