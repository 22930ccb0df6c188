"""Records of places, and of the secrets, doors and rules in them."""

from typing import Literal

from soloplunder.world.records.base import Record
from soloplunder.world.terms import Depth
from soloplunder.world.view import Mark


class Position(Record, frozen=True):
    place: str = ""
    came_by: str = ""
    """The id of the way, in this place, that the party came by. Empty where the expedition starts."""
    crossed: bool = False
    """In a region: this visit has already paid for crossing it."""
    heading: str = ""
    """In a room: the way that the party is part of the way to."""
    paces: int = 0
    """Squares of that crossing behind it."""
    reached: int = 0
    """Squares from the threshold that someone has already walked to fetch things."""
    evaded: tuple[str, ...] = ()
    """Bands here that have lost track of the party."""


class Visit(Record, frozen=True):
    """By place id."""

    number: int = 0
    """Its place in the order of first visits, from 1."""
    searched: tuple[int, ...] = ()
    """The squares ever searched."""
    sweeps: dict[str, tuple[int, ...]] = {}
    """The squares covered so far by each kind of search that is under way."""
    home: int = 0
    """Turns of travel back to the start, by the shortest way walked."""
    noticed_by: tuple[str, ...] = ()
    probed: bool = False
    stage: int = 0
    left_for_site: Position | None = None
    """In a region: how the visit stood when the party went into one of its sites."""
    shown: tuple[str, ...] = ()
    """Features and paths of a region that have been seen."""
    marks: tuple[Mark, ...] = ()
    bands: tuple[str, ...] | None = None
    """Who is here. Unset: the groups that the module puts here."""


class Known(Record, frozen=True):
    """By secret id: how much the party has learnt of it."""

    depth: Depth | Literal[""] = ""
    disarmed: bool = False
    sprung: bool = False


class Fixture(Record, frozen=True):
    """By the id of a feature, door or path: what has been done to it."""

    states: tuple[str, ...] = ()
    """Such as open, unlocked, unstuck, locked or stuck (known to be), walked, cleared and searched."""


class Flag(Record, frozen=True):
    """By name."""

    raised: bool = False


class Spent(Record, frozen=True):
    """By the address of a rule or table row: it has had its effect."""

    spent: bool = False


class Timers(Record, frozen=True):
    """Rules waiting on `after`: the Turn on which each, by address, takes effect."""

    due: dict[str, int] = {}
    set_off_by: dict[str, str] = {}


class Blocked(Record, frozen=True):
    """The obstacle, or the trap of a table, that the party is stopped at."""

    obstacle: str = ""
    trap: str = ""
    way: str = ""
    """The Fixture that stays cleared once the party is past; empty for a table's."""
    distance: int = 0
