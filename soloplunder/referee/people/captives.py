"""Setting captives free."""

from soloplunder.module.notation import read_fact
from soloplunder.module.types.adventure import all_rules
from soloplunder.module.types.rules import PARTY, Rule
from soloplunder.referee import bands, conditions, party
from soloplunder.referee.encounters import meeting
from soloplunder.referee.people import audience, character, talking
from soloplunder.referee.rules import firing, scope
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.people import Dealing
from soloplunder.world.refusal import RefusalError


def free(table: Table, order: Order) -> list[Order] | None:
    held = [each for each in audience.at_hand(table) if audience.is_helpless(table, each)]
    # The parser takes a bare "free" to mean the band in the encounter, who are more likely the gaolers.
    unnamed = order.target in ("", f"&{bands.engaged(table)}")
    band_id = held[0] if held and unnamed else audience.addressed(table, order.target)
    band, who = bands.get(table, band_id), bands.called(table, band_id)
    if band.state == "yielded":
        return [Order(Act.SPARE, f"&{band_id}")]
    if band.at == PARTY:
        return [Order(Act.DISMISS, f"&{band_id}")]
    if band.state != "captive":
        raise RefusalError("not-a-captive", who=who)
    if not meeting.may_carry_on(table):
        return None
    if band_id in table.kept("freed-by-rule", None, lambda: _freed_by_rule(table)):
        _free_by_rule(table, order, band_id)
    else:
        _cut_loose(table, order, band_id)
    return None


def _cut_loose(table: Table, order: Order, band_id: str) -> None:
    """A captive follows the party, unless its author made it an enemy."""
    table.tell("freed", actor=party.name(table, party.actor(table, order)), who=bands.called(table, band_id))
    table.turns_owed += 1
    bands.edit(table, band_id, state="awake", met=True, doing="")
    if character.written(table, band_id).reaction in bands.UNFRIENDLY:
        return
    bands.edit(table, band_id, reaction="friendly")
    bands.send(table, band_id, PARTY)
    if bands.speaks(table, band_id):
        character.say(table, band_id, "freed")
        table.state.edit(Dealing, band_id, greeted=True)
        talking.repay(table, band_id)
    table.tell("follows", who=bands.called(table, band_id))


def _free_by_rule(table: Table, order: Order, band_id: str) -> None:
    """The author's way is the only way. The order takes it if it is plain work, and never solves a puzzle."""
    live = [
        placed
        for placed in scope.in_scope(table)
        if placed.rule.move.get(band_id) == PARTY and not firing.is_spent(table, placed)
    ]
    for placed in live:
        if _is_plain_work(placed.rule) and conditions.hold(table, placed.rule.when):
            if objection := firing.objection(table, placed):
                raise objection
            firing.fire(table, placed, audience.best_at(table, order, placed.rule.test or "str"))
            return
    hints = [each.rule.otherwise for each in live if not conditions.hold(table, each.rule.when)]
    raise RefusalError.worded(next(filter(None, hints), ""), "held-fast", who=bands.called(table, band_id))


def _is_plain_work(rule: Rule) -> bool:
    """It asks for a key, a tool or a test, rather than for the right words."""
    needs_item = any(read_fact(fact).kind == "has" for fact in rule.when)
    return bool(rule.keywords and (needs_item or rule.gear or rule.test))


def _freed_by_rule(table: Table) -> set[str]:
    return {thing for rule in all_rules(table.module) for thing, to in rule.move.items() if to == PARTY}
