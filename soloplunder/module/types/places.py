"""Rooms, regions and paths, and what stands or hides in them."""

from typing import Literal

from soloplunder.module.types.rules import Rule
from soloplunder.module.types.scalars import (
    Chance,
    Difficulty,
    Entity,
    Fact,
    FeatureId,
    Feet,
    ItemId,
    ItemLot,
    Keyword,
    ObstacleId,
    Offset,
    PlaceId,
    SecretId,
    Stage,
    TableId,
    ThemeId,
    Watches,
    ZoneId,
)
from soloplunder.world.terms import Side


class Barrier(Entity, frozen=True, kw_only=True):
    """What can keep an exit, container or path shut."""

    key: ItemId | None = None
    """It is locked, and this item unlocks it."""
    lock: Difficulty | bool | None = None
    """It is locked: `true`, or the difficulty of picking it. With a `key`, `false` defies picking."""
    stuck: Difficulty | bool = False
    """It must be forced: `true`, or the difficulty."""
    when: tuple[Fact, ...] = ()
    """Facts that must all hold for it to open or be passed."""
    otherwise: str = ""
    """The refusal when they do not."""
    secret: SecretId | None = None
    """It is unseen until this secret is revealed."""
    description: str = ""
    """What a look at it shows."""
    aliases: tuple[str, ...] = ()
    """Other names that it answers to."""
    rules: dict[str, Rule] = {}
    """Rules that belong to it."""


class Exit(Barrier, frozen=True, kw_only=True):
    """A way out of a room, under a compass point, `up`, `down` or any name. A bare id is short for `to`."""

    to: PlaceId
    """Where it leads."""
    door: str | bool = False
    """It has a door: `true`, or what the door is called. A lock implies one."""
    name: str = ""
    """What a way with no door is called, such as "spiral stair"."""
    hint: str = ""
    """What carries through it. Behind a shut door it takes listening."""
    one_way: bool = False
    """No way back is made."""
    back: str = ""
    """The name of the way back. Left out: the opposite direction, or the same name."""
    obstacle: ObstacleId | None = None
    """Must be overcome before the party first passes."""


class Feature(Barrier, frozen=True, kw_only=True):
    """A fixture in plain sight."""

    name: str
    """What it is called, with no article."""
    at: Side | Offset | None = None
    """A compass side, `centre`, or feet from the west (or north) end."""
    on: FeatureId | None = None
    """The feature that it rests on."""
    parts: tuple[str, ...] = ()
    """Parts that can be named, beyond those that such a thing usually has."""
    inscription: str = ""
    """What `read` gives."""
    container: bool = False
    """It opens and shuts, and starts shut."""
    items: tuple[ItemLot, ...] = ()
    """What is in it, or on it if it is no container."""
    tags: tuple[str, ...] = ()
    """What rulings go by: heavy, flammable, climbable, fragile, water..."""
    stage: Stage = 0
    """In a region: the watches of exploring after which it is seen."""
    appears: tuple[Fact, ...] = ()
    """It is there only while these facts hold."""
    leads_to: PlaceId | None = None
    """A place that is entered through it, and left again by `out`."""


class Secret(Entity, frozen=True, kw_only=True):
    """Something hidden: a cache, a door, a trap or a fact."""

    name: str = ""
    """What it is called once found, such as "pit"."""
    feature: FeatureId | None = None
    """The feature that hides it."""
    at: Side | Offset | None = None
    """Otherwise where it is: a compass side, `centre`, or feet from the west (or north) end."""
    keywords: tuple[Keyword, ...] = ()
    """Where and how to search for it, such as "under bed". With none, it takes a roll."""
    clue: str = ""
    """Told to a lucky searcher who did not say where and how."""
    partial: str = ""
    """Told to a searcher who said where and how, but rolled badly."""
    reveal: str = ""
    """Told when it is found."""
    items: tuple[ItemLot, ...] = ()
    """What comes to light with it."""
    trap: Rule | None = None
    """A rule that fires unless the trap is avoided or disarmed. Its `on` is `cross` unless stated."""
    disarm: Difficulty | bool = True
    """The difficulty of disarming its trap, or `false` if that cannot be done."""


class Wandering(Entity, frozen=True, kw_only=True):
    """The check for wandering monsters at the end of each Turn."""

    chance: Chance | None = None
    """The odds, usually 1-in-6, 1-in-12 or 1-in-18."""
    table: TableId | None = None
    """What comes."""


class Zone(Entity, frozen=True, kw_only=True):
    """Defaults and rules that several places share."""

    theme: ThemeId | None = None
    """The stock of words and dressing that the narrator draws on."""
    light: bool | None = None
    """It has light of its own, so no torch burns."""
    safe: bool | None = None
    """Nothing wanders here, and the party can trade, recover and gain levels."""
    ambience: tuple[str, ...] = ()
    """Sentences that the narrator drops in now and then."""
    wandering: Wandering | Literal[False] | None = None
    """Its own wandering check, or `false` for none."""
    challenges: TableId | None = None
    """In a region: the table rolled each watch."""
    rules: dict[str, Rule] = {}
    """Rules that apply while the party is there."""


class Place(Zone, frozen=True, kw_only=True):
    """What rooms and regions have in common."""

    name: str = ""
    """Its heading. Left out: made from its id."""
    description: str = ""
    """Prose that the narrator builds around. It must give no secret away."""
    zone: ZoneId | None = None
    """The zone that it takes defaults from."""
    items: tuple[ItemLot, ...] = ()
    """What lies in plain sight."""
    features: dict[str, Feature] = {}
    """Its fixtures."""
    secrets: dict[str, Secret] = {}
    """What is hidden in it."""
    exits: dict[str, Exit] = {}
    """Its ways out. Each also makes its way back, unless the other room states that itself."""


class Room(Place, frozen=True, kw_only=True):
    """An area of a dungeon, played in Turns."""

    size: tuple[Feet, Feet] = (20, 20)
    """Feet from west to east, and from north to south."""
    shape: Literal["square", "round", "octagonal", "irregular"] = "square"
    """Its plan, within that size."""


class Region(Place, frozen=True, kw_only=True):
    """A stretch of a pointcrawl, played in watches."""

    watches: Watches | None = None
    """Watches to explore it, if not the usual two; half that, rounded up, to cross it once explored."""


class Path(Barrier, frozen=True, kw_only=True):
    """The way between two regions, or between a region and a room."""

    name: str = ""
    """What it is called, with no article. Left out: made from its id."""
    between: tuple[PlaceId, PlaceId]
    """Its two ends."""
    stage: Stage = 0
    """The watches of exploring after which it is seen, at either end."""
    watches: Watches | None = None
    """Watches to explore it, if not the usual two; half that, rounded up, once it is known."""
    one_way: bool = False
    """It runs only from its first end to its second."""
    hint: str = ""
    """What carries along it."""
    theme: ThemeId | None = None
    """The narrator's stock of words for it. Left out: that of the region ahead."""
    obstacle: ObstacleId | None = None
    """Met half way, until it is overcome."""
