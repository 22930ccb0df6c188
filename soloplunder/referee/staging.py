"""What an author may have the referee set up."""

from soloplunder.referee import arrival, bands, load, stock
from soloplunder.referee.encounters import meeting
from soloplunder.referee.settling import settle
from soloplunder.referee.table import Table
from soloplunder.world.records.bands import Engagement
from soloplunder.world.refusal import RefusalError
from soloplunder.world.terms import Awareness


def start_at(table: Table, place_id: str) -> None:
    arrival.transport(table, place_id, as_start=True)
    settle(table)


def meet(table: Table, monster: str, awareness: Awareness) -> None:
    if table.ended:
        raise RefusalError("expedition-over")
    if earlier := bands.engaged(table):
        table.state.put(Engagement())
        bands.go_home(table, earlier)
    meeting.begin(table, bands.summon(table, monster), moving=False, wandering=True, staged=awareness)


def give(table: Table, item: str, count: int) -> None:
    table.tell("items-gained", what=(stock.counted(table, item, count),))
    load.gain(table, {item: count})
    settle(table)
