"""Orders to go somewhere, at either scale."""

from soloplunder.module.types.places import Feature, Path
from soloplunder.referee import arrival, bands, conditions, fixtures, nudges, party, ways
from soloplunder.referee.dungeon import crossing, doors
from soloplunder.referee.encounters import meeting, obstacles
from soloplunder.referee.pointcrawl import journeys, legs
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.scene import scene
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.expedition import Plan
from soloplunder.world.records.places import Blocked, Position, Visit
from soloplunder.world.refusal import RefusalError


def go(table: Table, order: Order) -> list[Order] | None:
    party.require_able(table)
    if table.place is None:
        if not order.target:
            raise RefusalError("on-a-path")
        turn_back = order.target.endswith(">back")
        if turn_back and not _may_back_away(table):
            return [Order(Act.FLEE)]
        if turn_back or (meeting.may_carry_on(table) and obstacles.may_go_on(table)):
            journeys.go_along(table, turn_back=turn_back, hurry=order.hurry)
        return None
    route = ways.find(table, order.target)
    if route is None:
        return _go_nowhere(table, order)
    retreating = route.id == table.state.get(Position).came_by
    if retreating and not _may_back_away(table):
        return [Order(Act.FLEE)]
    require_passable(table, route)
    if retreating or (meeting.may_carry_on(table, slipping_past=True) and _may_go_on(table, route)):
        leave_by(table, route, order, crossing_first=not retreating)
    return None


def back(table: Table, order: Order) -> list[Order]:
    way = way_back(table)
    if not way:
        raise RefusalError("no-way-back")
    return [Order(Act.GO, way, hurry=order.hurry)]


def way_back(table: Table) -> str:
    """The id of the way that the party came by, if it can be seen from this side."""
    if table.place is None:
        return f"{table.here}>back"
    came_by = table.state.get(Position).came_by
    return came_by if ways.find(table, came_by) else ""


def onward(table: Table, order: Order) -> list[Order] | None:
    """Take up what was interrupted, or else the only way that does not lead back."""
    plan = table.state.get(Plan)
    if plan.legs and plan.legs[0].doing in ("rest", "hide"):
        if meeting.may_carry_on(table):
            legs.play_first(table)
        return None
    if table.place is None and plan.legs[0].toward:
        return [Order(Act.GO, f"{table.here}>onward", hurry=order.hurry)]
    if plan.legs:
        if meeting.may_carry_on(table, slipping_past=True) and obstacles.may_go_on(table):
            legs.follow(table)
        return None
    if plan.order:
        table.state.put(Plan())
        return [plan.order]
    ahead = [route for route in ways.visible(table, table.here) if route.id != way_back(table)]
    if len(ahead) != 1:
        raise RefusalError("which-way-on" if ahead else "dead-end")
    return [Order(Act.GO, ahead[0].id, hurry=order.hurry)]


def require_passable(table: Table, route: ways.Route) -> None:
    if door := doors.of(table, thing(table, route.id)):
        doors.require_way_in(table, door)
    if not conditions.hold(table, route.spec.when):
        raise RefusalError.worded(route.spec.otherwise, "way-barred", thing=ways.name(route))


def leave_by(table: Table, route: ways.Route, order: Order, *, crossing_first: bool) -> None:
    """Cross this place if need be, and go out. If it stops short, `continue` gives the order again."""
    place = table.here
    across = not crossing_first or _get_across(table, route, order)
    if across and not isinstance(route.spec, Path) and (obstacle := ways.obstacle(table, route)):
        obstacles.come_upon(table, obstacle, route.fixture)
    elif across and _pass_threshold(table, route):
        _go_out(table, route, hurry=order.hurry)
        return
    if table.here == place and table.halted and not table.ended and not legs.under_way(table):
        table.state.put(Plan(order=order))


def _go_out(table: Table, route: ways.Route, *, hurry: bool) -> None:
    nudges.mention_finds_left(table)
    if isinstance(route.spec, Path):
        journeys.take_path(table, route, hurry=hurry)
        return
    previous = scene(table)
    if not table.in_dungeon:
        table.state.edit(Visit, table.here, left_for_site=table.state.get(Position))
    fixtures.change(table, route.fixture, add="walked")
    table.state.put(Plan())
    arrival.arrive(table, route.to, route.arrives_by, previous)


def _get_across(table: Table, route: ways.Route, order: Order) -> bool:
    position = table.state.get(Position)
    if not position.came_by or position.crossed:
        return True
    if not table.in_dungeon and not isinstance(route.spec, Path):
        return True
    if position.heading != route.id:
        triggers.rules_answer(table, "cross", party.able(table)[0])
        if table.halted:
            return False
    if table.in_dungeon:
        at = route.spec.at if isinstance(route.spec, Feature) else route.direction
        return crossing.cross(table, route.id, at if isinstance(at, str) else "")
    journeys.cross_region(table, order)
    return False


def _pass_threshold(table: Table, route: ways.Route) -> bool:
    """A trapped door stops the party. Harm on the way out does not, or it might never get out."""
    place, leader = table.here, party.require_able(table)[0]
    way = thing(table, route.id)
    door = doors.of(table, way)
    if door and "shut" in door:
        doors.swing_open(table, door, leader, quietly=True)
        if table.halted:
            return False
    triggers.rules_answer(table, "cross", leader, way)
    if table.here == place and not table.ended:
        triggers.happen(table, "leave", leader)
    return table.here == place and not table.ended


def _may_back_away(table: Table) -> bool:
    """Backing off is free, unless a band is already coming on: then it is flight."""
    engagement = table.state.get(Engagement)
    if not engagement.band:
        return True
    unaware = bands.get(table, engagement.band).awareness == "unaware"
    if engagement.round or (bands.reaction(table, engagement.band) == "attacks" and not unaware):
        return False
    if meeting.is_threatened(table):
        table.tell("back-away", who=bands.called(table, engagement.band))
    return True


def _may_go_on(table: Table, route: ways.Route) -> bool:
    """An obstacle that the module put on one way does not bar the others."""
    blocked = table.state.get(Blocked)
    if blocked.way and blocked.way != route.fixture:
        table.state.put(Blocked())
    return obstacles.may_go_on(table)


def _go_nowhere(table: Table, order: Order) -> list[Order]:
    """`out` and `in` mean the obvious thing where there is no way of that name."""
    routes = ways.visible(table, table.here)
    if order.text == "out":
        return [Order(Act.LEAVE)]
    if order.text == "in":
        return [Order(Act.ONWARD)]
    known = tuple(route.direction if route.id.count(">") else ways.name(route) for route in routes)
    raise RefusalError("no-such-way" if known else "no-ways", ways=known)
