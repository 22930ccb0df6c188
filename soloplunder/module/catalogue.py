"""The bundled gear, monsters and classes that any module can name. Each is read on first use."""

from functools import cache

import msgspec

from soloplunder import data
from soloplunder.module.types.characters import CharacterClass
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.gear import Item


@cache
def gear() -> dict[str, Item]:
    return msgspec.convert(data.read("gear"), dict[str, Item])


@cache
def bestiary() -> dict[str, Monster]:
    return msgspec.convert(data.read("bestiary"), dict[str, Monster])


@cache
def classes() -> dict[str, CharacterClass]:
    return msgspec.convert(data.read("classes"), dict[str, CharacterClass])
