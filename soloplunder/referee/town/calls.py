"""Which items the adventure may still call for, judged without any secret that the party has not found."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from soloplunder.module.notation import read_fact, read_lot
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.places import Barrier, Feature
from soloplunder.module.types.rules import Rule
from soloplunder.referee import secrets, ways
from soloplunder.referee.table import Table
from soloplunder.world.records.places import Known, Visit


class Call(NamedTuple):
    """A lock, a rule or a group names an item."""

    item: str
    place: str = ""
    """Empty if it could be anywhere."""
    behind: tuple[str, ...] = ()
    """The secrets that have to be found before it matters."""


def is_called_for(table: Table, item_id: str) -> bool:
    """Ordinary gear and coin can be had again, so they never are."""
    item = table.item(item_id)
    if "coin" in item.tags or ("gear" in item.tags and item_id not in table.module.items):
        return False
    calls = table.kept("calls", None, lambda: _by_item(_calls(table.module))).get(item_id, ())
    return bool(item.rules) or any(_is_no_secret(table, call) for call in calls)


def _is_no_secret(table: Table, call: Call) -> bool:
    if not all(_is_found(table, secret) for secret in call.behind):
        return False
    if not call.place or table.state.get(Visit, call.place).number:
        return True
    return call.place in table.kept("open-places", table.state.versions[Known], lambda: _open_places(table))


def _is_found(table: Table, secret_id: str) -> bool:
    return secrets.depth(table, secret_id) == "reveal"


def _open_places(table: Table) -> set[str]:
    """Those that can be reached from the start with no further secret."""
    reached, frontier = {table.module.start}, [table.module.start]
    while frontier:
        for route in ways.routes(table, frontier.pop()):
            if route.to not in reached and all(_is_found(table, each) for each in _hiding(route.spec)):
                reached.add(route.to)
                frontier.append(route.to)
    return reached


def _by_item(calls: Iterable[Call]) -> dict[str, list[Call]]:
    gathered = defaultdict(list)
    for call in calls:
        gathered[call.item].append(call)
    return dict(gathered)


def _calls(module: Module) -> Iterator[Call]:
    """Traps are left out, since each is a secret."""
    yield from _of_rules(module.rules)
    for zone in module.zones.values():
        yield from _of_rules(zone.rules)
    for item in module.items.values():
        yield from _of_rules(item.rules)
    for obstacle in module.obstacles.values():
        yield from _of_rules(obstacle.approaches)
    for group in module.groups.values():
        yield from _of_rules(group.rules, group.at or "")
        yield from (Call(want, group.at or "") for want in group.wants)
    for path in module.paths.values():
        yield from _of_barrier(path, path.between[0])
    for place_id in (*module.rooms, *module.regions):
        place = module.place(place_id)
        yield from _of_rules(place.rules, place_id)
        for barrier in (*place.features.values(), *place.exits.values()):
            yield from _of_barrier(barrier, place_id)
    for random_table in module.tables.values():
        for row in random_table.rows:
            yield from (Call(item, "", _secrets_in(row.when)) for item in _items_in(row.when))


def _of_barrier(barrier: Barrier, place: str) -> Iterator[Call]:
    behind = _hiding(barrier)
    keys = [barrier.key] if barrier.key else []
    yield from (Call(item, place, behind) for item in (*keys, *_items_in(_facts_of(barrier))))
    yield from _of_rules(barrier.rules, place, behind)


def _of_rules(rules: Mapping[str, Rule], place: str = "", behind: tuple[str, ...] = ()) -> Iterator[Call]:
    for rule in rules.values():
        items = (*rule.gear, *[read_lot(lot).id for lot in rule.spend], *_items_in(rule.when))
        yield from (Call(item, place, (*behind, *_secrets_in(rule.when))) for item in items)


def _hiding(barrier: Barrier) -> tuple[str, ...]:
    """The secrets that keep it out of sight, or shut."""
    own = (barrier.secret,) if barrier.secret else ()
    return (*own, *_secrets_in(_facts_of(barrier)))


def _facts_of(barrier: Barrier) -> tuple[str, ...]:
    return barrier.when + (barrier.appears if isinstance(barrier, Feature) else ())


def _items_in(facts: Iterable[str]) -> list[str]:
    return [fact.subject for fact in map(read_fact, facts) if fact.kind in ("has", "at")]


def _secrets_in(facts: Iterable[str]) -> tuple[str, ...]:
    return tuple(fact.subject for fact in map(read_fact, facts) if fact.kind == "found" and not fact.negated)
