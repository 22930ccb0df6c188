"""The end of an expedition."""

from typing import Literal

from soloplunder.module.types.adventure import is_win
from soloplunder.module.types.rules import Ending
from soloplunder.referee.table import Table
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.expedition import Outcome


def finish(table: Table, result: Literal["won", "lost", "left", "wiped"], ending_id: str = "") -> None:
    if table.ended:
        return
    ending = table.module.endings.get(ending_id, Ending())
    table.state.put(Outcome(result, ending_id))
    table.state.put(Engagement())
    table.halted = True
    table.prose(ending.text)
    if ending.title:
        table.tell("ending-titled", result=result, title=ending.title)
    else:
        table.tell(f"ending-{result}", result=result)


def reach(table: Table, ending_id: str) -> None:
    """End as a rule's `end` says."""
    finish(table, "won" if is_win(table.module, ending_id) else "lost", ending_id)
