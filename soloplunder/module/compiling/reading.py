"""Walks parsed TOML beside the module's types, tidying each value or saying why it will not do.

A bad value is reported and left out, so that the rest can still be read.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from msgspec import Struct

from soloplunder.module import limits
from soloplunder.module.compiling import Draft, guesses, scalars
from soloplunder.module.compiling.bulk import limit_entries, refuse_oversized
from soloplunder.module.compiling.creatures import read_creatures
from soloplunder.module.compiling.directory import Directory
from soloplunder.module.compiling.keys import accepted_field, likeliest_field, merge_files, report_unknown
from soloplunder.module.compiling.problems import MisfitError, Problems
from soloplunder.module.compiling.references import References
from soloplunder.module.compiling.shapes import (
    SHORTHAND,
    Boolean,
    Choice,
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
)
from soloplunder.module.compiling.spelling import as_direction, as_id, fold, one_line, parted
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.creatures import Attack
from soloplunder.module.types.places import Exit
from soloplunder.module.types.tables import RandomTable
from soloplunder.world.terms import OPPOSITE

_RESERVED_IN_IDS = re.compile(r"[.~>?!&@/:]")


def read_module(documents: dict[str, dict[str, Any]], problems: Problems) -> Draft | None:
    """None if there is not even a place to start in."""
    document = merge_files(documents, problems)
    refuse_oversized(document, problems)
    directory = Directory(document)
    draft = _Reader(References(directory), problems).record(document, Module, ())
    read_creatures(draft, directory, problems)
    places = [*draft.get("rooms", ()), *draft.get("regions", ())]
    if not places:
        fix = "add one, such as [rooms.hall]"
        problems.error("missing-key", (), "a module needs at least one room or region", fix)
        return None
    if draft.get("start") not in places:
        draft["start"] = places[0]
    return draft


class _Reader:
    def __init__(self, references: References, problems: Problems) -> None:
        self._references, self._problems = references, problems
        self._readers: dict[type, Callable[[Any, Any, KeyPath, str], Any]] = {
            Text: self._text,
            Number: lambda value, shape, _, key: scalars.read_number(value, shape, key),
            Boolean: lambda value, shape, _, key: scalars.read_boolean(value, shape, key),
            Choice: lambda value, shape, _, key: scalars.read_choice(value, shape, key),
            ListOf: self._list,
            MapOf: self._map,
            Record: self._table,
            Either: self._either,
        }

    def record(self, table: dict[str, Any], struct: type[Struct], where: KeyPath) -> Draft:
        draft: Draft = {}
        fields, stated = fields_of(struct), dict[str, str]()
        for key, value in table.items():
            field = fields.get(key) or accepted_field(key, struct)
            if field is None:
                report_unknown(key, value, struct, where, self._problems)
                field = likeliest_field(key, struct)
                if field is None or not _could_be(value, field.shape):
                    self._problems.lose((*where, key, *_might_hold(key, value)))
                    continue
            elif field.key in stated and not isinstance(value, dict):
                self._report_repeat(key, stated[field.key], where)
            stated[field.key] = key
            read = self._value(value, field.shape, (*where, key), field.key)
            if isinstance(read, dict) and isinstance(draft.get(field.key), dict):
                draft[field.key] |= read
            elif read == "" and field.required:
                del stated[field.key]
            elif read is not None:
                draft[field.key] = read
        for field in _required(struct):
            if field.key not in draft:
                self._supply(field, draft, where, reported=field.key in stated)
        return draft

    def _supply(self, field: Field, draft: Draft, where: KeyPath, *, reported: bool) -> None:
        """Reports a required key, and stands something in for it where nothing else depends on its value."""
        self._problems.lose((*where, field.key))
        if not reported:
            fix = f"add {field.key} = ..., which is {describe(field.shape)}"
            self._problems.error("missing-key", where, f'{_called(where)} has no "{field.key}"', fix)
        match field.shape:
            case Text(None):
                draft[field.key] = ""
            case ListOf(_, None):
                draft[field.key] = []

    def _value(self, value: Any, shape: Shape, where: KeyPath, key: str) -> Any:
        """The value in its one spelling, or None if it will not do. `key` is the field that it is in."""
        try:
            return self._readers[type(shape)](value, shape, where, key)
        except MisfitError as error:
            meant = guesses.same_value(key, value)
            if meant and isinstance(shape, Text | Choice):
                with suppress(MisfitError):  # two kinds of table may have a key of one name
                    return self._readers[type(shape)](meant, shape, where, key)
            is_misshapen = error.code != "unknown-id" and not error.guess
            error.fix = guesses.value_advice(key, value, where, or_any=is_misshapen) or error.fix
            return self._problems.misfit(error, where)

    def _text(self, value: Any, shape: Text, where: KeyPath, key: str) -> str:
        return self._references.read(scalars.read_text(value, shape, key), shape.mark, where, key)

    def _table(self, value: Any, shape: Record, where: KeyPath, key: str) -> Draft | None:
        struct = shape.struct
        is_a_count = struct is Attack and isinstance(value, int)  # attacks = 2 is not one blow for 2
        if struct in SHORTHAND and not isinstance(value, dict | list) and not is_a_count:
            value = {SHORTHAND[struct]: value}
        if struct is RandomTable and isinstance(value, list):
            value = {"rows": value}
        if not isinstance(value, dict):
            error = scalars.misfit(value, shape, str(where[-1]))
            heading = ".".join(step for step in where if isinstance(step, str))
            fix = guesses.value_advice(key, value, where, or_any=True)
            self._problems.error(
                error.code, where, error.message, fix or f"put its keys under the heading [{heading}]"
            )
            self._problems.lose(where)
            value = {}
        draft = self.record(value, struct, where)
        return draft if all(field.key in draft for field in _required(struct)) else None

    def _list(self, value: Any, shape: ListOf, where: KeyPath, key: str) -> list[Any] | None:
        entries = self._entries(value, shape, key) if isinstance(value, str) else value
        entries = entries if isinstance(entries, list) else [entries]
        if shape.length and len(entries) != shape.length:
            raise MisfitError("bad-value", f"{key} must be {describe(shape)}; this has {len(entries)}")
        limit_entries(len(entries), limits.MAX_LIST, key)  # a string may have been parted into many
        read = [self._value(entry, shape.entry, (*where, index), key) for index, entry in enumerate(entries)]
        kept = [entry for entry in read if entry is not None]
        return kept if not shape.length or len(kept) == shape.length else None

    def _entries(self, text: str, shape: ListOf, key: str) -> list[str]:
        """A list that was written as one string."""
        if shape.length and isinstance(shape.entry, Number):
            return re.split("x|×|by|, ", text.lower())
        if isinstance(shape.entry, Text):
            return self._references.split(text, shape.entry.mark, key)
        return parted(text) if isinstance(shape.entry, Choice) else [text] if text else []

    def _map(self, table: Any, shape: MapOf, where: KeyPath, key: str) -> Draft:
        if not isinstance(table, dict):
            fix = f"give each its own id, as in [{'.'.join(map(str, where))}.ID] or {key}.ID = ..."
            raise scalars.misfit(table, shape, key, fix)
        if key == "party":
            limit_entries(len(table), limits.MAX_PARTY, key)
        draft, written = {}, dict[str, str]()
        for name, value in table.items():
            entry_id = self._entry_id(name, shape, (*where, name), key)
            if entry_id and written.setdefault(fold(entry_id), name) != name:
                self._report_repeat(name, written[fold(entry_id)], where)
            if entry_id and (read := self._value(value, shape.entry, (*where, name), key)) is not None:
                draft[entry_id] = read
        return draft

    def _entry_id(self, name: str, shape: MapOf, where: KeyPath, key: str) -> str | None:
        try:
            if not isinstance(shape.entry, Record):
                return self._references.read_key(one_line(name), where, key)
            return _checked_id(as_direction(name) if shape.entry.struct is Exit else as_id(name))
        except MisfitError as error:
            return self._problems.misfit(error, where, at_key=True)

    def _either(self, value: Any, shape: Either, where: KeyPath, key: str) -> Any:
        errors = []
        # Truths are tried first, so that door = "yes" is not a door called "yes".
        for option in sorted(shape.options, key=lambda option: not isinstance(option, Boolean)):
            try:
                if isinstance(value, dict) == isinstance(option, Record | MapOf):
                    return self._readers[type(option)](value, option, where, key)
            except MisfitError as error:
                errors.append(error)
        raise next((e for e in errors if e.guess or e.code != "bad-value"), scalars.misfit(value, shape, key))

    def _report_repeat(self, key: str, earlier: str, where: KeyPath) -> None:
        message = f'"{key}" is the same as "{earlier}", which is already given'
        self._problems.error("repeated", (*where, key), message, "keep one of them", at_key=True)


@cache
def _required(struct: type[Struct]) -> list[Field]:
    return [field for field in fields_of(struct).values() if field.required]


def _called(where: KeyPath) -> str:
    if not where:
        return "the module"
    return f'"{where[-1]}"' if isinstance(where[-1], str) else "this entry"


def _could_be(value: Any, shape: Shape) -> bool:
    """Whether a guess at a misspelt key is worth following."""
    return isinstance(shape, Either | ListOf) or isinstance(value, dict) == isinstance(shape, Record | MapOf)


def _might_hold(key: str, value: Any) -> tuple[str, ...]:
    """What may have been lost with a key that is not known."""
    if isinstance(value, dict):
        return ("exits", "items", "rules")
    return ("exits",) if as_direction(key) in OPPOSITE else ()


def _checked_id(entry_id: str) -> str:
    if not entry_id:
        raise MisfitError("bad-id", "an id cannot be empty")
    if mark := _RESERVED_IN_IDS.search(entry_id):
        message = f'the id "{entry_id}" cannot contain "{mark[0]}"'
        raise MisfitError("bad-id", message, "use letters, digits and hyphens", guess=entry_id)
    return entry_id
