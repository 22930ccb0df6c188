"""Compiles a Source into a Module in which nothing is left implied."""

from typing import Any, NamedTuple

import msgspec

from soloplunder.module.collector import uncollected
from soloplunder.module.compiling.defaults import apply_defaults
from soloplunder.module.compiling.exits import join_exits
from soloplunder.module.compiling.likeness import apply_likeness
from soloplunder.module.compiling.positions import locate
from soloplunder.module.compiling.problems import GivingUpError, Problems
from soloplunder.module.compiling.reading import read_module
from soloplunder.module.compiling.soundness import check_soundness
from soloplunder.module.compiling.syntax import parse
from soloplunder.module.diagnostics import Diagnostic, ModuleError, Problem
from soloplunder.module.limits import MAX_ERRORS
from soloplunder.module.source import Source
from soloplunder.module.types.adventure import Module


class Compilation(NamedTuple):
    module: Module | None
    """After errors, the likeliest reading of what was meant: fit to be checked further, not to be played."""
    problems: list[Problem]
    lost: set[str]
    """The keys that lead to each value that the module had to do without."""
    slips: list[Diagnostic]
    """Faults in the TOML itself."""
    source: Source
    """With those faults mended."""

    def diagnostics(self, further: list[Problem] | None = None) -> list[Diagnostic]:
        """All that is wrong, in the order of the files."""
        by_code: dict[tuple[str, str], list[Problem]] = {}
        for problem in self.problems + (further or []):
            by_code.setdefault((problem.code, problem.severity), []).append(problem)
        shown = [problem for alike in by_code.values() for problem in alike[:MAX_ERRORS]]
        found = self.slips + locate(shown, self.source)
        files = [self.source.shown_path(name) for name in self.source.files]
        return sorted(found, key=lambda one: (files.index(one.file), one.line, one.column))

    @property
    def failed(self) -> bool:
        return bool(self.slips) or any(problem.severity == "error" for problem in self.problems)


def load(source: Source) -> Module:
    """Raises ModuleError with every error that stops the module from being played."""
    compiled = compile_module(source)
    if compiled.module is None or compiled.failed:
        raise ModuleError(one for one in compiled.diagnostics() if one.problem.severity == "error")
    return compiled.module


@uncollected()
def compile_module(source: Source) -> Compilation:
    """Goes on past errors as far as it can, so that one run reports them all."""
    documents, slips, mended = parse(source)
    problems = Problems()
    try:
        module = _build(documents, problems) if documents else None
    except GivingUpError:
        module = None
    return Compilation(module, problems.found, problems.lost, slips, mended)


def _build(documents: dict[str, dict[str, Any]], problems: Problems) -> Module | None:
    draft = read_module(documents, problems)
    if draft is None:
        return None
    apply_likeness(draft, problems)
    apply_defaults(draft)
    join_exits(draft, problems)
    module = msgspec.convert(draft, Module)
    check_soundness(module, problems)
    return module
