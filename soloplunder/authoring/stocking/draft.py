"""An adventure while it is being made: a map of sites and links, and all that has been put in it so far."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from soloplunder.authoring.stocking.stock import Hook, Theme, stock
from soloplunder.authoring.stocking.wording import Ids, Wording
from soloplunder.module import catalogue
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.gear import Item
from soloplunder.module.types.people import Faction, Group
from soloplunder.module.types.places import Feature, Secret
from soloplunder.module.types.rules import Ending, Obstacle, Rule
from soloplunder.module.types.tables import RandomTable
from soloplunder.narration import english

Cell = tuple[int, int]
"""A square of a map whose x grows east and whose y grows south."""


class Site(Struct, kw_only=True, eq=False):
    """A place."""

    kind: Literal["room", "passage", "region", "camp"] = "room"
    cell: Cell = (0, 0)
    size: tuple[int, int] = (20, 20)
    shape: Literal["square", "round", "octagonal", "irregular"] = "square"
    id: str = ""
    name: str = ""
    theme: str = ""
    keyed: bool = False
    """An export says what is in it, so the stocker does not furnish it."""
    treasury: bool = False
    """It is hard to find, and should be worth it."""
    light: bool = False
    safe: bool = False
    occupied: bool = False
    challenges: str | None = None
    furniture: list[str] = []
    """Ids of stock furniture that suit it and are not yet in it."""
    prose: list[str] = []
    items: list[str] = []
    features: dict[str, Feature] = {}
    secrets: dict[str, Secret] = {}
    rules: dict[str, Rule] = {}
    ids: Ids = field(default_factory=Ids)

    def has_like(self, name: str) -> bool:
        """Whether a feature here could be taken for one by this name."""
        nouns = {english.noun(name), name.rpartition(" ")[2]}
        return any(not nouns.isdisjoint(feature.name.split()) for feature in self.features.values())

    def add_feature(self, feature: Feature) -> str:
        key = self.ids.new(feature.name)
        self.features[key] = feature
        return key

    def add_secret(self, name: str, secret: Secret) -> str:
        key = self.ids.new(name)
        self.secrets[key] = secret
        return key


class Door(Struct, kw_only=True):
    """What stands in a link, if anything does."""

    name: str = ""
    shuts: bool = False
    description: str = ""
    lock: int = 0
    stuck: int = 0
    keyholes: int = 0
    keys: list[str] = []
    """Those that have been placed already."""
    barred: bool = False
    """It opens only from the side that the party reaches last."""
    hidden: bool = False
    hidden_by: str = ""
    """An export's account of how it is hidden."""
    trap: str = ""
    """An export's name for the trap on it."""
    obstacle: str | None = None


class Link(Struct, eq=False):
    """A way between two sites. After a survey, `near` is the one that the party reaches first."""

    near: Site
    far: Site
    heading: str
    """The compass point from `near`."""
    cell: Cell = (0, 0)
    door: Door = field(default_factory=Door)

    def other(self, site: Site) -> Site:
        return self.far if site is self.near else self.near


def links_by_site(links: list[Link]) -> dict[Site, list[Link]]:
    found: dict[Site, list[Link]] = defaultdict(list)
    for link in links:
        found[link.near].append(link)
        found[link.far].append(link)
    return found


class Curio(Struct, frozen=True):
    """A feature that does something. Without an export's words for its `effect`, one is drawn."""

    site: Site
    feature: str
    trigger: str
    effect: str = ""


class Draft:
    def __init__(self, *, title: str, source: str, seed: str, theme: str, level: int) -> None:
        self.title = title
        self.source = source
        """Where it came from, to follow "Made by soloplunder"."""
        self.theme = theme
        self.level = level
        self.wording = Wording(seed)
        named_in_title = title.partition(" of ")[2]
        self.wording.known["owner"] = named_in_title or self.wording.fill(f"the {{doom}} {self.style.owner}")
        self.random = self.wording.random
        self.start = Site(kind="camp", id="camp", light=True, safe=True, keyed=True, occupied=True)
        self.sites = [self.start]
        self.links: list[Link] = []
        self.heart: Site | None = None
        """Where the goal is. Left out, the stocker chooses."""
        self.gate: Door | None = None
        """The door before the goal, if the map marks one."""
        self.story = ""
        """An export's own introduction."""
        self.legend = ""
        """The name of a legendary object that the story says is here."""
        self.hook: Hook | None = None
        """Left out, the title and story choose."""
        self.goal = ""
        self.residents: list[str] = []
        """Ids of the monsters that the story says live here."""
        self.boss: str | None = None
        self.populated = False
        """An export has placed the monsters, traps and treasure."""
        self.ambience: list[str] = []
        self.key_sites: dict[str, Site] = {}
        self.curios: list[Curio] = []
        self.facts: dict[str, list[str]] = defaultdict(list)
        """True things that somebody may know, by kind."""
        self.lairs: dict[str, Site] = {}
        """Where each band of monsters lives."""
        self.remarks: list[str] = []
        """How the module differs from its export."""
        self.items: dict[str, Item] = {}
        self.monsters: dict[str, Monster] = {}
        self.groups: dict[str, Group] = {}
        self.factions: dict[str, Faction] = {}
        self.tables: dict[str, RandomTable] = {}
        self.traps: dict[str, Secret] = {}
        self.obstacles: dict[str, Obstacle] = {}
        self.rules: dict[str, Rule] = {}
        self.endings: dict[str, Ending] = {}
        # One namespace for all, so that a fact such as "THING at PLACE" can mean only one thing.
        self.ids = Ids(
            {*catalogue.gear(), *catalogue.bestiary(), "party", "nowhere", "light", "night", "camp"}
        )

    @property
    def style(self) -> Theme:
        return stock().themes[self.theme]

    @property
    def goal_site(self) -> Site:
        """The heart, once the stocker has settled it."""
        return self.heart or self.sites[-1]

    def happens(self, share: str) -> bool:
        """Rolls against one of the shares in balance.toml."""
        return self.random.random() < stock().balance.shares[share]

    def add_item(self, item: Item) -> str:
        key = self.ids.new(item.name)
        self.items[key] = item
        return key

    def add_group(self, name: str, site: Site, group: Group) -> str:
        key = self.ids.new(name)
        self.groups[key] = replace(group, at=site.id)
        site.occupied = True
        return key

    def note(self, kind: str, site: Site, **values: str) -> None:
        """Records something true of a site, as an inhabitant would put it."""
        template = self.wording.draw(kind, stock().people.knows[kind])
        self.facts[kind].append(self.wording.fill(template, room=f"the {site.name}", **values))
