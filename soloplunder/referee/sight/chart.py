"""The party's own map: everywhere that it has been, and the ways that it has seen."""

from collections import deque

from soloplunder.module.types.places import Path, Room
from soloplunder.referee import secrets, ways
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.pointcrawl import costs
from soloplunder.referee.table import Table
from soloplunder.world.records.expedition import Clock
from soloplunder.world.records.places import Visit
from soloplunder.world.view import Chart, ChartedPlace, ChartedWay

_OPEN = ("clue", "partial")


def chart(table: Table, nearest: int = 0) -> Chart:
    """With `nearest`, at most that many places: those that the fewest walked ways lead to."""
    if not nearest or table.state.get(Clock).places_seen <= nearest:
        return Chart(table.here, {place_id: _place(table, place_id) for place_id in visited(table)})
    places: dict[str, ChartedPlace] = {}
    visits, path = table.state.all(Visit), table.module.paths.get(table.here)
    queue = deque(path.between if path else [table.here])
    while queue and len(places) < nearest:
        place_id = queue.popleft()
        if place_id not in places and place_id in visits and visits[place_id].number:
            places[place_id] = _place(table, place_id)
            queue.extend(way.to for way in places[place_id].ways)
    return Chart(table.here, {each: places[each] for each in sorted(places, key=lambda p: visits[p].number)})


def visited(table: Table) -> list[str]:
    """Rooms and regions, in the order of first visits."""
    visits = table.state.all(Visit)
    return sorted(
        (place_id for place_id, visit in visits.items() if visit.number), key=lambda p: visits[p].number
    )


def _place(table: Table, place_id: str) -> ChartedPlace:
    place = table.module.place(place_id)
    visit = table.state.get(Visit, place_id)
    known = {key: secrets.depth(table, key) for key in secrets.in_place(table, place_id)}
    return ChartedPlace(
        place_id,
        "room" if isinstance(place, Room) else "region",
        place.name,
        place.size if isinstance(place, Room) else (0, 0),
        len(visit.searched) / floorplan.of(place).area,
        visit.stage,
        bool(place.safe),
        tuple(_way(table, route) for route in ways.visible(table, place_id)),
        tuple(secrets.told(secrets.get(table, key), depth) for key, depth in known.items() if depth in _OPEN),
    )


def _way(table: Table, route: ways.Route) -> ChartedWay:
    spec = route.spec
    walked = ways.is_walked(table, route)
    states = ways.barrier_states(table, route.fixture, spec)
    turns = costs.crossing(table, spec.watches, known=walked) if isinstance(spec, Path) else 0
    return ChartedWay(
        route.direction,
        ways.name(route),
        route.to if walked else "",
        ways.opens(spec),
        "locked" in states or "stuck" in states,
        spec.secret is not None,
        costs.in_watches(table, turns),
    )
