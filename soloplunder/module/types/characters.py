"""Player characters and their classes."""

from typing import Annotated

from msgspec import Meta, field

from soloplunder.module.types.scalars import ClassId, Count, Entity, ItemLot, Modifier, SpellId, StatusId


class Member(Entity, frozen=True, kw_only=True):
    """A ready-made character. Whatever is left out comes from the class."""

    name: str = ""
    """Their name. Left out: made from their id."""
    calling: ClassId = field(name="class", default="fighter")
    """fighter, thief, cleric, magic-user, elf, dwarf or halfling."""
    level: Annotated[int, Meta(ge=1, le=10)] = 1
    """Their level."""
    strength: Modifier | None = field(name="str", default=None)
    """Their STR modifier."""
    dex: Modifier | None = None
    """Their DEX modifier."""
    wil: Modifier | None = None
    """Their WIL modifier."""
    hp: Annotated[int, Meta(ge=1, le=1000)] | None = None
    """Their hit points."""
    speed: Annotated[int, Meta(ge=10, le=1000)] | None = None
    """Their pace before load, in feet a Turn."""
    items: tuple[ItemLot, ...] | None = None
    """Their gear, which replaces the class's kit."""
    spells: tuple[SpellId, ...] | None = None
    """The spells that they know."""


class Talent(Entity, frozen=True, kw_only=True):
    """What a class gains at a level. The numbers of all a character's talents add up."""

    level: Count = 1
    name: str = ""
    description: str = ""
    spells: tuple[SpellId, ...] = ()
    aim: Modifier = 0
    """Added to attacks with missiles."""
    blows: Modifier = 0
    """Added to damage in melee."""
    attacks: Count = 0
    """Further attacks each round."""
    cleaves: Count = 0
    """Further blows in a round, each earned by felling a foe."""
    backstab: Count = 0
    """Further multiples of the damage done to a foe who does not see the blow coming."""
    armour: Modifier = 0
    against_large: Modifier = 0
    """Added to armour class against monsters tagged `large`."""
    saves: dict[str, Modifier] = {}
    """Added to saves, by ability."""
    immune: tuple[StatusId, ...] = ()
    luck: Count = 0
    """Felling blows in each fight that miss instead."""
    rally: Modifier = 0
    """Added to the party's initiative and to its retainers' loyalty."""
    turning: Count = 0
    """Above 0, the character can turn the undead, and adds this to the test."""
    scrolls: bool = False
    """The character can cast from scrolls."""


class CharacterClass(Entity, frozen=True, kw_only=True):
    """A calling, and the defaults that it gives."""

    name: str
    description: str = ""
    hit_die: Count
    abilities: dict[str, Modifier] = {}
    speed: Count = 120
    kit: tuple[ItemLot, ...] = ()
    crafts: tuple[str, ...] = ()
    """Roll purposes at which it gains the craft bonus: pick, force, listen, disarm..."""
    spells: tuple[SpellId, ...] = ()
    """Those known at first level."""
    attack: tuple[Modifier, ...] = (0,)
    """Its attack bonus at each level; the last holds from there on."""
    tactic: str = "melee"
    """How it fights until told otherwise."""
    shuns: tuple[str, ...] = ()
    """Tags of the weapons and armour that it cannot use."""
    talents: tuple[Talent, ...] = ()

    def talents_at(self, level: int) -> tuple[Talent, ...]:
        return tuple([talent for talent in self.talents if talent.level <= level])

    def spells_at(self, level: int) -> tuple[str, ...]:
        return (*self.spells, *[spell for talent in self.talents_at(level) for spell in talent.spells])
