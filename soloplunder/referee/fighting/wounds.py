"""Harm and conditions, as they fall on either side in a fight."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec.structs import replace

from soloplunder.module import catalogue
from soloplunder.module.types.creatures import Attack
from soloplunder.referee import abilities, harm, party, stock
from soloplunder.referee.fighting import arms
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.foes import Foe
from soloplunder.world.events import Event, Report, Roll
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
    if factor != 1 and battle.first_time(f"noticed:{foe.kind}:{factor}"):
        return dealt, "resisted" if factor < 1 else "telling"
    return dealt, "hit"


def react(battle: Battle, foe: Foe, kinds: Collection[str]) -> None:
    """What some things do on being hurt: split, get up again, or burst."""
    table, rules = battle.table, battle.rules
    if foe.hp:
        can_split = foe.has("splits") and foe.hp > 1 and battle.marks.count("split") < rules.most_splits
        if can_split and "edged" in kinds:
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
    # Those that die together burst together, or one fireball could bring ten blasts on the party.
    if foe.monster.last_gasp and not battle.distance and battle.first_time(f"gasp:{foe.kind}:{battle.round}"):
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


def hurt_hero(battle: Battle, hero: str, damage: int, foe: Foe) -> None:
    table = battle.table
    told = len(table.events)
    harm.hurt(table, hero, damage, battle.name(foe), quietly=True)
    table.events[told:] = _in_brief(table.events[told:])
    character = party.sheet(table, hero)
    if character.health == "dead":
        battle.first_time(f"died:{hero}")
    battle.news |= damage > 0 and character.hp <= character.max_hp * battle.rules.badly_hurt


def afflict_heroes(battle: Battle, heroes: Sequence[str], status_id: str) -> list[str]:
    """Returns those who were open to it, who are told of together."""
    table, told = battle.table, len(battle.table.events)
    stricken = [hero for hero in heroes if is_open_to(battle, hero, status_id)]
    for hero in stricken:
        harm.afflict(table, hero, status_id)
        battle.news = True
    if len(stricken) > 1:
        del table.events[told:]
        table.tell(
            "all-afflicted", who=party.names(table, stricken), status=catalogue.statuses()[status_id].name
        )
    return stricken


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
    damage = roll_damage(battle, foe, attack)
    saved = [
        hero
        for hero in caught
        if attack.save and hero_saves(battle, hero, attack.save, attack.difficulty, bonus)
    ]
    taken = {
        hero: softened(battle, hero, damage // 2 if hero in saved else damage, attack) for hero in caught
    }
    _hurt_together(battle, foe, taken)
    failed = [hero for hero in caught if hero not in saved]
    stricken = afflict_heroes(battle, failed, attack.status) if attack.status else []
    if unharmed := [hero for hero in caught if not taken[hero] and hero not in stricken]:
        table.tell("withstands", who=party.names(table, unharmed))


def _hurt_together(battle: Battle, foe: Foe, taken: Mapping[str, int]) -> None:
    table = battle.table
    for damage in sorted(set(taken.values()) - {0}, reverse=True):
        alike = [hero for hero in taken if taken[hero] == damage]
        table.tell("blast-hurts", who=party.names(table, alike), damage=damage)
    for hero, damage in taken.items():
        hurt_hero(battle, hero, damage, foe)


def _in_brief(fall: Sequence[Event]) -> Iterator[Event]:
    """A fall must not break up its round: the roll waits for `why`, and tending and gear for the end."""
    for event in fall:
        if isinstance(event, Roll):
            yield replace(event, quiet=True)
        elif isinstance(event, Report) and event.key == "down":
            yield replace(event, key="struck-down")
        elif not (isinstance(event, Report) and event.key == "gear-dropped"):
            yield event


def _split(battle: Battle, foe: Foe) -> None:
    battle.table.tell("foe-splits")
    battle.marks.append("split")
    battle.news = True
    twin = Foe(foe.creature(), foe.monster, Doings(), battle.table.turn)
    twin.hp = twin.max_hp = foe.hp // 2
    foe.hp = foe.max_hp = foe.hp - twin.hp
    battle.foes.append(twin)
