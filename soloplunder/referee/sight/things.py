"""Features, ways, items, finds, bands and obstacles as the party sees them."""

from collections.abc import Iterator
from functools import lru_cache

from soloplunder.module.types.places import Exit, Feature, Path
from soloplunder.referee import bands, fixtures, secrets, stock, ways
from soloplunder.referee.pointcrawl import costs
from soloplunder.referee.table import Table
from soloplunder.world.records.places import Blocked, Known, Position, Visit
from soloplunder.world.terms import COMPASS, Reaction
from soloplunder.world.view import Thing, Way

_WRECKED = ("burnt", "broken", "toppled")

# Things are remade whenever a place changes; sharing equal ones lets others keep what they make of each.
_thing = lru_cache(maxsize=2048)(Thing)


def features(table: Table, place_id: str, routes: list[ways.Route]) -> Iterator[Thing]:
    entrances = {route.id: route for route in routes}
    for key, feature in table.module.place(place_id).features.items():
        thing_id = f"{place_id}.{key}"
        if ways.is_in_sight(table, place_id, thing_id, feature):
            yield _feature(table, thing_id, key, feature, entrances.get(thing_id))


def ways_out(table: Table, routes: list[ways.Route]) -> Iterator[Thing]:
    for route in routes:
        if not isinstance(route.spec, Feature):
            yield _thing(
                route.id,
                "exit" if isinstance(route.spec, Exit) else "path",
                ways.name(route),
                key=route.direction or route.id,
                description=route.spec.description,
                aliases=route.spec.aliases,
                states=ways.barrier_states(table, route.fixture, route.spec),
                at=route.direction if route.direction in COMPASS else "",
                way=_way(table, route),
            )


def path_ends(table: Table) -> Iterator[Thing]:
    """The two ways off the path that the party is on."""
    path = table.module.paths[table.here]
    leg = ways.leg_along_path(table)
    walked = "walked" in fixtures.states(table, table.here)
    ends = (
        ("onward", leg.toward, leg.turns - leg.spent),
        ("back", ways.far_end(path, leg.toward), leg.spent),
    )
    for direction, end, turns in ends:
        known = walked or end == leg.start
        to, to_name = (end, table.place_name(end)) if known else ("", "")
        way = Way(direction, to, to_name, direction == "back", costs.in_watches(table, turns))
        yield _thing(f"{table.here}>{direction}", "exit", "way", key=direction, way=way)


def items(table: Table, holder: str, on: str, equipped: tuple[str, ...] = ()) -> Iterator[Thing]:
    """What a holder holds, and what is inside any of that."""
    for key, count in stock.held(table, holder).items():
        item = table.item(key)
        thing_id = f"{holder}/{key}"
        yield _thing(
            thing_id,
            "item",
            item.name,
            key=key,
            description=item.description,
            aliases=item.aliases,
            tags=tuple([tag for tag in item.tags if tag != "cursed"]),
            states=("equipped",) if key in equipped else (),
            on=on,
            count=count,
            plural=item.plural,
        )
        if item.container and not holder.startswith("/"):
            yield from items(table, f"/{key}", thing_id)


def finds(table: Table, place_id: str) -> Iterator[Thing]:
    """Secrets that something is known of, and what has come to light with them."""
    for secret_id, secret in secrets.in_place(table, place_id).items():
        known = table.state.get(Known, secret_id)
        if not known.depth:
            continue
        revealed = known.depth == "reveal"
        is_trap = revealed and secret.trap is not None
        marks = {"trap": is_trap, "sprung": known.sprung, "disarmed": known.disarmed}
        yield _thing(
            f"?{secret_id}",
            "find",
            (secret.name or ("trap" if is_trap else "")) if revealed else "",
            key=secret_id.partition(".")[2],
            description=secrets.told(secret, known.depth),
            aliases=("trap",) if is_trap else (),
            states=(known.depth, *[mark for mark, holds in marks.items() if holds]),
            at=secret.at if isinstance(secret.at, str) else "",
            on=secret.feature or "",
        )
        if revealed:
            yield from items(table, f"?{secret_id}", f"?{secret_id}")


