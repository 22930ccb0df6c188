"""Parting with items, and knowing which of them the adventure may still call for."""

from collections.abc import Iterator

from soloplunder.module.notation import read_fact, read_lot
from soloplunder.module.types.adventure import Module, all_rules
from soloplunder.referee import stock
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.refusal import QuestionError


def is_called_for(table: Table, item_id: str) -> bool:
    """Whether a rule, a lock or a group names it. Ordinary gear and coin can be had again."""
    item = table.item(item_id)
    if "coin" in item.tags or ("gear" in item.tags and item_id not in table.module.items):
        return False
    return item_id in table.kept("called-for", None, lambda: set(_named(table.module)))


def confirm_parting(table: Table, order: Order, item_id: str) -> None:
    if not order.sure and is_called_for(table, item_id):
        raise QuestionError(order, "may-be-needed", thing=table.item(item_id).name)


def part_with(table: Table, item_id: str, count: int, holder: str = "") -> None:
    """Those of `holder` go first. The last container of its kind is emptied before it goes."""
    inside = f"/{item_id}"
    if inside in stock.holders(table) and count >= stock.carried(table)[item_id]:
        stock.move_all(table, inside, f"@{stock.holders(table)[inside]}")
    if own := min(count, stock.held(table, holder).get(item_id, 0)):
        stock.add(table, holder, item_id, -own)
    stock.spend(table, item_id, count - own)


def _named(module: Module) -> Iterator[str]:
    places = [*module.rooms.values(), *module.regions.values()]
    features = [feature for place in places for feature in place.features.values()]
    barriers = [*features, *module.paths.values(), *(way for place in places for way in place.exits.values())]
    facts = [fact for feature in features for fact in feature.appears]
    facts += [fact for rows in module.tables.values() for row in rows.rows for fact in row.when]
    for barrier in barriers:
        yield barrier.key or ""
        facts += barrier.when
    for rule in all_rules(module):
        yield from (*rule.gear, *[read_lot(lot).id for lot in rule.spend])
        facts += rule.when
    for group in module.groups.values():
        yield from group.wants
    yield from (item_id for item_id, item in module.items.items() if item.rules)
    yield from (fact.subject for fact in map(read_fact, facts) if fact.kind in ("has", "at"))
