"""Finds the file, line and column of a Problem's key. Only a module with problems pays for this."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from soloplunder.module.compiling.bulk import is_too_deep
from soloplunder.module.compiling.guesses import other_names
from soloplunder.module.compiling.spelling import as_direction, fold
from soloplunder.module.diagnostics import Diagnostic, KeyPath, Problem
from soloplunder.module.source import Source

_HEADING = re.compile(r"\s*\[\[?([^\[\],=]+)\]\]?\s*(?:#.*)?")
_BLOCK = re.compile(r"\n[ \t]*+\[+([^\[\].,=\n]++)(?:\.([^\[\].,=\n]++))?")
# The position of a value costs a kilobyte. So of a large file only the parts with problems are looked at,
# and if even those are large, a problem is shown at its heading.
_LARGE_FILE = 100_000
_MOST_VALUES = 30_000


class _Position(NamedTuple):
    depth: int
    """How much of the path was found."""
    line: int
    column: int


def locate(problems: Sequence[Problem], source: Source) -> list[Diagnostic]:
    """A key that the author left implied is shown at the nearest thing that they did write."""
    paths = [problem.where for problem in problems if problem.where]
    files = [_File(source.shown_path(name), _excerpt(text, paths)) for name, text in source.files.items()]
    diagnostics = []
    for problem in problems:
        found = [(file.find(problem.where, problem.at_key), file) for file in files]
        (_, line, column), file = max(found, key=lambda pair: pair[0].depth)
        quoted = file.lines[line - 1] if problem.where else ""
        diagnostics.append(Diagnostic(problem, file.name, line, column, quoted))
    return diagnostics


def _excerpt(text: str, paths: list[KeyPath]) -> str:
    """With blank lines in place of each room, item or such that none of the paths leads into."""
    if len(text) < _LARGE_FILE or not paths:
        return text
    wanted = {tuple(_spelling(str(step)) for step in path[:length]) for path in paths for length in (1, 2)}
    sections = {_spelling(str(path[0])) for path in paths if len(path) == 1}
    parts, start, keeping = [], 0, True
    for heading in _BLOCK.finditer(text):
        keys = tuple([_spelling(key) for key in heading.groups() if key])
        keep = keys in wanted or keys[0] in sections
        sections.discard(keys[0])  # a whole section is shown at its first heading
        if keep != keeping:
            parts.append(
                text[start : heading.start()] if keeping else "\n" * text.count("\n", start, heading.start())
            )
            start, keeping = heading.start(), keep
    return "".join([*parts, text[start:] if keeping else ""])


@lru_cache(maxsize=4096)
def _spelling(key: str) -> str:
    return fold(as_direction(key.strip("\"' ")))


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

        # Very deep nesting crashes this parser.
        if sum(map(self._text.count, "=,.[")) > _MOST_VALUES or is_too_deep(self._text):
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
            if line and (heading := _HEADING.fullmatch(line)):
                keys = tuple(_spelling(key) for key in heading[1].split("."))
                own[keys] = number
                for length in range(1, len(keys)):
                    within.setdefault(keys[:length], number)
        return within | own

    def find(self, where: KeyPath, at_key: bool) -> _Position:
        if not where:
            return _Position(0, 1, 1)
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
        respelt, names = self._respelt[id(inner)], (_spelling(step), *sorted(other_names(step)))
        return next((respelt[name] for name in names if name in respelt), None)

    def _start(self, node: dict[str, Any], at_key: bool) -> tuple[int, int]:
        part = "key" if "key_line" in node and (at_key or "value_line" not in node) else "value"
        line = min(_first(node[f"{part}_line"]), len(self.lines))
        bytes_before = self.lines[line - 1].encode()[: _first(node[f"{part}_col"]) - 1]
        return line, len(bytes_before.decode(errors="ignore")) + 1
