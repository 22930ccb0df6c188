"""Asking a peaceable band for something that it carries."""

from soloplunder.referee import bands, load, purse, stock
from soloplunder.referee.people import audience, regard
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.refusal import QuestionError, RefusalError


def asked_for(table: Table, band_id: str, words: tuple[str, ...]) -> str:
    """The item that the words name, if the band has it. Nobody is asked for their money."""
    items = [item for item in stock.held(table, f"&{band_id}") if "coin" not in table.item(item).tags]
    return next((item for item in items if set(table.stems(table.item(item).name)[-1:]) & set(words)), "")


def ask_for(table: Table, order: Order, band_id: str, item: str) -> None:
    """Friends give away what is worth little, and others name a price. The steadfast part with nothing."""
    who, what = bands.called(table, band_id), stock.counted(table, item)
    helpless = audience.is_helpless(table, band_id)
    if not (helpless or regard.is_moved_by_dealings(table, band_id)):
        raise RefusalError("will-not-part-with", who=who, what=what)
    rules, value = table.rules.people, table.item(item).value
    is_a_gift = helpless or (regard.of(table, band_id) == "friendly" and value < rules.least_asking_price)
    price = 0 if is_a_gift else round(max(rules.least_asking_price, value * rules.asking_markup))
    if price > purse.gold(table):
        raise RefusalError("asking-price-beyond-means", who=who, what=what, price=price)
    if price and not order.sure:
        raise QuestionError(order, "asking-price", who=who, what=what, price=price)
    purse.pay(table, price)
    stock.add(table, f"&{band_id}", item, -1)
    table.tell("parts-with", who=who, what=what)
    load.gain(table, {item: 1})
