"""The module as a whole."""

from collections.abc import Iterator
from typing import Any, Literal

from soloplunder.module.types.characters import Member
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.gear import Item
from soloplunder.module.types.people import Faction, Group
from soloplunder.module.types.places import Path, Region, Room, Secret, Wandering, Zone
from soloplunder.module.types.rules import Ending, Obstacle, Rule
from soloplunder.module.types.scalars import Entity, PlaceId, ThemeId
from soloplunder.module.types.tables import RandomTable


class Module(Entity, frozen=True, kw_only=True):
    """An adventure.

    Once loaded, nothing is left implied: names are filled in, places hold their zone's and the module's
    defaults (but not their rules), every exit has its way back, and `like` and `stats` are applied.
    """

    format: Literal[1] = 1
    """The version of the module format."""
    title: str
    """The adventure's name."""
    author: str = ""
    """Who wrote it."""
    blurb: str = ""
    """One line for the list of adventures."""
    intro: str = ""
    """Told as the expedition begins."""
    goal: str = ""
    """What the party is there to do, as told to the player. A rule with `end` decides when it is done."""
    start: PlaceId
    """Where the party begins, and where it can `leave`."""
    include: tuple[str, ...] = ()
    """Further files of this module, in its folder."""
    theme: ThemeId | None = None
    """The default theme of its places. With both rooms and regions, it reaches only those that it suits."""
    wandering: Wandering | Literal[False] | None = None
    """The default wandering check of its rooms."""
    rumours: tuple[str, ...] = ()
    """What can be heard in a safe place."""
    party: dict[str, Member] = {}
    """A ready-made party, in marching order."""
    rooms: dict[str, Room] = {}
    """Dungeon areas."""
    regions: dict[str, Region] = {}
    """Pointcrawl regions."""
    paths: dict[str, Path] = {}
    """Ways between regions."""
    zones: dict[str, Zone] = {}
    """Defaults and rules that places share."""
    items: dict[str, Item] = {}
    """Its own items."""
    monsters: dict[str, Monster] = {}
    """Its own monsters."""
    groups: dict[str, Group] = {}
    """Creatures placed in the world."""
    factions: dict[str, Faction] = {}
    """Sides that groups are on."""
    tables: dict[str, RandomTable] = {}
    """Random tables."""
    traps: dict[str, Secret] = {}
    """Traps that tables can put in the party's way."""
    obstacles: dict[str, Obstacle] = {}
    """Obstacles for tables, exits and paths."""
    rules: dict[str, Rule] = {}
    """Rules that apply everywhere."""
    endings: dict[str, Ending] = {}
    """Ways that it can end."""
    words: dict[str, tuple[str, ...]] = {}
    """Further synonyms: for a noun or verb, the other words that mean it in this module."""
    house_rules: dict[str, dict[str, Any]] = {}
    """Numbers of the rules file to change, by section."""

    def place(self, place_id: str) -> Room | Region:
        return self.rooms.get(place_id) or self.regions[place_id]


def all_rules(module: Module) -> Iterator[Rule]:
    """Every rule, wherever it is written: traps and obstacles' approaches too."""
    places = [*module.rooms.values(), *module.regions.values()]
    owners = [module, *places, *module.paths.values(), *module.zones.values(), *module.groups.values()]
    fixtures = [fixture for place in places for fixture in (*place.features.values(), *place.exits.values())]
    for owner in (*owners, *fixtures, *module.items.values()):
        yield from owner.rules.values()  # type: ignore[attr-defined]
    for obstacle in module.obstacles.values():
        yield from obstacle.approaches.values()
    secrets = [*module.traps.values(), *(secret for place in places for secret in place.secrets.values())]
    yield from (secret.trap for secret in secrets if secret.trap)


def is_win(module: Module, ending_id: str | None) -> bool:
    ending = module.endings.get(ending_id or "")
    return ending.won if ending else ending_id == "won"


def sets_goal(module: Module) -> bool:
    """Whether some rule wins it. If none does, it is won by leaving with treasure."""
    return any(is_win(module, rule.end) for rule in all_rules(module))
