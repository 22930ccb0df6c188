"""The bundled gear, monsters, classes, spells and conditions that any module can name, read on first use."""

from functools import cache

import msgspec

from soloplunder import data
from soloplunder.module.types.characters import CharacterClass
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.gear import Item
from soloplunder.module.types.magic import Spell, Status


@cache
def gear() -> dict[str, Item]:
    return msgspec.convert(data.read("gear"), dict[str, Item])


@cache
def bestiary() -> dict[str, Monster]:
    return msgspec.convert(data.read("bestiary"), dict[str, Monster])


@cache
def classes() -> dict[str, CharacterClass]:
    return msgspec.convert(data.read("classes"), dict[str, CharacterClass])


@cache
def spells() -> dict[str, Spell]:
    return msgspec.convert(data.read("spells"), dict[str, Spell])


@cache
def statuses() -> dict[str, Status]:
    return msgspec.convert(data.read("statuses"), dict[str, Status])
