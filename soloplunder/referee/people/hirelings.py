"""Those who can be hired in a safe place, and names for newcomers."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from soloplunder.module.types.characters import Member
from soloplunder.referee import party
from soloplunder.referee.people import retainers
from soloplunder.referee.people.folk import folk
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Character, Party


class Hireling(NamedTuple):
    id: str
    trade: str
    member: Member


def on_offer(table: Table) -> list[Hireling]:
    """A few a day. While a dead character's place stands empty, the first is of that one's class."""
    about = f"{table.here}:{table.day_and_minute()[0]}"
    trades = _rotated(table, tuple(folk().hirelings), f"trades:{about}")[: table.rules.people.hirelings_a_day]
    if retainers.has_vacancy(table) and (fallen := table.state.get(Party).fallen):
        missed = party.sheet(table, fallen[-1]).calling
        alike = [trade for trade, member in folk().hirelings.items() if member.calling == missed]
        trades = list(dict.fromkeys([*alike, *trades]))
    offered: list[Hireling] = []
    for trade in trades:
        hero = f"{trade}~{about.replace(':', '~')}"
        if not party.sheet(table, hero).name:
            name = unused_name(table, hero, [each.member.name for each in offered])
            offered.append(Hireling(hero, trade, replace(folk().hirelings[trade], name=name)))
    return offered


def unused_name(table: Table, about: str, besides: Collection[str] = ()) -> str:
    """One that nobody on this expedition has had or, once those run out, that nobody living has."""
    names = [name for name in _rotated(table, folk().names, f"name:{about}") if name not in besides]
    used = {each.name for each in table.state.all(Character).values()}
    used.update(group.name for group in table.module.groups.values())
    living = party.names(table, party.living(table))
    return min(names, key=lambda name: (name in living, name in used))


def _rotated(table: Table, choices: tuple[str, ...], about: str) -> list[str]:
    first = choices.index(table.dice.pick(choices, about))
    return [*choices[first:], *choices[:first]]
