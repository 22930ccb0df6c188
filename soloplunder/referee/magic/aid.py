"""Spells that help the party itself: healing, curing, blessing, feeding and raising."""

from soloplunder.module import catalogue
from soloplunder.module.types.magic import Spell
from soloplunder.referee import harm, load, party, stock
from soloplunder.referee.magic.working import Casting, Work, duration
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Character, Party
from soloplunder.world.records.places import Visit
from soloplunder.world.refusal import RefusalError


def recipients(table: Table, casting: Casting) -> list[str]:
    """Everyone, or the one named, or whoever needs it most."""
    spell, order = casting.spell, casting.order
    if not spell.targets:
        return list(party.living(table))
    named = next((each[1:] for each in (order.target, order.recipient) if each.startswith("@")), "")
    if named:
        return [named]
    if spell.status and catalogue.statuses()[spell.status].unseen:
        return [casting.hero]
    return [max(party.living(table), key=lambda hero: _need(table, hero, spell))]


def aid(table: Table, casting: Casting) -> Work:
    spell = casting.spell
    if casting.order.target.startswith("&"):
        raise RefusalError("spell-for-party", spell=spell.name)
    if not spell.status and not any(_need(table, hero, spell) for hero in recipients(table, casting)):
        named = casting.order.target.startswith("@")
        who = party.names(table, recipients(table, casting))
        raise RefusalError("not-needed-by" if named else "not-needed", who=who)

    def work() -> None:
        heroes = [hero for hero in recipients(table, casting) if hero in party.living(table)]
        speeds = load.speeds(table)
        for hero in heroes:
            _restore(table, casting, hero)
        if spell.status and heroes:
            _bestow(table, heroes, spell.status, duration(table, casting))
        load.report_speeds(table, speeds)

    return work


def conjure(table: Table, casting: Casting) -> Work:
    def work() -> None:
        spell = casting.spell
        count = table.dice.roll("potency", spell.dice or "1", actor=casting.hero, about=casting.spell_id)
        table.tell("conjured", what=stock.counted(table, spell.makes, count))
        load.gain(table, {spell.makes: count})

    return work


def raise_dead(table: Table, casting: Casting) -> Work:
    """The one whom the order's words name, or else the last to fall here."""
    died_here = {mark.who for mark in table.state.get(Visit, table.here).marks if mark.kind == "death"}
    dead = [hero for hero in table.state.get(Party).fallen if party.name(table, hero) in died_here]
    if not dead:
        raise RefusalError("nobody-to-raise")
    named = [hero for hero in dead if set(table.stems(party.name(table, hero))) & set(casting.order.words)]
    hero = (named or dead)[-1]

    def work() -> None:
        roll = table.state.get(Party)
        fallen = tuple(other for other in roll.fallen if other != hero)
        table.state.edit(Party, order=(*roll.order, hero), fallen=fallen)
        table.state.edit(Character, hero, health="up", hp=1, fate="")
        table.tell("raised", who=party.name(table, hero))
        if casting.spell.status:
            harm.afflict(table, hero, casting.spell.status)

    return work


def _need(table: Table, hero: str, spell: Spell) -> float:
    character = party.sheet(table, hero)
    wounds = 1 - character.hp / character.max_hp if spell.dice else 0
    ailments = sum(status in character.statuses for status in spell.cures)
    return wounds + (ailments + (spell.lifts_curses and bool(_cursed_gear(table, hero)))) / 2


def _restore(table: Table, casting: Casting, hero: str) -> None:
    spell, before = casting.spell, party.sheet(table, hero)
    if spell.dice and before.hp < before.max_hp:
        gained = harm.heal(
            table, hero, table.dice.roll("potency", spell.dice, actor=casting.hero, about=hero)
        )
        key = "spell-revives" if before.health == "down" else "spell-heals"
        table.tell(key, who=before.name, gained=gained, hp=before.hp + gained, max_hp=before.max_hp)
    for status in spell.cures:
        harm.cure(table, hero, status)
    for item in _cursed_gear(table, hero) if spell.lifts_curses else ():
        stock.move(table, f"@{hero}", table.here, item, stock.held(table, f"@{hero}")[item])
        table.tell("curse-lifted", who=before.name, thing=table.item(item).name)


def _bestow(table: Table, heroes: list[str], status_id: str, turns: int) -> None:
    """As `harm.afflict`, but told once for them all."""
    for hero in heroes:
        statuses = {**party.sheet(table, hero).statuses, status_id: turns and table.turn + turns}
        table.state.edit(Character, hero, statuses=statuses)
    status = catalogue.statuses()[status_id]
    table.tell("spell-bestows", who=party.names(table, heroes), status=status.name, effect=status.description)


def _cursed_gear(table: Table, hero: str) -> list[str]:
    return [item for item in stock.held(table, f"@{hero}") if "cursed" in table.item(item).tags]
