"""Talking, giving, bribing, threatening, hiring and freeing."""

from soloplunder.referee.table import Handler, Table
from soloplunder.world.orders import Act, Order

HANDLERS: dict[Act, Handler] = {}


def give(table: Table, order: Order) -> None:
    """Give an item to a band."""
