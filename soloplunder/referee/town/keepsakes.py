"""Parting with items, by sale or as a gift."""

from soloplunder.referee import stock
from soloplunder.referee.table import Table
from soloplunder.referee.town import calls
from soloplunder.world.orders import Order
from soloplunder.world.refusal import QuestionError


def confirm_parting(table: Table, order: Order, item_id: str) -> None:
    if not order.sure and calls.is_called_for(table, item_id):
        raise QuestionError(order, "may-be-needed", thing=table.item(item_id).name)


def part_with(table: Table, item_id: str, count: int, holder: str = "") -> None:
    """Those of `holder` go first. The last container of its kind is emptied before it goes."""
    inside = f"/{item_id}"
    if inside in stock.holders(table) and count >= stock.carried(table)[item_id]:
        stock.move_all(table, inside, f"@{stock.holders(table)[inside]}")
    if own := min(count, stock.held(table, holder).get(item_id, 0)):
        stock.add(table, holder, item_id, -own)
    stock.spend(table, item_id, count - own)
