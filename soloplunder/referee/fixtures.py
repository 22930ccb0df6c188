"""The lasting traces of what the party does: the states of fixtures, and marks on places."""

from soloplunder.referee.table import Table
from soloplunder.world.records.places import Fixture, Visit
from soloplunder.world.view import Mark

_MARKS_KEPT = 8


def states(table: Table, fixture_id: str) -> tuple[str, ...]:
    return table.state.get(Fixture, fixture_id).states


def change(table: Table, fixture_id: str, *, add: str = "", remove: str = "") -> None:
    kept = [state for state in states(table, fixture_id) if state != remove]
    if add and add not in kept:
        kept.append(add)
    table.state.put(Fixture(tuple(kept)), fixture_id)


def leave_mark(table: Table, mark: Mark) -> None:
    marks = table.state.get(Visit, table.here).marks
    if mark not in marks:
        table.state.edit(Visit, table.here, marks=(*marks, mark)[-_MARKS_KEPT:])
