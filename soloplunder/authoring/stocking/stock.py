"""The stocker's raw material, from data/stocking. Most of its strings are templates: see `wording`."""

from functools import cache
from typing import Literal

import msgspec

from soloplunder import data
from soloplunder.module.types.gear import Item
from soloplunder.module.types.places import Feature
from soloplunder.module.types.rules import Obstacle, Rule
from soloplunder.module.types.scalars import Ability, Entity


class Purpose(Entity, frozen=True):
    """What a place was for."""

    name: str
    description: str
    furniture: tuple[str, ...] = ()


class Theme(Entity, frozen=True, kw_only=True):
    scale: Literal["room", "region"]
    daylight: bool = False
    cues: tuple[str, ...] = ()
    title: str
    owner: str
    passage: str
    omens: tuple[str, ...] = ()
    places: tuple[Purpose, ...]


class Hider(Entity, frozen=True, kw_only=True):
    """A feature that can hide a cache or a way."""

    name: str
    description: str
    parts: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    container: bool = False
    natural: bool = False
    cues: tuple[str, ...] = ()
    tell: str = ""
    keywords: tuple[str, ...]
    clue: str
    reveal: str


class Trap(Entity, frozen=True, kw_only=True):
    name: str
    cues: tuple[str, ...]
    floor: bool = True
    lid: bool = True
    tell: str = ""
    clue: str = ""
    latch: str = ""
    reveal: str
    text: str
    save: Ability = "dex"
    dice: int = 0
    status: str | None = None
    turns: int = 0


class Hazards(Entity, frozen=True):
    traps: tuple[Trap, ...]
    ways: tuple[Hider, ...]
    obstacles: tuple[Obstacle, ...]


class Treasures(Entity, frozen=True):
    valuables: tuple[Item, ...]
    coffers: tuple[Feature, ...]
    rests: tuple[Feature, ...]
    supplies: tuple[str, ...]
    likes: dict[str, tuple[str, ...]]


class Quest(Entity, frozen=True, kw_only=True):
    kind: Literal["fetch", "rescue", "defeat"] = "fetch"
    cues: tuple[str, ...] = ()
    prize: str = ""
    description: str = ""
    reason: str = ""
    ending: str = ""


class Quests(Entity, frozen=True):
    histories: tuple[str, ...]
    occupations: tuple[str, ...]
    quests: tuple[Quest, ...]
    hoards: tuple[Quest, ...]


class Stranger(Entity, frozen=True):
    name: str
    description: str
    doing: str = ""
    calling: str = ""
    sells: tuple[str, ...] = ()


class Nature(Entity, frozen=True):
    tags: tuple[str, ...]
    cues: tuple[str, ...]
    description: str
    doing: tuple[str, ...]


class People(Entity, frozen=True):
    faction_names: tuple[str, ...]
    doing: tuple[str, ...]
    wants: tuple[str, ...]
    knows: dict[str, tuple[str, ...]]
    strangers: tuple[Stranger, ...]
    camps: tuple[Purpose, ...]
    natures: tuple[Nature, ...]


class Oddity(Entity, frozen=True):
    name: str
    description: str
    trigger: str


class Meddling(Entity, frozen=True):
    cues: str
    keywords: tuple[str, ...]
    tell: str
    parts: tuple[str, ...] = ()
    gp: int = 0


class Outcome(Entity, frozen=True):
    cues: str
    rule: Rule
    own: bool = False


class Curios(Entity, frozen=True):
    things: tuple[Oddity, ...]
    triggers: tuple[Meddling, ...]
    effects: tuple[Outcome, ...]


class Balance(Entity, frozen=True):
    """See balance.toml."""

    shares: dict[str, float]
    threat: dict[str, float]
    gold: dict[str, int]
    party: tuple[str, ...]
    supplies: dict[str, int]


class Stock(Entity, frozen=True):
    """One field for each file."""

    balance: Balance
    curios: Curios
    furniture: dict[str, Hider]
    hazards: Hazards
    lines: dict[str, str]
    people: People
    quests: Quests
    themes: dict[str, Theme]
    treasures: Treasures
    words: dict[str, tuple[str, ...]]


@cache
def stock() -> Stock:
    return msgspec.convert({name: data.read(f"stocking/{name}") for name in Stock.__struct_fields__}, Stock)
