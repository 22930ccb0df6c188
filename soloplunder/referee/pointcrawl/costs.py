"""What each pointcrawl action costs this party, in Turns."""

from soloplunder.referee import load
from soloplunder.referee.table import Table

FULLY_EXPLORED = 2


def crossing(table: Table, watches: int | None, *, known: bool, hurry: bool = False) -> int:
    """Following a path, or traversing or bypassing a region, whose author may have given it `watches`."""
    return _in_turns(table, base_watches(table, watches, known=known) + _slowness(table), hurry)


def exploring(table: Table, watches: int | None, stage: int, to_stage: int, *, hurry: bool = False) -> int:
    """Taking a region from one stage to another. A slow party pays its extra watch before the first."""
    total = base_watches(table, watches, known=False)
    spent_by_stage = (0, _half(total), total)
    slowness = 0 if stage else _slowness(table)
    return _in_turns(table, spent_by_stage[to_stage] - spent_by_stage[stage] + slowness, hurry)


def base_watches(table: Table, watches: int | None, *, known: bool) -> int:
    total = watches or table.rules.travel.explore_watches
    return _half(total) if known else total


def in_watches(table: Table, turns: int) -> float:
    watches = round(turns / table.rules.clock.turns_a_watch, 1)
    return int(watches) if watches.is_integer() else watches


def _slowness(table: Table) -> int:
    travel = table.rules.travel
    return travel.slow_watches if load.party_speed(table) <= travel.slow_speed else 0


def _in_turns(table: Table, watches: int, hurry: bool) -> int:
    turns = watches * table.rules.clock.turns_a_watch
    return _half(turns) if hurry else turns


def _half(number: int) -> int:
    return (number + 1) // 2