def band(table: Table, band_id: str) -> Thing:
    """It goes by its own name if it has one, and answers to the names of all its kinds."""
    record = bands.get(table, band_id)
    reaction = bands.reaction(table, band_id) if record.met else None
    return table.kept(
        "band " + band_id.partition("~")[0],
        (band_id, record, reaction),
        lambda: _band(table, band_id, reaction),
    )


def _band(table: Table, band_id: str, reaction: Reaction | None) -> Thing:
    record = bands.get(table, band_id)
    group = table.module.groups.get(band_id)
    kinds = [table.monster(kind) for kind in dict.fromkeys(one.monster for one in record.creatures)]
    first, *company = bands.called(table, band_id)
    others = [name for kind in kinds for name in (kind.name, *kind.aliases) if name != first.name]
    own_id = [band_id.replace("-", " ")] if group and not group.name else []
    held = ["prisoner"] if record.state in ("captive", "yielded") else []
    marks = {
        "following": record.at == "party",
        "speaks": bands.speaks(table, band_id),
        "sells": bool(group and group.sells),
        "recruit": bool(group and group.recruit),
    }
    return _thing(
        f"&{band_id}",
        "band",
        first.name,
        key=band_id,
        description=(group.description if group else "") or bands.leader(table, band_id).description,
        aliases=(*(group.aliases if group else ()), *others, *own_id, *held),
        tags=bands.leader(table, band_id).tags,
        states=(
            record.state,
            *([reaction] if reaction else []),
            *[mark for mark, holds in marks.items() if holds],
        ),
        count=first.count,
        plural=first.plural,
        company=tuple((each.name, each.count, each.plural) for each in company),
        sentence=record.doing,
    )


def bodies(table: Table) -> Iterator[Thing]:
    for mark in table.state.get(Visit, table.here).marks:
        if mark.kind == "death":
            aliases = (mark.who, "body", "corpse")
            yield _thing(
                f"{table.here}~{mark.who}", "dressing", f"body of {mark.who}", aliases=aliases, tags=("body",)
            )


def obstacle(table: Table) -> Iterator[Thing]:
    blocked = table.state.get(Blocked)
    if blocked.obstacle:
        spec = table.module.obstacles[blocked.obstacle]
        key = blocked.obstacle
        yield _thing(f"!{key}", "obstacle", spec.name, key, spec.description, spec.aliases, tags=spec.tags)
    elif blocked.trap:
        trap = table.module.traps[blocked.trap]
        key = blocked.trap
        yield _thing(f"!{key}", "obstacle", "trap", key, trap.clue, states=("trap",))


def _feature(table: Table, thing_id: str, key: str, feature: Feature, route: ways.Route | None) -> Thing:
    states = ways.barrier_states(table, thing_id, feature)
    is_common_noun = feature.name[:1].islower() and not feature.name.startswith("the ")
    wrecks = [state for state in _WRECKED if state in states and is_common_noun]
    return _thing(
        thing_id,
        "feature",
        " ".join([*wrecks[:1], feature.name]),
        key=key,
        description=feature.description,
        aliases=feature.aliases,
        parts=feature.parts,
        tags=feature.tags,
        states=states,
        at=feature.at if isinstance(feature.at, str) else "",
        on=feature.on or "",
        way=_way(table, route) if route else None,
    )


def _way(table: Table, route: ways.Route) -> Way:
    spec = route.spec
    came_by = route.id == table.state.get(Position).came_by
    walked = ways.is_walked(table, route)
    known = walked or (came_by and not isinstance(spec, Path))
    shut = "shut" in ways.barrier_states(table, route.fixture, spec)
    turns = costs.crossing(table, spec.watches, known=walked) if isinstance(spec, Path) else 0
    return Way(
        route.direction,
        route.to if known else "",
        table.place_name(route.to) if known else "",
        came_by,
        costs.in_watches(table, turns),
        "" if shut or isinstance(spec, Feature) else spec.hint,
    )
