"""What a character's class and level give them, and what they can wear and wield."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from soloplunder.module import catalogue
from soloplunder.module.notation import read_dice
from soloplunder.module.types.characters import Talent
from soloplunder.module.types.gear import Item
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Character


@lru_cache(maxsize=128)
def _pooled(calling: str, level: int) -> Talent:
    talents = catalogue.classes()[calling].talents_at(level)
    saves = {ability for talent in talents for ability in talent.saves}
    return Talent(
        aim=sum(talent.aim for talent in talents),
        blows=sum(talent.blows for talent in talents),
        attacks=sum(talent.attacks for talent in talents),
        cleaves=sum(talent.cleaves for talent in talents),
        backstab=sum(talent.backstab for talent in talents),
        armour=sum(talent.armour for talent in talents),
        against_large=sum(talent.against_large for talent in talents),
        saves={ability: sum(talent.saves.get(ability, 0) for talent in talents) for ability in saves},
        immune=tuple(status for talent in talents for status in talent.immune),
        luck=sum(talent.luck for talent in talents),
        rally=sum(talent.rally for talent in talents),
        turning=sum(talent.turning for talent in talents),
        scrolls=any(talent.scrolls for talent in talents),
    )


def talents(table: Table, hero: str) -> Talent:
    """All that they have gained so far, added up."""
    character = table.state.get(Character, hero)
    return _pooled(character.calling, character.level)


def attack_bonus(character: Character) -> int:
    by_level = catalogue.classes()[character.calling].attack
    return by_level[min(character.level, len(by_level)) - 1]


def save_bonus(table: Table, hero: str, ability: str) -> int:
    return talents(table, hero).saves.get(ability, 0)


def immune(table: Table, hero: str, status_id: str) -> bool:
    return status_id in talents(table, hero).immune


def gain_level(table: Table, hero: str) -> None:
    """One level, with its hit points, talents and spells. A poor roll still gives half the die."""
    character = table.state.get(Character, hero)
    calling = catalogue.classes()[character.calling]
    level = character.level + 1
    gained = max(table.dice.roll("hit-points", f"1d{calling.hit_die}", actor=hero), calling.hit_die // 2)
    new = [talent for talent in calling.talents if talent.level == level]
    spells = tuple(spell for talent in new for spell in talent.spells if spell not in character.spells)
    max_hp = character.max_hp + gained
    # A level is no cure for someone who was carried home.
    hp = character.hp + gained if character.health == "up" else 0
    table.state.edit(Character, hero, level=level, hp=hp, max_hp=max_hp, spells=(*character.spells, *spells))
    table.tell("level-gained", who=character.name, level=level, max_hp=max_hp)
    for talent in new:
        if talent.name:
            table.tell("talent-gained", talent=talent.name, description=talent.description)
    if spells:
        names = tuple(catalogue.spells()[spell].name for spell in spells)
        table.tell("spells-gained", who=character.name, spells=names)


def can_use(calling: str, item: Item) -> bool:
    return not any(tag in item.tags for tag in catalogue.classes()[calling].shuns)


def slot(item: Item) -> str:
    """Where it goes when equipped: `shield`, `body`, `missile`, `hand`, `worn`, or nowhere."""
    if "shield" in item.tags:
        return "shield"
    if "worn" in item.tags:
        return "worn"
    if item.armour:
        return "body"
    if item.damage and "splash" not in item.tags:
        return "missile" if "missile" in item.tags else "hand"
    return "worn" if "jewellery" in item.tags or (item.bonus and not item.damage) else ""


def clash(one: Item, other: Item) -> bool:
    """Whether the two cannot be equipped together. A bow is slung when it is not being shot."""
    slots = {slot(one), slot(other)}
    if slots == {"hand", "shield"}:
        return "two-handed" in (*one.tags, *other.tags)
    return len(slots) == 1 and slots != {"worn"}


def apparent_worth(item: Item) -> float:
    """How good a weapon or armour looks. A curse does not show."""
    dice = read_dice(item.damage or "0")
    return (dice.least + dice.most) / 2 + item.armour + max(item.bonus, 0)


def first_equipment(calling: str, items: Iterable[str], item_of: Callable[[str], Item]) -> tuple[str, ...]:
    """The best of their gear that goes together."""
    equipped: list[str] = []
    for item_id in sorted(items, key=lambda item_id: -apparent_worth(item_of(item_id))):
        item = item_of(item_id)
        if slot(item) and can_use(calling, item) and not any(clash(item, item_of(e)) for e in equipped):
            equipped.append(item_id)
    return tuple(equipped)
