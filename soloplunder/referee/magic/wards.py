"""Spells that lie on the world for a time: a held door, a guiding thread, a band put to sleep."""

from msgspec.structs import replace

from soloplunder.referee import bands
from soloplunder.referee.table import Table
from soloplunder.world.records.fighting import Wards


def is_sealed(table: Table) -> bool:
    """Whether nothing can wander into this place, or follow the party out of it."""
    wards = table.state.get(Wards)
    return wards.sealed_until > table.turn and wards.sealed == table.here


def is_guided(table: Table) -> bool:
    """Whether the party cannot get lost."""
    return table.state.get(Wards).guided_until > table.turn


def lull(table: Table, band_id: str, until: int) -> None:
    bands.edit(table, band_id, state="asleep", doing="")
    table.state.edit(Wards, slumbers={**table.state.get(Wards).slumbers, band_id: until})


def wear_off(table: Table) -> None:
    """As a Turn ends."""
    wards = table.state.get(Wards)
    if wards.sealed_until == table.turn and wards.sealed == table.here:
        table.tell("seal-fades")
    for band_id, until in wards.slumbers.items():
        if until <= table.turn:
            _wake(table, band_id)


def _wake(table: Table, band_id: str) -> None:
    slumbers = table.state.get(Wards).slumbers
    table.state.edit(Wards, slumbers={other: until for other, until in slumbers.items() if other != band_id})
    band = bands.get(table, band_id)
    if band.state == "asleep":
        creatures = tuple(replace(creature, statuses={}) for creature in band.creatures)
        bands.edit(table, band_id, state="awake", creatures=creatures)
        if band.at == table.here:
            table.tell("foes-wake", foes=bands.called(table, band_id))
