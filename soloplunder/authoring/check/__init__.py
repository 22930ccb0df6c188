"""Everything that `check` finds: what stops a module from loading, and what would spoil playing it."""

from pathlib import Path

from soloplunder.authoring.check import (
    flags,
    goal,
    keywords,
    loose_ends,
    reach,
    rules,
    spoilers,
    wants,
    wording,
)
from soloplunder.authoring.check.walking import Contents
from soloplunder.module.collector import uncollected
from soloplunder.module.diagnostics import Diagnostic, ModuleError, Problem
from soloplunder.module.loader import compile_module
from soloplunder.module.source import Source, read_source

_LINTS = (keywords, spoilers, reach, flags, rules, goal, wants, wording, loose_ends)

# A value that the loader had to leave out, under one of these keys, could be the whole cause.
_RULE_KEYS = {"rules", "trap", "approaches"}
_WAY_KEYS = {"start", "exits", "paths", "leads-to", "move"}
_EXPLAINED_BY = {
    "unreachable": _WAY_KEYS,
    "key-missing": {"items", "sells", *_WAY_KEYS},
    "key-behind-lock": {"items", "sells", *_WAY_KEYS},
    "flag-never-set": _RULE_KEYS,
    "no-winning-rule": _RULE_KEYS,
    "no-trigger": _RULE_KEYS,
    "no-effect": _RULE_KEYS,
    "keyword-noun": {"features", "exits", "items", "groups"},
}


def check_file(path: Path, *, route: bool = False) -> list[Diagnostic]:
    try:
        source = read_source(path)
    except ModuleError as error:
        return list(error.diagnostics)
    return check(source, route=route)


def check(source: Source, *, route: bool = False) -> list[Diagnostic]:
    """Every problem, in the order of the files. With `route`, a note gives a way to win."""
    compiled = compile_module(source)
    # Nothing can be said of a place whose id means two places.
    if compiled.module is None or not compiled.module.rooms.keys().isdisjoint(compiled.module.regions):
        return compiled.diagnostics()
    with uncollected():
        contents = Contents(compiled.module)
        found = [one for lint in _LINTS for one in lint.problems(contents) if _is_sure(one, compiled.lost)]
    if not compiled.failed and all(problem.severity != "error" for problem in found):
        # The proof itself imports from this package.
        from soloplunder.authoring import prove

        found += prove.report(contents, route=route)
    return compiled.diagnostics(found)


def _is_sure(problem: Problem, lost: set[str]) -> bool:
    return not lost if problem.code == "unused" else lost.isdisjoint(_EXPLAINED_BY.get(problem.code, ()))
