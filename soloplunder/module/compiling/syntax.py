"""Parses a module's TOML. After a slip it mends the line and tries again, so as to report the next too."""

import re
from typing import Any, NamedTuple

import tomli

from soloplunder.module.compiling.slips import explain
from soloplunder.module.compiling.spelling import fold
from soloplunder.module.diagnostics import Diagnostic, Problem
from soloplunder.module.limits import MAX_BYTES, MAX_ENTRIES, MAX_NESTING
from soloplunder.module.source import Source

_MOST_SLIPS = 30
_REPARSED_CHARACTERS = 3_000_000

# The parser's time grows with the square of the parts in a dotted key.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(rf"\.(?:{_KEY_PART}\.){{{MAX_NESTING}}}{_KEY_PART}[=\]]")
_TOO_DEEP = f"tables and lists may be nested {MAX_NESTING} deep at most"


class Parsed(NamedTuple):
    documents: dict[str, dict[str, Any]]
    """By file, the main one first. Empty if some file could not be read as its author meant it."""
    slips: list[Diagnostic]
    mended: Source


class _OverLimitError(Exception):
    def __init__(self, message: str, line: int = 1) -> None:
        self.problem, self.line = Problem("limit", (), message), line


def parse(source: Source) -> Parsed:
    documents, texts, slips = {}, {}, list[Diagnostic]()
    for name in dict.fromkeys([source.main, *source.files]):
        document, texts[name] = _parse_file(source.files[name], source.shown_path(name), slips)
        if document is not None:
            documents[name] = document
    whole = len(documents) == len(texts)
    return Parsed(documents if whole else {}, slips, Source(texts, source.main, source.origin))


def included_names(text: str) -> list[str]:
    """The files that a main file includes. If it is too broken to say, loading it will tell why."""
    document, _ = _parse_file(text, "", [])
    stated: Any = next((value for key, value in (document or {}).items() if fold(key) == "include"), [])
    names = stated if isinstance(stated, list) else [stated]
    return [name.strip().replace("\\", "/") for name in names if isinstance(name, str)]


def _parse_file(text: str, file: str, slips: list[Diagnostic]) -> tuple[dict[str, Any] | None, str]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    faithful, last_line = True, -1
    for _ in range(max(1, min(_MOST_SLIPS, _REPARSED_CHARACTERS // (len(text) + 1)))):
        try:
            document = _parse_within_limits(text)
        except _OverLimitError as error:
            slips.append(Diagnostic(error.problem, file, error.line, 1))
            break
        except tomli.TOMLDecodeError as error:
            lines = text.split("\n")
            slip = explain(error, lines)
            if slip.line != last_line:
                slips.append(Diagnostic(slip.problem, file, slip.line, slip.column, lines[slip.line - 1]))
            if slip.mended is None:
                break
            lines[slip.line - 1] = slip.mended
            text, faithful, last_line = "\n".join(lines), faithful and slip.faithful, slip.line
        else:
            return document if faithful else None, text
    return None, text


def _parse_within_limits(text: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise _OverLimitError(f"a module's files may come to {MAX_BYTES // 2**20} MB at most")
    if sum(map(text.count, "=,.[{")) > MAX_ENTRIES:
        raise _OverLimitError(f"a file may hold {MAX_ENTRIES:,} keys, entries and tables at most")
    if long_key := _LONG_KEY.search(text):
        raise _OverLimitError(_TOO_DEEP, text.count("\n", 0, long_key.start()) + 1)
    try:
        document = tomli.loads(text)
    except RecursionError:
        raise _OverLimitError(_TOO_DEEP) from None
    except tomli.TOMLDecodeError:
        raise
    except ValueError:
        raise _OverLimitError("a number in this file has thousands of digits") from None
    if _is_too_deep(document):
        raise _OverLimitError(_TOO_DEEP)
    return document


def _is_too_deep(document: dict[str, Any]) -> bool:
    level: list[Any] = [document]
    for _ in range(MAX_NESTING + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) in (dict, list)
        ]
    return bool(level)
