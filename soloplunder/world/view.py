"""The View: all that the party knows of its situation, and nothing more.

Names come with no article, unless they are proper names, which start with a capital.
"""

from typing import Literal

from msgspec import Struct

from soloplunder.world.terms import Awareness, Health, Reaction

ThingKind = Literal[
    "place", "feature", "dressing", "exit", "path", "item", "find", "obstacle", "band", "hero"
]
PlaceKind = Literal["room", "region", "path"]
Lighting = Literal["lit", "torch", "lantern", "magic", "dark"]


class Way(Struct, frozen=True):
    """What is known of where a thing leads."""

    direction: str
    """A compass point, up, down, in, out or any name; on a path, onward or back; for a path, empty."""
    to: str = ""
    """The id of the place beyond, once the party has been that way."""
    to_name: str = ""
    came_by: bool = False
    watches: float = 0
    """What a path costs this party."""
    hint: str = ""


class Thing(Struct, frozen=True, cache_hash=True):
    """Anything that can be named.

    A `find` is a secret that the party has a clue to or has revealed: its description is what was told
    of it, its name is empty until it is revealed, and `on` is the feature that hides it.
    """

    id: str
    kind: ThingKind
    name: str
    key: str = ""
    """Its id in the module: the kind of item, the character, the band, the secret, the exit's direction."""
    description: str = ""
    aliases: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    """Such as open, shut, locked, stuck, searched, burnt, equipped, clue, partial, reveal, trap, sprung."""
    at: str = ""
    """A compass side, or centre."""
    on: str = ""
    """The id of the Thing that it is on, in, or carried by."""
    count: int = 1
    plural: str = ""
    way: Way | None = None
    company: tuple[tuple[str, int, str], ...] = ()
    """For a band of several kinds: the name, count and plural of each but the first."""
    sentence: str = ""
    """For dressing, how the description of the place mentions it; for a band, what it is doing."""


class Mark(Struct, frozen=True):
    """Something that happened in a place, for the narrator to remember."""

    kind: Literal["death", "trap", "fight", "camp", "fire", "chalk"]
    who: str = ""
    what: str = ""


class Scene(Struct, frozen=True):
    """The place where the party is. In the dark it holds only what can be felt for."""

    id: str
    kind: PlaceKind
    name: str
    description: str = ""
    theme: str = ""
    size: tuple[int, int] = (0, 0)
    shape: str = "square"
    lighting: Lighting = "torch"
    safe: bool = False
    is_start: bool = False
    ambience: tuple[str, ...] = ()
    things: tuple[Thing, ...] = ()
    marks: tuple[Mark, ...] = ()
    stage: int = 0
    """How far a region is explored, from 0 to 2."""
    searched: float = 0
    """The share of its squares that have been searched."""


class Hero(Struct, frozen=True):
    """A member of the party. As a Thing, their id is `@` and this id."""

    id: str
    name: str
    calling: str
    level: int
    hp: int
    max_hp: int
    health: Health
    speed: int
    guarding: bool = False
    retainer: bool = False
    statuses: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    """Ids of the spells that they can cast now."""


class LightLeft(Struct, frozen=True):
    source: str = ""
    """The name of what is burning; empty if nothing is."""
    turns: int = 0
    spare: int = 0
    total_turns: int = 0


class Meeting(Struct, frozen=True):
    """The encounter under way."""

    band: str
    """The id of the band's Thing."""
    reaction: Reaction
    awareness: Awareness
    distance: int
    fighting: bool = False


class View(Struct, frozen=True):
    title: str
    seed: int
    """For the narrator's choice of words."""
    turn: int
    day: int
    minute: int
    """Of the day, from midnight."""
    scene: Scene
    party: tuple[Hero, ...]
    """In marching order."""
    things: dict[str, Thing]
    """All that can be named, by id: the place itself, the Scene's things, the party and what it carries."""
    light: LightLeft
    meeting: Meeting | None = None
    obstacle: str = ""
    """The id of the Thing that bars the way."""
    interrupted: bool = False
    """`continue` has something to take up."""
    fatigued: bool = False
    asking: bool = False
    """The referee is waiting for yes or no."""
    ending: Literal["", "won", "lost", "left", "wiped"] = ""
    words: dict[str, tuple[str, ...]] = {}
    """The module's own synonyms."""


class ChartedWay(Struct, frozen=True):
    direction: str
    name: str
    to: str = ""
    """Empty while unexplored."""
    door: bool = False
    locked: bool = False
    secret: bool = False
    watches: float = 0


class ChartedPlace(Struct, frozen=True):
    id: str
    kind: PlaceKind
    name: str
    size: tuple[int, int] = (0, 0)
    searched: float = 0
    stage: int = 0
    safe: bool = False
    ways: tuple[ChartedWay, ...] = ()
    clues: tuple[str, ...] = ()
    """What was told of secrets here that are still to be followed up."""


class Chart(Struct, frozen=True):
    """Everywhere that the party has been, in the order of first visits. Made only on request."""

    here: str
    places: dict[str, ChartedPlace]
