"""Writes a Module as TOML laid out as a person would: a heading for each thing, and its exits a line each."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

import msgspec

from soloplunder.module.compiling.spelling import clean, one_line
from soloplunder.module.types.adventure import Module

_WIDTH = 110
_HEADED = ("features", "secrets", "rules")
_DOTTED = ("exits", "approaches")
_LEADING = (
    "name",
    "to",
    "between",
    "like",
    "class",
    "door",
    "feature",
    "at",
    "size",
    "keywords",
    "on",
    "when",
)


def as_toml(module: Module, header: list[str], footer: list[str]) -> str:
    tables = {"format": module.format} | msgspec.to_builtins(module)
    sections = {key: value for key, value in tables.items() if isinstance(value, dict) and key != "wandering"}
    lines = [
        *_comments(header),
        *_pairs({key: value for key, value in tables.items() if key not in sections}),
    ]
    for section, entries in sections.items():
        for key, table in entries.items():
            lines += _table(f"{section}.{_key(key)}", table)
    if footer:
        lines += ["", *_comments(footer)]
    return "\n".join(lines) + "\n"


def _comments(paragraphs: list[str]) -> Iterator[str]:
    for paragraph in map(one_line, paragraphs):
        yield from textwrap.wrap(paragraph, _WIDTH, initial_indent="# ", subsequent_indent="#   ")


def _table(heading: str, table: dict[str, Any]) -> Iterator[str]:
    yield from ("", f"[{heading}]")
    yield from _pairs({key: value for key, value in _ordered(table) if key not in (*_HEADED, *_DOTTED)})
    for section in _DOTTED:
        for key, inner in table.get(section, {}).items():
            yield f"{section}.{_key(key)} = {_value(inner['to'] if list(inner) == ['to'] else inner)}"
    for section in _HEADED:
        for key, inner in table.get(section, {}).items():
            yield from _table(f"{heading}.{section}.{_key(key)}", inner)


def _pairs(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        line = f"{_key(key)} = {_value(value)}"
        if len(line) > _WIDTH and isinstance(value, tuple | list):
            yield from (f"{_key(key)} = [", *(f"    {_value(entry)}," for entry in value), "]")
        else:
            yield line


def _ordered(table: dict[str, Any]) -> list[tuple[str, Any]]:
    leading = [(key, table[key]) for key in _LEADING if key in table]
    return leading + [pair for pair in table.items() if pair[0] not in _LEADING]


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_value(inner)}' for key, inner in _ordered(value))} }}"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # JSON and TOML spell numbers, booleans and clean strings alike.
    return json.dumps(clean(value) if isinstance(value, str) else value, ensure_ascii=False)
