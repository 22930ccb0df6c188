"""What a delver's kit is for: spikes, rope, oil, chalk, a mirror, a pole, and things to throw."""

from msgspec.structs import replace

from soloplunder.referee import bands, fixtures, party, secrets, stock, ways
from soloplunder.referee.dungeon import doors, traps
from soloplunder.referee.rulings import feats
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.places import Known
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Mark, Thing


def spike(table: Table, order: Order, thing: Thing) -> None:
    _require(table, "spike")
    door = doors.of(table, thing)
    if _is_live_trap(table, thing):
        if hero := feats.attempt(table, order, "spike", thing, in_the_way=False):
            table.state.edit(Known, thing.id[1:], disarmed=True)
            table.turns_owed += 1
            table.tell("trap-jammed", who=party.name(table, hero), thing=thing.name)
    elif door is None or thing.way is None or "broken" in door:
        raise RefusalError("nothing-to-spike")
    elif "spiked" in door:
        raise RefusalError("already-done-to", thing=thing.name)
    else:
        stock.spend(table, "spike")
        fixtures.change(table, door.fixture, add="spiked", remove="open")
        table.tell("spiked-shut", who=_who(table, order), thing=thing.name)


def tie(table: Table, order: Order, thing: Thing) -> list[Order] | None:
    if thing.kind == "band":
        return [Order(Act.SPARE, thing.id)]
    _require(table, "rope")
    if thing.kind != "feature":
        raise RefusalError("feat-unsuited", thing=thing.name)
    stock.spend(table, "rope")
    stock.add(table, table.here if "shut" in thing.states else thing.id, "rope", 1)
    table.tell("roped", who=_who(table, order), thing=thing.name)
    return None


def pour(table: Table, order: Order, thing: Thing) -> list[Order] | None:
    """Oil frees what is stuck and makes anything burn. Other liquids show where they run."""
    liquid = view(table).things.get(order.tool)
    if liquid is None:
        return [replace(order, act=Act.SEARCH, manner="move", position="inside")]
    _require(table, liquid.key)
    stock.spend(table, liquid.key)
    door = doors.of(table, thing)
    if liquid.key != "oil" or thing.kind not in ("feature", "exit"):
        table.tell("poured-away", who=_who(table, order), what=stock.counted(table, liquid.key))
    elif door and "stuck" in door:
        fixtures.change(table, door.fixture, add="unstuck")
        table.tell("oil-frees", thing=thing.name)
    else:
        fixtures.change(table, door.fixture if door else thing.id, add="oiled")
        table.tell("oiled", who=_who(table, order), thing=thing.name)
    return None


def throw(table: Table, order: Order, thing: Thing) -> list[Order] | None:
    """At a band it is an attack; at a trap that has been found, a safe way to spring it."""
    missile = view(table).things.get(order.tool)
    if thing.kind == "band" or (bands.engaged(table) and thing.kind == "place"):
        return [replace(order, act=Act.ATTACK, target=thing.id if thing.kind == "band" else "")]
    if missile and missile.key == "oil":
        return pour(table, order, thing)
    if missile is None and not _is_live_trap(table, thing):
        raise RefusalError("improvise-what")
    if missile:
        _require(table, missile.key)
        stock.spend(table, missile.key)
        stock.add(table, table.here, missile.key, 1)
        table.tell("thrown", who=_who(table, order), what=stock.counted(table, missile.key))
    if _is_live_trap(table, thing):
        traps.spring(table, thing.id[1:], party.actor(table, order), from_afar=True)
    return None


def mark(table: Table, order: Order, thing: Thing) -> None:
    _require(table, "chalk")
    fixtures.leave_mark(table, Mark("chalk", _who(table, order)))
    table.tell("chalked", who=_who(table, order))


def reflect(table: Table, order: Order, thing: Thing) -> list[Order] | None:
    """A mirror shows who is beyond an open way, or the far side of a thing."""
    _require(table, "mirror")
    route = ways.find(table, thing.id)
    if route is None and thing.kind == "feature":
        return [replace(order, act=Act.SEARCH, position=order.position or "behind")]
    if route is None or thing.kind == "path":
        table.tell("mirror-face")
        return None
    if "shut" in thing.states:
        raise RefusalError("mirror-shut", thing=thing.name)
    beyond = [band for band in bands.at(table, route.to) if bands.get(table, band).state != "dead"]
    seen = tuple(kind for band in beyond for kind in bands.who(table, band))
    table.tell("mirror-shows" if seen else "mirror-empty", who=_who(table, order), what=seen)
    return None


def reach(table: Table, order: Order, thing: Thing) -> None:
    """Opening something with a pole, out of the way of any trap."""
    door = doors.in_order(table, order)
    if "shut" not in door:
        raise RefusalError("already-open", thing=thing.name)
    doors.require_way_in(table, door)
    table.tell(
        "reach-attempt", who=_who(table, order), thing=thing.name, tool=view(table).things[order.tool].name
    )
    if hero := feats.attempt(
        table, replace(order, actors=(party.actor(table, order),)), "reach", thing, in_the_way=False
    ):
        table.turns_owed += table.rules.rulings.feats["reach"].turns
        doors.swing_open(table, door, hero, from_afar=True)


def _is_live_trap(table: Table, thing: Thing) -> bool:
    is_found_trap = thing.kind == "find" and "trap" in thing.states
    return is_found_trap and secrets.is_armed(table, thing.id[1:], secrets.get(table, thing.id[1:]))


def _require(table: Table, item: str) -> None:
    if item not in stock.carried(table):
        raise RefusalError("feat-needs-gear", gear=(stock.counted(table, item),))


def _who(table: Table, order: Order) -> str:
    return party.name(table, party.actor(table, order))
