"""The ways out of a place, and the doors, lids and locks that bar ways and containers."""

from typing import NamedTuple

from soloplunder.module.types.places import Barrier, Exit, Feature, Path
from soloplunder.referee import conditions, fixtures
from soloplunder.referee.table import Table
from soloplunder.world.records.expedition import Leg, Plan
from soloplunder.world.records.places import Known, Visit


class Route(NamedTuple):
    """An exit, a path, or a feature that leads somewhere, as seen from one place."""

    id: str
    """The id of its Thing."""
    fixture: str
    """The id of its Fixture, which both of its ends share."""
    spec: Exit | Path | Feature
    direction: str
    to: str
    arrives_by: str
    """The id of the same way at the far end."""


def routes(table: Table, place_id: str) -> list[Route]:
    """Every way out, seen or not."""
    place = table.module.place(place_id)
    found = [_exit_route(table, place_id, direction, spec) for direction, spec in place.exits.items()]
    for feature_id, feature in place.features.items():
        if feature.leads_to:
            thing = f"{place_id}.{feature_id}"
            exits = table.module.place(feature.leads_to).exits.items()
            back = next((direction for direction, spec in exits if spec.to == place_id), "")
            found.append(Route(thing, thing, feature, "in", feature.leads_to, f"{feature.leads_to}>{back}"))
    for path_id in table.paths_at.get(place_id, ()):
        path = table.module.paths[path_id]
        found.append(Route(path_id, path_id, path, "", far_end(path, place_id), path_id))
    return found


def visible(table: Table, place_id: str) -> list[Route]:
    return [route for route in routes(table, place_id) if _is_visible(table, place_id, route)]


def find(table: Table, thing_id: str) -> Route | None:
    """The way that a Thing in this place is, if it is one."""
    if table.place is None:
        return None
    return next((route for route in visible(table, table.here) if route.id == thing_id), None)


def leg_along_path(table: Table) -> Leg:
    """What the party was doing on the path that it has stopped on."""
    return next(leg for leg in table.state.get(Plan).legs if leg.toward)


def far_end(path: Path, place_id: str) -> str:
    return path.between[path.between[0] == place_id]


def is_walked(table: Table, route: Route) -> bool:
    return "walked" in fixtures.states(table, route.fixture)


def is_in_sight(table: Table, place_id: str, thing_id: str, spec: Feature | Path) -> bool:
    """Whether a feature or path is unhidden and, in a region, has been reached by exploring."""
    if isinstance(spec, Feature) and spec.appears and not conditions.hold(table, spec.appears):
        return False
    if spec.secret:
        return _is_revealed(table, spec.secret)
    if not spec.stage or place_id in table.module.rooms:
        return True
    visit = table.state.get(Visit, place_id)
    return (
        spec.stage <= visit.stage or thing_id in visit.shown or "walked" in fixtures.states(table, thing_id)
    )


def opens(spec: Barrier) -> bool:
    """Whether it has a door or a lid."""
    has_own = bool(spec.door) if isinstance(spec, Exit) else isinstance(spec, Feature) and spec.container
    return has_own or bool(spec.key or spec.lock or spec.stuck)


def barrier_states(table: Table, fixture_id: str, spec: Barrier) -> tuple[str, ...]:
    """What has been done to it, with `shut`, `locked` and `stuck` for as long as they hold."""
    states = fixtures.states(table, fixture_id)
    if "open" in states and "broken" not in states and not conditions.hold(table, spec.when):
        # What a lever raised, it can drop again.
        states = tuple(state for state in states if state != "open")
    if not opens(spec) or "open" in states:
        return states
    locked = (spec.key or spec.lock) and "unlocked" not in states
    stuck = spec.stuck and "unstuck" not in states
    return (*states, "shut", *(["locked"] if locked else []), *(["stuck"] if stuck else []))


def is_barred(table: Table, route: Route) -> bool:
    """Whether a lock, a condition or an obstacle stands in the way."""
    states = barrier_states(table, route.fixture, route.spec)
    blocked = bool(obstacle(table, route))
    return blocked or "locked" in states or "stuck" in states or not conditions.hold(table, route.spec.when)


def obstacle(table: Table, route: Route) -> str:
    """The id of the obstacle that still lies on it, if any."""
    if isinstance(route.spec, Feature) or "cleared" in fixtures.states(table, route.fixture):
        return ""
    return route.spec.obstacle or ""


def name(route: Route) -> str:
    spec = route.spec
    if not isinstance(spec, Exit):
        return spec.name
    if isinstance(spec.door, str) and spec.door:
        return spec.door
    return spec.name or ("door" if opens(spec) else "stairs" if route.direction in ("up", "down") else "way")


def _exit_route(table: Table, place_id: str, direction: str, spec: Exit) -> Route:
    thing = f"{place_id}>{direction}"
    if spec.back:
        back = f"{spec.to}>{spec.back}"
        return Route(thing, min(thing, back), spec, direction, spec.to, back)
    features = table.module.place(spec.to).features.items()
    entrance = next((f"{spec.to}.{key}" for key, feature in features if feature.leads_to == place_id), "")
    # A one-way exit still arrives by something, since only the start is come to by nothing.
    return Route(thing, entrance or thing, spec, direction, spec.to, entrance or f"{spec.to}>")


def _is_visible(table: Table, place_id: str, route: Route) -> bool:
    spec = route.spec
    if not isinstance(spec, Exit):
        return is_in_sight(table, place_id, route.id, spec)
    if not spec.secret or _is_revealed(table, spec.secret) or is_walked(table, route):
        return True
    other_side = table.module.place(spec.to).exits.get(spec.back)
    return bool(other_side and other_side.secret and _is_revealed(table, other_side.secret))


def _is_revealed(table: Table, secret_id: str) -> bool:
    return table.state.get(Known, secret_id).depth == "reveal"
