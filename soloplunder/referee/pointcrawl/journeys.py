"""Orders at the scale of watches: taking a path, exploring, bypassing, turning back and resting."""

from typing import Literal

from msgspec.structs import replace

from soloplunder.referee import clock, light, ways
from soloplunder.referee.encounters import meeting, obstacles
from soloplunder.referee.pointcrawl import costs, legs
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.expedition import Leg, Plan
from soloplunder.world.records.places import Blocked, Position, Visit
from soloplunder.world.refusal import RefusalError

MAX_REST_WATCHES = 48


def take_path(table: Table, route: ways.Route, *, hurry: bool) -> None:
    """From a place that has been crossed, or need not be."""
    known = ways.is_walked(table, route)
    turns = costs.crossing(table, table.module.paths[route.id].watches, known=known, hurry=hurry)
    _quote(table, route, turns)
    legs.set_out(
        table, [Leg("path", route.id, turns, hurry=hurry, known=known, start=table.here, toward=route.to)]
    )


def cross_region(table: Table, order: Order) -> None:
    """Finish exploring it or, if it is explored, traverse it. The order is given again on the far side."""
    stage = table.state.get(Visit, table.here).stage
    if not legs.under_way(table):
        table.tell(
            "must-cross" if stage == FULLY_EXPLORED else "must-explore", place=table.place_name(table.here)
        )
    if stage == FULLY_EXPLORED:
        crossing = [_region_leg(table, "traverse", hurry=order.hurry)]
    else:
        stages = [FULLY_EXPLORED] if order.hurry else range(stage + 1, FULLY_EXPLORED + 1)
        starts = [stage, *stages]
        crossing = [
            _exploring_leg(table, *pair, hurry=order.hurry) for pair in zip(starts, stages, strict=False)
        ]
    legs.set_out(table, crossing, then=order)


def explore(table: Table, order: Order) -> list[Order] | None:
    if table.in_dungeon:
        return [Order(Act.SEARCH, actors=order.actors)]
    if table.place is None:
        return [Order(Act.ONWARD, hurry=order.hurry)]
    stage = table.state.get(Visit, table.here).stage
    if stage == FULLY_EXPLORED:
        raise RefusalError("already-explored", place=table.place_name(table.here))
    if meeting.may_carry_on(table) and obstacles.may_go_on(table):
        one_watch_region = not costs.exploring(table, _watches(table), 1, FULLY_EXPLORED)
        to_stage = FULLY_EXPLORED if one_watch_region else stage + 1
        legs.set_out(table, [_exploring_leg(table, stage, to_stage, hurry=order.hurry)])
    return None


def bypass(table: Table, order: Order) -> list[Order] | None:
    """Go round the region or, when a table has put something in the way, round that."""
    blocked = table.state.get(Blocked)
    if blocked != Blocked():
        _detour(table, blocked)
        return None if table.halted or not table.state.get(Plan).legs else [Order(Act.ONWARD)]
    if table.here not in table.module.regions:
        raise RefusalError("nothing-to-bypass")
    onward = Order(Act.GO, order.target, hurry=order.hurry) if ways.find(table, order.target) else None
    if table.state.get(Position).crossed:
        if onward is None:
            raise RefusalError("already-across", place=table.place_name(table.here))
        return [onward]
    if meeting.may_carry_on(table, slipping_past=True):
        legs.set_out(table, [_region_leg(table, "bypass", hurry=order.hurry)], then=onward)
    return None


def go_along(table: Table, *, turn_back: bool, hurry: bool) -> None:
    """Go on, or back, from part of the way along a path."""
    leg = ways.leg_along_path(table)
    if turn_back:
        if leg.doing == "lost":
            raise RefusalError("lost-no-way-back")
        behind = ways.far_end(table.module.paths[leg.place], leg.toward)
        leg = replace(leg, toward=behind, spent=leg.turns - leg.spent)
        table.state.put(Blocked())
        table.tell("turn-back")
    if hurry and not leg.hurry and leg.doing == "path":
        leg = replace(leg, hurry=True, turns=(leg.turns + 1) // 2, spent=leg.spent // 2)
    table.state.put(Plan((leg,), None if turn_back else table.state.get(Plan).order))
    legs.follow(table)


def rest(table: Table, order: Order) -> None:
    watches = order.count or (table.rules.rest.night_watches if order.verb == "sleep" else 1)
    if watches > MAX_REST_WATCHES:
        raise RefusalError("too-long", most=MAX_REST_WATCHES, unit="watches")
    if meeting.may_carry_on(table):
        legs.pause_for(table, Leg("rest", table.here, watches * table.rules.clock.turns_a_watch))


def _detour(table: Table, blocked: Blocked) -> None:
    if blocked.way:
        raise RefusalError("no-way-round", name=table.module.obstacles[blocked.obstacle].name)
    if not meeting.may_carry_on(table):
        return
    table.state.put(Blocked())
    if table.in_dungeon:
        table.tell("detour-turn")
        clock.end_turn(table, "moving")
    else:
        watches = table.rules.travel.detour_watches
        table.tell("detour", watches=watches)
        legs.pause_for(table, Leg("detour", table.here, watches * table.rules.clock.turns_a_watch))


def _quote(table: Table, route: ways.Route, turns: int) -> None:
    """The trip against the light left and the way home."""
    if light.lighting(table) in ("lit", "dark"):
        return
    back = costs.crossing(table, table.module.paths[route.id].watches, known=True)
    there = table.state.get(Visit, route.to)
    home = there.home if ways.is_walked(table, route) else table.state.get(Visit, table.here).home + back
    left = light.left(table).total_turns
    key = "trip-short-of-light" if left < turns + home else "trip" if home else "trip-home"
    watches = [costs.in_watches(table, amount) for amount in (turns, left, home)]
    table.tell(key, watches=watches[0], light=watches[1], home=watches[2])


def _watches(table: Table) -> int | None:
    return table.module.regions[table.here].watches


def _region_leg(table: Table, doing: Literal["traverse", "bypass"], *, hurry: bool) -> Leg:
    known = table.state.get(Visit, table.here).stage == FULLY_EXPLORED
    turns = costs.crossing(table, _watches(table), known=known, hurry=hurry)
    return Leg(doing, table.here, turns, hurry=hurry, known=known)


def _exploring_leg(table: Table, stage: int, to_stage: int, *, hurry: bool) -> Leg:
    turns = costs.exploring(table, _watches(table), stage, to_stage, hurry=hurry)
    return Leg("explore", table.here, turns, hurry=hurry, stage=to_stage)
