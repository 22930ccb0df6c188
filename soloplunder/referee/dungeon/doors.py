"""Opening, shutting and locking doors and containers, and the crafts that get through them."""

from typing import NamedTuple

from soloplunder.module.types.places import Barrier
from soloplunder.referee import conditions, fixtures, party, stock, ways
from soloplunder.referee.dungeon import floorplan, traps
from soloplunder.referee.encounters import meeting
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.view import thing, view
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted
from soloplunder.world.orders import Act, Order
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Thing


class Door(NamedTuple):
    """A door, or a container's lid."""

    thing: Thing
    fixture: str
    spec: Barrier

    def __contains__(self, state: object) -> bool:
        return state in self.thing.states


def of(table: Table, seen: Thing) -> Door | None:
    if seen.kind == "feature":
        door = Door(seen, seen.id, floorplan.feature(table, seen.id))
    elif route := ways.find(table, seen.id):
        door = Door(seen, route.fixture, route.spec)
    else:
        return None
    return door if ways.opens(door.spec) else None


def in_order(table: Table, order: Order, *wanted: str) -> Door:
    """The door that an order names or, if it names none, the only one in a wanted state."""
    if order.target and order.target != table.here:
        seen = thing(table, order.target)
        door = of(table, seen)
        if door is None:
            raise RefusalError("has-no-door", thing=seen.name or order.part)
        return door
    fitting = [seen for seen in view(table).scene.things if any(state in seen.states for state in wanted)]
    door = of(table, fitting[0]) if len(fitting) == 1 else None
    if door is None:
        raise RefusalError("which-door" if fitting else "no-such-door")
    return door


def require_way_in(table: Table, door: Door) -> None:
    """Refuse if it could not be opened now."""
    name = door.thing.name
    if "locked" in door and door.spec.key not in stock.carried(table):
        if door.spec.lock is False or not conditions.hold(table, door.spec.when):
            raise RefusalError.worded(door.spec.otherwise, "locked-fast", thing=name)
        raise RefusalError("locked", thing=name)
    if "stuck" in door:
        raise RefusalError("stuck", thing=name)
    if "shut" in door and not conditions.hold(table, door.spec.when):
        raise RefusalError.worded(door.spec.otherwise, "will-not-open", thing=name)


def swing_open(
    table: Table, door: Door, hero: str, *, quietly: bool = False, from_afar: bool = False
) -> None:
    """Open what `require_way_in` allows, with the key if it is locked."""
    if "locked" in door and door.spec.key:
        use_key(table, door, hero)
    if "spiked" in door:
        table.tell("spike-pulled", who=party.name(table, hero), thing=door.thing.name)
    if not quietly:
        table.tell("opened", who=party.name(table, hero), thing=door.thing.name)
    fixtures.change(table, door.fixture, add="open", remove="spiked")
    place = table.here
    triggers.rules_answer(table, "open", hero, door.thing)
    if table.here == place:
        traps.set_off(table, "open", hero, door.thing, from_afar=from_afar)
    if (
        door.thing.kind == "feature"
        and not door.thing.way
        and not table.ended
        and door.thing.id in view(table).things
    ):
        tell_contents(table, door.thing)


def has_reach(table: Table, order: Order) -> bool:
    """Whether an order's tool keeps its user well back."""
    tool = view(table).things.get(order.tool)
    return tool is not None and tool.key in table.rules.rulings.long_tools


def use_key(table: Table, door: Door, hero: str) -> None:
    fixtures.change(table, door.fixture, add="unlocked")
    key = table.item(door.spec.key or "").name
    table.tell("unlocked", who=party.name(table, hero), thing=door.thing.name, key=key)


def tell_contents(table: Table, container: Thing) -> None:
    inside = [each for each in view(table).things.values() if each.kind == "item" and each.on == container.id]
    if inside:
        table.tell("contents", what=tuple(Counted(each.name, each.count, each.plural) for each in inside))
    else:
        table.tell("empty", thing=container.name)


def open_(table: Table, order: Order) -> list[Order] | None:
    seen = thing(table, order.target) if order.target else in_order(table, order, "shut").thing
    door, hero = of(table, seen), party.actor(table, order)
    if door is None:
        return _open_doorless(table, order, seen, hero)
    if "shut" not in door:
        raise RefusalError("already-open", thing=seen.name)
    require_way_in(table, door)
    if not meeting.may_carry_on(table):
        return None
    if seen.kind == "feature":
        traps.fetch(table, hero, floorplan.feature_location(table, seen.id))
    if not table.halted:
        swing_open(table, door, hero)
    return None


def close(table: Table, order: Order) -> None:
    door = in_order(table, order, "open")
    if "broken" in door:
        raise RefusalError("broken-open", thing=door.thing.name)
    if "shut" in door:
        raise RefusalError("already-shut", thing=door.thing.name)
    fixtures.change(table, door.fixture, remove="open")
    table.tell("closed", who=party.name(table, party.actor(table, order)), thing=door.thing.name)


def lock(table: Table, order: Order) -> None:
    door = in_order(table, order, "unlocked")
    if "locked" in door:
        raise RefusalError("already-locked", thing=door.thing.name)
    if door.spec.key not in stock.carried(table) or "broken" in door:
        raise RefusalError("cannot-lock", thing=door.thing.name)
    fixtures.change(table, door.fixture, remove="open")
    fixtures.change(table, door.fixture, remove="unlocked")
    table.tell("locked-up", who=party.name(table, party.actor(table, order)), thing=door.thing.name)


def _open_doorless(table: Table, order: Order, seen: Thing, hero: str) -> list[Order] | None:
    """What has no lid may still answer to a rule, and a fixture can be looked into."""
    if triggers.happen(table, "open", hero, seen) or table.halted:
        return None
    if seen.kind == "item" and table.item(seen.key).container:
        tell_contents(table, seen)
        return None
    if seen.kind in ("feature", "find", "dressing"):
        return [
            Order(Act.SEARCH, seen.id, order.actors, order.part, "inside", verb="open", words=order.words)
        ]
    raise RefusalError("already-open" if seen.way else "has-no-door", thing=order.part or seen.name)
