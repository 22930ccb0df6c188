"""Magic in a fight: spells aimed at foes, monsters' own spells, and turning the undead."""

from soloplunder.module import catalogue
from soloplunder.module.notation import DiceRoll, read_dice
from soloplunder.module.types.creatures import Attack
from soloplunder.module.types.magic import Spell
from soloplunder.module.types.scalars import Ability
from soloplunder.referee import abilities, bands, party
from soloplunder.referee.fighting import wounds
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.deeds import Deed
from soloplunder.referee.fighting.foes import ASLEEP, Foe
from soloplunder.referee.magic import casting as magic
from soloplunder.referee.magic.working import Casting, duration


def work(battle: Battle, hero: str, deed: Deed) -> None:
    if deed.casting is None:
        _turn_undead(battle, hero)
    elif not deed.casting.at_foes:
        magic.cast(battle.table, deed.casting)
    else:
        magic.begin(battle.table, deed.casting)
        cast_at_foes(battle, deed.casting, deed.aim)


def cast_at_foes(battle: Battle, casting: Casting, aim: str = "") -> None:
    spell = casting.spell
    foes = sorted(battle.standing(), key=lambda foe: (foe.kind != aim, foe.helpless, foe.hit_dice))
    if spell.effect == "harm":
        _harm(battle, casting, foes[: spell.targets or None])
    elif spell.effect == "charm":
        _charm(battle, casting)
    elif spell.status:
        _afflict(battle, casting, spell.status, [foe for foe in foes if _is_open(foe, casting)])


def monster_casts(battle: Battle, foe: Foe) -> bool:
    """Its next spell that would do any good, if it has one."""
    if not foe.monster.spells or any(status.mute for status in foe.conditions):
        return False
    for spell_id in foe.monster.spells:
        spell = catalogue.spells()[spell_id]
        if spell_id not in foe.used and _monster_spell(battle, foe, spell):
            foe.used += (spell_id,)
            battle.news = True
            return True
    return False


def _monster_spell(battle: Battle, foe: Foe, spell: Spell) -> bool:
    table = battle.table
    if spell.effect == "aid":
        ally = min(battle.standing(), key=lambda each: each.hp - each.max_hp)
        if spell.dice and ally.hp == ally.max_hp:
            return False
        if spell.dice:
            ally.hp = min(ally.max_hp, ally.hp + wounds.roll_damage(battle, foe, Attack(damage=spell.dice)))
        if spell.status:
            foe.statuses[spell.status] = table.turn + 1
        battle.tell_of("foe-casts-aid", [foe], spell=spell.name)
        return True
    if spell.effect not in ("harm", "afflict", "light"):
        return False
    heroes = party.able(table) or battle.conscious()
    start = heroes.index(battle.pick(heroes, f"spell:{spell.name}"))
    attack = Attack(
        name=spell.name,
        damage=_scaled(spell, foe.hit_dice) if spell.effect == "harm" else None,
        harm=spell.harm,
        status=spell.status,
        area=spell.targets or len(heroes),
        save=_save_against(spell),
    )
    wounds.blast(battle, foe, attack, heroes[start:] + heroes[:start], "foe-casts")
    return True


def _save_against(spell: Spell) -> Ability | None:
    if spell.status:
        return "wil"
    return "dex" if spell.save or spell.targets > 1 else None


def _scaled(spell: Spell, level: int) -> str:
    dice, times = read_dice(spell.dice or "0"), level if spell.scales else 1
    return str(DiceRoll(dice.number * times, dice.sides, dice.bonus * times))


def _is_open(foe: Foe, casting: Casting) -> bool:
    spell = casting.spell
    too_strong = 0 < spell.strongest < foe.hit_dice
    wrong_kind = bool(spell.only) and not foe.is_a(*spell.only)
    return not (too_strong or wrong_kind or foe.shrugs_off(casting.spell_id, spell.status))


