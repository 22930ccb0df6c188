"""The party's own map: everywhere that it has been, and the ways that it has seen."""

from soloplunder.module.types.places import Path, Room
from soloplunder.referee import secrets, ways
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.pointcrawl import costs
from soloplunder.referee.table import Table
from soloplunder.world.records.places import Known, Visit
from soloplunder.world.view import Chart, ChartedPlace, ChartedWay

_OPEN = ("clue", "partial")


def chart(table: Table, latest: int = 0) -> Chart:
    """With `latest`, only that many of the newest places, this one, and any with an open clue."""
    places = visited(table)
    if latest:
        clued = {
            key.partition(".")[0] for key, known in table.state.all(Known).items() if known.depth in _OPEN
        }
        wanted = {*places[-latest:], table.here, *clued}
        places = [place_id for place_id in places if place_id in wanted]
    return Chart(table.here, {place_id: _place(table, place_id) for place_id in places})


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
