"""Which rules apply where the party is, and the addresses that the State knows rules by."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from soloplunder.module.types.rules import Rule
from soloplunder.referee import bands, secrets, ways
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.view import Thing

MODULE = "module"
ZONE = "zone"
_BEARERS = frozenset({"feature", "exit", "path", "obstacle", "band"})


class Placed(NamedTuple):
    """A rule, with where it belongs."""

    address: str
    """`KIND:ID:NAME`."""
    rule: Rule
    thing: str = ""
    """The id of the Thing that it is on, if it is on less than a place."""

    @property
    def kind(self) -> str:
        return self.address.partition(":")[0]


def in_scope(table: Table) -> list[Placed]:
    """The most particular first: those of things in sight, of the place, of its zone and of the module."""
    things = view(table).things
    return table.kept("rules", things, lambda: [*_of_things(table, things), *_ambient(table)])


def waiting_for(table: Table, trigger: str) -> list[Placed]:
    """Those in scope with this `on`. The View is looked at only if some thing here could have one."""
    on_groups = any(
        trigger in _triggers(table, "band", band) for band in bands.present(table) if "~" not in band
    )
    if on_groups or trigger in table.kept("triggers here", table.here, lambda: _triggers_on_fixtures(table)):
        return [placed for placed in in_scope(table) if placed.rule.on == trigger]
    return table.kept(
        f"on {trigger}", table.here, lambda: [p for p in _ambient(table) if p.rule.on == trigger]
    )


def in_place(table: Table, place_id: str) -> list[Placed]:
    """Those of another place: its own, and those of its features, exits and groups that have been seen."""
    found = _placed(table, "place", place_id)
    for key, feature in table.module.place(place_id).features.items():
        if ways.is_in_sight(table, place_id, f"{place_id}.{key}", feature):
            found += _placed(table, "feature", f"{place_id}.{key}")
    for route in ways.visible(table, place_id):
        found += _placed(table, "exit", route.id) if ">" in route.id else []
    for band_id in bands.at(table, place_id):
        found += _placed(table, "band", band_id) if _has_a_say(table, band_id) else []
    return found


def at_address(table: Table, address: str) -> Rule | None:
    """None if the module no longer has it."""
    kind, owner, name = address.split(":", 2)
    try:
        return _rules_of(table, kind, owner).get(name)
    except KeyError:
        return None


def _of_things(table: Table, things: Mapping[str, Thing]) -> Iterator[Placed]:
    addresses: set[str] = set()
    # Most things in sight are bundled gear and dressing, which have no rules.
    own_items = table.module.items
    bearers = [t for t in things.values() if t.kind in _BEARERS or (t.kind == "item" and t.key in own_items)]
    for thing in bearers:
        kind, owner = _owner(table, thing)
        for placed in _placed(table, kind, owner, thing.id) if kind else ():
            # An item's rules are the same for every holder of one, and the dead take no part but in facts.
            silenced = "dead" in thing.states and placed.rule.on != "fact"
            if placed.address not in addresses and not silenced:
                addresses.add(placed.address)
                yield placed


def _ambient(table: Table) -> list[Placed]:
    """The rules of the place, its zone and the module."""

    def gather() -> list[Placed]:
        place = table.place
        own = _placed(table, "place" if place else "path", table.here)
        zone = _placed(table, ZONE, place.zone) if place and place.zone else []
        return [*own, *zone, *table.kept("module rules", None, lambda: _placed(table, MODULE, ""))]

    return table.kept("ambient rules", table.here, gather)


def _triggers(table: Table, kind: str, owner: str) -> set[str | None]:
    return {rule.on for rule in _rules_of(table, kind, owner).values()}


def _triggers_on_fixtures(table: Table) -> set[str | None]:
    """What any feature or way here waits for, seen or not, and any item of the module's, wherever it is."""
    place, items = table.place, table.module.items
    paths = [table.module.paths[path] for path in table.paths_at.get(table.here, ())]
    fixtures = [*place.features.values(), *place.exits.values(), *paths] if place else []
    on_items: set[str | None] = table.kept(
        "item triggers", None, lambda: {r.on for i in items.values() for r in i.rules.values()}
    )
    return on_items | {rule.on for fixture in fixtures for rule in fixture.rules.values()}


def _owner(table: Table, thing: Thing) -> tuple[str, str]:
    if thing.kind in ("feature", "path") or (thing.kind == "exit" and table.place is not None):
        return thing.kind, thing.id
    if thing.kind == "item" or (thing.kind == "obstacle" and "trap" not in thing.states):
        return thing.kind, thing.key
    if thing.kind == "band" and thing.key in table.module.groups:
        return thing.kind, thing.key
    return "", ""


def _has_a_say(table: Table, band_id: str) -> bool:
    return band_id in table.module.groups and bands.get(table, band_id).state != "dead"


def _placed(table: Table, kind: str, owner: str, thing: str = "") -> list[Placed]:
    return [
        Placed(f"{kind}:{owner}:{name}", rule, thing) for name, rule in _rules_of(table, kind, owner).items()
    ]


def _rules_of(table: Table, kind: str, owner: str) -> Mapping[str, Rule]:
    module = table.module
    match kind:
        case "item":
            return table.item(owner).rules
        case "feature":
            return floorplan.feature(table, owner).rules
        case "exit":
            place_id, _, direction = owner.partition(">")
            return module.place(place_id).exits[direction].rules
        case "obstacle":
            return module.obstacles[owner].approaches
        case "secret" | "trap":
            trap = (secrets.get(table, owner) if kind == "secret" else module.traps[owner]).trap
            return {"trap": trap} if trap else {}
        case "place":
            return module.place(owner).rules
        case "module":
            return module.rules
    owners = {"path": module.paths, "band": module.groups, ZONE: module.zones}[kind]
    return owners[owner].rules  # type: ignore[index, no-any-return]