def _resists(battle: Battle, foe: Foe, spell: Spell) -> bool:
    return spell.save and foe.hit_dice > spell.no_save_to and wounds.foe_saves(battle, foe)


def _harm(battle: Battle, casting: Casting, foes: list[Foe]) -> None:
    table, spell = battle.table, casting.spell
    damage = table.dice.roll(
        "blow", _scaled(spell, casting.level), actor=casting.hero, about=casting.spell_id
    )
    kinds = {"magic", spell.harm}
    results: dict[str, list[Foe]] = {"spell-kills": [], "spell-hurts": [], "spell-harmless": []}
    for foe in foes:
        saved = _resists(battle, foe, spell)
        dealt, _ = wounds.wound(battle, foe, damage // 2 if saved else damage, kinds)
        harmed = "spell-hurts" if foe.hp else "spell-kills"
        results[harmed if dealt else "spell-harmless"].append(foe)
    for key, struck in results.items():
        if struck:
            battle.tell_of(key, struck, damage=damage)
    for foe in results["spell-kills"]:
        wounds.react(battle, foe, kinds)


def _within(battle: Battle, foes: list[Foe], dice: str, hero: str) -> list[Foe]:
    """As many as a roll of hit dice covers, and at least the first."""
    budget = battle.table.dice.roll("potency", dice, actor=hero)
    battle.hush()
    covered: list[Foe] = []
    for foe in foes:
        budget -= foe.hit_dice
        if budget >= 0 or not covered:
            covered.append(foe)
    return covered


def _afflict(battle: Battle, casting: Casting, status: str, foes: list[Foe]) -> None:
    table, spell = battle.table, casting.spell
    foes = _within(battle, foes, spell.hit_dice, casting.hero) if spell.hit_dice else foes
    victims = [foe for foe in foes[: spell.targets or None] if not _resists(battle, foe, spell)]
    if not victims:
        battle.tell_of("spell-fails", battle.standing())
        return
    until = table.turn + duration(table, casting)
    for foe in victims:
        foe.statuses[status] = until
    key = "foes-sleep" if status == ASLEEP else "foes-afflicted"
    battle.tell_of(key, victims, status=catalogue.statuses()[status].name)
    battle.news = True


def _charm(battle: Battle, casting: Casting) -> None:
    """The band follows its chief."""
    table = battle.table
    chief = max(battle.standing(), key=lambda foe: (foe.has("leader"), foe.hit_dice))
    if _is_open(chief, casting) and not _resists(battle, chief, casting.spell):
        bands.edit(table, battle.band, reaction="friendly")
        battle.tell_of("foes-charmed", battle.standing())
        battle.outcome = "charmed"
    else:
        battle.tell_of("spell-fails", battle.standing())


def _turn_undead(battle: Battle, hero: str) -> None:
    """The weakest go first, and none that the roll would not have turned on its own."""
    table, rules = battle.table, battle.rules
    battle.first_time(f"turned:{hero}")
    undead = sorted((foe for foe in battle.standing() if foe.is_a("undead")), key=lambda foe: foe.hit_dice)
    if not undead:
        return
    character = party.sheet(table, hero)
    table.tell("turning", who=character.name)
    bonus = abilities.talents(table, hero).turning + character.level - 1
    weakest = undead[0].hit_dice
    roll = party.test(
        table, hero, "turning", "wil", rules.turning_difficulty + weakest, about="", bonus=bonus
    )
    margin = party.margin(roll)
    if margin < 0:
        battle.tell_of("turning-fails", undead)
        return
    turned = _within(
        battle, [foe for foe in undead if foe.hit_dice <= weakest + margin], rules.turning_hit_dice, hero
    )
    destroys = margin >= rules.destroying_margin
    battle.tell_of("turning-destroys" if destroys else "turning-works", turned)
    for foe in turned:
        if destroys:
            foe.hp = 0
        else:
            foe.gone = True
