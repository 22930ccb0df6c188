"""Hints on where to go next."""

from collections.abc import Iterator

from soloplunder.referee import bands, conditions, secrets, ways
from soloplunder.referee.oracle import needs
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.referee.rules import scope
from soloplunder.referee.sight.chart import visited
from soloplunder.referee.table import Table
from soloplunder.world.events import Report
from soloplunder.world.records.places import Visit


def leads(table: Table) -> Iterator[Report]:
    """Open ways first, then what is needed, then barred ways, then the rest. Here first, then the newest."""
    places = sorted(visited(table), key=lambda place_id: place_id == table.here)[::-1]
    barred = []
    for place_id in places:
        for route in _ways_to_new_places(table, place_id):
            if ways.is_barred(table, route) and not ways.obstacle(table, route):
                barred.append(_lead(table, "hint-barred", place_id, route))
            elif place_id == table.here:
                yield _lead(table, "hint-unexplored-here", place_id, route)
            else:
                yield _lead(table, "hint-unexplored", place_id, route)
    for place_id in places:
        if key := _unfinished(table, place_id):
            yield _lead(table, key, place_id)
    yield from barred
    for place_id in places:
        if place_id != table.here and secrets.still_hidden(table, place_id):
            yield _lead(table, "hint-optional", place_id)


def _ways_to_new_places(table: Table, place_id: str) -> list[ways.Route]:
    return [route for route in ways.visible(table, place_id) if not table.state.get(Visit, route.to).number]


def _unfinished(table: Table, place_id: str) -> str:
    """The hint for a place where something that matters is left undone, if it is one."""

    def any_needed(holders: list[str]) -> bool:
        return any(needs.holds_something_needed(table, holder) for holder in holders)

    if place_id in table.module.regions and table.state.get(Visit, place_id).stage < FULLY_EXPLORED:
        return "hint-region"
    hidden = secrets.still_hidden(table, place_id)
    if not needs.needed(table).isdisjoint(hidden) or any_needed([f"?{key}" for key in hidden]):
        return "hint-elsewhere"
    if any(needs.is_worth_trying(table, placed) for placed in scope.in_place(table, place_id)):
        return "hint-elsewhere"
    finds = [f"?{key}" for key in secrets.in_place(table, place_id)]
    if any_needed([*conditions.holders_in(table, place_id), *finds]):
        return "hint-fetch"
    return "hint-holder" if any_needed([f"&{band}" for band in bands.at(table, place_id)]) else ""


def _lead(table: Table, key: str, place_id: str, route: ways.Route | None = None) -> Report:
    way = (route.direction or ways.name(route)) if route else ""
    return Report(key=key, details={"place": table.place_name(place_id), "way": way})
