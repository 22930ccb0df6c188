"""Reminders of a rule that newcomers trip on, given only the first times that it matters."""

from soloplunder.referee import secrets, stock
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted, Detail
from soloplunder.world.records.oracle import Hinted

_TIMES = 2


def nudge(table: Table, key: str, /, **details: Detail) -> None:
    given = table.state.get(Hinted, key).times
    if given < _TIMES:
        table.state.put(Hinted(given + 1), key)
        table.tell(key, **details)


def mention_finds_left(table: Table) -> None:
    """Finding is not taking, which is easily forgotten. Each find is mentioned once."""
    left: list[Counted] = []
    for secret_id in secrets.in_place(table, table.here):
        items = stock.held(table, f"?{secret_id}")
        is_found = items and secrets.depth(table, secret_id) == "reveal"
        if is_found and not table.state.get(Hinted, f"left {secret_id}").times:
            table.state.put(Hinted(1), f"left {secret_id}")
            left += stock.all_counted(table, items)
    if left:
        table.tell("find-left-behind", what=tuple(left))
