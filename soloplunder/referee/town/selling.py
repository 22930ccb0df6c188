"""Selling treasure and gear, and changing money."""

from collections.abc import Mapping

from soloplunder.referee import load, party, purse, stock
from soloplunder.referee.people import retainers
from soloplunder.referee.table import Table
from soloplunder.referee.things.carrying import carried_thing, holder_of
from soloplunder.referee.town import calls, homecoming, keepsakes, ledger, market
from soloplunder.world.orders import Order
from soloplunder.world.refusal import RefusalError

_SMALL_COINS = ("cp", "sp", "ep")
_WORTH_CHANGING = 30


def sell(table: Table, order: Order) -> None:
    market.require(table)
    if table.safe:
        homecoming.share_out(table)
    before = load.speeds(table)
    if order.target and order.target.rpartition("/")[2] not in (*_SMALL_COINS, "gp", "pp"):
        _sell_what_is_named(table, order)
    elif order.target:
        _change_money(table, or_say="money-needs-no-changing")
    else:
        _sell_the_haul(table)
    # Anyone slowed by the coin has been told of it already.
    load.report_speeds(table, {hero: was for hero, was in before.items() if was < load.speeds(table)[hero]})
    if table.safe:
        retainers.pay(table)


def _sell_what_is_named(table: Table, order: Order) -> None:
    """The whole of that character's stock of it, unless the order gives a number."""
    item = carried_thing(table, order)
    if not market.resale(table, item.key):
        raise RefusalError("worthless", thing=item.name)
    keepsakes.confirm_parting(table, order, item.key)
    _sell(table, {item.key: min(stock.carried(table)[item.key], order.count or item.count)}, holder_of(item))


def _sell_the_haul(table: Table) -> None:
    treasure = {
        item: count
        for item, count in stock.carried(table).items()
        if stock.is_treasure(table, item) and "coin" not in table.item(item).tags
    }
    kept = {item: count for item, count in treasure.items() if _is_worth_keeping(table, item)}
    if haul := {item: count for item, count in treasure.items() if item not in kept}:
        _sell(table, haul)
    _change_money(table, or_say="" if treasure else "nothing-to-sell")
    if kept:
        table.tell("kept-back", what=stock.all_counted(table, kept))


def _is_worth_keeping(table: Table, item_id: str) -> bool:
    item = table.item(item_id)
    has_a_use = item.damage or item.armour or item.spell or item.bonus or item.burns
    is_worn = any(item_id in party.sheet(table, hero).equipped for hero in party.living(table))
    is_special = not {"magic", "cursed", "key"}.isdisjoint(item.tags)
    return bool(has_a_use or is_worn or is_special or calls.is_called_for(table, item_id))


def _sell(table: Table, items: Mapping[str, int], holder: str = "") -> None:
    proceeds = round(sum(market.resale(table, item) * count for item, count in items.items()), 2)
    purse_after = round(purse.gold(table) + proceeds, 2)
    table.tell(
        "sold",
        what=stock.all_counted(table, items),
        amount=market.rounded(proceeds),
        gold=market.rounded(purse_after),
    )
    with ledger.trading(table):
        for item, count in items.items():
            keepsakes.part_with(table, item, count, holder)
        _take_payment(table, proceeds)


def _change_money(table: Table, or_say: str) -> None:
    carried = stock.carried(table)
    small = {coin: carried[coin] for coin in _SMALL_COINS if coin in carried}
    if sum(small.values()) < _WORTH_CHANGING:
        if or_say and not table.events:
            table.tell(or_say)
        return
    for coin, count in small.items():
        stock.spend(table, coin, count)
    table.tell("money-changed", what=stock.all_counted(table, small))
    _take_payment(table, stock.treasure_value(table, small))


def _take_payment(table: Table, gold: float) -> None:
    platinum, rest = market.in_platinum(gold)
    load.gain(table, {"pp": platinum} if platinum else {})
    purse.receive(table, rest)
