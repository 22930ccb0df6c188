"""Records of the expedition as a whole: its clock, dice, plans and journal."""

from typing import ClassVar, Literal

from msgspec import Struct

from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Order
from soloplunder.world.records.base import Record
from soloplunder.world.records.party import Character
from soloplunder.world.telling import Telling


class Founder(Struct, frozen=True):
    """A character as they set out."""

    id: str
    character: Character
    items: dict[str, int]


class Setup(Record, frozen=True):
    seed: int = 0
    founders: tuple[Founder, ...] = ()
    undo_allowed: bool = True


class Clock(Record, frozen=True):
    turn: int = 0
    walked: float = 0
    """The share of this Turn already spent crossing rooms."""
    tally: int = 0
    """Turns spent at a region's features, towards a watch."""
    places_seen: int = 0


class Rolled(Record, frozen=True):
    """By purpose, actor and subject: how often that roll has been made."""

    times: int = 0


class Leg(Struct, frozen=True, omit_defaults=True):
    """One stretch of time counted in watches, and how far the party has got with it."""

    doing: Literal["path", "explore", "traverse", "bypass", "lost", "detour", "rest", "hide"]
    place: str
    turns: int
    spent: int = 0
    hurry: bool = False
    known: bool = False
    """The ground has been explored before."""
    start: str = ""
    """The place that it began in."""
    toward: str = ""
    """The place that it ends in, if it moves the party."""
    by: str = ""
    """For a lost party: the path that it comes out of."""
    stage: int = 0
    """The stage that exploring reaches."""
    crosses: bool = False
    """For a party lost in a region: it gets across all the same."""
    watch_left: int = 0
    challenge_in: int = 0
    """Turns until this watch's challenge; 0 once it has come."""


class Plan(Record, frozen=True):
    """A long order that can be interrupted and taken up again: legs, and then an order to give afresh."""

    legs: tuple[Leg, ...] = ()
    order: Order | None = None


class Question(Record, frozen=True):
    """The order that a yes will carry out."""

    incidental: ClassVar[bool] = True
    order: Order | None = None


class Outcome(Record, frozen=True):
    result: Literal["", "won", "lost", "left", "wiped"] = ""
    ending: str = ""


class Entry(Record, frozen=True):
    """By its number, from 1: a line of the journal."""

    turn: int = 0
    place: str = ""
    text: str = ""
    own: bool = False
    """The player wrote it."""


class Undos(Record, frozen=True):
    incidental: ClassVar[bool] = True
    times: int = 0


class Memory(Record, frozen=True):
    incidental: ClassVar[bool] = True
    conversation: Conversation = Conversation()
    telling: Telling = Telling()


class Fixes(Record, frozen=True):
    """An author's loaded dice by purpose, and pinned speeds by character."""

    incidental: ClassVar[bool] = True
    rolls: dict[str, tuple[int, ...]] = {}
    speeds: dict[str, int] = {}
