"""Buying, and seeing what is for sale."""

from collections import Counter

from soloplunder.referee import abilities, bands, load, party, purse, stock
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
    owners = _intended_for(table, order)
    words = set(table.stems(order.text)).difference(table.stems(" ".join(party.names(table, owners))))
    if order.text and not words <= _words_for_anything(table):
        _purchase(table, order, _asked_for(table, order, words, wares), owners)
        return
    goods = [Priced(table.item(each.item).name, market.price(table, each.item), each.left) for each in wares]
    table.emit(Wares(goods=tuple(goods), gold=_purse(table)))


def _asked_for(table: Table, order: Order, words: set[str], wares: list[Ware]) -> Ware:
    """The ware with a name that the words fit best. Bots give its id."""
    if by_id := [ware for ware in wares if ware.item == order.text]:
        return by_id[0]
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


def _intended_for(table: Table, order: Order) -> list[str]:
    """The characters whom the words name, as in "for Pim and Bran"."""
    words = set(table.stems(order.text.partition(" for ")[2]))
    names = {hero: table.stems(party.name(table, hero)) for hero in party.living(table)}
    return [hero for hero, name in names.items() if name and name[0] in words]


def _purchase(table: Table, order: Order, ware: Ware, owners: list[str]) -> None:
    """With no number given, it is one for each of the `owners`."""
    count = order.count or len(owners) or 1
    what, cost = stock.counted(table, ware.item, count), round(market.price(table, ware.item) * count, 2)
    if ware.left is not None and count > ware.left:
        raise RefusalError("only-so-many", what=stock.counted(table, ware.item, ware.left))
    if cost > purse.gold(table):
        raise RefusalError("beyond-means", what=what, cost=cost, gold=purse.gold(table))
    before = load.speeds(table)
    with ledger.trading(table):
        purse.pay(table, cost)
        taken = _hand_out(table, order, ware.item, count, owners)
    if taken.total() < count:
        raise RefusalError("too-heavy", what=what)
    if ware.left is not None:
        sold = table.state.get(Dealing, ware.seller).sold
        table.state.edit(Dealing, ware.seller, sold={**sold, ware.item: sold.get(ware.item, 0) + count})
    key = "bought-for" if owners or abilities.slot(table.item(ware.item)) else "bought"
    table.tell(key, who=party.names(table, taken), what=what, cost=cost, gold=_purse(table))
    load.report_speeds(table, before)


def _hand_out(table: Table, order: Order, item_id: str, count: int, owners: list[str]) -> Counter[str]:
    """Evenly among the `owners`; with none, to the buyer, or to those who can use it."""
    taken: Counter[str] = Counter()
    for number, hero in enumerate(owners):
        taken.update(load.share_out(table, item_id, len(range(number, count, len(owners))), [hero]))
    if not owners:
        item = table.item(item_id)
        users = [
            hero for hero in party.able(table) if abilities.can_use(party.sheet(table, hero).calling, item)
        ]
        taken.update(load.share_out(table, item_id, count, party.named(table, order) or users))
    return taken


def _purse(table: Table) -> float:
    return market.rounded(purse.gold(table))
