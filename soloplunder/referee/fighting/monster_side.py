"""The monsters' half of a round: recovery, movement, and each one's attacks."""

from soloplunder.module.types.creatures import Attack
from soloplunder.referee import abilities, light, party
from soloplunder.referee.fighting import afflictions, arms, sorcery, wounds
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.foes import Foe
from soloplunder.world.fight_events import Blow, Flourish


def act(battle: Battle) -> None:
    table, rules = battle.table, battle.rules
    ready = battle.active()
    battle.beset.clear()
    _recover(battle)
    charging = _advance(battle, ready)
    if away := [foe for foe in ready if battle.is_away(foe)]:
        battle.tell_of("foes-wheel-away", away)
    places = min(battle.abreast(), rules.foes_a_fighter * max(1, len(battle.front)))
    shooters = rules.most_shooters
    missed: list[Foe] = []
    # Those with nothing but their hands take the places in the line.
    for foe in sorted(ready, key=_can_shoot):
        if battle.over or foe in away:
            continue
        if shooters and _use_power(battle, foe, missed):
            shooters -= 1
            continue
        needs_no_place = foe.has("swarm") or bool(foe.holding)
        in_melee = not battle.distance and (places > 0 or needs_no_place)
        attacks = _routine(battle, foe, in_melee=in_melee)
        if in_melee:
            places -= 0 if needs_no_place else 1
        elif attacks and shooters:
            shooters -= 1
        else:
            continue
        _make_attacks(battle, foe, attacks, missed, charging=charging)
    if missed and not table.ended:
        _tell_misses(battle, missed)


def _can_shoot(foe: Foe) -> bool:
    return any(attack.missile and not attack.uses for attack in foe.attacks)


def _recover(battle: Battle) -> None:
    freed, mended = [], []
    for foe in battle.standing():
        for key, status in zip(list(foe.statuses), foe.conditions, strict=True):
            if status.shake and wounds.foe_saves(battle, foe, status.difficulty):
                del foe.statuses[key]
                freed.append(foe)
        if foe.monster.regenerates and foe.hp < foe.max_hp and not foe.scorched:
            foe.hp = min(foe.max_hp, foe.hp + foe.monster.regenerates)
            mended.append(foe)
        foe.scorched = False
        if foe.helpless or foe.holding not in battle.conscious():
            foe.holding = ""
    if freed:
        battle.tell_of("foes-break-free", freed)
    if mended:
        battle.tell_of("foes-regenerate", mended)
        battle.news |= battle.first_time("regenerated")


def _advance(battle: Battle, ready: list[Foe]) -> bool:
    """They close, unless they can all shoot and would not arrive. Returns whether they have just arrived."""
    if not battle.distance or not ready:
        return False
    move = max(foe.monster.speed for foe in ready) // battle.rules.moves_a_turn
    springs = battle.surprise and any(foe.has("ambush") for foe in ready)
    can_shoot = all(_routine(battle, foe, in_melee=False) for foe in ready)
    if not springs and (not move or (can_shoot and move + battle.rules.melee_range < battle.distance)):
        return False
    battle.approach(battle.distance if springs else move)
    arrival = "foes-spring" if springs else "foes-charge"
    battle.tell_of("foes-close" if battle.distance else arrival, ready, distance=battle.distance)
    return not battle.distance


def _routine(battle: Battle, foe: Foe, *, in_melee: bool) -> list[Attack]:
    """The attacks that it makes every round, at this range."""
    usual = [attack for attack in foe.attacks if not attack.uses]
    close = [attack for attack in usual if not attack.missile]
    if in_melee:
        return close or usual
    return [attack for attack in usual if attack.missile and battle.distance <= battle.rules.missile_range]


def _use_power(battle: Battle, foe: Foe, missed: list[Foe]) -> bool:
    """A spell, or a limited attack, in place of its usual ones. The latter takes a round to come back."""
    if sorcery.monster_casts(battle, foe):
        return True
    if battle.distance > battle.rules.blast_range or f"power:{battle.round - 1}" in foe.used:
        return False
    for number, attack in enumerate(foe.attacks):
        if foe.used.count(str(number)) < attack.uses:
            foe.used += (str(number), f"power:{battle.round}")
            _make_attacks(battle, foe, [attack], missed, charging=False)
            return True
    return False


