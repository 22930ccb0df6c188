"""Gifts and bribes."""

from math import ceil

from msgspec.structs import replace

from soloplunder.referee import bands, purse, stock
from soloplunder.referee.people import audience, character, regard, talking
from soloplunder.referee.table import Table
from soloplunder.referee.things.carrying import carried_thing
from soloplunder.referee.town import keepsakes
from soloplunder.world.events import Report
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.people import Dealing
from soloplunder.world.refusal import QuestionError, RefusalError

# The steps by which a band's reaction rises.
_FOR_A_TREAT = 1
_FOR_ITS_PRICE = 2


def give(table: Table, order: Order) -> None:
    """One of a thing, unless the order counts them. Coins with no count are a bribe of the band's price."""
    # "Give them rations" comes as an order for each character who has any, and is one gift.
    if not order.count and _has_just_given(table, order.target.rpartition("/")[2]):
        return
    band_id = audience.addressed(table, order.recipient)
    item = carried_thing(table, order)
    if not audience.get_attention(table, band_id):
        return
    if "coin" in item.tags:
        _offer_gold(table, order, band_id, order.count * table.item(item.key).value)
    else:
        _offer_item(table, order, band_id, item.key)


def bribe(table: Table, order: Order) -> None:
    band_id = audience.addressed(table, order.target)
    if order.tool:
        give(table, replace(order, act=Act.GIVE, target=order.tool, recipient=f"&{band_id}", tool=""))
        return
    if not audience.get_attention(table, band_id):
        return
    treats = [item for item in stock.carried(table) if _is_treat(table, band_id, item)]
    if treats and not order.count and not bands.speaks(table, band_id):
        _offer_item(table, order, band_id, min(treats, key=lambda item: table.item(item).value))
    else:
        _offer_gold(table, order, band_id, order.count)


def price(table: Table, band_id: str) -> int:
    if stated := character.written(table, band_id).price:
        return stated
    gold = character.strength(table, band_id) * table.rules.people.bribe_a_hit_die
    gold /= 2 if character.is_wanted(table, band_id, "gp") else 1
    return ceil(gold * (2 if audience.is_attacking(table, band_id) else 1))


def _offer_gold(table: Table, order: Order, band_id: str, gold: float) -> None:
    who, asking = bands.called(table, band_id), price(table, band_id)
    if not bands.speaks(table, band_id):
        raise RefusalError("beast-wants", who=who, want=character.chief_want(table, band_id))
    _check_it_would_help(table, band_id)
    is_tip = gold > 0 and regard.of(table, band_id) == "friendly"
    paid = gold if is_tip else max(gold, asking)
    if purse.gold(table) < paid:
        key = "bribe-beyond-means" if paid == asking else "not-that-much-gold"
        raise RefusalError(key, who=who, price=asking, gold=purse.gold(table))
    if paid > gold and not order.sure:
        raise QuestionError(order, "bribe-price", who=who, price=asking)
    table.tell("bribe-paid", who=who, amount=paid)
    purse.pay(table, paid)
    stock.add(table, f"&{band_id}", "gp", int(paid))
    _receive(table, order, band_id, _FOR_ITS_PRICE)


def _offer_item(table: Table, order: Order, band_id: str, item: str) -> None:
    count = min(order.count or 1, stock.carried(table)[item])
    who, what = bands.called(table, band_id), stock.counted(table, item, count)
    steps = _pleasure(table, band_id, item, count)
    if not steps:
        key = "gift-unwanted" if bands.speaks(table, band_id) else "beast-wants"
        raise RefusalError(key, who=who, what=what, want=character.chief_want(table, band_id))
    _check_it_would_help(table, band_id)
    if not (order.sure or item in character.wants(table, band_id)):
        keepsakes.confirm_parting(table, order, item)
    keepsakes.part_with(table, item, count)
    if "food" not in table.item(item).tags:
        stock.add(table, f"&{band_id}", item, count)
    table.tell("gift-taken" if bands.speaks(table, band_id) else "beast-fed", who=who, what=what, item=item)
    _receive(table, order, band_id, steps)


def _pleasure(table: Table, band_id: str, item: str, count: int) -> int:
    """The steps that a gift is worth: none if the band would not take it."""
    wanted = character.is_wanted(table, band_id, item)
    if not bands.speaks(table, band_id):
        return _FOR_ITS_PRICE if wanted else 0
    meets_price = stock.treasure_value(table, {item: count}) >= price(table, band_id)
    if meets_price or (wanted and character.written(table, band_id).wants):
        return _FOR_ITS_PRICE
    return _FOR_A_TREAT if wanted else 0


def _is_treat(table: Table, band_id: str, item: str) -> bool:
    return character.is_wanted(table, band_id, item) and "gear" in table.item(item).tags


def _check_it_would_help(table: Table, band_id: str) -> None:
    """Nothing is taken from the party for nothing."""
    who = bands.called(table, band_id)
    if not (regard.is_moved_by_dealings(table, band_id) or audience.is_peaceable(table, band_id)):
        raise RefusalError("cannot-be-bought", who=who)
    if table.state.get(Dealing, band_id).gifts >= table.rules.people.gifts_that_count:
        raise RefusalError("had-enough-gifts", who=who)


def _has_just_given(table: Table, item: str) -> bool:
    reports = [event for event in table.events if isinstance(event, Report)]
    return any(each.key in ("gift-taken", "beast-fed") and each.details["item"] == item for each in reports)


def _receive(table: Table, order: Order, band_id: str, steps: int) -> None:
    """A band that is attacking may take the gift and come on all the same."""
    gifts = table.state.get(Dealing, band_id).gifts
    table.state.edit(Dealing, band_id, gifts=gifts + 1, parleyed=False)
    speaks = bands.speaks(table, band_id)
    bonus = table.rules.people.gift_bonus
    if audience.is_attacking(table, band_id) and not regard.plead(table, order, band_id, bonus).passed:
        table.tell("gift-too-late", who=bands.called(table, band_id))
        regard.offend(table, band_id)
        return
    if regard.is_moved_by_dealings(table, band_id) and not audience.is_helpless(table, band_id):
        regard.improve(table, band_id, steps, "friendly" if speaks else "indifferent")
    if speaks:
        character.say(table, band_id, "thanks" if audience.is_peaceable(table, band_id) else "wants-more")
        talking.repay(table, band_id)
