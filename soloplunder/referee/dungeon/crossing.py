"""Crossing a room: probing, noticing, traps underfoot, and the time that it takes."""

from soloplunder.referee import clock, light, load, party, secrets, stock
from soloplunder.referee.dungeon import coverage, floorplan, search, traps, turn
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.expedition import Clock
from soloplunder.world.records.party import Party
from soloplunder.world.records.places import Position, Visit

# Shares of a Turn are added up square by square, and sixths do not quite come to one.
_WHOLE_TURN = 1 - 1e-9


def cross(table: Table, way: str, way_out: str) -> bool:
    """Make for the Thing `way`, at the side `way_out`. Returns whether the party gets there."""
    if table.state.get(Party).probing:
        _probe(table)
    if not table.halted:
        _notice(table, way_out)
    plan, entry = floorplan.of(table.place), traps.entry_side(table)
    length = plan.crossing_length(entry, way_out)
    position = table.state.get(Position)
    for pace in range(position.paces if position.heading == way else 0, length):
        if table.halted:
            return False
        table.state.edit(Position, heading=way, paces=pace + 1)
        for secret_id, secret in traps.armed(table, "cross").items():
            here = min(_paces_to(table, secret_id), length - 1) == pace
            if (
                here
                and traps.is_on_the_way(table, secret, entry, way_out)
                and not (table.ended or table.just_arrived)
            ):
                traps.walk_over(table, secret_id, party.able(table))
        _walk_square(table, last=pace == length - 1)
    return not table.halted


def _probe(table: Table) -> None:
    """Examine the whole floor, in as many Turns as that takes. A find calls for a decision."""
    tapping = "pole" in stock.carried(table)
    order = Order(Act.SEARCH, table.here, part="floor", manner="tap" if tapping else "look")
    while not (table.halted or table.state.get(Visit, table.here).probed):
        shares = turn.divide(table, order, party.free(table))
        done = sum(shares.values()) >= len(coverage.unswept(table, order))
        found = [search.search(table, hero, [order], share) for hero, share in shares.items()]
        table.state.edit(Visit, table.here, probed=done)
        clock.end_turn(table)
        if any(found):
            table.halted = True
            table.tell("halt")


def _notice(table: Table, way_out: str) -> None:
    """Once for each character and area: clues to what is along the way, nearest first."""
    tried = table.state.get(Visit, table.here).noticed_by
    heroes = [hero for hero in party.able(table) if hero not in tried]
    if not heroes or light.is_dark(table):
        return
    table.state.edit(Visit, table.here, noticed_by=(*tried, *heroes))
    entry, in_sight = traps.entry_side(table), view(table).things
    unnoticed = [
        secret_id
        for secret_id, secret in secrets.still_hidden(table).items()
        if not secrets.depth(table, secret_id)
        and (secret.feature is None or secret.feature in in_sight)
        and traps.is_on_the_way(table, secret, entry, way_out)
    ]
    unnoticed.sort(key=lambda secret_id: _paces_to(table, secret_id))
    for hero in heroes:
        roll = party.test(
            table, hero, "notice", "wil", table.rules.search.notice_difficulty, about=table.here
        )
        count = max(0, party.margin(roll) + 1)
        noticed, unnoticed = unnoticed[:count], unnoticed[count:]
        if noticed:
            table.tell("noticed", who=party.name(table, hero))
            table.halted = True
        for secret_id in noticed:
            secrets.disclose(table, secret_id, "clue", party.name(table, hero))
    if table.halted:
        table.tell("halt")


def _paces_to(table: Table, secret_id: str) -> int:
    plan = floorplan.of(table.place)
    at = floorplan.location(table, secrets.get(table, secret_id))
    return plan.steps(plan.square(traps.entry_side(table)), plan.square(at))


def _walk_square(table: Table, *, last: bool) -> None:
    """A Turn that ends with the crossing ends on the far side."""
    walked = table.state.get(Clock).walked + floorplan.FEET_A_SQUARE / load.party_speed(table)
    turn_ends = walked >= _WHOLE_TURN
    table.state.edit(Clock, walked=0 if turn_ends else walked)
    if turn_ends and last:
        table.turns_owed += 1
    elif turn_ends:
        clock.end_turn(table, "moving")
