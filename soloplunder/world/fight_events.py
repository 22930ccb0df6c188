"""The Events of fights and of character sheets that the narrator composes."""

from typing import Literal

from msgspec import Struct

from soloplunder.world.events import Counted, Event, Report

Which = Literal["one", "only", "wounded", "last"]
Result = Literal["hit", "kill", "harmless", "resisted", "telling"]
Flourish = Literal["", "backstab", "cleave", "helpless", "charge", "latched", "again"]
Manner = Literal["edged", "blunt", "piercing", "bare", "torch", "melee", "shot", "thrown", "fire", "holy"]


class Round(Event, frozen=True):
    """A round begins."""

    number: int
    first: Literal["party", "monsters"]


class Lull(Event, frozen=True):
    """One side has had its half of a round."""


class Blow(Event, frozen=True, omit_defaults=True):
    """An attack that lands, by a character on a foe or, with `on_hero`, the other way about."""

    hero: str
    foe: str
    which: Which
    """How that foe stands out from the others."""
    weapon: str
    manner: Manner
    damage: int
    result: Result = "hit"
    flourish: Flourish = ""
    on_hero: bool = False
    plural: str = ""
    """Of the foe's name, if it is irregular."""


class FoeReport(Report, frozen=True):
    """A Report whose `foes` the narrator may call "the goblins", "two goblins" or "they"."""

    whole: bool = True
    """They are all of their kinds that still stand."""
    neuter: bool = False
    """One of them can be called "it"."""


class Tally(Event, frozen=True):
    """How things stand, when a fight waits for the player."""

    foes: tuple[Counted, ...]
    """Those who can still fight."""
    badly_hurt: int
    helpless: tuple[Counted, ...]
    distance: int
    ailments: dict[str, tuple[str, ...]]
    """The names of the conditions that hamper each character."""


class Note(Struct, frozen=True):
    """A talent, spell or condition, and what it does."""

    name: str
    text: str
    spent: bool = False


class Weapon(Struct, frozen=True):
    name: str
    to_hit: int
    damage: str


class Sheet(Event, frozen=True):
    """A character's numbers. One of several is told in a line; one alone, in full."""

    hero: str
    name: str
    calling: str
    level: int
    xp: int
    next_level_at: int
    """0 at the highest level."""
    hp: int
    max_hp: int
    armour_class: int
    abilities: dict[str, int]
    speed: int
    load: int
    tactic: str
    weapons: tuple[Weapon, ...]
    worn: tuple[str, ...]
    crafts: tuple[str, ...]
    talents: tuple[Note, ...]
    spells: tuple[Note, ...]
    conditions: tuple[Note, ...]
    down: bool
    hungry: bool
    retainer: bool
    alone: bool


class Spellbook(Event, frozen=True):
    caster: str
    spells: tuple[Note, ...]
