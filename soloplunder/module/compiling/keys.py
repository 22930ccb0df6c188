"""Matches the keys that an author wrote to the fields of a type, and joins files into one table."""

from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from soloplunder.module.compiling import guesses
from soloplunder.module.compiling.problems import Problems
from soloplunder.module.compiling.shapes import (
    Either,
    Field,
    ListOf,
    MapOf,
    Record,
    Shape,
    fields_of,
    is_house_rule,
)
from soloplunder.module.compiling.spelling import as_id, closest, either, fold, suggestion
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.types.adventure import Module
from soloplunder.world.terms import DIRECTION_SHORTHAND, OPPOSITE


@lru_cache(maxsize=1024)
def accepted_field(key: str, struct: type[Struct]) -> Field | None:
    """The field that a key names, in any spelling or by any other name."""
    return fields_of(struct).get(fold(key)) or guesses.same_field(key, struct)


@lru_cache(maxsize=1024)
def likeliest_field(key: str, struct: type[Struct]) -> Field | None:
    """The field that a key names or, failing that, was probably meant to."""
    if field := accepted_field(key, struct):
        return field
    if guesses.key_advice(key, None, struct, ()):
        return None
    fields = fields_of(struct)
    return guesses.likely_field(key, struct) or fields.get(closest(key, fields) or "")


def report_unknown(key: str, value: Any, struct: type[Struct], where: KeyPath, problems: Problems) -> None:
    fix = guesses.key_advice(key, value, struct, where) or _general_advice(key, value, struct)
    problems.error(
        "unknown-key", (*where, key), f'"{key}" is not a key of {_plural(struct)}', fix, at_key=True
    )


def _general_advice(key: str, value: Any, struct: type[Struct]) -> str:
    guess, folded = likeliest_field(key, struct), fold(key)
    if "exits" in fields_of(struct) and (folded in OPPOSITE or folded in DIRECTION_SHORTHAND):
        return f"write exits.{folded}"
    if field := fields_of(Module).get(folded):
        if isinstance(field.shape, MapOf):
            return f"it belongs to the module: write [{field.key}.ID]"
        return "it belongs to the module: move it above the first [heading]"
    if guess:
        return suggestion(guess.key, ())
    if "rows" in fields_of(struct) and folded[:1].isdigit():
        return f'write rows = [{{ roll = "{folded}", text = "..." }}, ...], and dice = "1d6" or the like'
    if struct is Module and isinstance(value, dict):
        return f"a heading starts with its section, as in [rooms.{as_id(key)}] or [items.{as_id(key)}]"
    listed = suggestion(None, [field.key for field in fields_of(struct).values()])
    if owners := _owners().get(folded):
        return f"it is a key of {either(owners[:3], 'and')}" + (f"; here, {listed}" if listed else "")
    return listed or "delete it, or put # before it to keep it as a comment"


def _plural(struct: type[Struct]) -> str:
    return "these house rules" if is_house_rule(struct) else f"{struct.__name__.lower().removesuffix('s')}s"


@cache
def records() -> tuple[type[Struct], ...]:
    """Every kind of table in a module, the outermost first."""
    found: list[type[Struct]] = [Module]
    for struct in found:
        for field in fields_of(struct).values():
            found += [inner for inner in _records_in(field.shape) if inner not in found]
    return tuple(found)


def _records_in(shape: Shape) -> list[type[Struct]]:
    match shape:
        case Record(struct):
            return [struct]
        case ListOf(entry) | MapOf(entry):
            return _records_in(entry)
        case Either(options):
            return [struct for option in options for struct in _records_in(option)]
    return []


@cache
def _owners() -> dict[str, list[str]]:
    owners: dict[str, list[str]] = {}
    for struct in records():
        for key in () if is_house_rule(struct) else fields_of(struct):
            owners.setdefault(key, []).append(_plural(struct))
    return owners


def merge_files(documents: dict[str, dict[str, Any]], problems: Problems) -> dict[str, Any]:
    """Tables of the same name in several files are one table."""
    (_, whole), *included = documents.items()
    for name, document in included:
        if key := next((key for key in document if fold(key) == "include"), None):
            problems.error("include", (key,), f"only the main file can include others, and {name} tries to")
            del document[key]
        _merge(whole, document, (), name, problems)
    return whole


def _merge(into: dict[str, Any], more: dict[str, Any], where: KeyPath, file: str, problems: Problems) -> None:
    for key, value in more.items():
        if key not in into:
            into[key] = value
        elif isinstance(value, dict) and isinstance(into[key], dict):
            _merge(into[key], value, (*where, key), file, problems)
        else:
            message = f"{'.'.join(map(str, (*where, key)))} is given again in {file}"
            problems.error("repeated", (*where, key), message, "keep one, or change an id", at_key=True)
