"""Playing out a plan, Turn by Turn, until it is done or something calls for a decision."""

from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.referee import arrival, clock, upkeep, ways
from soloplunder.referee.encounters import challenges, obstacles
from soloplunder.referee.pointcrawl import costs, outcomes
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.scene import theme
from soloplunder.referee.table import Table
from soloplunder.world.events import Journeyed
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Leg, Plan
from soloplunder.world.records.party import Party

_PAUSES = ("rest", "hide", "detour")
_PACES: dict[str, clock.Pace] = {"rest": "resting", "hide": "hiding"}


def under_way(table: Table) -> tuple[Leg, ...]:
    return table.state.get(Plan).legs


def set_out(table: Table, legs: Sequence[Leg], then: Order | None = None) -> None:
    """Make these the plan and follow it. A first leg that was begun before goes on from where it stopped."""
    table.state.put(Plan((_with_progress(table, legs[0]), *legs[1:]), then))
    follow(table)


def pause_for(table: Table, leg: Leg) -> None:
    """Do one thing first, such as resting, and leave the rest of the plan for later."""
    plan = table.state.get(Plan)
    later = tuple(other for other in plan.legs if other.doing not in (leg.doing, "hide", "detour"))
    table.state.put(Plan((_with_progress(table, leg), *later), plan.order))
    play_first(table)


def follow(table: Table) -> None:
    while under_way(table) and not (table.halted or table.just_arrived):
        play_first(table)
    if not table.halted and not under_way(table) and (then := table.state.get(Plan).order):
        table.state.put(Plan())
        table.sequel.append(then)


def play_first(table: Table) -> None:
    leg = under_way(table)[0]
    if leg.doing == "path" and table.here != leg.place:
        arrival.depart(table, leg.place, "")
    if leg.doing == "rest" and not leg.spent:
        triggers.happen(table, "rest")
    told_at, spent_before = len(table.events), leg.spent
    while not table.halted and leg.spent < leg.turns and not _is_stopped(table, leg):
        leg = _spend_turn(table, leg)
    finished = leg.spent >= leg.turns and (leg.doing in _PAUSES or not table.halted)
    if leg.spent > spent_before and leg.doing != "hide" and leg.doing != "detour":
        journeyed = Journeyed(
            doing=leg.doing,
            place=table.place_name(leg.place),
            theme=theme(table, leg.place, leg.toward),
            turns=leg.spent - spent_before,
            watches=costs.in_watches(table, leg.spent - spent_before),
            hurried=leg.hurry,
            known=leg.known,
            returning=leg.doing == "path" and leg.toward == leg.start,
            resumed=spent_before > 0,
            finished=finished,
        )
        table.events.insert(told_at, journeyed)
    elif finished and spent_before and leg.doing in ("hide", "detour"):
        table.tell(f"{leg.doing}-over")
    if finished:
        outcomes.finish(table, leg)


def _is_stopped(table: Table, leg: Leg) -> bool:
    """By the path's own obstacle, half way along, or by a standing order to rest."""
    if leg.doing in _PACES:
        return False
    if leg.doing == "path" and leg.toward != leg.start and leg.spent >= leg.turns // 2:
        route = next(route for route in ways.routes(table, leg.start) if route.id == leg.place)
        if obstacle := ways.obstacle(table, route):
            obstacles.come_upon(table, obstacle, route.fixture)
            return True
    if table.state.get(Party).rests_when_tired and upkeep.needs_rest(table):
        rest = Leg("rest", table.here, table.rules.clock.turns_a_watch)
        table.state.edit(Plan, legs=(rest, *under_way(table)))
        return True
    return False


def _spend_turn(table: Table, leg: Leg) -> Leg:
    watch_left, challenge_in = leg.watch_left, leg.challenge_in
    if not watch_left:
        watch_left = table.rules.clock.turns_a_watch
        if challenges.table_in_force(table):
            challenge_in = table.dice.roll("challenge-turn", f"1d{watch_left}")
    leg = replace(leg, spent=leg.spent + 1, watch_left=watch_left - 1, challenge_in=max(0, challenge_in - 1))
    table.state.edit(Plan, legs=(leg, *under_way(table)[1:]))
    pace = _PACES.get(leg.doing, "moving")
    clock.end_turn(table, pace, in_watch=True)
    if challenge_in == 1 and under_way(table):
        challenges.challenge(table, pace)
    return leg


def _with_progress(table: Table, leg: Leg) -> Leg:
    for begun in under_way(table):
        same = (begun.doing, begun.place, begun.toward, begun.stage) == (
            leg.doing,
            leg.place,
            leg.toward,
            leg.stage,
        )
        if same and begun.spent and not leg.spent:
            # Rest is counted in Turns, and anything else in ground covered.
            watch = table.rules.clock.turns_a_watch
            spent = begun.spent % watch if leg.doing == "rest" else begun.spent * leg.turns // begun.turns
            return replace(leg, spent=spent, watch_left=begun.watch_left, challenge_in=begun.challenge_in)
    return leg
