"""Harm and conditions, as they fall on either side in a fight."""

from collections.abc import Collection, Sequence

from soloplunder.module import catalogue
from soloplunder.module.types.creatures import Attack
from soloplunder.referee import abilities, harm, party, stock
from soloplunder.referee.fighting import arms
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.foes import Foe
from soloplunder.world.fight_events import Result
from soloplunder.world.records.fighting import Doings

_CAUTERISING = frozenset({"fire", "acid", "holy"})


def wound(battle: Battle, foe: Foe, damage: int, kinds: Collection[str]) -> tuple[int, Result]:
    """The harm that gets through, and what comes of it. Call `react` once that has been told."""
    factor = foe.vulnerability(kinds)
    if not factor:
        battle.news |= battle.first_time(f"futile:{foe.kind}")
        return 0, "harmless"
    dealt = max(1, int(damage * factor))
    foe.hp = max(0, foe.hp - dealt)
    foe.dozing = False
    foe.scorched |= not _CAUTERISING.isdisjoint(kinds)
    foe.statuses = {
        key: until for key, until in foe.statuses.items() if not catalogue.statuses()[key].fragile
    }
    if "fire" in kinds and "fire" in foe.monster.fears:
        battle.first_time("burnt")
    if not foe.hp:
        return dealt, "kill"
    is_odd = factor != 1 and battle.first_time(f"noticed:{foe.kind}:{factor}")
    return dealt, "hit" if not is_odd else "resisted" if factor < 1 else "telling"


def react(battle: Battle, foe: Foe, kinds: Collection[str]) -> None:
    """What some things do on being hurt: split, get up again, or burst."""
    table, rules = battle.table, battle.rules
    if foe.hp:
        if (
            foe.has("splits")
            and "edged" in kinds
            and foe.hp > 1
            and battle.marks.count("split") < rules.most_splits
        ):
            _split(battle, foe)
        return
    if foe.has("rises") and not foe.scorched and "rise" not in foe.used:
        foe.used += ("rise",)
        rises = table.dice.chance("rising", rules.rising_chance, about=foe.kind)
        battle.hush(battle.name(foe))
        if rises:
            foe.hp = 1
            table.tell("foe-rises")
            return
    if foe.monster.last_gasp and not battle.distance:
        blast(battle, foe, foe.monster.last_gasp, battle.front or battle.conscious(), "last-gasp")


def foe_saves(battle: Battle, foe: Foe, difficulty: int = 0) -> bool:
    rules, table = battle.rules, battle.table
    bonus, needed = foe.hit_dice // rules.hit_dice_a_save, difficulty or rules.save_difficulty
    roll = table.dice.against("monster-save", table.rules.tests.dice, bonus, needed, about=foe.kind, actor="")
    battle.hush(battle.name(foe))
    return roll.passed


def hero_saves(battle: Battle, hero: str, ability: str, difficulty: int | None, bonus: int = 0) -> bool:
    needed = difficulty or battle.rules.save_difficulty
    roll = party.test(battle.table, hero, "save", ability, needed, about="fight", bonus=bonus)
    battle.hush()
    return roll.passed


def roll_damage(battle: Battle, foe: Foe, attack: Attack) -> int:
    if not attack.damage:
        return 0
    damage = battle.table.dice.roll("blow", attack.damage, about=foe.kind)
    battle.hush(battle.name(foe))
    return max(1, damage + sum(status.blows for status in foe.conditions))


def softened(battle: Battle, hero: str, damage: int, attack: Attack) -> int:
    resists = any(attack.harm in status.resist for status in arms.conditions(battle.table, hero).values())
    return (damage + 1) // 2 if resists else damage


def hurt_hero(battle: Battle, hero: str, damage: int, foe: Foe, *, quietly: bool = True) -> None:
    table = battle.table
    harm.hurt(table, hero, damage, battle.name(foe), quietly=quietly)
    character = party.sheet(table, hero)
    battle.news |= damage > 0 and character.hp <= character.max_hp * battle.rules.badly_hurt


def afflict_hero(battle: Battle, hero: str, status: str) -> None:
    if is_open_to(battle, hero, status):
        harm.afflict(battle.table, hero, status)
        battle.news = True


def is_open_to(battle: Battle, hero: str, status: str) -> bool:
    character = party.sheet(battle.table, hero)
    is_proof = status in character.statuses or abilities.immune(battle.table, hero, status)
    return character.health == "up" and not is_proof


def blast(battle: Battle, foe: Foe, attack: Attack, heroes: Sequence[str], key: str = "blast") -> None:
    """Breath, a gaze or a spell: no attack roll, and a save halves the harm and avoids the condition."""
    table = battle.table
    caught = [hero for hero in heroes if hero in battle.conscious()][: attack.area or 1]
    if not caught:
        return
    battle.tell_of(key, [foe], attack=attack.name or "attack", who=party.names(table, caught))
    mirrored = attack.harm == "gaze" and bool(stock.carried_with_tag(table, "mirror"))
    if mirrored and battle.first_time("mirror"):
        table.tell("mirror-helps")
    bonus = battle.rules.mirror_bonus if mirrored else 0
    damage, unharmed = roll_damage(battle, foe, attack), []
    for hero in caught:
        if table.ended:
            return
        saved = attack.save is not None and hero_saves(battle, hero, attack.save, attack.difficulty, bonus)
        taken = softened(battle, hero, damage // 2 if saved else damage, attack)
        hurt_hero(battle, hero, taken, foe, quietly=False)
        if attack.status and not saved and is_open_to(battle, hero, attack.status):
            afflict_hero(battle, hero, attack.status)
        elif not taken:
            unharmed.append(hero)
    if unharmed:
        table.tell("withstands", who=party.names(table, unharmed))


def _split(battle: Battle, foe: Foe) -> None:
    battle.table.tell("foe-splits")
    battle.marks.append("split")
    battle.news = True
    twin = Foe(foe.creature(), foe.monster, Doings(), battle.table.turn)
    twin.hp = twin.max_hp = foe.hp // 2
    foe.hp = foe.max_hp = foe.hp - twin.hp
    battle.foes.append(twin)
