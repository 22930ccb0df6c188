"""Safe places, advancement and the close of an expedition.

A safe start needs only a little of this package, so each part is loaded when it is first called on.
"""

from typing import TYPE_CHECKING

from soloplunder.lazy import LazyModule
from soloplunder.referee.table import Handler, Table
from soloplunder.world.orders import Act

if TYPE_CHECKING:
    from soloplunder.referee.town import (
        buying,
        homecoming,
        ledger,
        lodging,
        reckoning,
        roster,
        rumours,
        screen,
        selling,
    )
else:
    buying = LazyModule("referee.town.buying")
    homecoming = LazyModule("referee.town.homecoming")
    ledger = LazyModule("referee.town.ledger")
    lodging = LazyModule("referee.town.lodging")
    reckoning = LazyModule("referee.town.reckoning")
    roster = LazyModule("referee.town.roster")
    rumours = LazyModule("referee.town.rumours")
    screen = LazyModule("referee.town.screen")
    selling = LazyModule("referee.town.selling")

__all__ = ["HANDLERS", "close_expedition", "count_reward", "ledger", "reach_safety"]

HANDLERS: dict[Act, Handler] = {
    Act.BUY: lambda table, order: buying.buy(table, order),
    Act.SELL: lambda table, order: selling.sell(table, order),
    Act.LODGE: lambda table, order: lodging.lodge(table, order),
    Act.RUMOURS: lambda table, order: rumours.ask_around(table, order),
    Act.SCORE: lambda table, order: reckoning.score(table, order),
    Act.NEW_PARTY: lambda table, order: roster.new_party(table, order),
    Act.BEHIND_SCREEN: lambda table, order: screen.look_behind(table, order),
}


def reach_safety(table: Table) -> None:
    """The party has arrived at a safe place."""
    homecoming.arrive(table)


def count_reward(table: Table) -> None:
    """What the party is given in a safe place is already safe."""
    homecoming.share_out(table)


def close_expedition(table: Table) -> None:
    """The expedition has just ended."""
    reckoning.close(table)
