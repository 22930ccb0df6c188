"""Safe places, advancement and the close of an expedition."""

from soloplunder.referee.table import Handler, Table
from soloplunder.world.orders import Act, Order

HANDLERS: dict[Act, Handler] = {}


def reach_safety(table: Table) -> None:
    """The party has arrived at a safe place."""


def close_expedition(table: Table) -> None:
    """The expedition has just ended."""
