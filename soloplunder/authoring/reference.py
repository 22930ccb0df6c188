"""Writes the pages of the authoring manual that must not drift from the code: its keys and problem codes.

Run `python -m soloplunder.authoring.reference` in a checkout after changing either.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec import Struct

from soloplunder import data
from soloplunder.authoring.check import check_file
from soloplunder.authoring.descriptions import field_descriptions, summary
from soloplunder.module import limits
from soloplunder.module.compiling.directory import stock_of
from soloplunder.module.compiling.keys import records
from soloplunder.module.compiling.shapes import (
    Either,
    Field,
    ListOf,
    MapOf,
    Number,
    Record,
    Shape,
    Text,
    describe,
    fields_of,
    is_house_rule,
)
from soloplunder.module.diagnostics import Diagnostic
from soloplunder.module.rulebook import rulebook
from soloplunder.module.types.scalars import Notation, Refers

_GENERATED = "<!-- Written by `python -m soloplunder.authoring.reference`; do not edit. -->"


class ProblemEntry(Struct, forbid_unknown_fields=True):
    """What the manual says of one code."""

    explanation: str
    example: str
    """A whole module that has this problem."""
    saved_as: str = "utf-8"


def pages() -> dict[str, str]:
    """By file name within docs/authoring."""
    return {"reference.md": _keys_page(), "problems.md": _problems_page()}


def problem_entries() -> dict[str, ProblemEntry]:
    entries = {
        code: entry
        for name in data.names("problems")
        for code, entry in data.read(f"problems/{name}").items()
    }
    return msgspec.convert(dict(sorted(entries.items())), dict[str, ProblemEntry])


def check_example(entry: ProblemEntry) -> list[Diagnostic]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "example.toml")
        path.write_text(entry.example, encoding=entry.saved_as)
        return [msgspec.structs.replace(found, file=path.name) for found in check_file(path)]


def _page(*blocks: str) -> str:
    return "\n\n".join([_GENERATED, *blocks]) + "\n"


def _problems_page() -> str:
    blocks = [
        "# Problem codes",
        "What `soloplunder check` reports, each with a module that has the problem.\n"
        "An error makes `check` exit with 1; a warning does not.",
    ]
    for code, entry in problem_entries().items():
        report = next(found for found in check_example(entry) if found.problem.code == code)
        blocks += [
            f"## {code}",
            entry.explanation.strip(),
            f"```toml\n{entry.example}```",
            f"```text\n{report}\n```",
        ]
    return _page(*blocks)


def _keys_page() -> str:
    structs = [struct for struct in records() if not is_house_rule(struct)]
    blocks = [
        "# Reference",
        "Every key of a module. Those in bold are required.\n"
        "[Writing a module](format.md) explains ids, dice, facts and keywords.",
        " · ".join(
            [
                *map(_link, structs),
                "[House rules](#house-rules)",
                "[Bundled ids](#bundled-ids)",
                "[Limits](#limits)",
            ]
        ),
    ]
    for struct in structs:
        blocks += [f"## {struct.__name__}", summary(struct), _keys_table(struct)]
    blocks += [
        "## House rules",
        "Each goes under a heading for its first part, such as `[house_rules.search]`.",
        _table(("key", "usually"), list(_house_rules(msgspec.to_builtins(rulebook({})), ""))),
    ]
    stocked = [(kind, ids) for kind in Refers if (ids := list(stock_of(kind)))]
    stock_rows = [(kind.value, ", ".join(f"`{key}`" for key in ids)) for kind, ids in stocked]
    blocks += ["## Bundled ids", "Any module can name these.", _table(("kind", "ids"), stock_rows)]
    limit_rows = [(what, f"{most:,}") for what, most in limits.STATED.items()]
    return _page(*blocks, "## Limits", _table(("what", "at most"), limit_rows))


def _keys_table(struct: type[Struct]) -> str:
    descriptions = field_descriptions(struct)
    rows = [
        (_key(field), _kind(field.shape), _default(field), descriptions.get(field.attribute, ""))
        for field in fields_of(struct).values()
    ]
    return _table(("key", "value", "default", "meaning"), rows)


def _house_rules(numbers: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in numbers.items():
        if isinstance(value, dict):
            yield from _house_rules(value, f"{prefix}{key}.")
        else:
            yield f"`{prefix}{key}`", f"`{json.dumps(value)}`"


def _table(headings: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def _key(field: Field) -> str:
    return f"**`{field.key}`**" if field.required else f"`{field.key}`"


def _default(field: Field) -> str:
    return f"`{json.dumps(field.default)}`" if field.default else ""


def _link(struct: type[Struct]) -> str:
    if is_house_rule(struct):
        return "[house rules](#house-rules)"
    return f"[{struct.__name__}](#{struct.__name__.lower()})"


def _kind(shape: Shape) -> str:
    match shape:
        case Text(Refers() as kind):
            return f"{kind.value} id"
        case Text(Notation() as notation):
            return notation.value
        case Number(_, least, most):
            return f"{least:,} to {most:,}"
        case ListOf(entry, length):
            return f"list of {length}: {_kind(entry)}" if length else f"list: {_kind(entry)}"
        case MapOf(entry):
            return f"by id: {_kind(entry)}"
        case Record(struct):
            return _link(struct)
        case Either(options):
            return "; or ".join(map(_kind, options))
    return describe(shape)


if __name__ == "__main__":
    for name, text in pages().items():
        (Path(__file__).parents[2] / "docs" / "authoring" / name).write_text(
            text, encoding="utf-8", newline="\n"
        )
