"""Events: what the referee discloses, with names and facts as they were at the time.

Most are a Report, which the phrasebook puts into words. The others are those that the narrator composes.
Each has its `type` in a JSON reply.
"""

from typing import Literal

from msgspec import Struct

from soloplunder.world.terms import Awareness, Depth, Reaction
from soloplunder.world.view import Scene, Thing

Failure = Literal["not-understood", "not-here", "question", "refused"]


class Event(Struct, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    """Something for the player to be told."""


class Counted(Struct, frozen=True):
    """So many of a thing: "3 torches"."""

    name: str
    count: int = 1
    plural: str = ""


Detail = str | int | float | bool | Counted | tuple[str, ...] | tuple[Counted, ...]


class Report(Event, frozen=True):
    """A plain happening or refusal. `key` is its entry in data/phrases, and its JSON `type`."""

    key: str
    details: dict[str, Detail] = {}


class Prose(Event, frozen=True):
    """The author's own words."""

    text: str
    scenery: bool = False
    """A table row with nothing but text, which need not be told again and again."""


class Roll(Event, frozen=True, omit_defaults=True):
    purpose: str
    dice: str
    natural: int
    modifier: int
    passed: bool
    faces: tuple[int, ...] = ()
    actor: str = ""
    actor_name: str = ""
    ability: str = ""
    difficulty: int = 0
    """What the total had to reach or, with `at_most`, stay within. 0 for a roll that cannot fail."""
    at_most: bool = False
    table: str = ""
    hidden: bool = False
    """Made behind the screen: never narrated, and in JSON only for an author."""
    quiet: bool = False
    """Open, but one of many in a fight: not narrated, and left to `why` and JSON."""


class Found(Event, frozen=True):
    """Something of a secret is learnt. Its JSON `type` is its `depth`."""

    depth: Depth
    secret: str
    text: str
    """The author's words; empty if there are none."""
    finder: str = ""
    where: str = ""
    """The name of the feature that hides it, or a compass side."""
    is_trap: bool = False
    items: tuple[Counted, ...] = ()
    ways: tuple[str, ...] = ()
    """Directions or paths that it opens."""


class Spot(Struct, frozen=True):
    """Where a searcher looked: a thing, or a side, or with neither the whole place."""

    thing: str = ""
    part: str = ""
    position: str = ""
    manner: str = "look"
    side: str = ""


class Searched(Event, frozen=True):
    """A character's Turn of searching. Any Found events follow it."""

    actor: str
    spots: tuple[Spot, ...]
    fruitless: bool
    """Nothing turned up; this says nothing of whether anything is there."""
    dark: bool = False


class Described(Event, frozen=True):
    """The party takes in a place."""

    scene: Scene
    occasion: Literal["first", "return", "look"]
    via: Thing | None = None
    """The way that it came by, as seen from the other side."""
    previous: Scene | None = None


class Examined(Event, frozen=True):
    """A free look at one thing."""

    thing: Thing
    part: str = ""
    holds: tuple[Thing, ...] = ()
    """Items in sight in or on it, features on it, and finds about it."""
    sense: Literal["look", "smell"] = "look"


class Exits(Event, frozen=True):
    """The ways out are listed."""

    scene: Scene


class Seen(Event, frozen=True):
    """A region's feature or path is shown for the first time."""

    id: str
    thing: Thing
    exploring: bool = False
    """It is discovered by exploring, so no description of the place mentions it in this reply."""


class Journeyed(Event, frozen=True):
    """An unbroken stretch of pointcrawl time. Quiet watches are merged into one."""

    doing: Literal["path", "explore", "traverse", "bypass", "lost", "rest"]
    place: str
    """The name of the path or region."""
    theme: str
    turns: int
    watches: float = 0
    hurried: bool = False
    known: bool = False
    returning: bool = False
    """The party has turned back."""
    resumed: bool = False
    finished: bool = True


class Encounter(Event, frozen=True):
    monster: str
    """The id of its first kind of monster."""
    distance: int
    surprised: bool
    who: tuple[Counted, ...]
    reaction: Reaction
    awareness: Awareness
    name: str = ""
    """The group's own name, if it has one."""
    doing: str = ""
    lookout: str = ""
    """The guard who gave warning."""
    wandering: bool = True
    speaks: bool = True
