"""Using things: each goes to the rule that it is for."""

from msgspec.structs import replace

from soloplunder.referee import light, party, stock, upkeep
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.party import Character, Flame
from soloplunder.world.refusal import RefusalError


def use(table: Table, order: Order) -> list[Order] | None:
    used = thing(table, order.target)
    if triggers.happen(table, "use", party.actor(table, order), used) or table.halted:
        return None
    if used.way:
        return [replace(order, act=Act.GO)]
    if used.kind != "item":
        return [replace(order, act=Act.IMPROVISE, verb="use")]
    item = table.item(used.key)
    on_recipient = replace(order, target=order.recipient, tool=used.id, recipient="")
    if item.spell:
        return [replace(on_recipient, act=Act.CAST, text=item.spell)]
    if "bandage" in item.tags:
        return [replace(on_recipient, act=Act.TEND)]
    if "lockpicks" in item.tags or "key" in item.tags or "key" in item.name.split():
        return [replace(on_recipient, act=Act.UNLOCK, verb="pick" if "lockpicks" in item.tags else "")]
    if not order.recipient:
        if upkeep.FOOD in item.tags:
            return [replace(order, act=Act.CONSUME)]
        if light.fuel_for(table, used.key):
            return [replace(order, act=Act.LIGHT)]
        if item.damage or item.armour:
            return [replace(order, act=Act.EQUIP)]
    return [replace(on_recipient, act=Act.IMPROVISE, verb="use")]


def consume(table: Table, order: Order) -> list[Order] | None:
    """Rations are eaten daily unasked, so one is not wasted on someone who is not hungry."""
    foods = stock.carried_with_tag(table, upkeep.FOOD)
    if not order.target and not foods:
        raise RefusalError("no-food")
    food = foods[0] if not order.target else (seen := thing(table, order.target)).key
    if order.target:
        if triggers.happen(table, "use", party.actor(table, order), seen) or table.halted:
            return None
        if seen.kind == "item" and table.item(food).spell:
            return [replace(order, act=Act.USE)]
        if seen.kind != "item" or upkeep.FOOD not in seen.tags:
            return [replace(order, act=Act.IMPROVISE, verb="taste")]
    hungry = [hero for hero in order.actors or party.living(table) if party.sheet(table, hero).hungry]
    if not hungry:
        raise RefusalError("not-hungry")
    if food not in foods:
        raise RefusalError("not-carried", thing=table.item(food).name)
    stock.spend(table, food)
    table.state.edit(Character, hungry[0], hungry=False)
    table.tell("eats", who=party.name(table, hungry[0]), what=stock.counted(table, food))
    return None


def light_up(table: Table, order: Order) -> list[Order] | None:
    seen = thing(table, order.target) if order.target else None
    if seen and not (seen.kind == "item" and _gives_light(table, seen.key)):
        return [replace(order, act=Act.IMPROVISE, verb="burn")]
    was_dark = light.is_dark(table)
    table.state.edit(Flame, doused=False)
    fuel = light.fuel_for(table, seen.key) if seen else ""
    changing = fuel and fuel != table.state.get(Flame).fuel and light.lighting(table) != "lit"
    if not (light.kindle(table, fuel if changing else "") or was_dark):
        raise RefusalError("light-enough")
    if light.is_dark(table):
        raise RefusalError("no-light")
    table.tell("lit", thing=light.left(table).source or "light")
    return [Order(Act.LOOK)] if was_dark else None


def douse(table: Table, order: Order) -> list[Order] | None:
    seen = thing(table, order.target) if order.target else None
    if seen and seen.kind not in ("item", "place"):
        return [replace(order, act=Act.IMPROVISE, verb="douse")]
    if light.lighting(table) in ("dark", "lit"):
        raise RefusalError("nothing-to-douse")
    table.state.edit(Flame, doused=True)
    table.tell("doused")
    return None


def _gives_light(table: Table, item_id: str) -> bool:
    burning = table.state.get(Flame).fuel
    is_its_lamp = bool(burning) and table.item(burning).needs == item_id
    return bool(table.item(item_id).burns or light.fuel_for(table, item_id)) or is_its_lamp
