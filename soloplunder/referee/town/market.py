"""Who trades here, in what, and at what price."""

from typing import NamedTuple

from soloplunder.module import catalogue
from soloplunder.module.notation import read_lot
from soloplunder.referee import bands, party, stock
from soloplunder.referee.encounters import meeting
from soloplunder.referee.people import audience, character
from soloplunder.referee.people.folk import folk
from soloplunder.referee.table import Table
from soloplunder.world.records.people import Dealing
from soloplunder.world.refusal import RefusalError

# For something that its author gave no value.
_TOKEN_PRICE = 1
_MOST_IN_GOLD = 100
_ODD_COINS_MATTER_BELOW = 100


class Ware(NamedTuple):
    item: str
    seller: str = ""
    """The id of the group that sells it; empty for the common market."""
    left: int | None = None
    """None if it never runs out."""


def require(table: Table) -> None:
    """Refuse the order unless there is someone to trade with."""
    party.require_able(table)
    if meeting.is_threatened(table):
        raise RefusalError("threatened", who=bands.called(table, bands.engaged(table)))
    if table.safe or merchants(table):
        return
    if sulking := [each for each in audience.at_hand(table) if character.written(table, each).sells]:
        raise RefusalError("will-not-trade", who=bands.called(table, sulking[0]))
    raise RefusalError("no-market")


def merchants(table: Table) -> list[str]:
    return [
        each
        for each in audience.at_hand(table)
        if character.written(table, each).sells
        and bands.get(table, each).state == "awake"
        and bands.reaction(table, each) not in bands.UNFRIENDLY
    ]


def wares(table: Table) -> list[Ware]:
    """The merchants' own goods first. Each item comes once."""
    found: dict[str, Ware] = {}
    for seller in merchants(table):
        for ware in _stock_of(table, seller):
            found.setdefault(ware.item, ware)
    for item in _common_goods(table):
        found.setdefault(item, Ware(item))
    return list(found.values())


def price(table: Table, item_id: str) -> float:
    return table.item(item_id).value or _TOKEN_PRICE


def resale(table: Table, item_id: str) -> float:
    share = 1 if stock.is_treasure(table, item_id) else table.rules.people.resale
    # Rounded down to the copper, so that selling one at a time gains nothing.
    return int(round(table.item(item_id).value * share * 100, 6)) / 100


def rounded(gold: float) -> float:
    """A sum as it is told: the odd silver and copper matter only in a thin purse."""
    return gold if gold < _ODD_COINS_MATTER_BELOW else int(gold)


def in_platinum(gold: float) -> tuple[int, float]:
    """A large sum is mostly paid in platinum, which is lighter: those pieces, and the gold left over."""
    worth = catalogue.gear()["pp"].value
    pieces = int(max(0, gold - _MOST_IN_GOLD) // worth)
    return pieces, gold - pieces * worth


def _common_goods(table: Table) -> tuple[str, ...]:
    place = table.place
    if place is None or not place.safe:
        return ()
    has_merchant = any(character.written(table, each).sells for each in bands.at(table, table.here))
    is_settlement = place.theme in folk().settlement_themes
    supplies = folk().supplies if is_settlement or not has_merchant else ()
    goods = (*supplies, *(folk().arms if is_settlement and not has_merchant else ()))
    # A module may have taken one of these ids for a treasure of its own.
    return tuple(item for item in goods if "gear" in table.item(item).tags)


def _stock_of(table: Table, seller: str) -> list[Ware]:
    lots = character.written(table, seller).sells
    sold = table.state.get(Dealing, seller).sold
    unnumbered = {lot for lot in lots if read_lot(lot).id == lot}
    found = []
    for item, count in stock.count_lots(table, lots, f"sells:{seller}").items():
        tags = table.item(item).tags
        if item in unnumbered and "gear" in tags and "magic" not in tags:
            found.append(Ware(item, seller))
        elif count > sold.get(item, 0):
            found.append(Ware(item, seller, count - sold.get(item, 0)))
    return found