def _make_attacks(
    battle: Battle, foe: Foe, attacks: list[Attack], missed: list[Foe], *, charging: bool
) -> None:
    table = battle.table
    doubled = (charging and foe.has("charge")) or (battle.surprise and foe.has("ambush"))
    hero, hits, told = "", 0, not attacks
    for attack in attacks:
        if table.ended or foe.gone:
            return
        if attack.area:
            wounds.blast(battle, foe, attack, list(dict.fromkeys(battle.front + battle.conscious())))
            told = True
            continue
        if hero not in battle.conscious():
            hero, hits = _victim(battle, foe, attack), 0
            battle.beset[hero] += 1
        follows: Flourish = "again" if hits else ""
        hits += _strike(battle, foe, attack, hero, "charge" if doubled else follows)
        told |= hits > 0
    if not told:
        missed.append(foe)


def _victim(battle: Battle, foe: Foe, attack: Attack) -> str:
    """Foes spread themselves along the rank that they can reach, and leave the helpless until last."""
    table = battle.table
    conscious = battle.conscious()
    if foe.holding in conscious:
        return foe.holding
    seen = [
        hero
        for hero in conscious
        if not any(status.unseen for status in arms.conditions(table, hero).values())
    ]
    able = [hero for hero in seen if party.can_act(table, hero)]
    front = [hero for hero in able if hero in battle.front]
    if foe.has("flanks"):
        choices = [hero for hero in able if hero not in front]
    else:
        choices = able if attack.missile or foe.has("swarm") else front
    choices = choices or able[:1] or seen or conscious
    fewest = min(battle.beset[hero] for hero in choices)
    return battle.pick(
        [hero for hero in choices if battle.beset[hero] == fewest], f"victim:{battle.foes.index(foe)}"
    )


def _strike(battle: Battle, foe: Foe, attack: Attack, hero: str, flourish: Flourish) -> bool:
    """Returns whether there was more to tell than a miss. A charge does double damage."""
    table = battle.table
    name = party.name(table, hero)
    latched = attack.effect == "latch" and foe.holding == hero
    is_sure = latched or not party.can_act(table, hero)
    if not is_sure and not battle.lands(
        _attack_bonus(battle, foe), _armour_class(battle, foe, hero), foe=foe
    ):
        return False
    rolled = wounds.roll_damage(battle, foe, attack) * (2 if flourish == "charge" else 1)
    damage = wounds.softened(battle, hero, rolled, attack)
    has_luck = battle.marks.count(f"luck:{hero}") < abilities.talents(table, hero).luck
    if has_luck and damage >= party.sheet(table, hero).hp:
        battle.marks.append(f"luck:{hero}")
        battle.tell_of("lucky", [foe], who=name)
        battle.news = True
        return True
    table.emit(
        Blow(
            hero=name,
            foe=battle.name(foe),
            which=battle.which(foe),
            weapon=attack.name,
            manner="shot" if attack.missile else "melee",
            damage=damage,
            result="kill" if damage >= party.sheet(table, hero).hp else "hit",
            flourish="latched" if latched else flourish,
            on_hero=True,
            plural=foe.monster.plural,
        )
    )
    wounds.hurt_hero(battle, hero, damage, foe)
    if hero in battle.conscious():
        afflictions.follow_up(battle, foe, attack, hero, damage)
    return True


def _attack_bonus(battle: Battle, foe: Foe) -> int:
    table, rules = battle.table, battle.rules
    in_pack = foe.has("pack") and len(battle.active()) > len(party.able(table))
    frenzied = foe.has("frenzy") and foe.hp < foe.max_hp
    bonus = foe.attack_bonus + rules.trait_bonus * (in_pack + frenzied)
    if light.is_dark(table):
        return bonus + (rules.dark_penalty if foe.is_a("person") else 0)
    return bonus + (rules.dazzle_penalty if "light" in foe.monster.fears else 0)


def _armour_class(battle: Battle, foe: Foe, hero: str) -> int:
    table = battle.table
    armour_class = arms.armour_class(table, hero, bare=foe.has("swarm"))
    armour_class += abilities.talents(table, hero).against_large if foe.is_a("large") else 0
    return armour_class + (battle.rules.defending_bonus if hero in battle.defending else 0)


def _tell_misses(battle: Battle, missed: list[Foe]) -> None:
    table = battle.table
    held = [hero for hero in battle.front if hero in battle.defending and party.can_act(table, hero)]
    if battle.distance:
        battle.tell_of("foes-miss-shots", missed)
    elif held:
        battle.tell_of("foes-parried", missed, who=party.names(table, held))
    else:
        battle.tell_of("foes-miss", missed)
