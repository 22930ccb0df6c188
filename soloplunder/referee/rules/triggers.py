"""Setting rules off by what happens."""

from soloplunder.module.types.rules import Trigger
from soloplunder.referee import conditions, party
from soloplunder.referee.dungeon import traps
from soloplunder.referee.rules import firing, scope
from soloplunder.referee.rules.scope import Placed
from soloplunder.referee.table import Table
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
        firing.refuse_by_any(live)
    place = table.here
    for placed in ready:
        if not table.ended and table.here == place:
            firing.fire(table, placed, hero)
    return bool(ready)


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
