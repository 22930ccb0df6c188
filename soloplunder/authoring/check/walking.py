"""Lists all that a module holds, by following its types, so that a new field is checked like the rest."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct

from soloplunder.module.compiling.shapes import Either, Field, ListOf, MapOf, Record, Shape, Text, fields_of
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.notation import Condition, read_fact
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.scalars import Notation, Refers

T = TypeVar("T", bound=Struct)


class Contents:
    """A module's tables by type, and its notations and references by kind, each with its key path."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._tables: dict[type, list[tuple[KeyPath, Any]]] = defaultdict(list)
        self._marked: dict[Notation | Refers, list[tuple[KeyPath, str]]] = defaultdict(list)
        self._add(module, Record(Module), ())

    def tables(self, kind: type[T]) -> Iterator[tuple[KeyPath, T]]:
        """Those of this type or a subtype."""
        for struct, tables in self._tables.items():
            if issubclass(struct, kind):
                yield from tables

    def marked(self, mark: Notation | Refers) -> list[tuple[KeyPath, str]]:
        return self._marked.get(mark, [])

    def facts(self) -> Iterator[tuple[KeyPath, Condition]]:
        return ((where, read_fact(text)) for where, text in self.marked(Notation.FACT))

    def _add(self, value: Any, shape: Shape, where: KeyPath) -> None:
        if isinstance(value, Struct):
            self._tables[type(value)].append((where, value))
            for field in _fields_to_follow(type(value)):
                if (inner := getattr(value, field.attribute)) and inner != field.default:
                    self._add(inner, field.shape, (*where, field.key))
            return
        match shape:
            case Text(mark) if mark:
                self._marked[mark].append((where, value))
            case ListOf(entry):
                for index, inner in enumerate(value):
                    self._add(inner, entry, (*where, index))
            case MapOf(entry):
                for key, inner in value.items():
                    self._add(inner, entry, (*where, key))


@cache
def _fields_to_follow(struct: type[Struct]) -> list[Field]:
    return [field for field in fields_of(struct).values() if _holds_more(field.shape)]


def _holds_more(shape: Shape) -> bool:
    match shape:
        case Text(mark):
            return mark is not None
        case ListOf(entry) | MapOf(entry):
            return _holds_more(entry)
        case Either(options):
            return any(map(_holds_more, options))
    return isinstance(shape, Record)
