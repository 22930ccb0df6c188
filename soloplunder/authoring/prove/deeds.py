"""A module as deeds: what each thing that a party could do needs, and what it brings about.

This is hopeful. It forgets that a flag can be lowered, an item spent or a way closed, so what no chain of
deeds brings about is truly impossible, while what one does is only worth trying.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from soloplunder.authoring.check.walking import Contents
from soloplunder.module import catalogue
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.notation import read_fact, read_lot
from soloplunder.module.types.adventure import is_win, sets_goal
from soloplunder.module.types.places import Barrier, Exit
from soloplunder.module.types.rules import NOWHERE, PARTY, Effects, Rule
from soloplunder.referee import stock, ways
from soloplunder.referee.table import Table
from soloplunder.world.terms import REACTIONS

# An aim is a fact, in a module's own notation, or one of these.
WIN = "!win"
PLUNDER = "!plunder"


def at(place: str) -> str:
    return f"{PARTY} at {place}"


def met(group: str) -> str:
    return f"!met {group}"


How = Literal[
    "given", "go", "take", "search", "rule", "fight", "free", "hire", "buy", "talk", "leave", "luck"
]


class Deed(NamedTuple):
    how: How
    needs: tuple[str, ...]
    gives: tuple[str, ...]
    place: str = ""
    subject: str = ""
    """The way, holder, secret or group that it is done to."""
    item: str = ""
    rule: Rule | None = None
    where: KeyPath = ()


def all_deeds(table: Table, contents: Contents) -> Iterator[Deed]:
    """`table` is set for the start of an expedition."""
    module = table.module
    yield Deed("given", (), (at(module.start), *(f"has {item}" for item in stock.carried(table))))
    for place_id in (*module.rooms, *module.regions):
        yield from _in_place(table, place_id)
    for group_id in module.groups:
        yield from _with_group(table, group_id)
    for where, rule in contents.tables(Rule):
        yield from _by_rule(table, where, rule)
    for rows in module.tables.values():
        for row in rows.rows:
            lots = table.monster(row.monster).items if row.monster else ()
            yield Deed("luck", (), (*([met(row.group)] if row.group else []), *_owning(table, lots)))
    if not sets_goal(module):
        yield Deed("leave", (PLUNDER, at(module.start)), (WIN,), module.start)


def way_needs(table: Table, route: ways.Route) -> list[tuple[str, ...]]:
    """Each set of aims that would open a way. A secret door can be found from either side."""
    spec = route.spec
    other_side = table.module.place(spec.to).exits.get(spec.back) if isinstance(spec, Exit) else None
    hiding = [secret for secret in (spec.secret, other_side and other_side.secret) if spec.secret and secret]
    rest = (*_to_open(spec), *getattr(spec, "appears", ()))
    return [(f"found {secret}", *rest) for secret in hiding] or [rest]


def _in_place(table: Table, place_id: str) -> Iterator[Deed]:
    place, here = table.module.place(place_id), (at(place_id),)
    for route in ways.routes(table, place_id):
        for needs in way_needs(table, route):
            yield Deed("go", (*here, *needs), (at(route.to), at(route.id)), place_id, route.id)
    yield from _taking(table, place.items, here, place_id, place_id)
    for key, feature in place.features.items():
        needs = (*_to_see(table, f"{place_id}.{key}"), *_to_open(feature), *here)
        yield from _taking(table, feature.items, needs, place_id, f"{place_id}.{key}")
    for key, secret in place.secrets.items():
        found = f"found {place_id}.{key}"
        needs = (*(_to_see(table, secret.feature) if secret.feature else ()), *here)
        yield Deed("search", needs, (found,), place_id, f"{place_id}.{key}")
        yield from _taking(table, secret.items, (found, *here), place_id, f"?{place_id}.{key}")
    if place.safe:
        gear = [item for item, each in catalogue.gear().items() if "gear" in each.tags]
        yield from (Deed("buy", here, (f"has {item}",), place_id, item=item) for item in gear)


def _taking(
    table: Table, lots: Iterable[str], needs: tuple[str, ...], place: str, holder: str
) -> Iterator[Deed]:
    for lot in lots:
        item = read_lot(lot).id
        yield Deed(
            "take",
            (*_gate(table.item(item).rules, "take"), *needs),
            _owning(table, [lot]),
            place,
            holder,
            item,
        )
        yield Deed("given", (), (f"{item} at {place}",))


def _with_group(table: Table, group_id: str) -> Iterator[Deed]:
    group, meeting = table.module.groups[group_id], (met(group_id),)
    yield Deed("given", (), (f"{group_id} is {group.state}", f"{group_id} at {group.at}"))
    if group.at:
        yield Deed("given", (at(group.at),), meeting)
    carried = [
        *group.items,
        *(lot for each in group.members for lot in table.monster(read_lot(each).id).items),
    ]
    yield Deed("fight", meeting, (f"{group_id} is beaten", f"{group_id} is dead"), subject=group_id)
    for lot in carried:
        yield Deed("fight", meeting, _owning(table, [lot]), subject=group_id, item=read_lot(lot).id)
    for lot in group.sells:
        yield Deed("buy", meeting, (f"has {read_lot(lot).id}",), subject=group_id, item=read_lot(lot).id)
    yield Deed(
        "free" if group.state == "captive" else "hire", meeting, (f"has {group_id}",), subject=group_id
    )
    sides = [group_id, *([group.faction] if group.faction else [])]
    yield Deed(
        "talk", meeting, tuple(f"{side} is {each}" for side in sides for each in REACTIONS), subject=group_id
    )
    yield Deed("luck", meeting, (f"{group_id} is asleep",))


def _by_rule(table: Table, where: KeyPath, rule: Rule) -> Iterator[Deed]:
    means = [f"has {read_lot(lot).id}" for lot in (*rule.gear, *rule.spend)]
    for place, subject, nearness in _stations(table, where, rule):
        needs = (*means, *rule.when, *nearness)
        gives, later = _outcomes(table, rule)
        yield Deed("rule", needs, gives, place, subject, rule=rule, where=where)
        for item, destination in later:
            yield Deed(
                "take", (*gives, at(destination)), _owning(table, [item]), destination, destination, item
            )
        if rule.fail:
            yield Deed("luck", needs, _outcomes(table, rule.fail)[0])


def _stations(table: Table, where: KeyPath, rule: Rule) -> list[tuple[str, str, tuple[str, ...]]]:
    """Each place and Thing at which a rule can be set off, with what it takes to be there."""
    module = table.module
    match where:
        case ("rooms" | "regions", str(place), "features", str(feature), *_):
            thing = f"{place}.{feature}"
            opening = _to_open(module.place(place).features[feature]) if rule.on == "open" else ()
            return [(place, thing, (*_to_see(table, thing), *opening, at(place)))]
        case ("rooms" | "regions", str(place), "exits", str(direction), *_):
            return [(place, f"{place}>{direction}", (at(place),))]
        case ("rooms" | "regions", str(place), *_):
            return [(place, "", (at(place),))]
        case ("zones", str(zone), *_):
            places = (module.rooms | module.regions).items()
            return [(key, "", (at(key),)) for key, place in places if place.zone == zone]
        case ("paths", str(path), *_):
            return [(end, path, (at(end),)) for end in module.paths[path].between]
        case ("groups", str(group), *_):
            return [("", f"&{group}", (met(group),))]
        case ("items", str(item), *_):
            return [("", f"/{item}", (f"has {item}",))]
        case ("rules", _) if rule.on == "leave":
            return [(module.start, "", (at(module.start),))]
    return [("", "", ())]


def _outcomes(table: Table, effects: Effects) -> tuple[tuple[str, ...], list[tuple[str, str]]]:
    """The aims that it meets, and the items that it leaves somewhere to be taken."""
    gives = [*effects.set, *(f"not {flag}" for flag in effects.clear), *_owning(table, effects.items)]
    gives += [f"found {secret}" for secret in effects.reveal]
    gives += [f"{side} is {reaction}" for side, reaction in effects.reaction.items()]
    gives += [PLUNDER] * (effects.gp > 0) + [WIN] * is_win(table.module, effects.end)
    left = []
    for thing, destination in effects.move.items():
        is_group = thing in table.module.groups
        gives.append(f"has {thing}" if destination == PARTY else f"{thing} at {destination}")
        if is_group and destination != NOWHERE:
            gives.append(met(thing))
        elif thing != PARTY and destination not in (PARTY, NOWHERE):
            left.append((thing, destination))
    return tuple(gives), left


def _owning(table: Table, lots: Iterable[str]) -> tuple[str, ...]:
    items = [read_lot(lot).id for lot in lots]
    return (*(f"has {item}" for item in items), *[PLUNDER] * any(stock.is_treasure(table, i) for i in items))


def _to_see(table: Table, feature_id: str) -> tuple[str, ...]:
    place_id, _, key = feature_id.partition(".")
    feature = table.module.place(place_id).features[key]
    return (*([f"found {feature.secret}"] if feature.secret else []), *feature.appears)


def _gate(rules: Mapping[str, Rule], trigger: str) -> tuple[str, ...]:
    """The facts without which the one rule on an act forbids it."""
    waiting = [rule for rule in rules.values() if rule.on == trigger]
    return waiting[0].when if len(waiting) == 1 and waiting[0].otherwise else ()


def _to_open(spec: Barrier) -> tuple[str, ...]:
    """Any lock but one that defies picking can be picked or broken."""
    key = [f"has {spec.key}"] if spec.key and spec.lock is False else []
    return (*key, *spec.when, *_gate(spec.rules, "open"), *_gate(spec.rules, "cross"))


def carrying_there(aim: str) -> Deed | None:
    """Anything that the party can have, it can bring to any place that it can reach."""
    fact = read_fact(aim) if not aim.startswith("!") else None
    if fact is None or fact.kind != "at" or fact.subject == PARTY or fact.negated:
        return None
    return Deed("given", (f"has {fact.subject}", at(fact.value)), (aim,), fact.value, item=fact.subject)
