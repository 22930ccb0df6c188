"""Hints, given only on request. Each asking about the same thing is answered more plainly."""

from collections.abc import Iterator
from itertools import chain

from soloplunder.module.types.rules import Rule
from soloplunder.referee import secrets, wayfinding
from soloplunder.referee.oracle import needs
from soloplunder.referee.oracle.leads import leads
from soloplunder.referee.rules import scope
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.events import Detail, Report
from soloplunder.world.orders import Order
from soloplunder.world.records.oracle import Hinted
from soloplunder.world.records.places import Blocked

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
    table.emit(next(chain(on_the_way, leads(table)), _report("hint-none")))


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
        if placed.kind != "obstacle" and needs.is_worth_trying(table, placed):
            words = _words_for(placed.rule, name)
            yield placed.address, [_report("hint-rule-1", thing=name), _report("hint-rule-2", words=words)]


def _words_for(rule: Rule, name: str) -> str:
    """What a player could type to set it off."""
    if rule.keywords:
        return rule.keywords[0]
    if rule.topics:
        return f"ask {name} about {rule.topics[0]}"
    return f"{needs.VERBS[rule.on or '']} {name}"


def _report(key: str, /, **details: Detail) -> Report:
    return Report(key=key, details=details)
