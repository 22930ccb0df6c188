"""Setting rules off: by what happens, and by what the player says."""

from soloplunder.module.types.rules import Trigger
from soloplunder.referee import conditions, party
from soloplunder.referee.dungeon import traps
from soloplunder.referee.rules import firing, scope
from soloplunder.referee.rules.scope import Placed
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Thing

# A rule on one of these, whose facts do not hold, forbids the act if it has an `otherwise`.
_CAN_FORBID = ("cross", "leave", "open", "take", "touch", "use")


def happen(table: Table, trigger: Trigger, hero: str = "", thing: Thing | None = None) -> bool:
    """Something happens, to `thing` if one is given. Returns whether a rule in plain sight answered."""
    hero = hero or next(iter(party.able(table)), "")
    place = table.here
    answered = rules_answer(table, trigger, hero, thing)
    if hero and table.here == place:
        traps.set_off(table, trigger, hero, thing)
    return answered


def rules_answer(table: Table, trigger: Trigger, hero: str, thing: Thing | None = None) -> bool:
    """As `happen`, for the rules alone and not the traps."""
    waiting = [placed for placed in scope.waiting_for(table, trigger) if _waits_for(placed, trigger, thing)]
    return bool(waiting) and fire_all(table, waiting, hero, may_forbid=trigger in _CAN_FORBID)


def on_module(table: Table, trigger: Trigger) -> list[Placed]:
    return [placed for placed in scope.waiting_for(table, trigger) if placed.kind == scope.MODULE]


def fire_all(table: Table, rules: list[Placed], hero: str, *, may_forbid: bool) -> bool:
    """Gates are judged before any rule fires, so that two rules can make a switch."""
    live = [placed for placed in rules if not firing.is_spent(table, placed)]
    ready = [p for p in live if conditions.hold(table, p.rule.when) and not firing.objection(table, p)]
    if may_forbid and not ready:
        for placed in live:
            if placed.rule.otherwise:
                raise RefusalError.worded(placed.rule.otherwise, "nothing-happens")
    place = table.here
    for placed in ready:
        if not table.ended and table.here == place:
            firing.fire(table, placed, hero)
    return bool(ready)


def answering(table: Table, order: Order) -> Placed | None:
    """The rule whose keywords an order says, if one is ready. One that is not ready may refuse the order."""
    now = view(table)
    is_bare_attempt = order.act in (Act.IMPROVISE, Act.GESTURE)
    matching = [
        placed
        for placed in scope.in_scope(table)
        if placed.rule.keywords
        and (is_bare_attempt or _could_answer(table, placed))
        and any(
            _is_meant(keyword, placed, order, table) and table.matches(keyword, order, now)
            for keyword in placed.rule.keywords
        )
    ]
    if not matching:
        return None
    # "use rope" may fit several approaches, and means the one that needs the rope.
    in_hand = {now.things[each].key for each in (order.tool, order.target) if each in now.things}
    matching.sort(key=lambda placed: in_hand.isdisjoint(placed.rule.gear))
    live = [placed for placed in matching if not firing.is_spent(table, placed)]
    open_gates = [placed for placed in live if conditions.hold(table, placed.rule.when)]
    objections = [firing.objection(table, placed) for placed in open_gates]
    for placed, objection in zip(open_gates, objections, strict=True):
        if objection is None:
            return placed
    for objection in filter(None, objections):
        raise objection
    for placed in live:
        if placed.rule.otherwise:
            raise RefusalError.worded(placed.rule.otherwise, "nothing-happens")
    if is_bare_attempt:
        raise RefusalError("nothing-happens" if live else "nothing-more")
    return None


def _could_answer(table: Table, placed: Placed) -> bool:
    """With its effects or with its refusal. This is far quicker to tell than whether a keyword matches."""
    rule = placed.rule
    return not firing.is_spent(table, placed) and (bool(rule.otherwise) or conditions.hold(table, rule.when))


def _is_meant(keyword: str, placed: Placed, order: Order, table: Table) -> bool:
    """A lone verb, on a thing, is about that thing and no other."""
    if " " in keyword or not placed.thing or placed.kind == "obstacle":
        return True
    return order.target in ("", table.here) or placed.thing in (order.target, order.tool, order.recipient)


def _waits_for(placed: Placed, trigger: Trigger, thing: Thing | None) -> bool:
    if trigger == "leave" and placed.kind == scope.MODULE:
        return False
    if thing is None:
        return placed.kind not in ("exit", "path") or not placed.thing
    if placed.kind == "item":
        return thing.kind == "item" and placed.address.split(":")[1] == thing.key
    if not placed.thing:
        return trigger != "cross"
    return placed.thing == thing.id or (trigger == "take" and placed.thing == thing.on)
