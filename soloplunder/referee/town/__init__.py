"""Safe places, advancement and the close of an expedition. Each part is imported on first use."""

from soloplunder.referee.deferred import deferred
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act

HANDLERS = deferred(
    __name__,
    {
        Act.BUY: "buying.buy",
        Act.SELL: "selling.sell",
        Act.LODGE: "lodging.lodge",
        Act.RUMOURS: "rumours.ask_around",
        Act.SCORE: "reckoning.score",
        Act.NEW_PARTY: "roster.new_party",
        Act.BEHIND_SCREEN: "screen.look_behind",
    },
)


def reach_safety(table: Table) -> None:
    """The party has arrived at a safe place."""
    from soloplunder.referee.town import homecoming

    homecoming.arrive(table)


def close_expedition(table: Table) -> None:
    """The expedition has just ended."""
    from soloplunder.referee.town import reckoning

    reckoning.close(table)
