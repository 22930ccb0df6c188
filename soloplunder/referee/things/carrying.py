"""Taking, dropping, putting and handing over."""

from soloplunder.referee import load, party, secrets, stock
from soloplunder.referee.dungeon import doors, floorplan, traps
from soloplunder.referee.encounters import meeting
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.view import thing, view
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted
from soloplunder.world.orders import Act, Order
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Thing


def holder_of(item: Thing) -> str:
    return item.id.rpartition("/")[0]


def take(table: Table, order: Order) -> list[Order] | None:
    item = thing(table, order.target)
    if item.kind != "item":
        return _take_fixture(table, order, item)
    holder = holder_of(item)
    if holder.startswith("@"):
        if order.actors and holder != f"@{order.actors[0]}":
            return [Order(Act.GIVE, item.id, recipient=f"@{order.actors[0]}", count=order.count)]
        raise RefusalError("already-carried", thing=stock.counted(table, item.key, item.count))
    hero = party.actor(table, order)
    if holder not in stock.holders(table):
        if not meeting.may_carry_on(table):
            return None
        if "." in holder:
            traps.fetch(table, hero, _where_it_lies(table, holder))
    if table.halted:
        return None
    before = load.speeds(table)
    count = min(order.count or item.count, item.count)
    stock.add(table, holder, item.key, -count)
    taken = load.share_out(table, item.key, count, party.named(table, order))
    left = count - sum(taken.values())
    if not taken:
        raise RefusalError("too-heavy", what=stock.counted(table, item.key, count))
    table.tell("taken", who=party.names(table, taken), what=stock.counted(table, item.key, count - left))
    if left:
        stock.add(table, holder, item.key, left)
        table.tell("too-heavy-left", what=stock.counted(table, item.key, left))
    load.report_speeds(table, before)
    place = table.here
    for trigger in ("touch", "take"):
        if table.here == place and not table.ended:
            triggers.happen(table, trigger, next(iter(taken)), item)
    return None


def drop(table: Table, order: Order) -> None:
    who, what = _part_with(table, order, table.here)
    table.tell("dropped", who=who, what=what)


def put(table: Table, order: Order) -> list[Order] | None:
    into = view(table).things.get(order.recipient)
    if into is None or into.kind == "place":
        return [Order(Act.DROP, order.target, order.actors, count=order.count)]
    if into.kind in ("hero", "band"):
        return [Order(Act.GIVE, order.target, recipient=into.id, count=order.count, words=order.words)]
    if into.kind == "item" and table.item(into.key).container:
        item = thing(table, order.target)
        if item.kind == "item" and table.item(item.key).container:
            raise RefusalError("will-not-go-in", thing=item.name, into=into.name)
        holder = f"/{into.key}"
    elif into.kind == "feature":
        holder = into.id
        if "shut" in into.states:
            doors.open_(table, Order(Act.OPEN, into.id, order.actors))
    else:
        raise RefusalError(
            "will-not-go-in", thing=thing(table, order.target).name, into=into.name or order.part
        )
    if not table.halted:
        who, what = _part_with(table, order, holder)
        inside = into.kind == "item" or order.position == "inside" or {"open", "shut"} & set(into.states)
        table.tell("put-in" if inside else "put-on", who=who, what=what, into=into.name)
    return None


def hand_over(table: Table, order: Order) -> None:
    """From one of the party to another."""
    item, hero = carried_thing(table, order), thing(table, order.recipient).key
    count = min(order.count or item.count, item.count)
    if holder_of(item) == order.recipient:
        raise RefusalError("already-carried", thing=stock.counted(table, item.key, item.count))
    if load.room_for(table, hero, item.key, count) < count:
        raise RefusalError("too-heavy", what=stock.counted(table, item.key, count))
    who, what = _part_with(table, order, order.recipient)
    table.tell("handed", who=who, what=what, to=party.name(table, hero))


def carried_thing(table: Table, order: Order) -> Thing:
    """The order's target, which the party must have and be able to let go of."""
    item = thing(table, order.target)
    if item.kind != "item" or holder_of(item) not in stock.holders(table):
        raise RefusalError("not-carried", thing=order.part or item.name)
    if "cursed" in table.item(item.key).tags:
        raise RefusalError("cursed-clings", thing=item.name)
    return item


def _part_with(table: Table, order: Order, destination: str) -> tuple[str, Counted]:
    item = carried_thing(table, order)
    holder = holder_of(item)
    who = party.name(table, stock.holders(table)[holder])
    # A count may be more than any one character has.
    count = min(order.count, stock.carried(table)[item.key]) or item.count
    own = min(count, item.count)
    stock.add(table, holder, item.key, -own)
    stock.spend(table, item.key, count - own)
    stock.add(table, destination, item.key, count)
    return who, stock.counted(table, item.key, count)


def _take_fixture(table: Table, order: Order, seen: Thing) -> list[Order] | None:
    """Taking a find or a fixture is taking what it holds, or else tugging at it, which is a search."""
    held = [each for each in view(table).things.values() if each.kind == "item" and each.on == seen.id]
    if seen.kind == "find" and held:
        return [Order(Act.TAKE, item.id, order.actors) for item in held]
    if seen.kind == "find" and "reveal" not in seen.states:
        return [Order(Act.SEARCH, seen.id, order.actors, order.part, manner="move", words=order.words)]
    if seen.kind == "feature" and meeting.may_carry_on(table):
        hero = party.actor(table, order)
        if triggers.rules_answer(table, "take", hero, seen):
            traps.set_off(table, "take", hero, seen)
            return None
    if table.halted:
        return None
    key = "cannot-take-creature" if seen.kind in ("band", "hero") else "cannot-take"
    raise RefusalError(key, thing=order.part or seen.name)


def _where_it_lies(table: Table, holder: str) -> str | int | None:
    if holder.startswith("?"):
        return floorplan.location(table, secrets.get(table, holder[1:]))
    return floorplan.feature_location(table, holder)
