"""Who is in the party, who does a thing, and how their tests are rolled."""

from collections.abc import Callable, Collection

from soloplunder.module import catalogue
from soloplunder.referee import abilities
from soloplunder.referee.table import Table
from soloplunder.world.events import Roll
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Founder
from soloplunder.world.records.party import Character, Party, Stock
from soloplunder.world.refusal import RefusalError


def living(table: Table) -> tuple[str, ...]:
    """In marching order."""
    return table.state.get(Party).order


def sheet(table: Table, hero: str) -> Character:
    return table.state.get(Character, hero)


def name(table: Table, hero: str) -> str:
    return sheet(table, hero).name


def names(table: Table, heroes: Collection[str]) -> tuple[str, ...]:
    return tuple([name(table, hero) for hero in heroes])


def can_act(table: Table, hero: str) -> bool:
    character = sheet(table, hero)
    helpless = character.statuses and any(catalogue.statuses()[s].helpless for s in character.statuses)
    return character.health == "up" and not helpless


def able(table: Table) -> list[str]:
    """Those who can act, in marching order."""
    return [hero for hero in living(table) if can_act(table, hero)]


def require_able(table: Table) -> list[str]:
    heroes = able(table)
    if not heroes:
        raise RefusalError("nobody-able")
    return heroes


def free(table: Table, busy: Collection[str] = ()) -> list[str]:
    """Those without another duty or, if there are none, the first who can be spared."""
    heroes = require_able(table)
    unoccupied = [hero for hero in heroes if hero not in busy]
    guards = table.state.get(Party).guards
    return [hero for hero in unoccupied if hero not in guards] or unoccupied[:1] or heroes[:1]


def named(table: Table, order: Order) -> list[str]:
    """Those whom an order names and who can act. It is refused if it names only those who cannot."""
    heroes = [hero for hero in order.actors if can_act(table, hero)]
    if order.actors and not heroes:
        raise RefusalError("cannot-act", who=names(table, order.actors))
    return heroes


def actor(
    table: Table, order: Order, busy: Collection[str] = (), skill: Callable[[str], int] | None = None
) -> str:
    """Who carries out an order: the one named, or else the first who is free, or the best at it."""
    heroes = named(table, order) or free(table, busy)
    return max(heroes, key=skill) if skill else heroes[0]


def enlist(table: Table, founder: Founder) -> None:
    """Add a character to the rear of the marching order."""
    table.state.put(founder.character, founder.id)
    table.state.put(Stock(founder.items), f"@{founder.id}")
    table.state.edit(Party, order=(*living(table), founder.id))


def stand_down(table: Table, heroes: Collection[str]) -> None:
    """A guard who is given something else to do is a guard no longer."""
    guards = table.state.get(Party).guards
    relieved = [guard for guard in guards if guard in heroes]
    if relieved:
        table.state.edit(Party, guards=tuple([guard for guard in guards if guard not in heroes]))
        table.tell("guard-off", who=names(table, relieved))


def modifier(table: Table, hero: str, ability: str, purpose: str = "") -> int:
    """Their ability, with their conditions and, if `purpose` is their class's craft, its bonus."""
    character = sheet(table, hero)
    total = character.abilities.get(ability, 0) + sum(
        catalogue.statuses()[s].tests for s in character.statuses
    )
    if purpose in ("save", "death"):
        total += abilities.save_bonus(table, hero, ability)
    if purpose in catalogue.classes()[character.calling].crafts:
        total += table.rules.tests.craft_bonus
    return total


def test(
    table: Table, hero: str, purpose: str, ability: str, difficulty: int, *, about: str, bonus: int = 0
) -> Roll:
    total = modifier(table, hero, ability, purpose) + bonus
    dice = table.rules.tests.dice
    return table.dice.against(purpose, dice, total, difficulty, about=about, actor=hero, ability=ability)


def margin(roll: Roll) -> int:
    """How far over its difficulty a test came; negative if it failed."""
    return roll.natural + roll.modifier - roll.difficulty
