"""Refuses a module that is too large, before the work that would be slow: parsing it, and then reading it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from soloplunder.module import limits
from soloplunder.module.compiling.problems import MisfitError, Problems
from soloplunder.module.diagnostics import Diagnostic, KeyPath, Problem
from soloplunder.module.source import Source

TOO_DEEP = f"tables and lists may be nested {limits.MAX_NESTING} deep at most"

_TEXT_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
# The parser's time grows with the square of the parts in a dotted key.
_LONG_KEY = re.compile(rf"\.(?:[\w \t-]++\.){{{limits.MAX_NESTING}}}")
_HEADING_LINE = re.compile(r"\n[ \t]*+\[[^\n]*+")
# Fewer than this are slips, to be reported as such.
_MOST_UNCLOSED = 100
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))

_MOST = {
    "line ends, quotation marks and comments": limits.MAX_MARKS,
    "values": limits.MAX_VALUES,
    "tables and lists": limits.MAX_TABLES,
    "headings": limits.MAX_HEADINGS,
    "dots in keys": limits.MAX_KEY_DOTS,
}


def excess_in(source: Source) -> Diagnostic | None:
    """What the text alone shows to be past a limit, in the file that takes the module past it."""
    totals = Counter[str]()
    for name, text in source.files.items():
        if cause := _excess(text, totals):
            return Diagnostic(Problem("limit", (), cause), source.shown_path(name), 1, 1)
    return None


def _excess(text: str, totals: Counter[str]) -> str:
    totals["characters"] += len(text)
    if totals["characters"] > limits.MAX_BYTES:
        return limits.TOO_LONG
    for what, count in _counts(text):
        totals[what] += count
        if totals[what] > _MOST[what]:
            return f"a module may hold {_MOST[what]:,} {what} at most"
    return TOO_DEEP if is_too_deep(text) else ""


def _counts(text: str) -> Iterator[tuple[str, int]]:
    """Each bounds the cost of taking the next."""
    yield "line ends, quotation marks and comments", sum(map(text.count, "\n\"'#"))
    bare = _bare(text)
    yield "values", sum(map(bare.count, "=,")) + text.count("\\")
    yield "tables and lists", sum(map(bare.count, "[{."))
    keys, headings = _HEADING_LINE.subn("", bare)
    yield "headings", headings
    yield "dots in keys", keys.count(".")


@lru_cache(maxsize=1)
def _bare(text: str) -> str:
    return _TEXT_OR_COMMENT.sub("_", text)


def is_too_deep(text: str) -> bool:
    """By one key's parts, or by its brackets. It need not be sound TOML."""
    bare = _bare(text)
    brackets = bare.encode(errors="ignore").translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    for _ in range(limits.MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or b"[" * _MOST_UNCLOSED in brackets or bool(_LONG_KEY.search(bare))


def refuse_oversized(document: dict[str, Any], problems: Problems) -> None:
    """Gives up at a text, id, list or table that is past its limit."""
    where: list[str | int] = []
    try:
        _measure(document, where)
    except MisfitError as error:
        problems.misfit(error, KeyPath(where))


def _measure(holder: dict[str, Any] | list[Any], where: list[str | int]) -> None:
    """On raising, it leaves `where` at the fault."""
    if len(where) > limits.MAX_NESTING:
        raise MisfitError("limit", TOO_DEEP)
    if len(holder) > limits.MAX_LIST:
        is_section = len(where) == 1 and isinstance(holder, dict)
        what = str(where[-1]) if where else "the module"
        limit_entries(len(holder), limits.MAX_SECTION if is_section else limits.MAX_LIST, what)
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        where.append(key)
        if type(key) is str and len(key) > limits.MAX_ID:
            raise MisfitError("limit", f"an id may have {limits.MAX_ID} characters at most")
        if type(value) is str:
            if len(value) > limits.MAX_TEXT:
                raise MisfitError(
                    "limit", f"a text may have {limits.MAX_TEXT:,} characters at most, not {len(value):,}"
                )
        elif type(value) in (dict, list):
            _measure(value, where)
        where.pop()


def limit_entries(count: int, most: int, what: str) -> None:
    if count > most:
        raise MisfitError("limit", f"{what} may have {most:,} entries at most, not {count:,}")
