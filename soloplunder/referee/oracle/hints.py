"""Hints, given only on request. Each asking about the same thing is answered more plainly."""

from collections.abc import Callable, Iterator

from soloplunder.referee import conditions, secrets, ways
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.referee.rules import firing, scope
from soloplunder.referee.sight.chart import visited
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.events import Detail, Report
from soloplunder.world.orders import Order
from soloplunder.world.records.oracle import Hinted
from soloplunder.world.records.places import Blocked, Spent, Visit

Ladder = tuple[str, list[Report]]
"""What some hints are about, and the hints from the gentlest to the plainest."""


def hint(table: Table, order: Order) -> None:
    """About the first thing here whose hints are not used up, or else about where to go next."""
    sources: tuple[Callable[[Table], Iterator[Ladder]], ...] = (_obstacle, _secrets, _rules)
    ladders = [ladder for source in sources for ladder in source(table)]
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
    table.emit(next(_elsewhere(table), _report("hint-none") if not ladders else ladders[0][1][-1]))


def _obstacle(table: Table) -> Iterator[Ladder]:
    if obstacle_id := table.state.get(Blocked).obstacle:
        obstacle = table.module.obstacles[obstacle_id]
        words = tuple(rule.keywords[0] for rule in obstacle.approaches.values() if rule.keywords)
        plain = [_report("hint-obstacle-2", name=obstacle.name, words=words)] if words else []
        yield f"!{obstacle_id}", [_report("hint-obstacle-1", name=obstacle.name), *plain]


def _secrets(table: Table) -> Iterator[Ladder]:
    """Those that the party has a clue to come first."""
    hidden = secrets.still_hidden(table) if table.place else {}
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
        if placed.rule.keywords and placed.kind != "obstacle" and not firing.is_spent(table, placed):
            name = now.things[placed.thing].name if placed.thing else "place"
            hints = [
                _report("hint-rule-1", thing=name),
                _report("hint-rule-2", words=placed.rule.keywords[0]),
            ]
            unready = [] if conditions.hold(table, placed.rule.when) else [_report("hint-rule-unready")]
            yield placed.address, hints + unready


def _elsewhere(table: Table) -> Iterator[Report]:
    """Open ways first, then places with something left in them, then barred ways. Here, then the newest."""
    places = sorted(visited(table), key=lambda place_id: place_id == table.here)[::-1]
    untaken = [
        (p, route) for p in places for route in ways.visible(table, p) if not ways.is_walked(table, route)
    ]
    for place_id, route in untaken:
        if not ways.is_barred(table, route) or ways.obstacle(table, route):
            key = "hint-unexplored-here" if place_id == table.here else "hint-unexplored"
            yield _report(key, place=table.place_name(place_id), way=route.direction or ways.name(route))
    for place_id in places:
        if place_id in table.module.regions and table.state.get(Visit, place_id).stage < FULLY_EXPLORED:
            yield _report("hint-region", place=table.place_name(place_id))
        elif place_id != table.here and _has_more(table, place_id):
            yield _report("hint-elsewhere", place=table.place_name(place_id))
    for place_id, route in untaken:
        yield _report(
            "hint-barred", place=table.place_name(place_id), way=route.direction or ways.name(route)
        )


def _has_more(table: Table, place_id: str) -> bool:
    """A secret with something to show for it, or a feature's rule that is still to be tried."""
    for secret_id, secret in secrets.in_place(table, place_id).items():
        if secret.reveal and not secret.trap and secrets.depth(table, secret_id) != "reveal":
            return True
    return any(
        rule.keywords
        and not rule.repeat
        and not table.state.get(Spent, f"feature:{place_id}.{key}:{name}").spent
        for key, feature in table.module.place(place_id).features.items()
        for name, rule in feature.rules.items()
    )


def _report(key: str, /, **details: Detail) -> Report:
    return Report(key=key, details=details)
