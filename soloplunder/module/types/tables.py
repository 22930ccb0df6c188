"""Random tables: wandering monsters, challenges and anything else that is rolled for."""

from soloplunder.module.types.scalars import (
    Dice,
    Entity,
    Fact,
    GroupId,
    MonsterId,
    ObstacleId,
    Range,
    TableId,
    TrapId,
)


class Row(Entity, frozen=True, kw_only=True):
    """One result of a table."""

    roll: Range | None = None
    """The number or range, such as "1-5", that gives it on a table with `dice`."""
    text: str = ""
    """Told to the player. Alone, it stops nothing."""
    monster: MonsterId | None = None
    """A kind of monster that is met."""
    count: Dice = "1"
    """How many of it."""
    group: GroupId | None = None
    """A group that is met."""
    trap: TrapId | None = None
    """A trap that lies in the way."""
    obstacle: ObstacleId | None = None
    """An obstacle that lies in the way."""
    table: TableId | None = None
    """Another table to roll on."""
    once: bool = False
    """After its first time, it gives nothing."""
    when: tuple[Fact, ...] = ()
    """It gives nothing unless these facts hold."""


class RandomTable(Entity, frozen=True, kw_only=True):
    """Rolled with one die as large as its row count, unless it has `dice` and its rows have `roll`."""

    dice: Dice | None = None
    """What to roll."""
    rows: tuple[Row, ...]
    """Its results. A bare string is a lot of monsters, such as "1d4 goblin", or "nothing", or else `text`."""
    public: bool = False
    """The player may `roll on` it, as it spoils nothing."""
