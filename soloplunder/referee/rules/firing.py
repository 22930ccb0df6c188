"""From trigger to effect: a rule's gate, its roll and its timer."""

from collections.abc import Iterable

from soloplunder.module.types.rules import Rule
from soloplunder.referee import conditions, party, purse, stock
from soloplunder.referee.rules import effects, scope
from soloplunder.referee.rules.scope import Placed
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.records.places import Spent, Timers
from soloplunder.world.refusal import RefusalError

# More firings than this in one go can only be rules that set each other off for ever.
MAX_FIRINGS = 500


def is_spent(table: Table, placed: Placed) -> bool:
    waiting = placed.address in table.state.get(Timers).due
    return waiting or table.state.get(Spent, placed.address).spent


def objection(table: Table, placed: Placed) -> RefusalError | None:
    """Why the party lacks the means, if it does: gear, items to spend, or gold."""
    rule, carried = placed.rule, stock.carried(table)
    needed = dict.fromkeys(rule.gear, 1) | stock.count_lots(table, rule.spend, placed.address)
    missing = {item: count for item, count in needed.items() if carried.get(item, 0) < count}
    if missing:
        return RefusalError.worded(rule.otherwise, "rule-needs", what=stock.all_counted(table, missing))
    if rule.gp < 0 and purse.gold(table) < -rule.gp:
        return RefusalError("rule-costs", amount=-rule.gp)
    return None


def refuse_by_any(rules: Iterable[Placed]) -> None:
    """Refuse the order in the words of the first of these that has an `otherwise`, if any has."""
    for placed in rules:
        if placed.rule.otherwise:
            raise RefusalError.worded(placed.rule.otherwise, "nothing-happens")


def fire(table: Table, placed: Placed, hero: str, cause: str = "") -> bool:
    """Carry out a rule whose gate is open. Returns whether it took effect, or will in time."""
    rule, address = placed.rule, placed.address
    if rule.chance and not table.dice.chance("chance", rule.chance, about=address):
        return False
    return carry_out(table, placed, hero, cause)


def carry_out(table: Table, placed: Placed, hero: str, cause: str = "") -> bool:
    """As `fire`, with the rule's chance already come up."""
    rule, address = placed.rule, placed.address
    cause = cause or _cause(table, placed)
    if rule.test and hero:
        difficulty = rule.difficulty or table.rules.tests.usual_difficulty
        if not party.test(table, hero, "test", rule.test, difficulty, about=address).passed:
            _fail(table, placed, hero, cause)
            return False
    if not rule.repeat and placed.kind not in ("obstacle", "trap"):
        table.state.put(Spent(True), address)
    if rule.after:
        timers = table.state.get(Timers)
        due, set_off_by = timers.due | {address: table.turn + rule.after}, timers.set_off_by | {address: hero}
        table.state.put(Timers(due, set_off_by))
    else:
        _take_effect(table, rule, hero, address, cause)
    return True


def run_timers(table: Table) -> None:
    for address, turn in table.state.get(Timers).due.items():
        if turn <= table.turn and not table.ended:
            timers = table.state.get(Timers)
            due, set_off_by = dict(timers.due), dict(timers.set_off_by)
            del due[address]
            hero = set_off_by.pop(address, "")
            table.state.put(Timers(due, set_off_by))
            if rule := scope.at_address(table, address):
                _take_effect(table, rule, hero, address, table.place_name(table.here))


def run_fact_rules(table: Table) -> None:
    """Fire rules whose facts have come true, until none is left. One that repeats waits for them to lapse."""
    for _ in range(MAX_FIRINGS):
        # All are looked at each time, since seeing each lapse is what lets rules in a circle be caught.
        ready = next(iter([p for p in scope.waiting_for(table, "fact") if _has_come_true(table, p)]), None)
        if ready is None or table.ended:
            return
        table.state.put(Spent(True), ready.address)
        fire(table, ready, _first(table))
    raise RefusalError("rules-circle")


def _has_come_true(table: Table, placed: Placed) -> bool:
    rule = placed.rule
    if conditions.hold(table, rule.when):
        return not is_spent(table, placed)
    if rule.repeat:
        table.state.put(Spent(False), placed.address)
    return False


def _take_effect(table: Table, rule: Rule, hero: str, address: str, cause: str) -> None:
    if not rule.save:
        effects.apply(table, rule, hero, address, cause)
        return
    effects.announce(table, rule)
    difficulty = rule.difficulty or table.rules.traps.save_difficulty
    anyone_failed = False
    for victim in effects.victims(table, rule, hero):
        if table.ended:
            return
        if party.test(table, victim, "save", rule.save, difficulty, about=address).passed:
            table.tell(f"saved-{rule.save}", who=party.name(table, victim))
        else:
            anyone_failed = True
            effects.strike(table, rule, victim, address, cause)
    if anyone_failed and not table.ended:
        effects.change_world(table, rule, address)


def _fail(table: Table, placed: Placed, hero: str, cause: str) -> None:
    """A failed test always costs something: what the author says, or else the time that it took."""
    fail = placed.rule.fail
    if not (fail and fail.text):
        table.tell("test-failed", who=party.name(table, hero))
    if fail:
        effects.apply(table, fail, hero, placed.address, cause)
    if not (fail and fail.turns):
        table.turns_owed += placed.rule.turns or (0 if fail and fail.damage else 1)


def _first(table: Table) -> str:
    return next(iter(party.able(table)), "")


def _cause(table: Table, placed: Placed) -> str:
    thing = view(table).things.get(placed.thing)
    return thing.name if thing else table.place_name(table.here)
