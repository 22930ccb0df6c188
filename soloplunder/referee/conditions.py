"""Whether the facts of a `when` list hold."""

from collections.abc import Iterable

from soloplunder.module.notation import Condition, read_fact
from soloplunder.module.types.rules import NOWHERE, PARTY
from soloplunder.referee import bands, light, party, stock
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Party
from soloplunder.world.records.places import Flag, Known
from soloplunder.world.terms import REACTIONS


def hold(table: Table, facts: Iterable[str]) -> bool:
    for fact in facts:
        condition = read_fact(fact)
        if _is_true(table, condition) == condition.negated:
            return False
    return True


def is_night(table: Table) -> bool:
    hour = table.day_and_minute()[1] // 60
    return not table.rules.clock.dawn_hour <= hour < table.rules.clock.dusk_hour


def holders_in(table: Table, place_id: str) -> list[str]:
    """The ground of a place, and its features."""
    features = () if place_id in table.module.paths else table.module.place(place_id).features
    return [place_id, *[f"{place_id}.{feature}" for feature in features]]


def _is_true(table: Table, condition: Condition) -> bool:
    subject = condition.subject
    match condition.kind:
        case "flag":
            return table.state.get(Flag, subject).raised
        case "found":
            return table.state.get(Known, subject).depth == "reveal"
        case "has":
            return _has(table, subject)
        case "at":
            return _is_at(table, subject, condition.value)
        case "is":
            return _group_is(table, subject, condition.value)
        case "light":
            return not light.is_dark(table)
        case "night":
            return is_night(table)


def _has(table: Table, thing: str) -> bool:
    """An item that is carried, or a group that follows the party or has joined it."""
    if thing in stock.carried(table):
        return True
    return thing in table.module.groups and (
        bands.get(table, thing).at == PARTY or thing in party.living(table)
    )


def _is_at(table: Table, thing: str, place_id: str) -> bool:
    if thing == PARTY or _has(table, thing):
        return place_id in (table.here, PARTY)
    if thing in table.module.groups:
        band = bands.get(table, thing)
        return band.at == place_id and band.state != "dead"
    if place_id in (PARTY, NOWHERE):
        return False
    return any(thing in stock.held(table, holder) for holder in holders_in(table, place_id))


def _group_is(table: Table, group: str, value: str) -> bool:
    state = "dead" if group in table.state.get(Party).fallen else bands.get(table, group).state
    if value == "beaten":
        return state in ("dead", "fled", "yielded")
    return value == state or (
        state != "dead" and value in REACTIONS and value == bands.reaction(table, group)
    )
