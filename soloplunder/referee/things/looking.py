"""Free looks: at the place, a thing, the party's gear, or the time. None finds anything hidden."""

from soloplunder.referee import light, load, party, purse, stock
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.pointcrawl import costs
from soloplunder.referee.sight.scene import scene
from soloplunder.referee.sight.view import thing, view
from soloplunder.referee.table import Table
from soloplunder.world.events import Described, Examined, Exits
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.places import Visit
from soloplunder.world.refusal import QuestionError, RefusalError
from soloplunder.world.view import Thing


def look(table: Table, order: Order) -> list[Order] | None:
    if order.target in ("", table.here) and not order.part:
        table.emit(Described(scene=scene(table), occasion="look"))
        return None
    seen = thing(table, order.target or table.here)
    if seen.kind == "hero":
        return [Order(Act.STATUS, seen.id)]
    _require_light(table)
    table.emit(Examined(thing=seen, part=order.part, holds=_held_by(table, seen)))
    if not order.part and _inscription(table, seen):
        table.tell("can-be-read", thing=seen.name)
    return None


def read(table: Table, order: Order) -> list[Order] | None:
    _require_light(table)
    legible = [each for each in view(table).things.values() if _inscription(table, each)]
    seen = thing(table, order.target) if order.target or not legible else legible[0]
    if not _inscription(table, seen):
        if seen.kind == "item" and "scroll" in seen.tags and table.item(seen.key).spell:
            raise QuestionError(Order(Act.USE, seen.id, order.actors), "read-to-cast", thing=seen.name)
        return [Order(Act.LOOK, seen.id, part=order.part)]
    table.prose(_inscription(table, seen))
    return None


def smell(table: Table, order: Order) -> None:
    table.emit(Examined(thing=thing(table, order.target or table.here), part=order.part, sense="smell"))


def exits(table: Table, order: Order) -> None:
    table.emit(Exits(scene=scene(table)))


def inventory(table: Table, order: Order) -> None:
    named = [hero for hero in party.living(table) if f"@{hero}" == order.target or hero in order.actors]
    for hero in named or party.living(table):
        items = stock.held(table, f"@{hero}")
        table.tell(
            "inventory" if items else "inventory-empty",
            who=party.name(table, hero),
            what=stock.all_counted(table, items),
            load=load.load(table, hero),
            speed=load.speeds(table)[hero],
        )
        for item in items:
            if stock.holders(table).get(f"/{item}") == hero and (inside := stock.held(table, f"/{item}")):
                table.tell(
                    "inventory-inside", thing=table.item(item).name, what=stock.all_counted(table, inside)
                )
    if not party.living(table):
        table.tell("nobody-able")
    elif gold := purse.gold(table):
        table.tell("purse", gold=f"{gold:,.2f}".rstrip("0").rstrip("."))


def time(table: Table, order: Order) -> None:
    day, minute = table.day_and_minute()
    table.tell("time", day=day, clock=f"{minute // 60:02}:{minute % 60:02}", turns=table.turn)
    left = light.left(table)
    if table.module.regions:
        home = table.state.get(Visit, table.here).home
        table.tell("light-watches", light=costs.in_watches(table, left.total_turns))
        if home:
            table.tell("way-home", home=costs.in_watches(table, home))
    else:
        table.tell("light-turns", turns=left.total_turns)


def gesture(table: Table, order: Order) -> None:
    table.tell(f"gesture-{order.verb}" if order.verb else "gesture")


def _require_light(table: Table) -> None:
    if light.is_dark(table):
        raise RefusalError("too-dark")


def _held_by(table: Table, seen: Thing) -> tuple[Thing, ...]:
    if seen.kind == "place":
        return ()
    return tuple([each for each in view(table).things.values() if each.on == seen.id])


def _inscription(table: Table, seen: Thing) -> str:
    if seen.kind == "item":
        return table.item(seen.key).inscription
    return floorplan.feature(table, seen.id).inscription if seen.kind == "feature" else ""
