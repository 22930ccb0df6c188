"""The one clock: every Turn, at either scale, ends here."""

from typing import Literal

from soloplunder.referee import light, upkeep
from soloplunder.referee.encounters import challenges, meeting
from soloplunder.referee.magic import wards
from soloplunder.referee.rules import firing, triggers
from soloplunder.referee.table import Table
from soloplunder.world.records.expedition import Clock, Plan

Pace = Literal["busy", "moving", "hiding", "resting"]


def end_turn(table: Table, pace: Pace = "busy", *, in_watch: bool = False) -> None:
    """`in_watch` is for a Turn of a journey or rest, whose watch has its own challenge."""
    if table.ended:
        return
    table.state.edit(Clock, turn=table.turn + 1)
    meeting.let_wanderers_go(table)
    if pace in ("busy", "moving"):
        light.burn(table)
    upkeep.run_statuses(table)
    upkeep.eat_daily(table)
    if pace == "resting":
        upkeep.recover(table)
    elif not table.safe:
        legs = table.state.get(Plan).legs
        upkeep.tire(table, keep_rest=any(leg.doing == "rest" for leg in legs))
    firing.run_timers(table)
    if not table.ended:
        owed = table.turns_owed
        triggers.happen(table, "turn")
        # What a Turn brings on takes no further Turns, or there would be no end of it.
        table.turns_owed = owed
        firing.run_fact_rules(table)
    if table.ended:
        return
    wards.wear_off(table)
    meeting.meet_residents(table, moving=pace == "moving")
    if table.in_dungeon:
        challenges.check_for_wanderers(table, pace)
    elif not in_watch:
        _tally(table)


def pass_turns(table: Table, count: int, pace: Pace = "busy") -> int:
    """Stops early if something calls for a decision. Returns how many passed."""
    for passed in range(1, count + 1):
        end_turn(table, pace)
        if table.halted:
            return passed
    return count


def _tally(table: Table) -> None:
    """Turns spent at a region's features add up to a watch, with its challenge."""
    tally = (table.state.get(Clock).tally + 1) % table.rules.clock.turns_a_watch
    table.state.edit(Clock, tally=tally)
    if not tally:
        challenges.challenge(table, "busy")
