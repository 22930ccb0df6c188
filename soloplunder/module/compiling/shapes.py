"""The module's types as plain descriptions, which drive the loader, the JSON Schema and the reference."""

from collections.abc import Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import msgspec

from soloplunder.module.compiling.spelling import either, fold
from soloplunder.module.rulebook import Rulebook
from soloplunder.module.types.creatures import Attack
from soloplunder.module.types.places import Exit
from soloplunder.module.types.scalars import Notation, Refers
from soloplunder.module.types.tables import Row

# A bare string in place of one of these tables is the value of this key.
SHORTHAND: dict[type, str] = {Exit: "to", Row: "text", Attack: "damage"}


class Text(NamedTuple):
    mark: Notation | Refers | None = None


class Number(NamedTuple):
    whole: bool
    least: float
    most: float


class Boolean(NamedTuple):
    values: tuple[bool, ...] = (True, False)


class Choice(NamedTuple):
    values: tuple[str | int, ...]


class ListOf(NamedTuple):
    entry: "Shape"
    length: int | None = None


class MapOf(NamedTuple):
    entry: "Shape"


class Record(NamedTuple):
    struct: type[msgspec.Struct]


class Either(NamedTuple):
    options: tuple["Shape", ...]


Shape = Text | Number | Boolean | Choice | ListOf | MapOf | Record | Either


class Field(NamedTuple):
    key: str
    """As an author writes it."""
    attribute: str
    shape: Shape
    required: bool
    default: object


_UNSTATED_BOUND = 1_000_000

_NOTATIONS = {
    Notation.DICE: 'dice, such as "2d6+1"',
    Notation.CHANCE: 'a chance, such as "1-in-6"',
    Notation.RANGE: 'a number or range, such as "1-5"',
    Notation.HIT_DICE: 'hit dice, such as "3+1"',
    Notation.FACT: 'a fact, such as "not has idol"',
    Notation.KEYWORD: 'a keyword, such as "under bed"',
    Notation.ITEM_LOT: 'an item, such as "3 torch"',
    Notation.MONSTER_LOT: 'a monster, such as "1d4 goblin"',
}


@cache
def fields_of(struct: type[msgspec.Struct]) -> dict[str, Field]:
    """By the folded spelling of their keys. A `name` is never required, as an id can supply it."""
    hints = get_type_hints(struct, include_extras=True) | {"house_rules": Rulebook}
    return {
        fold(field.encode_name): Field(
            field.encode_name,
            field.name,
            _shape_of(hints[field.name]),
            field.required and field.name != "name" and not is_house_rule(struct),
            None if field.default is msgspec.NODEFAULT else field.default,
        )
        for field in msgspec.structs.fields(struct)
    }


def is_house_rule(struct: type[msgspec.Struct]) -> bool:
    """Such a table gives only the numbers that it changes."""
    return struct.__module__.startswith(Rulebook.__module__)


def _shape_of(hint: Any, marks: tuple[Any, ...] = ()) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape_of(arguments[0], arguments[1:])
    if origin in (Union, UnionType):
        return _any_of([option for option in arguments if option is not NoneType])
    if origin is Literal:
        return Boolean(arguments) if isinstance(arguments[0], bool) else Choice(arguments)
    if origin is tuple:
        return (
            ListOf(_shape_of(arguments[0]))
            if ... in arguments
            else ListOf(_any_of(arguments), len(arguments))
        )
    if origin is dict:
        return MapOf(_shape_of(arguments[1]))
    return _plain_shape(hint, marks)


def _any_of(hints: Iterable[Any]) -> Shape:
    options = tuple(map(_shape_of, dict.fromkeys(hints)))
    return options[0] if len(options) == 1 else Either(options)


def _plain_shape(hint: Any, marks: tuple[Any, ...]) -> Shape:
    if hint is str:
        return Text(next((mark for mark in marks if isinstance(mark, Notation | Refers)), None))
    if hint in (int, float):
        bounds = next((mark for mark in marks if isinstance(mark, msgspec.Meta)), msgspec.Meta())
        least = -_UNSTATED_BOUND if bounds.ge is None else bounds.ge
        return Number(hint is int, least, _UNSTATED_BOUND if bounds.le is None else bounds.le)
    if hint is bool:
        return Boolean()
    return Record(hint)


def describe(shape: Shape) -> str:
    """What an author should write, to follow "must be"."""
    match shape:
        case Text(Refers() as kind):
            return f"the id of {'an' if kind.value[0] in 'aeiou' else 'a'} {kind.value}"
        case Text(mark):
            return _NOTATIONS.get(mark, f"a {mark.value}") if isinstance(mark, Notation) else "text"
        case Number(whole, least, most):
            return f"a {'whole ' if whole else ''}number from {least:,} to {most:,}"
        case Boolean(values):
            return either(str(value).lower() for value in values)
        case Choice(values):
            return either(f'"{value}"' if isinstance(value, str) else str(value) for value in values)
        case ListOf(entry, length):
            return f"a list{f' of {length}' if length else ''}, each {describe(entry)}"
        case Either(options):
            return ", or ".join(map(describe, options))
    return "a table of keys"
