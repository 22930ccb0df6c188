"""Putting the party in a place."""

from soloplunder.referee import bands, light, nudges, ways
from soloplunder.referee.pointcrawl import costs
from soloplunder.referee.sight.scene import scene
from soloplunder.referee.table import Table
from soloplunder.world.events import Described, Seen
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.expedition import Clock, Plan
from soloplunder.world.records.places import Blocked, Position, Visit
from soloplunder.world.view import Scene


def arrive(table: Table, place_id: str, by: str = "", previous: Scene | None = None) -> None:
    """`by` is the way that the party comes in by. What lives or waits there is left to `settling`."""
    home = _turns_home(table, place_id)
    depart(table, place_id, by)
    visit = table.state.get(Visit, place_id)
    first = not visit.number
    if first:
        places_seen = table.state.edit(Clock, places_seen=table.state.get(Clock).places_seen + 1).places_seen
        visit = table.state.edit(Visit, place_id, number=places_seen)
    table.state.edit(Visit, place_id, home=home, left_for_site=None)
    if visit.left_for_site and by and by not in table.module.paths:
        table.state.edit(Position, came_by=visit.left_for_site.came_by, crossed=visit.left_for_site.crossed)
    if by in table.module.paths:
        show(table, [by])
    now = scene(table)
    via = next((thing for thing in now.things if thing.id == by), None)
    table.emit(Described(scene=now, occasion="first" if first else "return", via=via, previous=previous))
    announce_sights(table)
    if first and by in table.module.paths and place_id in table.module.regions and not table.safe:
        nudges.nudge(table, "crossing-regions")
    table.just_arrived = True


def transport(table: Table, place_id: str, *, as_start: bool = False) -> None:
    """Arrive by no way at all, which ends whatever the party was doing."""
    previous = scene(table) if table.here else None
    table.state.put(Plan())
    arrive(table, place_id, "" if as_start else f"{place_id}>", previous)


def depart(table: Table, place_id: str, by: str) -> None:
    """Be somewhere else, leaving behind any encounter or obstacle. Wanderers go their own way."""
    for band_id in bands.at(table, table.here):
        bands.go_home(table, band_id)
    table.state.put(Engagement())
    table.state.put(Blocked())
    table.state.put(Position(place_id, by))
    light.kindle(table)


def announce_sights(table: Table, *, exploring: bool = False) -> None:
    """In a region, tell of each feature and path that is in sight for the first time."""
    if table.here not in table.module.regions:
        return
    shown = table.state.get(Visit, table.here).shown
    new = [
        thing for thing in scene(table).things if thing.kind in ("feature", "path") and thing.id not in shown
    ]
    for thing in new:
        # What a secret hid was told as it was found.
        path = table.module.paths.get(thing.id)
        table.emit(Seen(id=thing.key, thing=thing, exploring=exploring and not (path and path.secret)))
    show(table, [thing.id for thing in new])


def show(table: Table, thing_ids: list[str]) -> None:
    shown = table.state.get(Visit, table.here).shown
    table.state.edit(Visit, table.here, shown=tuple(dict.fromkeys([*shown, *thing_ids])))


def _turns_home(table: Table, place_id: str) -> int:
    """By the nearest neighbour that the party has walked to, at an unladen pace."""
    if place_id == table.module.start:
        return 0
    watch = table.rules.clock.turns_a_watch
    options = []
    for route in ways.routes(table, place_id):
        if ways.is_walked(table, route):
            path, region = table.module.paths.get(route.id), table.module.regions.get(route.to)
            watches = costs.base_watches(table, path.watches, known=True) if path else 0
            if path and region and route.to != table.module.start:
                watches += costs.base_watches(table, region.watches, known=True)
            options.append(table.state.get(Visit, route.to).home + watches * watch)
    return min(options, default=table.state.get(Visit, place_id).home)
