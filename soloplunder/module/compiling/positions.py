"""Finds the file, line and column of a Problem's key. Only a module with problems pays for this."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from soloplunder.module.compiling.spelling import as_direction, fold
from soloplunder.module.diagnostics import Diagnostic, KeyPath, Problem
from soloplunder.module.source import Source

_HEADING = re.compile(r"\s*\[\[?([^\[\],=]+)\]\]?\s*(?:#.*)?")
# The position of a value costs a kilobyte. In a file with more than this, a problem is shown at its heading.
_MOST_VALUES = 350_000


class _Position(NamedTuple):
    depth: int
    """How much of the path was found."""
    line: int
    column: int


def locate(problems: Iterable[Problem], source: Source) -> list[Diagnostic]:
    """A key that the author left implied is shown at the nearest thing that they did write."""
    files = [_File(source.shown_path(name), text) for name, text in source.files.items()]
    diagnostics = []
    for problem in problems:
        found = [(file.find(problem.where, problem.at_key), file) for file in files]
        (_, line, column), file = max(found, key=lambda pair: pair[0].depth)
        quoted = file.lines[line - 1] if problem.where else ""
        diagnostics.append(Diagnostic(problem, file.name, line, column, quoted))
    return diagnostics


def _spelling(key: str) -> str:
    return fold(as_direction(key))


def _first(span: int | tuple[int, int]) -> int:
    return span if isinstance(span, int) else span[0]


def _is_value(node: dict[str, Any]) -> bool:
    """A table under a heading or a dotted key is a plain dict of its keys, with no position of its own."""
    return isinstance(node.get("value_raw"), str) or isinstance(node.get("key_line"), int)


class _File:
    def __init__(self, name: str, text: str) -> None:
        self.name, self._text = name, text
        self._respelt: dict[int, dict[str, Any]] = {}

    @cached_property
    def lines(self) -> list[str]:
        return self._text.split("\n")

    @cached_property
    def _nodes(self) -> dict[str, Any]:
        import toml_rs

        if sum(map(self._text.count, "=,")) > _MOST_VALUES:
            return {}
        try:
            return toml_rs.load_with_metadata(self._text).meta["nodes"]
        except ValueError:  # it is stricter than tomli about the size of numbers
            return {}

    @cached_property
    def _headings(self) -> dict[tuple[str, ...], int]:
        """The line of each table's own heading or, failing that, of the first heading within it."""
        own, within = {}, dict[tuple[str, ...], int]()
        for number, line in enumerate(self.lines, 1):
            if heading := _HEADING.fullmatch(line):
                keys = tuple(_spelling(key.strip("\"' ")) for key in heading[1].split("."))
                own[keys] = number
                for length in range(1, len(keys)):
                    within.setdefault(keys[:length], number)
        return within | own

    def find(self, where: KeyPath, at_key: bool) -> _Position:
        node, depth = self._nodes, 0
        for step in where:
            inner = self._child(node, step)
            if inner is None:
                break
            node, depth = inner, depth + 1
        if depth == 0:
            depths = (length for length in range(len(where), 0, -1) if self._heading(where[:length]))
            depth = next(depths, 0)
            return _Position(depth, self._heading(where[:depth]) or 1, 1)
        if not _is_value(node):
            if heading := self._heading(where[:depth]):
                return _Position(depth, heading, 1)
            while node and not _is_value(node):
                node, at_key = next(iter(node.values())), True
        return _Position(depth, *self._start(node, at_key)) if node else _Position(depth, 1, 1)

    def _heading(self, where: KeyPath) -> int | None:
        return self._headings.get(tuple(_spelling(str(step)) for step in where))

    def _child(self, node: dict[str, Any], step: str | int) -> Any:
        inner = node.get("value") if _is_value(node) else node
        if isinstance(step, int):
            if isinstance(inner, list):
                return inner[step] if step < len(inner) else None
            return node  # a lone value, standing for a list of one
        if not isinstance(inner, dict):
            return None
        if step in inner:
            return inner[step]
        if id(inner) not in self._respelt:
            self._respelt[id(inner)] = {_spelling(key): value for key, value in inner.items()}
        return self._respelt[id(inner)].get(_spelling(step))

    def _start(self, node: dict[str, Any], at_key: bool) -> tuple[int, int]:
        part = "key" if "key_line" in node and (at_key or "value_line" not in node) else "value"
        line = min(_first(node[f"{part}_line"]), len(self.lines))
        bytes_before = self.lines[line - 1].encode()[: _first(node[f"{part}_col"]) - 1]
        return line, len(bytes_before.decode(errors="ignore")) + 1
