"""Reminders of a rule that newcomers trip on, given only the first times that it matters."""

from soloplunder.referee.table import Table
from soloplunder.world.events import Detail
from soloplunder.world.records.oracle import Hinted

_TIMES = 2


def nudge(table: Table, key: str, /, **details: Detail) -> None:
    given = table.state.get(Hinted, key).times
    if given < _TIMES:
        table.state.put(Hinted(given + 1), key)
        table.tell(key, **details)
