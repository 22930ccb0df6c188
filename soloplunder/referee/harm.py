"""Damage, healing, conditions and death, for characters."""

from soloplunder.module import catalogue
from soloplunder.referee import abilities, endings, fixtures, party, stock
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Character, Party
from soloplunder.world.view import Mark


def hurt(table: Table, hero: str, damage: int, cause: str, *, quietly: bool = False) -> None:
    """`cause` is the name of what did it. A fall to 0 hp is told even when the rest is done `quietly`."""
    character = party.sheet(table, hero)
    if damage <= 0 or character.health == "dead":
        return
    hp = max(0, character.hp - damage)
    table.state.edit(Character, hero, hp=hp)
    if not quietly:
        table.tell("hurt", who=character.name, damage=damage, hp=hp, max_hp=character.max_hp)
    if hp:
        for status in character.statuses:
            if catalogue.statuses()[status].fragile:
                cure(table, hero, status)
        return
    table.halted = True
    difficulty = table.rules.harm.death_difficulty
    if character.health == "up" and party.test(table, hero, "death", "str", difficulty, about="").passed:
        table.state.edit(Character, hero, health="down", fate=cause)
        table.state.edit(Party, guards=_without(table.state.get(Party).guards, hero))
        table.tell("down", who=character.name)
    else:
        kill(table, hero, cause)
    _check_for_wipe(table)


def kill(table: Table, hero: str, cause: str) -> None:
    """What they carried is left where they fell."""
    name = party.name(table, hero)
    dropped = stock.move_all(table, f"@{hero}", table.here)
    table.state.edit(Character, hero, hp=0, health="dead", fate=cause, statuses={})
    roll = table.state.get(Party)
    order, guards = _without(roll.order, hero), _without(roll.guards, hero)
    table.state.edit(Party, order=order, guards=guards, fallen=(*roll.fallen, hero))
    fixtures.leave_mark(table, Mark("death", name, cause))
    table.halted = True
    table.tell("dead", who=name, cause=cause)
    if dropped and _anyone_up(table):
        table.tell("gear-dropped", who=name)
    _check_for_wipe(table)


def heal(table: Table, hero: str, amount: int) -> int:
    """Returns the hit points regained. Any at all bring round someone who is down."""
    character = party.sheet(table, hero)
    gained = min(amount, character.max_hp - character.hp)
    if gained <= 0 or character.health == "dead":
        return 0
    table.state.edit(Character, hero, hp=character.hp + gained, health="up", fate="")
    return gained


def afflict(table: Table, hero: str, status_id: str, turns: int = 0) -> None:
    """With no `turns`, it lasts as long as that condition usually does."""
    character = party.sheet(table, hero)
    if character.health == "dead":
        return
    status = catalogue.statuses()[status_id]
    if abilities.immune(table, hero, status_id):
        table.tell("status-shrugged-off", who=character.name, status=status.name)
        return
    lasts = turns or status.lasts
    table.state.edit(
        Character, hero, statuses={**character.statuses, status_id: lasts and table.turn + lasts}
    )
    table.tell("status-begins", who=character.name, status=status.name)


def cure(table: Table, hero: str, status_id: str) -> bool:
    character = party.sheet(table, hero)
    if status_id not in character.statuses:
        return False
    statuses = {other: until for other, until in character.statuses.items() if other != status_id}
    table.state.edit(Character, hero, statuses=statuses)
    table.tell("status-ends", who=character.name, status=catalogue.statuses()[status_id].name)
    return True


def _anyone_up(table: Table) -> bool:
    return any(party.sheet(table, hero).health == "up" for hero in party.living(table))


def _check_for_wipe(table: Table) -> None:
    if _anyone_up(table):
        return
    if unconscious := party.living(table):
        kill(table, unconscious[0], party.sheet(table, unconscious[0]).fate)
    else:
        endings.finish(table, "wiped")


def _without(heroes: tuple[str, ...], hero: str) -> tuple[str, ...]:
    return tuple(other for other in heroes if other != hero)
