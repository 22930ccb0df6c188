"""Talking, giving, bribing, threatening, hiring and freeing.

A safe start needs only a little of this package, so each part is loaded when it is first called on.
"""

from typing import TYPE_CHECKING

from soloplunder.lazy import LazyModule
from soloplunder.referee.table import Handler, Table
from soloplunder.world.orders import Act, Order

if TYPE_CHECKING:
    from soloplunder.referee.people import captives, factions, gifts, hiring, retainers, talking, threats
else:
    captives = LazyModule("referee.people.captives")
    factions = LazyModule("referee.people.factions")
    gifts = LazyModule("referee.people.gifts")
    hiring = LazyModule("referee.people.hiring")
    retainers = LazyModule("referee.people.retainers")
    talking = LazyModule("referee.people.talking")
    threats = LazyModule("referee.people.threats")

HANDLERS: dict[Act, Handler] = {
    Act.TALK: lambda table, order: talking.talk(table, order),
    Act.ASK_ABOUT: lambda table, order: talking.talk(table, order),
    Act.BRIBE: lambda table, order: gifts.bribe(table, order),
    Act.THREATEN: lambda table, order: threats.threaten(table, order),
    Act.HIRE: lambda table, order: hiring.hire(table, order),
    Act.DISMISS: lambda table, order: retainers.dismiss(table, order),
    Act.FREE: lambda table, order: captives.free(table, order),
}


def give(table: Table, order: Order) -> None:
    """Give an item to a band."""
    gifts.give(table, order)


def after_victory(table: Table, band_id: str) -> None:
    """The band's own side takes it ill, and that side's enemies take it well."""
    factions.hear_of_defeat(table, band_id)


def after_mercy(table: Table, band_id: str) -> None:
    """A band that is spared tells what it knows, and its side thinks better of the party."""
    talking.repay_mercy(table, band_id)
