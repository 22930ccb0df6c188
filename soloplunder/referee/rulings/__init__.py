"""Rulings."""

from soloplunder.referee.table import Handler, Table
from soloplunder.world.orders import Act, Order

HANDLERS: dict[Act, Handler] = {}
