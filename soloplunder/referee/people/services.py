"""Talk of what can be had from someone: goods, service, a bed or the gossip."""

from soloplunder.referee import bands
from soloplunder.referee.people import character, folk
from soloplunder.referee.table import Table
from soloplunder.referee.town import market
from soloplunder.world.orders import Act, Order


def sells(table: Table, band_id: str) -> bool:
    return bands.get(table, band_id).state == "awake" and bool(character.written(table, band_id).sells)


def answer(table: Table, band_id: str, words: tuple[str, ...]) -> list[Order] | None:
    """The orders that the words come to, or None if they are about none of these. It spends nothing."""
    subject = folk.subject(table.stems, words)
    if sells(table, band_id) and (wares := _wares_named(table, words)):
        for ware in wares:
            item = table.item(ware)
            table.tell("ware-priced", thing=item.name, price=market.price(table, ware), text=item.description)
        return []
    if subject == "goods" and sells(table, band_id):
        return [Order(Act.BUY)]
    if subject == "want" and character.written(table, band_id).recruit:
        return [Order(Act.HIRE, f"&{band_id}")]
    if subject == "lodging" and table.safe:
        table.tell("could-lodge")
        return []
    return [Order(Act.RUMOURS)] if subject == "gossip" and table.safe else None


def _wares_named(table: Table, words: tuple[str, ...]) -> list[str]:
    nouns = {ware.item: table.stems(table.item(ware.item).name)[-1:] for ware in market.wares(table)}
    return [item for item, noun in nouns.items() if set(noun) & set(words)]
