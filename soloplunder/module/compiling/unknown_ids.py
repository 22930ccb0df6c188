"""Says what an id that names nothing was probably meant to be, or how to define it."""

import re

from soloplunder.module import notation
from soloplunder.module.compiling.directory import Directory, sections_of
from soloplunder.module.compiling.problems import MisfitError
from soloplunder.module.compiling.shapes import fields_of
from soloplunder.module.compiling.spelling import closest, either, fold, suggestion
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.scalars import Refers

_CATALOGUED = (Refers.ITEM, Refers.MONSTER)
_WORTH = re.compile(r" (?:worth |\()?(\d+) ?gp\)?$")
_SEVERAL = re.compile(r",|[ -]and[ -]")


def unknown_id(text: str, kinds: tuple[Refers, ...], directory: Directory) -> MisfitError:
    known: dict[str, str] = {}
    for kind in kinds:
        known |= directory.spellings(kind)
    guess = known.get(closest(text, known) or "")
    fix = (
        suggestion(guess, ())
        or _not_one_id(text, kinds, directory)
        or ", or ".join(
            filter(None, (suggestion(None, set(known.values())), definition(text, kinds[0], directory)))
        )
    )
    return MisfitError(
        "unknown-id", f'there is no {either(kind.value for kind in kinds)} "{text}"', fix, guess
    )


def _not_one_id(text: str, kinds: tuple[Refers, ...], directory: Directory) -> str:
    """Advice for several ids in one string, a stray number, another name, or another kind of thing."""
    parts = _SEVERAL.split(text, maxsplit=1)
    if len(parts) > 1 and any(directory.find(kind, _without_amount(parts[0])) for kind in kinds):
        return "give each its own entry in the list, in quotation marks of its own"
    if text.isdigit() and kinds[0] in _CATALOGUED:
        return f'say what there are {text} of, as in "{text} NAME"'
    if kinds[0] in _CATALOGUED and (stock := directory.nearest_stock(kinds[0], text)):
        return f'write "{stock}", or {definition(text, kinds[0], directory)}'
    if kinds == (Refers.MONSTER,) and (monster := directory.find(Refers.MONSTER, _without_amount(text))):
        return f'write "{monster}" alone; a row of a table takes a number as count = "1d4"'
    if Refers.GROUP in kinds and (monster := directory.find(Refers.MONSTER, text)):
        return f'that is a kind of monster: name a group that has members = ["{monster}"]'
    if kinds == (Refers.ITEM,) and fold(text) in directory.local[Refers.FEATURE]:
        return f"that is a feature, which stays put; for what can be carried, write [items.{_new_id(text)}]"
    return ""


def _without_amount(text: str) -> str:
    try:
        return notation.read_lot(text).id
    except notation.NotationError:
        return text


def definition(text: str, kind: Refers, directory: Directory) -> str:
    """How to define it, going by a bundled thing that it resembles if there is one."""
    worth = _WORTH.search(text) if kind is Refers.ITEM else None
    name = text[: worth.start()] if worth else text
    section, key = sections_of(kind)[0], _new_id(name)
    if section not in fields_of(Module):
        return ""
    keys = [f'name = "{name}"'] if key != fold(name) and kind in _CATALOGUED else []
    if kind in _CATALOGUED and (like := _resembled(key.split("-"), kind, directory)):
        keys.append(f'like = "{like}"')
    if kind is Refers.ITEM and (bonus := re.search(r"\+ ?(\d)\b", text)):
        keys.append(f"bonus = {bonus[1]}")
    if worth:
        keys.append(f"value = {worth[1]}")
    advice = f"define it under [{section}.{key}]" + (f", with {either(keys, 'and')}" if keys else "")
    return f'write "{key}", and {advice}' if worth else advice


def _resembled(words: list[str], kind: Refers, directory: Directory) -> str | None:
    """A "dire frog" is like what answers to "frog", and a "kobold chief" is like a kobold."""
    endings = ["-".join(words[start:]) for start in range(max(0, len(words) - 3), len(words))]
    found = [
        directory.nearest_stock(kind, "-".join(words)),
        *(directory.find(kind, name) for name in (*endings, *words[:3])),
        *(directory.nearest_stock(kind, name) for name in endings),
    ]
    return next(filter(None, found), None)


def _new_id(text: str) -> str:
    """One that a heading can hold without quotation marks."""
    return "-".join(re.findall("[a-z0-9]+", fold(text).replace("+", "-plus-").replace("'", ""))) or "ID"
