"""Telling what kind of act an improvised order is, and giving it its effect."""

from collections.abc import Callable

from msgspec.structs import replace

from soloplunder.referee import bands, fixtures, party
from soloplunder.referee.dungeon import doors
from soloplunder.referee.encounters import meeting, obstacles
from soloplunder.referee.rulings import feats, gear, wrecking
from soloplunder.referee.sight.view import thing as thing_named
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Manner, Order, Position
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Thing

Ruling = Callable[[Table, Order, Thing], list[Order] | None]

# What using each piece of kit comes to.
_USES = {
    "rope": "tie",
    "spike": "spike",
    "oil": "pour",
    "chalk": "mark",
    "mirror": "reflect",
    "crowbar": "pry",
    "hammer": "break",
    "mace": "break",
    "axe": "cut",
    "sword": "cut",
    "dagger": "cut",
    "torch": "burn",
    "tinderbox": "burn",
    "pole": "probe",
}
# Acts whose object is the thing in the hand, and not what it is used on.
_HAND_HELD = ("throw", "pour", "tie", "wedge", "spike", "mark", "reflect")
# Acts that come to a search of a fixture: where, and how.
_SEARCHES: dict[str, tuple[Position, Manner]] = {
    "climb": ("top", "look"),
    "crawl": ("under", "look"),
    "squeeze": ("behind", "look"),
    "swim": ("inside", "feel"),
    "wade": ("inside", "feel"),
    "clean": ("", "feel"),
    "dig": ("under", "dig"),
    "probe": ("", "tap"),
}
_LIDS = ("lid", "door", "cover", "drawer", "hatch")
_ON_OBSTACLES = {Act.FORCE: "break", Act.ATTACK: "break", Act.OPEN: "pry", Act.TAKE: "dig", Act.GO: "cross"}
_FOR_OBSTACLES = {
    "wedge": "spike",
    "probe": "balance",
    "throw": "tie",
    "pour": "burn",
    "clean": "dig",
    "row": "wade",
}


def recast(table: Table, order: Order) -> Order:
    """Ordinary acts that call for a ruling because of what they are done to, or with."""
    thing = view(table).things.get(order.target) if order.target else None
    if thing is None:
        return order
    if order.act is Act.DISARM and thing.kind == "find" and "reveal" not in thing.states:
        # It has to be found out before anything can be done about it.
        return replace(order, act=Act.SEARCH)
    handling = order.act is Act.SEARCH and order.manner in ("move", "press", "dig")
    if thing.kind == "obstacle" and "trap" not in thing.states:
        verb = ("dig" if order.manner == "dig" else "push-over") if handling else _ON_OBSTACLES.get(order.act)
        return replace(order, act=Act.IMPROVISE, verb=verb) if verb else order
    if (
        (order.act is Act.OPEN or (handling and order.part))
        and "shut" in thing.states
        and doors.has_reach(table, order)
    ):
        return replace(order, act=Act.IMPROVISE, verb="reach")
    if handling and order.part in _LIDS and "shut" in thing.states:
        return replace(order, act=Act.OPEN)
    if order.act in (Act.FORCE, Act.ATTACK) and thing.kind in ("feature", "exit", "dressing"):
        is_fastened = "locked" in thing.states or "stuck" in thing.states
        return (
            replace(order, act=Act.FORCE) if is_fastened else replace(order, act=Act.IMPROVISE, verb="break")
        )
    return order


def improvise(table: Table, order: Order) -> list[Order] | None:
    order = _with_tool_in_hand(table, order)
    now = view(table)
    thing = thing_named(table, order.target or now.obstacle or table.here)
    if order.verb == "throw" and (thing.kind == "band" or (bands.engaged(table) and thing.kind == "place")):
        return gear.throw(table, order, thing)
    if not meeting.may_carry_on(table):
        return None
    if now.obstacle and (thing.kind in ("obstacle", "place") or thing.way):
        return _get_past(table, order, now.things[now.obstacle])
    if thing.way and order.verb in ("climb", "crawl", "squeeze", "swim", "wade", "jump", "balance", "cross"):
        return [Order(Act.GO, thing.id)]
    if order.verb in _SEARCHES:
        if thing.kind == "place" and not order.part and order.verb not in ("dig", "probe", "clean"):
            raise RefusalError("nothing-here-to", verb=order.verb)
        position, manner = _SEARCHES[order.verb]
        part = order.part or ("floor" if thing.kind == "place" else "")
        return [
            replace(
                order,
                act=Act.SEARCH,
                target=thing.id,
                part=part,
                position=order.position or position,
                manner=manner,
            )
        ]
    return _RULINGS.get(order.verb, _try_anyway)(table, order, thing)


def _with_tool_in_hand(table: Table, order: Order) -> Order:
    """Put the gear in `tool`, what it is used on in `target`, and what that comes to in `verb`."""
    things = view(table).things
    target = things.get(order.target)
    if order.verb in _HAND_HELD and target and target.kind == "item":
        order = replace(order, target=order.recipient or order.tool, tool=target.id, part="")
    if order.verb == "use" and order.tool in things:
        order = replace(order, verb=_USES.get(things[order.tool].key, "use"))
    return order


def _get_past(table: Table, order: Order, obstacle: Thing) -> list[Order] | None:
    verb = (
        feats.plainest(table, obstacle)
        if order.verb == "cross"
        else _FOR_OBSTACLES.get(order.verb, order.verb)
    )
    if verb not in table.rules.rulings.feats:
        raise RefusalError("feat-unsuited", thing=obstacle.name)
    if hero := feats.attempt(table, order, verb, obstacle, in_the_way=True):
        table.tell("feat-worked", who=party.name(table, hero))
        table.turns_owed += table.rules.rulings.feats[verb].turns
        obstacles.overcome(table)
    return None


def _cover(table: Table, order: Order, thing: Thing) -> list[Order] | None:
    if thing.kind != "feature":
        return _try_anyway(table, order, thing)
    fixtures.change(table, thing.id, add="covered")
    table.tell("covered", who=party.name(table, party.actor(table, order)), thing=thing.name)
    return None


def _shout(table: Table, order: Order, thing: Thing) -> None:
    table.tell("shouted", who=party.name(table, party.actor(table, order)))
    for band_id in bands.at(table, table.here):
        if bands.get(table, band_id).state == "asleep":
            bands.edit(table, band_id, state="awake", doing="")
            table.tell("shout-wakes", who=bands.called(table, band_id))
    table.turns_owed += 1


def _try_anyway(table: Table, order: Order, thing: Thing) -> list[Order] | None:
    """An act that changes nothing costs nothing."""
    if order.verb == "use":
        raise RefusalError("use-how", thing=thing_named(table, order.tool or thing.id).name)
    if order.verb == "jump" and thing.kind == "find":
        table.tell("will-step-round")
        return None
    key = {"pray": "prayed", "taste": "tasted"}.get(order.verb, "improvised-nothing")
    table.tell(key, who=party.name(table, party.actor(table, order)))
    return None


_RULINGS: dict[str, Ruling] = {
    **dict.fromkeys(wrecking.WRECKING, wrecking.wreck),
    "spike": gear.spike,
    "wedge": gear.spike,
    "tie": gear.tie,
    "pour": gear.pour,
    "throw": gear.throw,
    "mark": gear.mark,
    "reflect": gear.reflect,
    "reach": gear.reach,
    "cover": _cover,
    "shout": _shout,
}
