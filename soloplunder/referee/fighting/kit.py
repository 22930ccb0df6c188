"""Equipping and unequipping, and standing tactics. None takes any time."""

from soloplunder.module import catalogue
from soloplunder.referee import abilities, load, party, stock
from soloplunder.referee.encounters import meeting
from soloplunder.referee.fighting import arms
from soloplunder.referee.sight.view import thing, view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.party import Character
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Thing

TACTICS = ("melee", "missile", "defend", "hold")


def tactic(table: Table, hero: str) -> str:
    character = party.sheet(table, hero)
    return character.tactic or catalogue.classes()[character.calling].tactic


def set_tactic(table: Table, order: Order) -> None:
    """With no tactic named, those in force are listed; `off` goes back to the class's."""
    heroes = order.actors or party.living(table)
    if order.off or order.text in TACTICS:
        for hero in heroes:
            table.state.edit(Character, hero, tactic="" if order.off else order.text)
    for each in TACTICS:
        if following := [hero for hero in heroes if tactic(table, hero) == each]:
            table.tell(f"tactic-{each}", who=party.names(table, following))
    shooters = [hero for hero in heroes if tactic(table, hero) == "missile"]
    if unarmed := [hero for hero in shooters if not any(arms.at_hand(table, hero, "missile"))]:
        table.tell("tactic-no-missile", who=party.names(table, unarmed))


def _bearer(table: Table, seen: Thing) -> str:
    """The character who carries a thing, in a container or not; empty if nobody does."""
    while seen.kind == "item" and seen.on in view(table).things:
        seen = view(table).things[seen.on]
    return seen.key if seen.kind == "hero" else ""


def equip(table: Table, order: Order) -> list[Order] | None:
    seen = thing(table, order.target)
    if seen.kind != "item" or not abilities.slot(table.item(seen.key)):
        raise RefusalError("cannot-equip", thing=seen.name)
    if not _bearer(table, seen):
        return _take_first(table, order, seen)
    hero = wearer(table, order, seen)
    slot = abilities.slot(table.item(seen.key))
    if seen.key in party.sheet(table, hero).equipped:
        raise RefusalError("already-equipped", who=party.name(table, hero), thing=seen.name)
    if slot == "body" and meeting.is_threatened(table):
        raise RefusalError("no-time-for-armour")
    put_on(table, hero, seen.key)
    return None


def unequip(table: Table, order: Order) -> None:
    seen = thing(table, order.target)
    heroes = [*order.actors, _bearer(table, seen), *party.living(table)]
    hero = next((each for each in heroes if seen.key in party.sheet(table, each).equipped), "")
    if seen.kind != "item" or not hero:
        raise RefusalError("not-equipped", thing=seen.name)
    _take_off(table, hero, seen.key)
    table.tell("unequipped", who=party.name(table, hero), thing=seen.name, ac=arms.armour_class(table, hero))


def wearer(table: Table, order: Order, seen: Thing) -> str:
    """The one named, or else its bearer, or else the first whose class can use it."""
    item = table.item(seen.key)
    recipients = [order.recipient[1:]] if order.recipient.startswith("@") else []
    named = party.named(table, order) or recipients
    heroes = named or sorted(party.require_able(table), key=lambda hero: hero != _bearer(table, seen))
    for hero in heroes:
        if abilities.can_use(party.sheet(table, hero).calling, item):
            return hero
    character = party.sheet(table, heroes[0])
    raise RefusalError("class-cannot-use", who=character.name, calling=character.calling, thing=item.name)


def put_on(table: Table, hero: str, item_id: str) -> None:
    """It is fetched from whoever has it, and whatever it displaces is put away."""
    item, speeds = table.item(item_id), load.speeds(table)
    if item_id not in stock.held(table, f"@{hero}"):
        _fetch(table, hero, item_id)
    displaced = [
        worn for worn in party.sheet(table, hero).equipped if abilities.clash(item, table.item(worn))
    ]
    for worn in displaced:
        _take_off(table, hero, worn)
    character = table.state.edit(Character, hero, equipped=(*party.sheet(table, hero).equipped, item_id))
    key = "wields" if abilities.slot(item) in ("hand", "missile") else "wears"
    table.tell(key, who=character.name, thing=item.name, ac=arms.armour_class(table, hero))
    if displaced:
        table.tell("puts-away", things=tuple(table.item(worn).name for worn in displaced))
    if "cursed" in item.tags:
        table.tell("curse-takes-hold", who=character.name, thing=item.name)
    load.report_speeds(table, speeds)


def _take_off(table: Table, hero: str, item_id: str) -> None:
    _require_not_stuck(table, hero, item_id)
    equipped = party.sheet(table, hero).equipped
    table.state.edit(Character, hero, equipped=tuple(worn for worn in equipped if worn != item_id))


def _require_not_stuck(table: Table, hero: str, item_id: str) -> None:
    item = table.item(item_id)
    if "cursed" in item.tags and item_id in party.sheet(table, hero).equipped:
        raise RefusalError("curse-holds", who=party.name(table, hero), thing=item.name)


def _fetch(table: Table, hero: str, item_id: str) -> None:
    """A spare is taken before one that is in use."""
    holders = [holder for holder in stock.holders(table) if item_id in stock.held(table, holder)]
    holder = min(holders, key=lambda each: item_id in party.sheet(table, each[1:]).equipped)
    if holder.startswith("@"):
        _require_not_stuck(table, holder[1:], item_id)
    stock.move(table, holder, f"@{hero}", item_id, 1)


def _take_first(table: Table, order: Order, seen: Thing) -> list[Order]:
    hero = wearer(table, order, seen)
    return [Order(Act.TAKE, seen.id, (hero,), count=1), Order(Act.EQUIP, f"@{hero}/{seen.key}", (hero,))]
