"""`go to` a known place, and `leave`."""

from collections import deque

from soloplunder.module.types.adventure import is_win, sets_goal
from soloplunder.referee import conditions, endings, movement, party, ways
from soloplunder.referee.encounters import meeting
from soloplunder.referee.later import town
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.chart import visited
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.bands import Band
from soloplunder.world.records.party import Party
from soloplunder.world.records.places import Visit
from soloplunder.world.refusal import QuestionError, RefusalError

_NAMES_FOR_THE_START = ("start", "entrance", "beginning", "home", "exit", "surface", "way out")


def go_to(table: Table, order: Order) -> list[Order]:
    """By the fewest ways that the party has walked. It stops when something happens."""
    if table.place is None:
        raise RefusalError("on-a-path")
    goals = _places_named(table, order) or _posts_of_those_named(table, order)
    if not goals:
        stage = table.state.get(Visit, table.here).stage
        may_be_near = table.here in table.module.regions and stage < FULLY_EXPLORED
        raise RefusalError("unknown-place-unexplored" if may_be_near else "unknown-place")
    if goals == {table.here}:
        raise RefusalError("already-there", place=table.place_name(table.here))
    steps, goal = _shortest_way(table, goals - {table.here})
    table.errand = Order(Act.GO_TO, text=goal, hurry=order.hurry)
    return [Order(Act.GO, step, hurry=order.hurry) for step in steps]


def leave(table: Table, order: Order) -> list[Order] | None:
    """At the start this ends the expedition. Anywhere else it is a step toward doing so."""
    if table.here != table.module.start:
        out = ways.find(table, f"{table.here}>out")
        if way := out.id if out else movement.way_back(table):
            return [Order(Act.GO, way, hurry=order.hurry)]
        raise RefusalError("leave-at-start", place=table.place_name(table.module.start))
    if meeting.is_threatened(table):
        return [Order(Act.FLEE)]
    rules = triggers.on_module(table, "leave")
    has_won = not _sets_goal(table) and has_plunder(table)
    forbidden = not any(conditions.hold(table, placed.rule.when) for placed in rules) and any(
        placed.rule.otherwise for placed in rules
    )
    if not (order.sure or has_won or forbidden or wins_by_leaving(table)):
        raise QuestionError(order, "leave-unfinished" if _sets_goal(table) else "leave-empty-handed")
    triggers.fire_all(table, rules, party.require_able(table)[0], may_forbid=True)
    endings.finish(table, "won" if has_won else "left")
    return None


def wins_by_leaving(table: Table) -> bool:
    """Whether the first of the module's endings that leaving would now reach is a win."""
    rules = [placed.rule for placed in triggers.on_module(table, "leave")]
    return is_win(
        table.module, next((r.end for r in rules if r.end and conditions.hold(table, r.when)), None)
    )


def _sets_goal(table: Table) -> bool:
    return table.kept("sets-goal", None, lambda: sets_goal(table.module))


def has_plunder(table: Table) -> bool:
    """Treasure beyond what the party set out with, counting any that has been brought to safety."""
    return table.state.get(Party).has_plundered or town.ledger.unbanked(table) > 0


def _places_named(table: Table, order: Order) -> set[str]:
    """The known places that fit the words best: by id, by whole name, or by some of a name."""
    if table.state.get(Visit, order.text).number:
        return {order.text}
    words = set(table.stems(order.text))
    names = {place_id: set(table.stems(table.place_name(place_id))) for place_id in visited(table)}
    exact = {place_id for place_id, name in names.items() if name == words}
    partial = {place_id for place_id, name in names.items() if words and words <= name}
    start = (
        {table.module.start}
        if any(words == set(table.stems(name)) for name in _NAMES_FOR_THE_START)
        else set()
    )
    return exact or partial or start


def _posts_of_those_named(table: Table, order: Order) -> set[str]:
    """Where those who have been met belong. Where they are now is not the party's to know."""
    words = set(table.stems(order.text))
    groups = (table.module.groups.get(key) for key, band in table.state.all(Band).items() if band.met)
    return {
        group.at
        for group in groups
        if group and group.at and table.state.get(Visit, group.at).number
        if words and any(words <= set(table.stems(name)) for name in (group.name, *group.aliases))
    }


def _shortest_way(table: Table, goals: set[str]) -> tuple[list[str], str]:
    """The ways to take to the nearest goal, and which that is."""
    came_from: dict[str, tuple[str, str]] = {table.here: ("", "")}
    queue = deque([table.here])
    while queue:
        place = queue.popleft()
        if place in goals:
            steps, at = [], place
            while at != table.here:
                at, way = came_from[at]
                steps.append(way)
            return steps[::-1], place
        for route in ways.visible(table, place):
            if (
                route.to not in came_from
                and ways.is_walked(table, route)
                and conditions.hold(table, route.spec.when)
            ):
                came_from[route.to] = (place, route.id)
                queue.append(route.to)
    raise RefusalError("no-known-way", place=table.place_name(min(goals)))
