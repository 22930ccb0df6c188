"""Selling treasure and gear."""

from collections.abc import Mapping

from soloplunder.referee import load, party, purse, stock
from soloplunder.referee.people import retainers
from soloplunder.referee.table import Table
from soloplunder.referee.things.carrying import carried_thing, holder_of
from soloplunder.referee.town import homecoming, keepsakes, ledger, market
from soloplunder.world.orders import Order
from soloplunder.world.refusal import RefusalError

# After a sale, coin beyond this much gold is changed for platinum, which is lighter.
_KEPT_IN_GOLD = 100
_USUAL_COINS = ("cp", "sp", "ep", "gp", "pp")


def sell(table: Table, order: Order) -> None:
    market.require(table)
    if table.safe:
        homecoming.share_out(table)
    before = load.speeds(table)
    if order.target:
        _sell_one_kind(table, order)
    else:
        _sell_the_haul(table)
    load.report_speeds(table, before)
    if table.safe:
        retainers.pay(table)


def _sell_one_kind(table: Table, order: Order) -> None:
    """All the party's of a treasure, but only one of a piece of gear, unless the order counts them."""
    item = carried_thing(table, order)
    if "coin" in item.tags:
        _change_money(table)
        return
    if not market.resale(table, item.key):
        raise RefusalError("worthless", thing=item.name)
    keepsakes.confirm_parting(table, order, item.key)
    carried = stock.carried(table)[item.key]
    count = min(carried, order.count or (carried if _is_loot(table, item.key) else 1))
    _sell(table, {item.key: count}, holder_of(item))


def _sell_the_haul(table: Table) -> None:
    treasure = {
        item: count
        for item, count in stock.carried(table).items()
        if stock.is_treasure(table, item) and "coin" not in table.item(item).tags
    }
    kept = [item for item in treasure if not _is_loot(table, item) or keepsakes.is_called_for(table, item)]
    if haul := {item: count for item, count in treasure.items() if item not in kept}:
        _sell(table, haul)
    elif not kept:
        _change_money(table)
    if kept:
        table.tell("kept-back", what=stock.all_counted(table, {item: treasure[item] for item in kept}))


def _is_loot(table: Table, item_id: str) -> bool:
    """Treasure that is good for nothing but its price."""
    item = table.item(item_id)
    has_a_use = item.damage or item.armour or item.spell or item.bonus or item.burns
    is_worn = any(item_id in party.sheet(table, hero).equipped for hero in party.living(table))
    is_special = not {"magic", "cursed", "key"}.isdisjoint(item.tags)
    return stock.is_treasure(table, item_id) and not (has_a_use or is_worn or is_special)


def _sell(table: Table, items: Mapping[str, int], holder: str = "") -> None:
    """What was named in someone's hands is theirs to go first."""
    proceeds = round(sum(market.resale(table, item) * count for item, count in items.items()), 2)
    with ledger.trading(table):
        for item, count in items.items():
            keepsakes.part_with(table, item, count, holder)
        _take_payment(table, proceeds)
    table.tell("sold", what=stock.all_counted(table, items), amount=proceeds, gold=purse.gold(table))


def _change_money(table: Table) -> None:
    coins = _usual_coins(table)
    _take_payment(table, 0)
    if sum(_usual_coins(table).values()) >= sum(coins.values()):
        raise RefusalError("nothing-to-sell")
    table.tell("money-changed", gold=purse.gold(table))


def _take_payment(table: Table, gold: float) -> None:
    """The party's own coin is changed along with it."""
    coins = _usual_coins(table)
    for coin, count in coins.items():
        stock.spend(table, coin, count)
    total = gold + stock.treasure_value(table, coins)
    platinum = int(max(0, total - _KEPT_IN_GOLD) // table.item("pp").value)
    told = len(table.events)
    load.gain(table, {"pp": platinum} if platinum else {})
    purse.receive(table, total - platinum * table.item("pp").value)
    # Speeds rise and fall as the coins go round; `sell` tells only where they end up.
    table.events[told:] = [
        each for each in table.events[told:] if getattr(each, "key", "") == "too-heavy-left"
    ]


def _usual_coins(table: Table) -> dict[str, int]:
    carried = stock.carried(table)
    return {coin: carried[coin] for coin in _USUAL_COINS if coin in carried}
