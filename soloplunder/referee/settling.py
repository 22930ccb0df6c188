"""Seeing to what an order has set in motion, before the player's next move."""

from soloplunder.referee import light
from soloplunder.referee.encounters import meeting
from soloplunder.referee.later import clock, fighting, town
from soloplunder.referee.rules import firing, triggers
from soloplunder.referee.table import Table
from soloplunder.world.records.bands import Engagement
from soloplunder.world.refusal import RefusalError

_MOST_TURNS = 10_000


def settle(table: Table) -> None:
    """Each of these can lead to another, so go round until none is left."""
    moving, came_home, outset = False, False, table.turn
    for _ in range(firing.MAX_FIRINGS):
        if table.ended:
            return
        if table.turn - outset > _MOST_TURNS:
            break
        if table.just_arrived:
            table.just_arrived, moving = False, True
            triggers.happen(table, "enter")
            came_home = table.safe
            continue
        light.kindle(table)
        firing.run_fact_rules(table)
        if table.just_arrived or table.ended:
            continue
        meeting.meet_residents(table, moving=moving)
        if table.state.get(Engagement).monsters_first:
            table.state.edit(Engagement, monsters_first=False)
            fighting.monsters_round(table)
        elif table.turns_owed:
            _pay_turns(table, moving=moving)
        elif came_home and table.safe:
            came_home = False
            town.reach_safety(table)
        else:
            return
    raise RefusalError("rules-circle")


def _pay_turns(table: Table, *, moving: bool) -> None:
    """Time that has been spent passes in full, whatever comes meanwhile."""
    owed, table.turns_owed = table.turns_owed, 0
    for _ in range(owed):
        clock.end_turn(table, "moving" if moving else "busy")
