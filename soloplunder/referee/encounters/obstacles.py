"""Obstacles, and the traps that tables put in the way: stopping at them and getting past."""

from soloplunder.referee import conditions, fixtures, party
from soloplunder.referee.dungeon import traps
from soloplunder.referee.encounters import meeting
from soloplunder.referee.table import Table
from soloplunder.world.records.places import Blocked
from soloplunder.world.refusal import RefusalError


def come_upon(table: Table, obstacle_id: str, way: str = "") -> None:
    """`way` is the Fixture that it lies on, if the module put it there."""
    obstacle = table.module.obstacles[obstacle_id]
    table.state.put(Blocked(obstacle=obstacle_id, way=way))
    table.halted = True
    if way:
        table.tell("obstacle", obstacle=obstacle_id, name=obstacle.name)
    else:
        feet = meeting.distance(table, surprised=False)
        table.tell("obstacle-ahead", obstacle=obstacle_id, name=obstacle.name, distance=feet)
    table.prose(obstacle.description)
    _offer_ways_past(table)


def come_upon_trap(table: Table, trap_id: str, *, moving: bool) -> None:
    """An alert party sees something amiss in time to decide; a surprised one is already on it."""
    surprised = meeting.is_party_surprised(table, moving=moving)
    feet = meeting.distance(table, surprised=surprised)
    table.state.put(Blocked(trap=trap_id))
    table.halted = True
    table.tell("trap-underfoot" if surprised else "trap-ahead", trap=trap_id, distance=feet)
    table.prose(table.module.traps[trap_id].clue)
    if surprised:
        risk_trap(table, party.able(table))
    else:
        table.tell("trap-choices")


def risk_trap(table: Table, heroes: list[str], *, surely: bool = False) -> None:
    trap_id = table.state.get(Blocked).trap
    trap = table.module.traps[trap_id]
    table.state.put(Blocked())
    victim = heroes[0] if surely else traps.first_to_spring(table, trap, f"trap:{trap_id}", heroes)
    if victim:
        traps.go_off(table, trap, f"trap:{trap_id}:trap", trap_id, victim)
    else:
        table.tell("trap-holds")


def overcome(table: Table) -> None:
    way = table.state.get(Blocked).way
    if way:
        fixtures.change(table, way, add="cleared")
    table.state.put(Blocked())
    table.tell("way-clear")


def may_go_on(table: Table) -> bool:
    """An obstacle refuses it; going on over a trap is the party's own risk."""
    blocked = table.state.get(Blocked)
    if blocked.obstacle:
        raise RefusalError(
            "blocked", name=table.module.obstacles[blocked.obstacle].name, ways=_approaches(table)
        )
    if blocked.trap:
        risk_trap(table, party.able(table))
    return not table.halted


def _offer_ways_past(table: Table) -> None:
    table.tell("obstacle-choices", ways=_approaches(table))


def _approaches(table: Table) -> tuple[str, ...]:
    """Only the author's first approach is offered. The rest are there to be thought of."""
    blocked = table.state.get(Blocked)
    rules = table.module.obstacles[blocked.obstacle].approaches.values()
    first = [rule.keywords[0] for rule in rules if rule.keywords and conditions.hold(table, rule.when)][:1]
    return tuple(f'"{words}"' for words in (*first, *([] if blocked.way else ["go around"]), "go back"))
