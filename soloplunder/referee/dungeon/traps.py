"""Traps: rules that lie hidden in secrets."""

from collections.abc import Iterable

from soloplunder.module.types.places import Secret
from soloplunder.referee import conditions, fixtures, party, secrets
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.rules import effects, firing
from soloplunder.referee.rules.scope import Placed
from soloplunder.referee.table import Table
from soloplunder.world.records.places import Known, Position
from soloplunder.world.view import Mark, Thing

_UNDERFOOT = ("cross", "enter", "leave")


def armed(table: Table, trigger: str) -> dict[str, Secret]:
    """The traps here that wait for a trigger."""
    return {
        secret_id: secret
        for secret_id, secret in secrets.in_place(table, table.here).items()
        if secret.trap
        and secret.trap.on == trigger
        and secrets.is_armed(table, secret_id, secret)
        and conditions.hold(table, secret.trap.when)
    }


def set_off(table: Table, trigger: str, hero: str, thing: Thing | None, *, from_afar: bool = False) -> None:
    """Risk the traps that wait for this to be done to `thing`, or with none, in this place."""
    for secret_id, secret in armed(table, trigger).items():
        if table.ended:
            return
        if trigger in _UNDERFOOT:
            walk_over(table, secret_id, party.able(table))
        elif thing is None or _guards(table, secret_id, secret, thing):
            risk(table, secret_id, [hero], from_afar=from_afar)


def walk_over(table: Table, secret_id: str, heroes: Iterable[str]) -> None:
    """The party steps round a trap that it has a clue to."""
    if not secrets.depth(table, secret_id):
        risk(table, secret_id, heroes)
    elif secrets.depth(table, secret_id) == "reveal":
        table.tell("step-round-trap", trap=secrets.get(table, secret_id).name or "trap")
    else:
        table.tell("step-round-clue")


def risk(table: Table, secret_id: str, heroes: Iterable[str], *, from_afar: bool = False) -> None:
    victim = first_to_spring(table, secrets.get(table, secret_id), secret_id, heroes)
    if victim:
        spring(table, secret_id, victim, from_afar=from_afar)


def first_to_spring(table: Table, secret: Secret, about: str, heroes: Iterable[str]) -> str:
    """Each in turn rolls against its chance, until it springs."""
    chance = (secret.trap and secret.trap.chance) or table.rules.traps.chance
    return next((hero for hero in heroes if table.dice.chance("trap", chance, about=about, actor=hero)), "")


def spring(table: Table, secret_id: str, victim: str, *, from_afar: bool = False) -> None:
    """Sprung `from_afar`, as with a pole, it harms nobody unless it harms everyone."""
    secret = secrets.get(table, secret_id)
    key = secret_id.partition(".")[2]
    table.state.edit(Known, secret_id, depth="reveal", sprung=True)
    if from_afar and secret.trap and not secret.trap.everyone:
        table.halted = True
        table.tell("sprung-from-afar", secret=key, who=party.name(table, victim))
        effects.announce(table, secret.trap)
        return
    before, place = party.sheet(table, victim), table.here
    go_off(table, secret, f"secret:{secret_id}:trap", key, victim)
    if party.sheet(table, victim) != before and table.here == place:
        fixtures.leave_mark(table, Mark("trap", before.name, secret.name or "trap"))


def go_off(table: Table, secret: Secret, address: str, key: str, victim: str) -> None:
    table.halted = True
    table.tell("sprung", secret=key, victim=victim, who=party.name(table, victim))
    if secret.trap:
        firing.carry_out(table, Placed(address, secret.trap), victim, secret.name or "trap")


def is_on_the_way(table: Table, secret: Secret, entry: str, way_out: str) -> bool:
    """Only what is put at a side can be off the way."""
    plan = floorplan.of(table.place)
    at = floorplan.location(table, secret)
    return not isinstance(at, str) or plan.is_beside_route(plan.square(at), entry, way_out)


def fetch(table: Table, hero: str, at: str | int | None) -> None:
    """Someone walks from the threshold to something, over any floor trap in between."""
    position = table.state.get(Position)
    if not table.in_dungeon or not position.came_by:
        return
    plan, entry = floorplan.of(table.place), entry_side(table)
    distance = plan.steps(plan.square(entry), plan.square(at)) + 1
    covered = max(position.reached, position.paces)
    table.state.edit(Position, reached=max(position.reached, distance))
    for secret_id, secret in armed(table, "cross").items():
        pace = plan.steps(plan.square(entry), plan.square(floorplan.location(table, secret)))
        beside = is_on_the_way(table, secret, entry, at if isinstance(at, str) else "")
        if covered <= pace < distance and beside and not table.halted:
            walk_over(table, secret_id, [hero])
    if table.halted and party.can_act(table, hero):
        table.tell("fetch-broken-off", who=party.name(table, hero))


def entry_side(table: Table) -> str:
    return table.state.get(Position).came_by.partition(">")[2]


def _guards(table: Table, secret_id: str, secret: Secret, thing: Thing) -> bool:
    """Whether a trap is on this thing, on what holds it, or with no feature, on the door at its side."""
    holder = thing.on if thing.kind in ("item", "find") else ""
    if f"?{secret_id}" in (thing.id, holder):
        return True
    if secret.feature:
        if holder.startswith("?"):
            holder = secrets.get(table, holder[1:]).feature or ""
        return secret.feature in (thing.id, holder)
    return secret.at == thing.at if thing.kind == "exit" else thing.kind == "item" and holder == table.here
