"""Records that talk, trade and advancement keep."""

from soloplunder.world.records.base import Record


class Dealing(Record, frozen=True):
    """By band id: what has passed between it and the party."""

    greeted: bool = False
    parleyed: bool = False
    """Words have had their one chance. A gift earns another."""
    threatened_at: int = 0
    """How many of it stood when it was last threatened."""
    gifts: int = 0
    obliged: bool = False
    """It owes the party what it knows."""
    told: tuple[int, ...] = ()
    """Which of the things that it knows have been told."""
    sold: dict[str, int] = {}
    defeat_known: bool = False
    """The factions have heard that the party beat it."""


class Alliance(Record, frozen=True):
    """By faction id."""

    resented: bool = False
    """Its enemies have heard that it befriended the party."""


class Hearsay(Record, frozen=True):
    rumours: int = 0
    """How many of the module's have been heard."""
    day: int = 0
    truths_today: int = 0


class Mentioned(Record, frozen=True):
    """By the Thing id of a band or way: someone has told the party of it."""

    mentioned: bool = False


class Service(Record, frozen=True):
    """By character id: the terms of someone who was hired."""

    kit: dict[str, int] = {}
    """What they brought, and will leave with."""
    paid_until: int = 0
    owed: float = 0


class Ledger(Record, frozen=True):
    counted: dict[str, float] | None = None
    """The worth of the treasure that can earn no more experience, by kind. Unset: the founders' own."""
    plunder: float = 0
    """The worth of all that has been brought to safety."""
