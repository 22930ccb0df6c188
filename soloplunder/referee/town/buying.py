"""Buying, and seeing what is for sale."""

from soloplunder.referee import bands, load, party, purse, stock
from soloplunder.referee.people.folk import folk
from soloplunder.referee.table import Table
from soloplunder.referee.town import ledger, market
from soloplunder.referee.town.market import Ware
from soloplunder.world.orders import Order
from soloplunder.world.people_events import Priced, Wares
from soloplunder.world.records.people import Dealing
from soloplunder.world.refusal import RefusalError


def buy(table: Table, order: Order) -> None:
    market.require(table)
    wares = market.wares(table)
    if not wares:
        raise RefusalError("sold-out")
    if order.text and not set(table.stems(order.text)) <= _words_for_anything(table):
        _purchase(table, order, _asked_for(table, order, wares))
        return
    goods = [Priced(table.item(each.item).name, market.price(table, each.item), each.left) for each in wares]
    table.emit(Wares(goods=tuple(goods), gold=purse.gold(table)))


def _asked_for(table: Table, order: Order, wares: list[Ware]) -> Ware:
    """The ware with a name that the words fit best. Bots give its id."""
    if by_id := [ware for ware in wares if ware.item == order.text]:
        return by_id[0]
    words = set(table.stems(order.text))
    fits = {ware: _fit(table, ware.item, words) for ware in wares}
    best = [ware for ware, fit in fits.items() if fit == max(fits.values()) and fit[0]]
    if len(best) > 1:
        raise RefusalError("buy-which", wares=tuple(table.item(ware.item).name for ware in best))
    if not best:
        raise RefusalError("not-for-sale")
    return best[0]


def _words_for_anything(table: Table) -> set[str]:
    """Such as "supplies", and the names of those who sell them."""
    sellers = [each.name for seller in market.merchants(table) for each in bands.called(table, seller)]
    return set(table.stems(" ".join([folk().goods_in_general, *sellers])))


def _fit(table: Table, item_id: str, words: set[str]) -> tuple[int, bool, bool]:
    """How many of the words a name has, whether they are all of it, and whether it is the item's own."""
    item = table.item(item_id)
    names = [(set(table.stems(name)), name == item.name) for name in (item.name, item.plural, *item.aliases)]
    return max(
        (len(name & words) if name <= words or words <= name else 0, name <= words, is_own)
        for name, is_own in names
    )


def _purchase(table: Table, order: Order, ware: Ware) -> None:
    count = order.count or 1
    what, cost = stock.counted(table, ware.item, count), round(market.price(table, ware.item) * count, 2)
    if ware.left is not None and count > ware.left:
        raise RefusalError("only-so-many", what=stock.counted(table, ware.item, ware.left))
    if cost > purse.gold(table):
        raise RefusalError("beyond-means", what=what, cost=cost, gold=purse.gold(table))
    before = load.speeds(table)
    with ledger.trading(table):
        purse.pay(table, cost)
        taken = load.share_out(table, ware.item, count, party.named(table, order))
    if sum(taken.values()) < count:
        raise RefusalError("too-heavy", what=what)
    if ware.left is not None:
        sold = table.state.get(Dealing, ware.seller).sold
        table.state.edit(Dealing, ware.seller, sold={**sold, ware.item: sold.get(ware.item, 0) + count})
    table.tell("bought", who=party.names(table, taken), what=what, cost=cost, gold=purse.gold(table))
    load.report_speeds(table, before)
