"""Breaking, burning and toppling fixtures."""

from msgspec.structs import replace

from soloplunder.referee import fixtures, party
from soloplunder.referee.dungeon import doors
from soloplunder.referee.rules import triggers
from soloplunder.referee.rulings import feats
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order, Position
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Mark, Thing

# Acts that wreck a fixture: the state that they leave it in, and what they lay bare.
WRECKING: dict[str, tuple[str, Position]] = {
    "break": ("broken", "inside"),
    "cut": ("broken", "inside"),
    "pry": ("toppled", "under"),
    "push-over": ("toppled", "under"),
    "burn": ("burnt", "behind"),
}


def wreck(table: Table, order: Order, thing: Thing) -> list[Order] | None:
    """Much that is told to break comes to forcing it, fighting it or only tugging at it."""
    door = doors.of(table, thing)
    if thing.kind in ("band", "hero"):
        return [replace(order, act=Act.ATTACK)]
    if door and order.verb != "burn" and ("locked" in door or "stuck" in door):
        return [replace(order, act=Act.FORCE)]
    if door and "shut" in door and (door.spec.when or door.spec.lock is False):
        raise RefusalError.worded(door.spec.otherwise, "cannot-force", thing=thing.name)
    if thing.kind not in ("feature", "exit") or (thing.way and door is None):
        table.tell("improvised-nothing", who=party.name(table, party.actor(table, order)))
        return None
    if order.part and not door:
        return [replace(order, act=Act.SEARCH, manner="move")]
    return _lay_waste(table, order, thing, door)


def _lay_waste(table: Table, order: Order, thing: Thing, door: doors.Door | None) -> list[Order] | None:
    """Wrecking a fixture lays bare what it hid, so the Turn that it takes is a search of it."""
    state, laid_bare = WRECKING[order.verb]
    if state in thing.states:
        raise RefusalError("already-done-to", thing=thing.name)
    hero = feats.attempt(table, order, order.verb, thing, in_the_way=False)
    if not hero:
        return None
    table.tell(f"feat-{order.verb}", who=party.name(table, hero), thing=thing.name)
    fixtures.change(table, door.fixture if door else thing.id, add=state, remove="oiled")
    if state == "burnt":
        fixtures.leave_mark(table, Mark("fire", what=thing.name))
    if door and "shut" in door and state != "toppled":
        for undone in ("unlocked", "unstuck", "broken"):
            fixtures.change(table, door.fixture, add=undone)
        doors.swing_open(table, doors.in_order(table, order), hero, quietly=True)
    elif state != "burnt":
        triggers.happen(table, "touch", hero, thing)
    if table.halted or door:
        table.turns_owed += 1
        return None
    return [
        replace(order, act=Act.SEARCH, actors=(hero,), position=laid_bare, manner="feel", in_passing=True)
    ]
