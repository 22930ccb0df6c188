"""Bands of creatures: the module's groups, and those that tables bring."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from soloplunder.module.notation import read_hit_dice, read_lot
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.rules import NOWHERE, PARTY
from soloplunder.referee.people import folk
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted
from soloplunder.world.records.bands import Band, Creature, Engagement, Standing
from soloplunder.world.records.expedition import Setup
from soloplunder.world.records.party import Party, Stock
from soloplunder.world.records.people import Dealing
from soloplunder.world.records.places import Fixture, Visit
from soloplunder.world.terms import REACTIONS, Reaction

MAX_CREATURES = 200
UNFRIENDLY = ("attacks", "hostile")


def get(table: Table, band_id: str) -> Band:
    band = table.state.get(Band, band_id)
    if band.creatures or band_id not in table.module.groups:
        return band
    return table.kept(f"&{band_id}", table.state.get(Setup).seed, lambda: _as_written(table, band_id))


def _as_written(table: Table, group_id: str) -> Band:
    group = table.module.groups[group_id]
    return Band(
        _muster(table, group.members, group_id), group.at or NOWHERE, state=group.state, doing=group.doing
    )


def edit(table: Table, band_id: str, /, **fields: Any) -> Band:
    band = replace(get(table, band_id), **fields)
    table.state.put(band, band_id)
    return band


def summon(table: Table, monster: str, count: str = "1") -> str:
    """A new band, where the party is. Returns its id."""
    band_id = f"{monster}~{table.turn}"
    while table.state.get(Band, band_id).creatures:
        band_id += "+"
    table.state.put(Band(_muster(table, [f"{count} {monster}"], band_id), NOWHERE), band_id)
    send(table, band_id, table.here)
    return band_id


def at(table: Table, place_id: str) -> tuple[str, ...]:
    bands = table.state.get(Visit, place_id).bands
    return tuple(table.groups_at.get(place_id, ())) if bands is None else bands


def present(table: Table) -> tuple[str, ...]:
    """The bands in this place, the dead too, and then those that follow the party."""
    return at(table, table.here) + table.state.get(Party).followers


def engaged(table: Table) -> str:
    """The id of the band in the encounter under way, if there is one."""
    return table.state.get(Engagement).band


def send(table: Table, band_id: str, destination: str) -> None:
    """Move a band to a place, to the party or nowhere. A table's band that goes nowhere is forgotten."""
    origin = get(table, band_id).at
    _list_at(table, origin, tuple(other for other in _listed_at(table, origin) if other != band_id))
    _list_at(table, destination, (*_listed_at(table, destination), band_id))
    if engaged(table) == band_id and destination != table.here:
        table.state.put(Engagement())
    if destination == NOWHERE and band_id not in table.module.groups:
        table.state.put(Band(), band_id)
        table.state.put(Dealing(), band_id)
        table.state.put(Stock(), f"&{band_id}")
        table.state.put(Fixture(), f"&{band_id}")
    else:
        edit(table, band_id, at=destination)


def go_home(table: Table, band_id: str) -> None:
    """Whatever a table brought goes its way. A group at its post stays, and so do a group's dead."""
    band = get(table, band_id)
    if band_id not in table.module.groups:
        send(table, band_id, NOWHERE)
    elif band.home:
        edit(table, band_id, home="")
        if band.state != "dead" and table.here != band.home:
            send(table, band_id, band.home)


def is_wandering(table: Table, band_id: str) -> bool:
    return band_id not in table.module.groups or bool(get(table, band_id).home)


def standing(band: Band) -> list[Creature]:
    return [creature for creature in band.creatures if creature.hp > 0]


def leader(table: Table, band_id: str) -> Monster:
    """The kind of its first creature that still stands."""
    band = get(table, band_id)
    return table.monster((standing(band) or band.creatures)[0].monster)


def speaks(table: Table, band_id: str) -> bool:
    band, group = get(table, band_id), table.module.groups.get(band_id)
    if group and group.manner:
        return group.manner not in (folk.MINDLESS, folk.BEAST)
    return any(folk.can_speak(table.monster(kind)) for kind in {one.monster for one in standing(band)})


def wants(table: Table, band_id: str) -> tuple[str, ...]:
    group = table.module.groups.get(band_id)
    return group.wants if group and group.wants else leader(table, band_id).wants


def who(table: Table, band_id: str) -> tuple[Counted, ...]:
    """Its members by kind: those that stand or, if none do, the dead."""
    band = get(table, band_id)
    kinds = Counter(creature.monster for creature in standing(band) or band.creatures)
    return tuple(
        Counted(table.monster(kind).name, n, table.monster(kind).plural) for kind, n in kinds.items()
    )


def called(table: Table, band_id: str) -> tuple[Counted, ...]:
    """Its own name if it has one, or else its members: a detail for a Report."""
    group = table.module.groups.get(band_id)
    return (Counted(group.name),) if group and group.name else who(table, band_id)


def faction(table: Table, band_id: str) -> str:
    group = table.module.groups.get(band_id)
    return (group.faction if group else None) or ""


def reaction(table: Table, band_id: str) -> Reaction | None:
    """None until it has been rolled. A faction's id gives the faction's."""
    group = table.module.groups.get(band_id)
    side = faction(table, band_id) or band_id
    written = table.module.factions.get(side)
    return (
        table.state.get(Band, band_id).reaction
        or table.state.get(Standing, side).reaction
        or (group.reaction if group else None)
        or (written.reaction if written else None)
    )


def set_reaction(table: Table, band_id: str, new: Reaction) -> None:
    """For a group in a faction, or a faction's own id, the whole faction changes its mind."""
    side = band_id if band_id in table.module.factions else faction(table, band_id)
    if side:
        table.state.put(Standing(new), side)
        for member in table.groups_in.get(side, ()):
            if table.state.get(Band, member).reaction:
                edit(table, member, reaction=None)
    else:
        edit(table, band_id, reaction=new)


def shifted(old: Reaction, steps: int) -> Reaction:
    """So many steps friendlier."""
    return REACTIONS[max(0, min(len(REACTIONS) - 1, REACTIONS.index(old) + steps))]


def _muster(table: Table, lots: Iterable[str], band_id: str) -> tuple[Creature, ...]:
    creatures: list[Creature] = []
    for text in lots:
        lot = read_lot(text)
        monster = table.monster(lot.id)
        count = max(1, table.dice.settled(lot.amount, f"members:{band_id}:{lot.id}"))
        for _ in range(min(count, MAX_CREATURES - len(creatures))):
            hp = monster.hp or max(
                1, table.dice.settled(read_hit_dice(monster.hd), f"hp:{band_id}:{len(creatures)}")
            )
            creatures.append(Creature(lot.id, hp, hp))
    return tuple(creatures)


def _listed_at(table: Table, where: str) -> tuple[str, ...]:
    return table.state.get(Party).followers if where == PARTY else at(table, where)


def _list_at(table: Table, where: str, bands: tuple[str, ...]) -> None:
    if where == PARTY:
        table.state.edit(Party, followers=bands)
    elif where != NOWHERE:
        table.state.edit(Visit, where, bands=bands)
