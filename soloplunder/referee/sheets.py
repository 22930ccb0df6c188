"""Character sheets, and the list of spells."""

from soloplunder.module import catalogue
from soloplunder.module.notation import read_dice
from soloplunder.referee import abilities, load, party
from soloplunder.referee.fighting import arms, kit
from soloplunder.referee.fighting.arms import Arms
from soloplunder.referee.table import Handler, Table
from soloplunder.referee.town import homecoming
from soloplunder.world.fight_events import Note, Sheet, Spellbook, Weapon
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.party import Character
from soloplunder.world.refusal import RefusalError


def status(table: Table, order: Order) -> None:
    heroes = _asked_about(table, order)
    for hero in heroes:
        table.emit(_sheet(table, hero, alone=len(heroes) == 1))


def spells(table: Table, order: Order) -> None:
    casters = [party.sheet(table, hero) for hero in _asked_about(table, order)]
    if not any(caster.spells for caster in casters):
        raise RefusalError("no-casters", who=tuple(caster.name for caster in casters))
    for caster in casters:
        if caster.spells:
            table.emit(Spellbook(caster=caster.name, spells=_spells(caster)))


def _asked_about(table: Table, order: Order) -> tuple[str, ...]:
    heroes = (order.target[1:],) if order.target.startswith("@") else order.actors or party.living(table)
    if not heroes:
        raise RefusalError("nobody-able")
    return heroes


def _sheet(table: Table, hero: str, *, alone: bool) -> Sheet:
    character = party.sheet(table, hero)
    calling = catalogue.classes()[character.calling]
    in_hand = next(arms.at_hand(table, hero, "hand"), arms.bare_hands(table))
    weapons = [in_hand, *list(arms.at_hand(table, hero, "missile"))[:1]]
    equipped = [table.item(item) for item in character.equipped]
    return Sheet(
        hero=hero,
        name=character.name,
        calling=calling.name,
        level=character.level,
        xp=homecoming.experience(table, character),
        next_level_at=homecoming.next_level_at(table, character),
        hp=character.hp,
        max_hp=character.max_hp,
        armour_class=arms.armour_class(table, hero),
        abilities=character.abilities,
        speed=load.speeds(table)[hero],
        load=load.load(table, hero),
        tactic=kit.tactic(table, hero),
        weapons=tuple(_weapon(table, hero, weapon) for weapon in weapons),
        worn=tuple(item.name for item in equipped if abilities.slot(item) not in ("hand", "missile")),
        crafts=calling.crafts,
        talents=tuple(
            Note(each.name, each.description) for each in calling.talents_at(character.level) if each.name
        ),
        spells=_spells(character),
        conditions=tuple(Note(each.name, each.description) for each in arms.conditions(table, hero).values()),
        down=character.health == "down",
        hungry=character.hungry,
        retainer=character.retainer,
        alone=alone,
    )


def _weapon(table: Table, hero: str, weapon: Arms) -> Weapon:
    to_hit, to_harm = arms.bonuses(table, hero, weapon)
    dice = read_dice(weapon.damage)
    return Weapon(weapon.name, to_hit, str(dice._replace(bonus=dice.bonus + to_harm)))


def _spells(character: Character) -> tuple[Note, ...]:
    notes = []
    for number, spell_id in enumerate(character.spells):
        spell = catalogue.spells()[spell_id]
        is_spent = character.spells[:number].count(spell_id) < character.spells_cast.count(spell_id)
        notes.append(Note(spell.name, spell.description, is_spent))
    return tuple(notes)


HANDLERS: dict[Act, Handler] = {Act.STATUS: status, Act.SPELLS: spells}
