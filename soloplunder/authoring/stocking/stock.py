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
    sign: str = ""
    spots: tuple[str, ...] = ()
    wild: bool = False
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


Kind = Literal["fetch", "gather", "slay", "rescue", "restore", "escape", "seal", "peace", "fate"]


class Hook(Entity, frozen=True, kw_only=True):
    """One story. See hooks.toml."""

    kind: Kind
    title: str
    cues: tuple[str, ...] = ()
    prize: str = ""
    parts: tuple[str, ...] = ()
    description: str = ""
    target: str = ""
    sight: str = ""
    verbs: tuple[str, ...] = ()
    start: Purpose | None = None
    reason: str
    deed: str = ""
    ending: str
    about: dict[str, str] = {}


class Hooks(Entity, frozen=True):
    hooks: tuple[Hook, ...]
    legends: tuple[Hook, ...]


class Plot(Entity, frozen=True):
    """What the hooks of one kind share. See plots.toml."""

    goal: str
    about: dict[str, str]
    news: str = ""
    steadfast: bool = False
    guarded_on_the_way: bool = False


class Bane(Entity, frozen=True):
    name: str
    description: str
    verbs: tuple[str, ...]
    text: str


class KeyedSite(Entity, frozen=True):
    name: str
    description: str
    theme: str


class Openings(Entity, frozen=True):
    histories: tuple[str, ...]
    occupations: tuple[str, ...]
    starts: tuple[Purpose, ...]
    about: dict[str, str]
    banes: tuple[Bane, ...]
    traces: tuple[str, ...]
    keyed_sites: tuple[KeyedSite, ...]


class Motif(Entity, frozen=True):
    """See motifs.toml."""

    cues: tuple[str, ...]
    epithets: tuple[str, ...]
    materials: tuple[str, ...]
    ambience: tuple[str, ...]
    signs: tuple[str, ...]
    landmark: Feature


class Lure(Entity, frozen=True, array_like=True):
    words: str
    text: str


class Lures(Entity, frozen=True):
    prose: dict[str, Lure]
    features: dict[str, Lure]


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
    wants: dict[str, str]
    knows: dict[str, tuple[str, ...]]
    strangers: tuple[Stranger, ...]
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
    stores: tuple[str, ...]
    supplies: dict[str, int]


class Stock(Entity, frozen=True):
    """One field for each file."""

    balance: Balance
    curios: Curios
    furniture: dict[str, Hider]
    hazards: Hazards
    hooks: Hooks
    lines: dict[str, str]
    lures: Lures
    motifs: dict[str, Motif]
    openings: Openings
    people: People
    plots: dict[Kind, Plot]
    themes: dict[str, Theme]
    treasures: Treasures
    words: dict[str, tuple[str, ...]]


@cache
def stock() -> Stock:
    return msgspec.convert({name: data.read(f"stocking/{name}") for name in Stock.__struct_fields__}, Stock)
