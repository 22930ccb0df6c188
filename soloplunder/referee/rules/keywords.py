"""Finding the rule whose keywords the player has said."""

from soloplunder.module.notation import read_lot
from soloplunder.referee import conditions
from soloplunder.referee.rules import firing, scope
from soloplunder.referee.rules.scope import Placed
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import View


def answering(table: Table, order: Order) -> Placed | None:
    """The rule whose keywords an order says, if one is ready. One that is not ready may refuse the order."""
    now = view(table)
    is_bare_attempt = order.act in (Act.IMPROVISE, Act.GESTURE)
    matching = [
        placed
        for placed in scope.in_scope(table)
        if placed.rule.keywords
        and not _would_take_another_gift(placed, order, now)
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
    if ready := next((placed for placed in open_gates if not firing.objection(table, placed)), None):
        return ready
    if open_gates and (objection := firing.objection(table, open_gates[0])):
        raise objection
    firing.refuse_by_any(live)
    if is_bare_attempt:
        raise RefusalError("nothing-happens" if live else "nothing-more")
    return None


def _could_answer(table: Table, placed: Placed) -> bool:
    """With its effects or with its refusal. This is far quicker to tell than whether a keyword matches."""
    rule = placed.rule
    return not firing.is_spent(table, placed) and (bool(rule.otherwise) or conditions.hold(table, rule.when))


def _would_take_another_gift(placed: Placed, order: Order, now: View) -> bool:
    """A rule that answers to "feed the geese" must not spend the turnip when they are offered a hat."""
    gift = now.things.get(order.target) if order.act is Act.GIVE else None
    if gift is None or gift.kind != "item" or not placed.rule.spend:
        return False
    return gift.key not in (*[read_lot(lot).id for lot in placed.rule.spend], *placed.rule.gear)


def _is_meant(keyword: str, placed: Placed, order: Order, table: Table) -> bool:
    """A lone verb, on a thing, is about that thing and no other."""
    if " " in keyword or not placed.thing or placed.kind == "obstacle":
        return True
    return order.target in ("", table.here) or placed.thing in (order.target, order.tool, order.recipient)
