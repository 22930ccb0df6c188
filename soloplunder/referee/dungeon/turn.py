"""A Turn in which each character has something to do."""

from collections.abc import Callable, Sequence
from functools import partial

from soloplunder.referee import bands, clock, party, stock
from soloplunder.referee.dungeon import coverage, crafts, doors, search, traps
from soloplunder.referee.encounters import meeting
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.view import thing, view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.refusal import QuestionError, RefusalError

_Craft = tuple[Callable[[Table, Order], crafts.Work], str, str]
# How each act is checked, and the ability and craft that pick who does it when nobody is named.
_CRAFTS: dict[Act, _Craft] = {
    Act.UNLOCK: (crafts.pick, "dex", "pick"),
    Act.FORCE: (crafts.force, "str", "force"),
    Act.LISTEN: (crafts.listen, "wil", "listen"),
    Act.DISARM: (crafts.disarm, "dex", "disarm"),
    Act.TEND: (crafts.tend, "", ""),
}
_HANDLING = ("move", "press", "dig")


class Duty:
    """What one character has to do. Whatever will not fit in a Turn waits for the next."""

    def __init__(self) -> None:
        self.works: list[crafts.Work] = []
        self.searches: list[Order] = []
        self.share = 0


def take_turn(table: Table, orders: Sequence[Order]) -> None:
    """Carry out orders that share a Turn. Any that prove to be free take none."""
    orders = [order for order in orders if not _done_for_free(table, order)]
    duties = _assign(table, orders) if orders and not table.halted else {}
    if not duties or not meeting.may_carry_on(table):
        return
    party.stand_down(table, duties)
    while duties and not table.halted:
        for hero in [hero for hero in party.living(table) if hero in duties]:
            if party.can_act(table, hero) and not (table.ended or table.just_arrived):
                _work(table, hero, duties[hero])
        duties = {hero: duty for hero, duty in duties.items() if duty.works or duty.searches}
        if not duties:
            for area in dict.fromkeys(_area_searches(table, orders)):
                coverage.tell_what_is_left(table, area)
        clock.end_turn(table)
    if duties and not table.ended:
        table.tell("work-unfinished", who=party.names(table, duties))


def divide(table: Table, order: Order, heroes: Sequence[str]) -> dict[str, int]:
    """Each one's squares of a search that they share, as evenly as their speeds allow."""
    left = len(coverage.unswept(table, order))
    shares = {}
    slowest_first = sorted(heroes, key=lambda hero: (coverage.pace(table, hero), -heroes.index(hero)))
    for taken, hero in enumerate(slowest_first):
        shares[hero] = min(coverage.pace(table, hero), left // (len(heroes) - taken))
        left -= shares[hero]
    return {hero: shares[hero] for hero in heroes if shares[hero]}


def _done_for_free(table: Table, order: Order) -> bool:
    """A key that fits, and handling that a rule in plain sight answers to."""
    if order.act is Act.UNLOCK and order.verb != "pick":
        door = doors.in_order(table, order, "locked")
        if "locked" in door and door.spec.key in stock.carried(table):
            if meeting.may_carry_on(table):
                doors.use_key(table, door, party.actor(table, order))
            return True
        if order.tool and "lockpicks" not in thing(table, order.tool).tags:
            raise RefusalError("key-does-not-fit", key=thing(table, order.tool).name, thing=door.thing.name)
    if order.act is not Act.SEARCH or coverage.is_area(table, order):
        return False
    return _prepare_spot(table, order)


def _prepare_spot(table: Table, order: Order) -> bool:
    """Returns whether there is no search left to make of it."""
    seen = thing(table, order.target)
    if seen.kind == "band" and "awake" in seen.states:
        raise RefusalError("will-not-be-searched", who=bands.called(table, seen.key))
    if seen.kind == "item" and order.position == "inside" and table.item(seen.key).container:
        doors.tell_contents(table, seen)
        return True
    if seen.kind == "feature" and order.position == "inside" and not order.part and "shut" in seen.states:
        if not order.sure:
            raise QuestionError(order, "open-it-first", thing=seen.name)
        doors.open_(table, order)
        return True
    if order.manner in _HANDLING and meeting.may_carry_on(table):
        hero = party.actor(table, order)
        if triggers.rules_answer(table, "touch", hero, seen):
            traps.set_off(table, "touch", hero, seen)
            return True
    return False


def _assign(table: Table, orders: Sequence[Order]) -> dict[str, Duty]:
    """Those who are named first, then crafts to the best at them, then the searches that name nobody."""
    duties: dict[str, Duty] = {}
    loose = [order for order in orders if order.act is Act.SEARCH and not order.actors]
    for order in sorted(
        (order for order in orders if order not in loose), key=lambda order: not order.actors
    ):
        if order.act is Act.SEARCH:
            _assign_search(table, duties, order, party.named(table, order))
            continue
        check, ability, craft = _CRAFTS[order.act]
        work = check(table, order)
        best = party.actor(
            table, order, duties, partial(party.modifier, table, ability=ability, purpose=craft)
        )
        for hero in party.named(table, order) or [best]:
            duties.setdefault(hero, Duty()).works.append(work)
    if particular := [order for order in loose if not coverage.is_whole_place(table, order)]:
        duties.setdefault(party.free(table, duties)[0], Duty()).searches += particular
    if whole := [order for order in loose if order not in particular]:
        _assign_search(table, duties, whole[0], party.free(table, duties))
    return duties


def _assign_search(table: Table, duties: dict[str, Duty], order: Order, heroes: list[str]) -> None:
    shared = len(heroes) > 1 and coverage.is_whole_place(table, order) and not order.actors
    for hero, share in (divide(table, order, heroes) if shared else dict.fromkeys(heroes, 0)).items():
        duty = duties.setdefault(hero, Duty())
        duty.searches.append(order)
        duty.share = share


def _work(table: Table, hero: str, duty: Duty) -> None:
    if duty.works:
        duty.works.pop(0)(hero)
        return
    spots = [order for order in duty.searches if not coverage.is_area(table, order)]
    later = spots[table.rules.search.spots_a_turn :]
    now = [
        order for order in duty.searches if order not in later and order.target in ("", *view(table).things)
    ]
    duty.searches = later
    for order in now:
        if order.manner in _HANDLING and order in spots:
            traps.set_off(
                table, "touch", hero, thing(table, order.target), from_afar=doors.has_reach(table, order)
            )
    if now and party.can_act(table, hero) and not table.just_arrived:
        search.search(table, hero, now, duty.share)
        for order in now:
            seen = view(table).things.get(order.target)
            if seen and order.position == "inside" and "open" in seen.states and stock.held(table, seen.id):
                doors.tell_contents(table, seen)


def _area_searches(table: Table, orders: Sequence[Order]) -> list[Order]:
    """Stripped of who gave them and how, so that the same search compares equal."""
    areas = [order for order in orders if order.act is Act.SEARCH and coverage.is_area(table, order)]
    return [Order(Act.SEARCH, part=order.part, manner=order.manner, side=order.side) for order in areas]
