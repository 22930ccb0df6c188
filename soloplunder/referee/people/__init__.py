"""Talking, giving, bribing, threatening, hiring and freeing. Each part is imported on first use."""

from soloplunder.referee.deferred import deferred
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act

HANDLERS = deferred(
    __name__,
    {
        Act.TALK: "talking.talk",
        Act.ASK_ABOUT: "talking.talk",
        Act.BRIBE: "gifts.bribe",
        Act.THREATEN: "threats.threaten",
        Act.HIRE: "hiring.hire",
        Act.DISMISS: "retainers.dismiss",
        Act.FREE: "captives.free",
    },
)
give = deferred(__name__, {Act.GIVE: "gifts.give"})[Act.GIVE]


def after_victory(table: Table, band_id: str) -> None:
    """The band's own side takes it ill, and that side's enemies take it well."""
    from soloplunder.referee.people import factions

    factions.hear_of_defeat(table, band_id)


def after_mercy(table: Table, band_id: str) -> None:
    """A band that is spared tells what it knows, and its side thinks better of the party."""
    from soloplunder.referee.people import talking

    talking.repay_mercy(table, band_id)
