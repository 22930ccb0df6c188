"""Creatures placed in the world, and the sides that they take."""

from typing import Literal

from soloplunder.module.types.characters import Member
from soloplunder.module.types.rules import Rule
from soloplunder.module.types.scalars import Count, Entity, FactionId, ItemLot, MonsterLot, PlaceId
from soloplunder.world.terms import Reaction

Manner = Literal["plain", "rough", "sly", "slow", "grand", "eerie"]


class Group(Entity, frozen=True, kw_only=True):
    """Creatures at a place. A prisoner, a shopkeeper or a recruit is a group of one."""

    name: str = ""
    """What it is called. Left out: its members are counted or, with no `members`, it is made from its id."""
    aliases: tuple[str, ...] = ()
    """Other names that it answers to."""
    description: str = ""
    """What a look at it shows."""
    at: PlaceId | None = None
    """Where it is. Left out: nowhere, until a rule or a table brings it."""
    members: tuple[MonsterLot, ...] = ("commoner",)
    """Who is in it, such as ["1d4 goblin", "ogre"]. Left out: the monster of its id, or a commoner."""
    doing: str = ""
    """What it is doing when met, to follow "is" or "are"."""
    reaction: Reaction | None = None
    """How it takes the party. Left out: as its faction does, or as the dice say."""
    state: Literal["awake", "asleep", "captive"] = "awake"
    """Sleepers do not notice the party; captives follow it once freed."""
    faction: FactionId | None = None
    """The side that it is on."""
    manner: Manner | None = None
    """How it speaks. Left out: as suits its first member."""
    greeting: str = ""
    """Told when it is first talked to in peace, in place of the referee's own words."""
    steadfast: bool = False
    """No talk, gift or threat moves its reaction: only rules do. It keeps its `items`."""
    price: Count = 0
    """The gold that it takes as a bribe. Left out: reckoned from its hit dice."""
    wants: tuple[str, ...] = ()
    """Items, or tags of items, that please it. Left out: what its members want."""
    knows: tuple[str, ...] = ()
    """What it tells those who win it over. Left out: something true that the referee picks."""
    items: tuple[ItemLot, ...] = ()
    """What it carries. If peaceable, it gives or sells these when asked, unless `steadfast`."""
    sells: tuple[ItemLot, ...] = ()
    """What it has for sale, each at its value. Ordinary gear with no number never runs out."""
    recruit: Member | None = None
    """The character that it becomes if hired."""
    rules: dict[str, Rule] = {}
    """Rules that apply while it is present."""


class Faction(Entity, frozen=True, kw_only=True):
    """Groups that share one reaction to the party."""

    name: str = ""
    """What it is called. Left out: made from its id."""
    reaction: Reaction | None = None
    """How it takes the party at first. Left out: as the dice say."""
    enemies: tuple[FactionId, ...] = ()
    """Factions that it is glad to see harmed."""
