"""What authors write before they have learnt the format, as data/guesses.toml lists it."""

from collections.abc import Iterator
from functools import cache
from string import Template
from typing import Any

import msgspec

from soloplunder import data
from soloplunder.module.compiling.shapes import Field, fields_of
from soloplunder.module.compiling.spelling import as_id, fold
from soloplunder.module.diagnostics import KeyPath

_Answers = dict[str, dict[str, str]]
"""By a kind of table or by a key, then by guess."""


class Guesses(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    nothing: frozenset[str]
    plunder: frozenset[str]
    making: frozenset[str]
    callings: str
    themes: dict[str, frozenset[str]]
    same_keys: _Answers
    likely_keys: _Answers
    key_advice: _Answers
    same_values: _Answers
    value_advice: _Answers
    form_advice: dict[str, str]
    abilities: dict[str, str]


@cache
def guesses() -> Guesses:
    return msgspec.convert(_one_to_a_key(data.read("guesses")), Guesses)


def _one_to_a_key(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {guess: _one_to_a_key(inner) for listed, inner in value.items() for guess in listed.split(", ")}


def _answers(answers: _Answers, key: str, struct: type[msgspec.Struct]) -> Iterator[str]:
    """Those for the narrowest kind of table first."""
    for kind in struct.__mro__:
        if answer := answers.get(kind.__name__, {}).get(fold(key)):
            yield answer


def _field(answers: _Answers, key: str, struct: type[msgspec.Struct]) -> Field | None:
    return next(
        filter(None, (fields_of(struct).get(fold(name)) for name in _answers(answers, key, struct))), None
    )


def same_field(key: str, struct: type[msgspec.Struct]) -> Field | None:
    """The field that a key is another name for."""
    return _field(guesses().same_keys, key, struct)


def likely_field(key: str, struct: type[msgspec.Struct]) -> Field | None:
    return _field(guesses().likely_keys, key, struct)


@cache
def other_names(key: str) -> frozenset[str]:
    """All that an author may have written for this key, in one kind of table or another."""
    tables = (*guesses().same_keys.values(), *guesses().likely_keys.values())
    return frozenset(guess for table in tables for guess, meant in table.items() if meant == key)


def key_advice(key: str, value: Any, struct: type[msgspec.Struct], where: KeyPath) -> str:
    """For a key that the table at `where` cannot have."""
    advice = next(_answers(guesses().key_advice, key, struct), "")
    # Of [rooms.hall.traps.pit] the id is "pit", but the keys of [rooms.hall.trap] are not ids.
    holds_ids = isinstance(value, dict) and fold(key).endswith("s")
    first = as_id(next(iter(value), "")) if holds_ids else ""
    return _filled(advice, where, key=fold(key), first=first or "ID")


def same_value(key: str, value: Any) -> str | None:
    return guesses().same_values.get(key, {}).get(_spelt(value))


def value_advice(key: str, value: Any, where: KeyPath, *, or_any: bool) -> str:
    """For a value that will not do at `where`. With `or_any`, advice about its key in general will serve."""
    advice = guesses().value_advice.get(key, {}).get(_spelt(value), "")
    if or_any and not advice:
        advice = guesses().form_advice.get(key, "")
    return _filled(advice, where, value=_spelt(value))


def _spelt(value: Any) -> str:
    return fold(str(value)) if isinstance(value, str | bool) else ""


def _filled(advice: str, where: KeyPath, **words: str) -> str:
    steps = [as_id(step) for step in where if isinstance(step, str)]
    return Template(advice).safe_substitute(
        words, here=".".join(steps), place=".".join(steps[:2]), id=steps[-1] if steps else "ID"
    )
