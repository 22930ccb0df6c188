"""Records of the party and what it carries."""

from soloplunder.world.records.base import Record
from soloplunder.world.terms import Health


class Character(Record, frozen=True):
    """By character id."""

    name: str = ""
    calling: str = ""
    level: int = 1
    xp: int = 0
    abilities: dict[str, int] = {}
    hp: int = 1
    max_hp: int = 1
    speed: int = 120
    health: Health = "up"
    statuses: dict[str, int] = {}
    """The Turn on which each condition ends, or 0 if it lasts until cured."""
    equipped: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    """Those known."""
    spells_cast: tuple[str, ...] = ()
    """Since the last night's rest."""
    tactic: str = ""
    retainer: bool = False
    loyalty: int = 0
    hungry: bool = False
    healed_today: int = 0
    fate: str = ""
    """The name of what felled them."""


class Party(Record, frozen=True):
    order: tuple[str, ...] = ()
    """Its living members, in marching order."""
    fallen: tuple[str, ...] = ()
    guards: tuple[str, ...] = ()
    followers: tuple[str, ...] = ()
    """Bands that go where it goes."""
    probing: bool = False
    rests_when_tired: bool = False
    has_plundered: bool = False
    """It has brought treasure to safety, whatever became of it since."""
    xp_due: int = 0
    """Earned, and to be shared out on reaching safety."""


class Stock(Record, frozen=True):
    """By the id of the Thing that holds it: how many of each item. Unset, it is as the module says."""

    items: dict[str, int] | None = None


class Flame(Record, frozen=True):
    """The party's light."""

    fuel: str = ""
    turns: int = 0
    doused: bool = False
    magic_until: int = 0


class Vigour(Record, frozen=True):
    """Turns of activity since the party last rested a watch, and Turns of rest since it last stirred."""

    active: int = 0
    rested: int = 0
    fatigued: bool = False
