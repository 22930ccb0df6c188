"""Wandering monsters and challenges: rolling on a table, and bringing on what it gives."""

from soloplunder.module.notation import read_range
from soloplunder.module.types.rules import NOWHERE, PARTY
from soloplunder.module.types.tables import Row
from soloplunder.referee import bands, conditions, fixtures, ways
from soloplunder.referee.encounters import meeting, obstacles
from soloplunder.referee.magic import wards
from soloplunder.referee.table import Table
from soloplunder.world.events import Prose
from soloplunder.world.records.places import Blocked, Spent

MAX_TABLE_DEPTH = 20


def check_for_wanderers(table: Table, pace: str) -> None:
    place = table.place
    if place is None or place.safe or not place.wandering or not place.wandering.table:
        return
    chance = place.wandering.chance or table.rules.encounters.wandering_chance
    if table.dice.chance("wandering", chance) and not (bands.engaged(table) or _is_sealed(table)):
        _bring_on(table, _result(table, place.wandering.table, "table"), pace)


def challenge(table: Table, pace: str) -> None:
    table_id = table_in_force(table)
    if table_id:
        _bring_on(table, _result(table, table_id, "challenge"), pace)


def table_in_force(table: Table) -> str | None:
    """The region's own; on a path, that of the region ahead, or failing that of the one behind."""
    place = table.place
    if place is not None:
        return None if place.safe or table.in_dungeon else place.challenges
    ends = (ways.leg_along_path(table).toward, *table.module.paths[table.here].between)
    return next(filter(None, (table.module.place(end).challenges for end in ends)), None)


def _result(table: Table, table_id: str, purpose: str) -> Row | None:
    """Tells the text of each row on the way to the last, which it returns unless that gives nothing."""
    for _ in range(MAX_TABLE_DEPTH):
        number, row = row_of(table, table_id, purpose)
        address = f"row:{table_id}:{number}"
        if table.state.get(Spent, address).spent or not conditions.hold(table, row.when):
            return None
        if row.once:
            table.state.put(Spent(True), address)
        if not row.table:
            return row
        table.prose(row.text)
        table_id, purpose = row.table, "table"
    return None


def row_of(table: Table, table_id: str, purpose: str) -> tuple[int, Row]:
    """Roll once, for a row and its number."""
    rows = table.module.tables[table_id]
    total = table.dice.roll(purpose, rows.dice or f"1d{len(rows.rows)}", about=table_id, table=table_id)
    number = _row_number(rows.rows, total) if rows.dice else min(total, len(rows.rows)) - 1
    return number, rows.rows[number]


def _is_sealed(table: Table) -> bool:
    """Nothing wanders into a room whose every known way is spiked or spelled shut."""
    routes = ways.visible(table, table.here)
    spiked = bool(routes) and all("spiked" in fixtures.states(table, route.fixture) for route in routes)
    return spiked or wards.is_sealed(table)


def _row_number(rows: tuple[Row, ...], total: int) -> int:
    """The row whose range holds the total or, in a gap, the nearest."""

    def distance(number: int) -> int:
        span = read_range(rows[number].roll or "0")
        return max(span.low - total, total - span.high, 0)

    return min(range(len(rows)), key=distance)


def _bring_on(table: Table, row: Row | None, pace: str) -> None:
    if row is None or bands.engaged(table):
        return
    moving = pace == "moving"
    if row.monster:
        table.prose(row.text)
        count = max(1, table.dice.roll("table", row.count, about=row.monster))
        meeting.begin(table, bands.summon(table, row.monster, str(count)), moving=moving, wandering=True)
    elif row.group:
        band = bands.get(table, row.group)
        if band.state == "awake" and band.at not in (PARTY, table.here):
            table.prose(row.text)
            bands.edit(table, row.group, home=band.home or band.at or NOWHERE)
            bands.send(table, row.group, table.here)
            meeting.begin(table, row.group, moving=moving, wandering=True)
    elif not (row.obstacle or row.trap):
        if row.text:
            table.emit(Prose(text=row.text, scenery=True))
    elif pace in ("busy", "moving") and table.state.get(Blocked) == Blocked():
        # What lies in the way cannot come upon a party that is keeping still.
        table.prose(row.text)
        if row.trap:
            obstacles.come_upon_trap(table, row.trap, moving=moving)
        elif row.obstacle:
            obstacles.come_upon(table, row.obstacle)
