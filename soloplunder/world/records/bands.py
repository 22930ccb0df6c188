"""Records of creatures, and of the party's dealings with them."""

from typing import Literal

from msgspec import Struct

from soloplunder.world.records.base import Record
from soloplunder.world.terms import Awareness, Reaction


class Creature(Struct, frozen=True, omit_defaults=True):
    monster: str
    hp: int
    max_hp: int
    statuses: dict[str, int] = {}


class Band(Record, frozen=True):
    """By group id, or by a number for those that a table brings. Unset until first needed."""

    creatures: tuple[Creature, ...] = ()
    """The dead stay, at 0 hp."""
    at: str = ""
    """A place id, `party` or `nowhere`."""
    reaction: Reaction | None = None
    awareness: Awareness = "alerted"
    state: Literal["awake", "asleep", "captive", "yielded", "fled", "dead"] = "awake"
    doing: str = ""
    met: bool = False
    home: str = ""
    """Where a group that a table has brought goes back to."""


class Standing(Record, frozen=True):
    """By faction id."""

    reaction: Reaction | None = None


class Engagement(Record, frozen=True):
    """The encounter under way; `band` is empty when there is none."""

    band: str = ""
    distance: int = 0
    round: int = 0
    """Rounds fought; 0 until blows are struck."""
    monsters_first: bool = False
    """The band is owed a round before the party's next move: it has surprised or caught the party."""
    party_first: bool = False
    """The party is owed a round: it has surprised the band."""
    cornered: bool = False
    """Hiding or fleeing has failed, and neither can be tried until the party has spent a round."""
