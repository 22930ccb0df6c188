"""Matches the keys that an author wrote to the fields of a type, and joins files into one table."""

from functools import cache
from typing import Any

from msgspec import Struct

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
from soloplunder.module.compiling.spelling import closest, fold, suggestion
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.types.adventure import Module
from soloplunder.world.terms import DIRECTION_SHORTHAND, OPPOSITE

# What authors call a key before they have learnt its name. Each is tried only where it is a key.
_MEANT = {
    "desc": ("description",),
    "text": ("description", "reveal", "intro"),
    "description": ("text", "reveal", "intro"),
    "name": ("title",),
    "title": ("name",),
    "loot": ("items",),
    "treasure": ("items",),
    "contents": ("items",),
    "contains": ("items",),
    "inventory": ("items",),
    "locked": ("lock",),
    "hidden": ("secret",),
    "lit": ("light",),
    "if": ("when",),
    "requires": ("when",),
    "dc": ("difficulty",),
    "gold": ("gp", "value"),
    "cost": ("value",),
    "price": ("value",),
    "location": ("at",),
    "room": ("at", "to"),
    "monsters": ("members",),
    "trigger": ("on",),
    "entries": ("rows",),
    "npcs": ("groups",),
    "characters": ("party",),
}


def likeliest_field(key: str, struct: type[Struct]) -> Field | None:
    """The field that a key names or, failing that, was probably meant to."""
    fields, folded = fields_of(struct), fold(key)
    if folded in fields:
        return fields[folded]
    meant = next((name for name in _MEANT.get(folded, ()) if name in fields), None)
    return fields.get(meant or closest(folded, fields) or "")


def report_unknown(key: str, struct: type[Struct], where: KeyPath, problems: Problems) -> None:
    guess, folded = likeliest_field(key, struct), fold(key)
    if folded in fields_of(Module) and not (guess and fold(guess.key) != folded and folded in _MEANT):
        fix = f"it belongs to the module: move it above the first [heading], or under a heading [{folded}...]"
    elif "exits" in fields_of(struct) and (folded in OPPOSITE or folded in DIRECTION_SHORTHAND):
        fix = f"write exits.{folded}"
    elif not guess and (owners := _owners().get(folded)):
        fix = f"it is a key of {' and '.join(owners[:3])}; is a [heading] missing above it?"
    else:
        fix = suggestion(guess.key if guess else None, [field.key for field in fields_of(struct).values()])
    message = f'"{key}" is not a key of {_plural(struct)}'
    problems.error("unknown-key", (*where, key), message, fix, at_key=True)


def _plural(struct: type[Struct]) -> str:
    return "these house rules" if is_house_rule(struct) else f"{struct.__name__.lower()}s"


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
