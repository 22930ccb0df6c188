"""Hints, given only on request. Each asking about the same thing is answered more plainly."""

from collections.abc import Iterator
from itertools import chain

from soloplunder.module.types.rules import Rule
from soloplunder.referee import bands, conditions, secrets, wayfinding, ways
from soloplunder.referee.oracle import needs
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.referee.rules import firing, scope
from soloplunder.referee.sight.chart import visited
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.events import Detail, Report
from soloplunder.world.orders import Order
from soloplunder.world.records.oracle import Hinted
from soloplunder.world.records.places import Blocked, Visit

_VERBS = {"use": "use", "open": "open", "take": "take", "touch": "move"}

Ladder = tuple[str, list[Report]]
"""What some hints are about, and the hints from the gentlest to the plainest."""


def hint(table: Table, order: Order) -> None:
    """About the first thing here whose hints are not used up, or else about where to go next."""
    if wayfinding.wins_by_leaving(table):
        table.tell("hint-go-home", place=table.place_name(table.module.start))
        return
    ladders = [*_obstacle(table), *_rules(table), *_secrets(table)]
    for subject, hints in ladders:
        given = table.state.get(Hinted, subject).times
        if given < len(hints):
            table.state.put(Hinted(given + 1), subject)
            table.emit(hints[given])
            if given + 1 < len(hints):
                table.tell("hint-more")
            return
    for subject, _ in ladders:
        table.state.put(Hinted(), subject)
    on_the_way = [ladders[0][1][-1] if ladders else _report("hint-on-a-path")] if table.place is None else []
    table.emit(next(chain(on_the_way, _elsewhere(table)), _report("hint-none")))


def _obstacle(table: Table) -> Iterator[Ladder]:
    if obstacle_id := table.state.get(Blocked).obstacle:
        obstacle = table.module.obstacles[obstacle_id]
        words = tuple(rule.keywords[0] for rule in obstacle.approaches.values() if rule.keywords)
        plain = [_report("hint-obstacle-2", name=obstacle.name, words=words)] if words else []
        yield f"!{obstacle_id}", [_report("hint-obstacle-1", name=obstacle.name), *plain]


def _secrets(table: Table) -> Iterator[Ladder]:
    """Those that the party has a clue to come first."""
    hidden = secrets.still_hidden(table)
    in_sight = view(table).things
    for secret_id in sorted(hidden, key=lambda secret_id: not secrets.depth(table, secret_id)):
        secret = hidden[secret_id]
        if secret.feature and secret.feature not in in_sight:
            continue
        where = secrets.whereabouts(table, secret)
        yield (
            secret_id,
            [
                _report("hint-clue-1" if secrets.depth(table, secret_id) else "hint-secret-1"),
                _report(
                    "hint-secret-2", where=where if secret.feature else f"{where} side" if where else "floor"
                ),
                _report("hint-secret-3", words=secret.keywords[0])
                if secret.keywords
                else _report("hint-secret-luck"),
            ],
        )


def _rules(table: Table) -> Iterator[Ladder]:
    now = view(table)
    for placed in scope.in_scope(table):
        name = now.things[placed.thing].name if placed.thing else "place"
        words = _words_for(placed.rule, name)
        if words and placed.kind != "obstacle" and _is_worth_trying(table, placed):
            yield placed.address, [_report("hint-rule-1", thing=name), _report("hint-rule-2", words=words)]


def _words_for(rule: Rule, name: str) -> str:
    """What a player could type to set it off, if anything."""
    if rule.keywords:
        return rule.keywords[0]
    if rule.topics:
        return f"ask {name} about {rule.topics[0]}"
    verb = _VERBS.get(rule.on or "")
    return f"{verb} {name}" if verb and name != "place" else ""


def _is_worth_trying(table: Table, placed: scope.Placed) -> bool:
    ready = conditions.hold(table, placed.rule.when) and not firing.objection(table, placed)
    return ready and not firing.is_spent(table, placed) and needs.leads_somewhere(table, placed.rule)


def _elsewhere(table: Table) -> Iterator[Report]:
    """Open ways first, then what is needed, then barred ways, then the rest. Here first, then the newest."""
    places = sorted(visited(table), key=lambda place_id: place_id == table.here)[::-1]
    untaken = [(p, way) for p in places for way in ways.visible(table, p) if not ways.is_walked(table, way)]
    open_ways = [
        (p, way) for p, way in untaken if not ways.is_barred(table, way) or ways.obstacle(table, way)
    ]
    # A way between two known places is no more than a short cut.
    for place_id, route in open_ways:
        if not table.state.get(Visit, route.to).number:
            key = "hint-unexplored-here" if place_id == table.here else "hint-unexplored"
            yield _report(key, place=table.place_name(place_id), way=route.direction or ways.name(route))
    for place_id in places:
        if key := _unfinished(table, place_id):
            yield _report(key, place=table.place_name(place_id))
    for place_id, route in (pair for pair in untaken if pair not in open_ways):
        yield _report(
            "hint-barred", place=table.place_name(place_id), way=route.direction or ways.name(route)
        )
    for place_id in places:
        if place_id != table.here and secrets.still_hidden(table, place_id):
            yield _report("hint-optional", place=table.place_name(place_id))


def _unfinished(table: Table, place_id: str) -> str:
    """The hint for a place where something that matters is left undone, if it is one."""
    if place_id in table.module.regions and table.state.get(Visit, place_id).stage < FULLY_EXPLORED:
        return "hint-region"
    unfound = secrets.still_hidden(table, place_id)
    matters = any(
        key in needs.needed(table) or needs.holds_something_needed(table, f"?{key}") for key in unfound
    )
    if matters or any(
        _words_for(p.rule, "it") and _is_worth_trying(table, p) for p in scope.in_place(table, place_id)
    ):
        return "hint-elsewhere"
    found = [f"?{key}" for key in secrets.in_place(table, place_id) if key not in unfound]
    if any(needs.holds_something_needed(table, h) for h in (*conditions.holders_in(table, place_id), *found)):
        return "hint-fetch"
    held = any(needs.holds_something_needed(table, f"&{band}") for band in bands.at(table, place_id))
    return "hint-holder" if held else ""


def _report(key: str, /, **details: Detail) -> Report:
    return Report(key=key, details=details)
