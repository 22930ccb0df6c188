"""Reads a module's files from its folder, and from nowhere else."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli
from msgspec import Struct

from soloplunder.errors import UserError
from soloplunder.module.diagnostics import Diagnostic, ModuleError, Problem
from soloplunder.module.limits import MAX_BYTES, MAX_FILES, TOO_LONG

_SHORT_TOP = 20_000


class Source(Struct, frozen=True):
    """The text of a module."""

    files: dict[str, str]
    """By name within the module's folder, with `/` between folders."""
    main: str
    origin: str = ""
    """The path of the main file, if it came from one."""

    def shown_path(self, name: str) -> str:
        """How a report names one of the files: from the current folder, if it is within it."""
        if not self.origin:
            return name
        path, here = Path(self.origin).parent / name, Path.cwd()
        return str(path.relative_to(here) if path.is_relative_to(here) else path)


def text_source(text: str, name: str = "module.toml") -> Source:
    """A module of one file that is not on disk."""
    return Source({name: text}, name)


def read_source(path: Path | str) -> Source:
    """The module whose main file is `path`, or is `path/NAME.toml` for a folder called NAME."""
    path = Path(path).absolute()
    try:
        if path.is_dir():
            path /= f"{path.resolve().name}.toml"
        source = Source({}, path.name, str(path))
        _add_file(source, path.name, path)
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot read the module {str(path)!r}: {_cause(error)}.") from error
    # Most modules are one file, and are spared a parse here.
    if re.search(r"""include["']?\s*=""", source.files[source.main].lower()):
        _add_included(source, path.parent.resolve())
    return source


def _add_file(source: Source, name: str, path: Path) -> None:
    size = path.stat().st_size
    if not path.is_file():
        raise ValueError("it is not an ordinary file")
    if size + sum(map(len, source.files.values())) > MAX_BYTES:
        raise ModuleError([Diagnostic(Problem("limit", (), TOO_LONG), source.shown_path(name), 1, 1)])
    try:
        source.files[name] = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        lines = error.object[: error.start].decode().split("\n")
        problem = Problem("encoding", (), "this is not UTF-8 text", "save the file as plain text, in UTF-8")
        where = (source.shown_path(name), len(lines), len(lines[-1]) + 1)
        raise ModuleError([Diagnostic(problem, *where)]) from error


def _add_included(source: Source, folder: Path) -> None:
    problems = []
    for index, name in enumerate(_included_names(source.files[source.main])):
        try:
            path = (folder / name).resolve()
            if not path.is_relative_to(folder):
                raise ValueError("it is outside the module's folder")
            if name not in source.files:
                _add_file(source, name, path)
        except (OSError, ValueError, RuntimeError) as error:  # RuntimeError: a loop of links
            fix = "name a file that is in the same folder as this one, or in a folder within it"
            problems.append(
                Problem("include", ("include", index), f'cannot include "{name}": {_cause(error)}', fix)
            )
        if index + 1 >= MAX_FILES:
            problems.append(Problem("limit", ("include",), f"a module may have {MAX_FILES} files at most"))
            break
    if problems:
        from soloplunder.module.compiling.positions import locate

        raise ModuleError(
            locate(problems, Source({source.main: source.files[source.main]}, source.main, source.origin))
        )


def _included_names(text: str) -> list[str]:
    """If the file is too broken to say, loading it will tell why."""
    stated: Any = next(
        (value for key, value in _top_keys(text).items() if key.strip().lower() == "include"), []
    )
    names = stated if isinstance(stated, list) else [stated]
    return [name.strip().replace("\\", "/") for name in names if isinstance(name, str)]


def _top_keys(text: str) -> dict[str, Any]:
    """What stands above the first heading is nearly always short and sound, and needs no compiler."""
    top = text.partition("\n[")[0]
    if len(top) <= _SHORT_TOP:
        with suppress(ValueError, RecursionError):
            return tomli.loads(top)
    from soloplunder.module.compiling.syntax import parse

    documents = parse(text_source(top)).documents or parse(text_source(text)).documents
    return next(iter(documents.values()), {})


def _cause(error: Exception) -> str:
    return (error.strerror or "").lower() if isinstance(error, OSError) else str(error)
