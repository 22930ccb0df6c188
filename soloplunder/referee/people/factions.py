"""Word gets round: what factions make of the party's dealings with them and with their enemies."""

from collections import defaultdict

from soloplunder.referee import bands
from soloplunder.referee.table import Table
from soloplunder.world.records.bands import Band
from soloplunder.world.records.people import Alliance, Dealing
from soloplunder.world.terms import Reaction


def shift(table: Table, side: str, steps: int, unrolled: Reaction = "uncertain") -> bool:
    """Returns whether its reaction changed."""
    old = bands.reaction(table, side) or unrolled
    bands.set_reaction(table, side, bands.shifted(old, steps))
    return bands.reaction(table, side) != old


def enemy_names(table: Table, band_id: str) -> tuple[str, ...]:
    side = table.module.factions.get(bands.faction(table, band_id))
    return tuple(table.module.factions[enemy].name for enemy in side.enemies) if side else ()


def hear_of_defeat(table: Table, band_id: str) -> None:
    side = bands.faction(table, band_id)
    if not side or table.state.get(Dealing, band_id).defeat_known:
        return
    table.state.edit(Dealing, band_id, defeat_known=True)
    if bands.reaction(table, side) not in bands.UNFRIENDLY:
        bands.set_reaction(table, side, "hostile")
        table.tell("faction-angered", faction=table.module.factions[side].name)
    _sway_rivals(table, side, 1, "faction-pleased")


def hear_of_friendship(table: Table, side: str) -> None:
    """Once a faction is the party's friend, its enemies think the worse of the party."""
    if side and bands.reaction(table, side) == "friendly" and not table.state.get(Alliance, side).resented:
        table.state.put(Alliance(resented=True), side)
        _sway_rivals(table, side, -1, "faction-jealous")


def _sway_rivals(table: Table, side: str, steps: int, key: str) -> None:
    """The party hears of it only for those that it has met."""
    for rival, faction in table.module.factions.items():
        if side in faction.enemies and shift(table, rival, steps) and _is_met(table, rival):
            table.tell(key, faction=faction.name)


def _is_met(table: Table, side: str) -> bool:
    groups = table.kept("faction-groups", None, lambda: _groups_by_faction(table))
    return any(table.state.get(Band, group).met for group in groups[side])


def _groups_by_faction(table: Table) -> defaultdict[str | None, list[str]]:
    groups = defaultdict(list)
    for group_id, group in table.module.groups.items():
        groups[group.faction].append(group_id)
    return groups
