"""What the party sees by, and how it burns down."""

from soloplunder.module import catalogue
from soloplunder.referee import party, stock
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Flame
from soloplunder.world.view import Lighting, LightLeft


def lighting(table: Table) -> Lighting:
    return table.kept("lighting", table.state.version, lambda: _lighting(table))


def _lighting(table: Table) -> Lighting:
    if _place_is_lit(table):
        return "lit"
    flame = table.state.get(Flame)
    if flame.doused:
        return "dark"
    if _has_magic_light(table):
        return "magic"
    if not _is_alight(table):
        return "dark"
    return "lantern" if table.item(flame.fuel).needs else "torch"


def is_dark(table: Table) -> bool:
    return lighting(table) == "dark"


def left(table: Table) -> LightLeft:
    flame = table.state.get(Flame)
    return table.kept("light", (flame, stock.version(table)), lambda: _left(table, flame))


def _left(table: Table, flame: Flame) -> LightLeft:
    fuels = _fuels(table)
    spare_turns = sum(table.item(fuel).burns * count for fuel, count in fuels.items())
    if not _is_alight(table):
        return LightLeft("", 0, sum(fuels.values()), spare_turns)
    source = table.item(table.item(flame.fuel).needs or flame.fuel).name
    return LightLeft(source, flame.turns, sum(fuels.values()), flame.turns + spare_turns)


def kindle(table: Table, fuel: str = "") -> bool:
    """Light the next torch or flask if one is needed, or `fuel` regardless. Returns whether one was lit."""
    if not fuel:
        if table.state.get(Flame).doused or _is_alight(table) or not is_dark(table) or not _fuels(table):
            return False
        fuel = max(_fuels(table), key=lambda each: table.item(each).burns)
    stock.spend(table, fuel)
    table.state.edit(Flame, fuel=fuel, turns=table.item(fuel).burns, doused=False)
    return True


def fuel_for(table: Table, item: str) -> str:
    """What the party has to burn as, or in, this item."""
    return next((fuel for fuel in _fuels(table) if item in (fuel, table.item(fuel).needs)), "")


def burn(table: Table) -> None:
    """One Turn's worth. Lighting the last of it, and being left in the dark, call for a decision."""
    kindle(table)
    if lighting(table) not in ("torch", "lantern"):
        return
    flame = table.state.get(Flame)
    table.state.put(Flame(flame.fuel, flame.turns - 1, flame.doused, flame.magic_until))
    if flame.turns > 1:
        return
    if not kindle(table):
        table.tell("light-out")
        table.halted = True
    elif not _fuels(table):
        table.tell("last-light", fuel=table.item(table.state.get(Flame).fuel).name, turns=left(table).turns)
        table.halted = True


def _place_is_lit(table: Table) -> bool:
    place = table.place
    if place is not None:
        return bool(place.light or (place.safe and place.light is None))
    return all(table.module.place(end).light for end in table.module.paths[table.here].between)


def _has_magic_light(table: Table) -> bool:
    return table.state.get(Flame).magic_until > table.turn or any(
        catalogue.statuses()[status].light
        for hero in party.living(table)
        for status in party.sheet(table, hero).statuses
    )


def _is_alight(table: Table) -> bool:
    flame = table.state.get(Flame)
    return flame.turns > 0 and _can_burn(table, flame.fuel)


def _can_burn(table: Table, fuel: str) -> bool:
    needs = table.item(fuel).needs
    return needs is None or needs in stock.carried(table)


def _fuels(table: Table) -> dict[str, int]:
    def find() -> dict[str, int]:
        carried = stock.carried(table).items()
        return {item: count for item, count in carried if table.item(item).burns and _can_burn(table, item)}

    return table.kept("fuels", stock.version(table), find)
