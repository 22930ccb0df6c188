"""Parses a module's TOML. After a slip it mends the line and tries again, so as to report the next too."""

from typing import Any, NamedTuple

import tomli

from soloplunder.module.compiling.bulk import TOO_DEEP, excess_in
from soloplunder.module.compiling.slips import explain
from soloplunder.module.diagnostics import Diagnostic, Problem
from soloplunder.module.source import Source

_MOST_SLIPS = 30
_REPARSED_CHARACTERS = 2_000_000


class Parsed(NamedTuple):
    documents: dict[str, dict[str, Any]]
    """By file, the main one first. Empty if some file could not be read as its author meant it."""
    slips: list[Diagnostic]
    mended: Source


def parse(source: Source) -> Parsed:
    if excess := excess_in(source):
        return Parsed({}, [excess], source)
    documents, texts, slips = {}, {}, list[Diagnostic]()
    tries = max(1, min(_MOST_SLIPS, _REPARSED_CHARACTERS // (sum(map(len, source.files.values())) + 1)))
    for name in dict.fromkeys([source.main, *source.files]):
        document, texts[name] = _parse_file(source.files[name], source.shown_path(name), tries, slips)
        if document is not None:
            documents[name] = document
    whole = len(documents) == len(texts)
    return Parsed(documents if whole else {}, slips, Source(texts, source.main, source.origin))


def _parse_file(
    text: str, file: str, tries: int, slips: list[Diagnostic]
) -> tuple[dict[str, Any] | None, str]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    faithful, last_line = True, -1
    for _ in range(tries):
        try:
            document = tomli.loads(text)
        except tomli.TOMLDecodeError as error:
            lines = text.split("\n")
            slip = explain(error, lines)
            if slip.line != last_line:
                slips.append(Diagnostic(slip.problem, file, slip.line, slip.column, lines[slip.line - 1]))
            if slip.mended is None:
                break
            lines[slip.line - 1] = slip.mended
            text, faithful, last_line = "\n".join(lines), faithful and slip.faithful, slip.line
        except (RecursionError, ValueError) as error:
            cause = TOO_DEEP if isinstance(error, RecursionError) else "a number has thousands of digits"
            slips.append(Diagnostic(Problem("limit", (), cause), file, 1, 1))
            break
        else:
            return document if faithful else None, text
    return None, text
