"""What a character strikes with, and how hard they are to hit."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from soloplunder.module import catalogue
from soloplunder.module.types.magic import Status
from soloplunder.referee import abilities, party, stock
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Vigour

Mode = Literal["melee", "shot", "thrown"]

_KINDS_OF_HARM = frozenset({"edged", "blunt", "piercing", "silver", "magic", "fire", "cold", "acid", "holy"})


class Arms(NamedTuple):
    """A weapon, as it is used."""

    item: str
    name: str
    damage: str
    bonus: int
    kinds: frozenset[str]
    mode: Mode = "melee"
    range: int = 0
    reach: bool = False
    splash: bool = False
    ammunition: str = ""


def bare_hands(table: Table) -> Arms:
    return Arms("", "fist", table.rules.fights.bare_hands, 0, frozenset({"weapon", "blunt"}))


def of(table: Table, item_id: str, *, thrown: bool = False) -> Arms:
    """Anything at all can be swung or thrown; a torch burns."""
    item, rules = table.item(item_id), table.rules.fights
    splash, is_torch = "splash" in item.tags, bool(item.burns and not item.damage)
    kinds = {"fire"} if is_torch else set(_KINDS_OF_HARM.intersection(item.tags))
    if item.bonus:
        kinds.add("magic")
    if not (splash or is_torch or "magic" in kinds):
        kinds.add("weapon")
    damage = item.damage or (rules.torch_damage if is_torch else rules.bare_hands)
    arms = Arms(item_id, item.name, damage, item.bonus, frozenset(kinds), reach="reach" in item.tags)
    if "missile" in item.tags:
        feet = item.range or rules.missile_range
        return arms._replace(
            kinds=arms.kinds | {"missile"}, mode="shot", range=feet, ammunition=item.needs or ""
        )
    if thrown or splash:
        return arms._replace(mode="thrown", range=item.range or rules.thrown_range, splash=splash)
    return arms


def at_hand(table: Table, hero: str, slot: str) -> Iterator[Arms]:
    """Their weapons for a slot: the one equipped, then the rest, best first. A cursed one brooks no other."""
    character = party.sheet(table, hero)
    own = {item_id: table.item(item_id) for item_id in stock.held(table, f"@{hero}")}
    fitting = [key for key, item in own.items() if item.damage and abilities.slot(item) == slot]
    fitting.sort(key=lambda key: (key not in character.equipped, -abilities.apparent_worth(own[key])))
    for key in fitting:
        is_equipped, is_cursed = key in character.equipped, "cursed" in own[key].tags
        if abilities.can_use(character.calling, own[key]):
            yield of(table, key)
        if is_equipped and is_cursed:
            return


def is_loaded(table: Table, arms: Arms) -> bool:
    return not arms.ammunition or arms.ammunition in stock.carried(table)


def conditions(table: Table, hero: str) -> dict[str, Status]:
    return {status: catalogue.statuses()[status] for status in party.sheet(table, hero).statuses}


def armour_class(table: Table, hero: str, *, bare: bool = False) -> int:
    """With `bare`, what they wear counts for nothing."""
    character = party.sheet(table, hero)
    worn = [] if bare else [table.item(item) for item in character.equipped]
    return (
        table.rules.fights.bare_armour
        + character.abilities.get("dex", 0)
        + sum(item.armour + item.bonus for item in worn if abilities.slot(item) not in ("hand", "missile"))
        + abilities.talents(table, hero).armour
        + sum(status.armour for status in conditions(table, hero).values())
    )


def bonuses(table: Table, hero: str, weapon: Arms) -> tuple[int, int]:
    """To hit and to damage, wherever they stand and whatever the light."""
    character, talents, rules = party.sheet(table, hero), abilities.talents(table, hero), table.rules.fights
    statuses = conditions(table, hero).values()
    both = weapon.bonus + (rules.fatigue_penalty if table.state.get(Vigour).fatigued else 0)
    to_hit = both + abilities.attack_bonus(character) + sum(status.attack for status in statuses)
    if weapon.mode != "melee":
        to_hit += (
            character.abilities.get("dex", 0) + talents.aim + (rules.splash_bonus if weapon.splash else 0)
        )
        return to_hit, both
    strength = character.abilities.get("str", 0)
    return to_hit + strength, both + strength + talents.blows + sum(status.blows for status in statuses)
