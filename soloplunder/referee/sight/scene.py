"""The place where the party is, as the party sees it."""

from soloplunder.module.types.places import Region, Room
from soloplunder.referee import bands, conditions, light, load, party, ways
from soloplunder.referee.dressing import dress
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.sight import things
from soloplunder.referee.table import Table
from soloplunder.world.records.bands import Band, Standing
from soloplunder.world.records.expedition import Plan, Setup
from soloplunder.world.records.party import Party, Stock
from soloplunder.world.records.places import Blocked, Fixture, Flag, Known, Position, Visit
from soloplunder.world.view import Lighting, Scene, Thing

_NEEDS_NO_LIGHT = frozenset({"sound", "air"})
_SHOWN_BY = (Known, Fixture, Flag, Stock, Band, Standing, Blocked, Setup)


def scene(table: Table) -> Scene:
    return table.kept("latest scene", table.state.version, lambda: _latest(table))


def _latest(table: Table) -> Scene:
    """Remade only if something that it shows has changed."""
    state, lighting = table.state, light.lighting(table)
    position = state.get(Position)
    visit = state.get(Visit, position.place)
    shown_by = (
        [state.versions[kind] for kind in _SHOWN_BY],
        (position.place, position.came_by, visit.stage, visit.shown, visit.bands, visit.marks),
        (lighting, conditions.is_night(table), state.get(Party).followers, party.living(table)),
        load.party_speed(table) if table.module.paths else 0,
        state.get(Plan) if table.place is None else None,
    )
    in_sight = table.kept("things", shown_by, lambda: _things(table, lighting))
    return table.kept("scene", (shown_by, visit.searched), lambda: _scene(table, lighting, in_sight))


def theme(table: Table, place_id: str, toward: str = "") -> str:
    """A path with none of its own takes that of the place ahead."""
    path = table.module.paths.get(place_id)
    if path is None:
        return table.module.place(place_id).theme or ""
    return path.theme or table.module.place(toward or path.between[1]).theme or ""


def _scene(table: Table, lighting: Lighting, in_sight: tuple[Thing, ...]) -> Scene:
    here, place = table.here, table.place
    visit = table.state.get(Visit, here)
    description = "" if lighting == "dark" else (place or table.module.paths[here]).description
    if place is None:
        toward = ways.leg_along_path(table).toward
        name, look = table.place_name(here), theme(table, here, toward)
        return Scene(
            here, "path", name, description, look, lighting=lighting, things=in_sight, marks=visit.marks
        )
    return Scene(
        here,
        "room" if isinstance(place, Room) else "region",
        place.name,
        description,
        place.theme or "",
        place.size if isinstance(place, Room) else (0, 0),
        place.shape if isinstance(place, Room) else "irregular",
        lighting,
        bool(place.safe),
        here == table.module.start,
        place.ambience,
        in_sight,
        visit.marks,
        visit.stage,
        len(visit.searched) / floorplan.of(place).area,
    )


def _things(table: Table, lighting: Lighting) -> tuple[Thing, ...]:
    here, place = table.here, table.place
    fixed = things.path_ends(table) if place is None else _fixed_things(table)
    dressing = table.kept("dressing", (here, table.state.get(Setup).seed), lambda: _dressing(table, place))
    return (
        *fixed,
        *[each for each in dressing if lighting != "dark" or not _NEEDS_NO_LIGHT.isdisjoint(each.tags)],
        *things.items(table, here, here),
        *things.bodies(table),
        *things.obstacle(table),
        *[things.band(table, band_id) for band_id in bands.present(table)],
    )


def _fixed_things(table: Table) -> list[Thing]:
    here = table.here
    routes = ways.visible(table, here)
    features = list(things.features(table, here, routes))
    found = [*features, *things.ways_out(table, routes), *things.finds(table, here)]
    for feature in features:
        if "shut" not in feature.states:
            found += things.items(table, feature.id, feature.id)
    return found


def _dressing(table: Table, place: Room | Region | None) -> tuple[Thing, ...]:
    """Chosen from the features that are there from the first, so that it neither shifts nor hints at more."""
    here, seed = table.here, table.state.get(Setup).seed
    if place is None:
        path = table.module.paths[here]
        return dress(seed, here, "path", theme(table, here), (0, 0), (), (), path.name, path.description)
    features = tuple(
        Thing(f"{here}.{key}", "feature", spec.name, key, spec.description, spec.aliases, spec.parts)
        for key, spec in place.features.items()
        if not (spec.secret or spec.appears or spec.stage)
    )
    kind, size = ("room", place.size) if isinstance(place, Room) else ("region", (0, 0))
    traces = _traces(table, place)
    return dress(seed, here, kind, place.theme or "", size, features, traces, place.name, place.description)


def _traces(table: Table, place: Room | Region) -> tuple[str, ...]:
    """Signs of what roams here."""
    wandering = place.wandering.table if place.wandering else None
    table_id = wandering if isinstance(place, Room) else place.challenges
    if table_id is None or place.safe:
        return ()
    monsters = dict.fromkeys(row.monster for row in table.module.tables[table_id].rows if row.monster)
    return tuple(trace for monster in monsters for trace in table.monster(monster).traces)
