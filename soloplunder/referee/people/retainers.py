"""Retainers once hired: their pay, their promotion and their going."""

from soloplunder.referee import bands, load, party, purse, stock
from soloplunder.referee.encounters import meeting
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.referee.town import ledger
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Setup
from soloplunder.world.records.party import Character, Party
from soloplunder.world.records.people import Service
from soloplunder.world.refusal import RefusalError

_LEAST_LOYALTY = 2


def serving(table: Table) -> list[str]:
    return [hero for hero in party.living(table) if party.sheet(table, hero).retainer]


def has_vacancy(table: Table) -> bool:
    """Whether the party has fewer full members than it set out with."""
    places = sum(not each.character.retainer for each in table.state.get(Setup).founders)
    return len(party.living(table)) - len(serving(table)) < places


def wage(table: Table, character: Character) -> int:
    return character.level * table.rules.people.wage_a_level


def promote(table: Table, hero: str) -> None:
    table.state.edit(Character, hero, retainer=False, loyalty=0)
    table.tell("promoted", name=party.name(table, hero))


def fill_vacancies(table: Table) -> None:
    for hero in serving(table):
        if has_vacancy(table):
            promote(table, hero)


def owe(table: Table, hero: str, gold: float) -> None:
    table.state.edit(Service, hero, owed=round(table.state.get(Service, hero).owed + gold, 2))


def pay(table: Table) -> None:
    """Wages and shares, as far as the purse goes."""
    for hero in serving(table):
        _pay_one(table, hero)


def dismiss(table: Table, order: Order) -> None:
    followers = table.state.get(Party).followers
    candidates = [*[f"@{hero}" for hero in serving(table)], *[f"&{each}" for each in followers]]
    if not order.target and len(candidates) != 1:
        raise RefusalError("dismiss-whom" if candidates else "no-retainers")
    seen = thing(table, order.target or candidates[0])
    if seen.id not in candidates:
        raise RefusalError("not-a-retainer", who=seen.name)
    if not meeting.may_carry_on(table):
        return
    if seen.kind == "band":
        table.tell("stays-behind", who=bands.called(table, seen.key))
        bands.send(table, seen.key, table.here)
        return
    if len(party.able(table)) == party.can_act(table, seen.key):
        raise RefusalError("last-one-standing", who=seen.name)
    _pay_one(table, seen.key, insisting=True)
    table.tell("dismissed", name=seen.name)
    _release(table, seen.key)


def strike_off(table: Table, hero: str) -> None:
    roll = table.state.get(Party)
    order, guards = (tuple(each for each in heroes if each != hero) for heroes in (roll.order, roll.guards))
    table.state.edit(Party, order=order, guards=guards)


def _release(table: Table, hero: str) -> None:
    """They leave with their own kit, and hand over the rest. A group stays here, to be hired again."""
    kit, holder = table.state.get(Service, hero).kit, f"@{hero}"
    spare = {item: count - kit.get(item, 0) for item, count in stock.held(table, holder).items()}
    for pack in [each for each, bearer in stock.holders(table).items() if bearer == hero and each != holder]:
        for item, count in stock.held(table, pack).items():
            stock.add(table, pack, item, -count)
            stock.add(table, holder, item, count)
            spare[item] = spare.get(item, 0) + count
    spare = {item: count for item, count in spare.items() if count > 0}
    for item, count in spare.items():
        stock.add(table, holder, item, -count)
    strike_off(table, hero)
    load.gain(table, spare)
    if hero in table.module.groups:
        bands.send(table, hero, table.here)


def _pay_one(table: Table, hero: str, *, insisting: bool = False) -> None:
    """A debt that is left to run into another day's wages costs loyalty."""
    service, sheet = table.state.get(Service, hero), party.sheet(table, hero)
    a_day = table.rules.clock.turns_a_watch * table.rules.clock.watches_a_day
    days = (table.turn - service.paid_until) // a_day
    owed = service.owed + days * wage(table, sheet)
    paid = min(owed, purse.gold(table))
    if insisting and paid < owed and stock.treasure_value(table, stock.carried(table)) > paid:
        raise RefusalError("pay-them-first", name=sheet.name, owed=owed)
    left = round(owed - paid, 2)
    table.state.edit(Service, hero, paid_until=service.paid_until + days * a_day, owed=left)
    if paid:
        with ledger.trading(table):
            purse.pay(table, paid)
        table.tell("retainer-part-paid" if left else "retainer-paid", name=sheet.name, amount=paid, owed=left)
    if left and days and service.owed:
        table.state.edit(Character, hero, loyalty=max(_LEAST_LOYALTY, sheet.loyalty - 1))
        table.tell("retainer-sours", name=sheet.name, owed=left)
    elif left and not paid:
        table.tell("retainer-owed", name=sheet.name, owed=left)
