"""What comes of a finished leg: arriving, discovering, or being lost."""

from msgspec.structs import replace

from soloplunder.referee import arrival, fixtures, light, secrets, ways
from soloplunder.referee.magic import wards
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.events import Seen
from soloplunder.world.records.expedition import Leg, Plan
from soloplunder.world.records.places import Position, Visit

_CAN_GO_ASTRAY = ("path", "explore", "traverse", "bypass")


def finish(table: Table, leg: Leg) -> None:
    if _goes_astray(table, leg):
        _be_lost(table, leg)
        return
    table.state.edit(Plan, legs=table.state.get(Plan).legs[1:])
    if leg.doing == "lost":
        table.tell(f"lost-{_where(leg)}")
        table.halted = True
    if leg.toward:
        if leg.doing == "path" and leg.toward != leg.start:
            fixtures.change(table, leg.place, add="walked")
        arrival.arrive(table, leg.toward, leg.by or leg.place)
    elif leg.stage:
        _reach_stage(table, leg.stage)
    elif leg.doing == "bypass":
        table.state.edit(Position, crossed=True)
        _find_way_on(table)
        if table.state.get(Plan).order is None:
            table.tell("across", place=table.place_name(table.here))
    elif leg.doing == "traverse" or leg.crosses:
        table.state.edit(Position, crossed=True)


def _reach_stage(table: Table, stage: int) -> None:
    table.state.edit(Visit, table.here, stage=stage)
    arrival.announce_sights(table, exploring=True)
    if stage < FULLY_EXPLORED:
        return
    table.state.edit(Position, crossed=True)
    hidden_ways = {route.spec.secret for route in ways.routes(table, table.here)}
    for secret_id in secrets.in_place(table, table.here):
        if secret_id in hidden_ways:
            secrets.disclose(table, secret_id, "clue")
    table.tell("explored", place=table.place_name(table.here))


def _find_way_on(table: Table) -> None:
    came_by = table.state.get(Position).came_by
    if any(route.id != came_by and not route.direction for route in ways.visible(table, table.here)):
        return
    paths = {path_id: table.module.paths[path_id] for path_id in table.paths_at.get(table.here, ())}
    onward = [path_id for path_id, path in paths.items() if path_id != came_by and not path.secret]
    if onward:
        found = min(onward, key=lambda path_id: paths[path_id].stage)
        arrival.show(table, [found])
        table.emit(Seen(id=found, thing=thing(table, found), exploring=True))
    else:
        table.tell("no-way-on")


def _goes_astray(table: Table, leg: Leg) -> bool:
    if leg.doing not in _CAN_GO_ASTRAY or not (leg.hurry or light.is_dark(table)) or wards.is_guided(table):
        return False
    rules = table.rules.travel
    chalked = any(mark.kind == "chalk" for mark in table.state.get(Visit, leg.start or leg.place).marks)
    retracing = leg.known or chalked or leg.toward == leg.start != ""
    return table.dice.chance(
        "lost", rules.lost_explored if retracing else rules.lost_unexplored, about=leg.place
    )


def _be_lost(table: Table, leg: Leg) -> None:
    """The rest of the plan is dropped, and the way stays unexplored."""
    rules = table.rules.travel
    face = table.dice.roll("lost-result", f"1d{len(rules.lost_results)}", about=leg.place)
    result = rules.lost_results[min(face, len(rules.lost_results)) - 1]
    on_path = bool(leg.toward)
    start = ways.far_end(table.module.paths[leg.place], leg.toward) if on_path else leg.place
    turns = rules.lost_watches * table.rules.clock.turns_a_watch if result.late else 0
    astray = Leg("lost", leg.place, turns, start=start)
    others = _adjacent(table, start, leg) if result.where == "adjacent" else []
    if others:
        route = table.dice.pick(others, f"astray:{leg.place}:{table.turn}")
        astray = replace(astray, toward=route.to, by=route.arrives_by)
    elif result.where == "start":
        astray = replace(astray, toward=start if on_path else "")
    else:
        astray = replace(astray, toward=leg.toward, stage=leg.stage, crosses=not on_path)
    table.tell("lost")
    table.state.put(Plan((astray,)))


def _where(astray: Leg) -> str:
    if astray.by:
        return "adjacent"
    return "destination" if astray.crosses or astray.toward not in ("", astray.start) else "start"


def _adjacent(table: Table, start: str, leg: Leg) -> list[ways.Route]:
    """One path from the start, through no secret or barrier, and not where the party meant to go."""
    return [
        route
        for route in ways.routes(table, start)
        if route.id in table.module.paths
        and route.to != leg.toward
        and not route.spec.secret
        and not ways.is_barred(table, route)
    ]
