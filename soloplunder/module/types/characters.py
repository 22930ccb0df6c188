"""Player characters and their classes."""

from typing import Annotated

from msgspec import Meta, field

from soloplunder.module.types.scalars import ClassId, Count, Entity, ItemLot, Modifier, SpellId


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
