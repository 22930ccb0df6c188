"""The party's half of a round: movement, missiles, spells, melee."""

from soloplunder.referee import abilities, harm, light, load, party, stock
from soloplunder.referee.fighting import arms, choices, sorcery, wounds
from soloplunder.referee.fighting.arms import Arms
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.deeds import Deed
from soloplunder.referee.fighting.foes import Foe
from soloplunder.world.fight_events import Blow, Flourish, Manner

_SPLASHES: tuple[Manner, ...] = ("fire", "holy")
_BLADES: tuple[Manner, ...] = ("edged", "piercing")


def form_ranks(battle: Battle, deeds: dict[str, Deed]) -> None:
    """The head of the marching order holds the front, and others who want melee join it if there is room."""
    heroes = [hero for hero in deeds if party.can_act(battle.table, hero)]
    heroes.sort(key=lambda hero: deeds[hero].kind == "hold")
    pressed = min(battle.rules.fewest_abreast, (len(heroes) + 1) // 2)
    willing = [hero for hero in heroes[pressed:] if deeds[hero].kind == "melee"]
    battle.front = (heroes[:pressed] + willing)[: battle.abreast()]
    battle.defending = {hero for hero in heroes if deeds[hero].kind == "defend"}


def act(battle: Battle, deeds: dict[str, Deed]) -> None:
    table = battle.table
    _shake_free(battle)
    form_ranks(battle, deeds)
    deeds = {hero: deed for hero, deed in deeds.items() if party.can_act(table, hero)}
    if battle.distance:
        _advance(battle, deeds)
    chosen = {hero: choices.weapon(battle, hero, deed) for hero, deed in deeds.items()}
    armed = {hero: weapon for hero, weapon in chosen.items() if weapon}
    shooters = {hero: weapon for hero, weapon in armed.items() if weapon.mode != "melee"}
    missed = [hero for hero in shooters if _attack_misses(battle, hero, shooters[hero], deeds[hero].aim)]
    for hero, deed in deeds.items():
        if deed.kind in ("cast", "turn") and party.can_act(table, hero) and not battle.over:
            sorcery.work(battle, hero, deed)
    strikers = [hero for hero in armed if hero not in shooters]
    missed += [hero for hero in strikers if _attack_misses(battle, hero, armed[hero], deeds[hero].aim)]
    defenders = [hero for hero in deeds if hero in battle.defending]
    battle.lurking = [hero for hero in defenders if abilities.talents(table, hero).backstab]
    if not battle.over:
        _tell_the_rest(battle, deeds, chosen, missed)


def _shake_free(battle: Battle) -> None:
    table = battle.table
    for hero in battle.conscious():
        for key, status in arms.conditions(table, hero).items():
            # A condition costs at least one round, however soon it is shaken off.
            if status.shake is None or battle.first_time(f"{key}:{hero}"):
                continue
            if wounds.hero_saves(battle, hero, status.shake, status.difficulty):
                harm.cure(table, hero, key)
                battle.marks.remove(f"{key}:{hero}")


def _advance(battle: Battle, deeds: dict[str, Deed]) -> None:
    """The party keeps together: it closes if anyone wants melee, or nobody who would shoot can."""
    table = battle.table
    deeds = {hero: deed for hero, deed in deeds.items() if not deed.holds_ground}
    shooters = {
        hero: choices.weapon(battle, hero, deed) for hero, deed in deeds.items() if deed.kind == "missile"
    }
    out_of_range = any(deeds[hero].arms and not weapon for hero, weapon in shooters.items())
    eager = any(deed.kind == "melee" for deed in deeds.values())
    if not (eager or out_of_range or (shooters and not any(shooters.values()))):
        return
    if battle.surprise:
        battle.approach(battle.distance)
        table.tell("party-creeps")
        return
    battle.approach(load.party_speed(table) // battle.rules.moves_a_turn)
    table.tell("party-closes" if battle.distance else "party-charges", distance=battle.distance)


def _attack_misses(battle: Battle, hero: str, weapon: Arms, aim: str) -> bool:
    """Makes all of one character's attacks. Returns whether they all missed, which is left to be told."""
    table = battle.table
    talents = abilities.talents(table, hero)
    extra = talents.attacks + sum(status.attacks for status in arms.conditions(table, hero).values())
    swings = 1 if weapon.mode == "thrown" else 1 + extra
    cleaves = talents.cleaves if weapon.mode == "melee" else 0
    results: list[str] = []
    while swings and not battle.over and party.can_act(table, hero) and choices.is_ready(battle, weapon):
        foe = choices.target(battle, hero, weapon, aim)
        if foe is None:
            break
        is_cleaving = results[-1:] == ["kill"] and not extra
        results.append(_strike(battle, hero, weapon, foe, "cleave" if is_cleaving else ""))
        if results[-1] == "kill" and cleaves:
            cleaves -= 1
        else:
            swings -= 1
    return set(results) == {"miss"} and not weapon.splash


def _strike(battle: Battle, hero: str, weapon: Arms, foe: Foe, flourish: Flourish) -> str:
    """Returns the Blow's result, or `miss`."""
    table = battle.table
    multiple = 1 if weapon.splash else _sneak_multiple(battle, hero)
    to_hit, to_harm = arms.bonuses(table, hero, weapon)
    to_hit += _hindrance(battle, weapon) + (battle.rules.backstab_bonus if multiple > 1 else 0)
    at_mercy = foe.helpless and weapon.mode == "melee"
    result = "miss"
    at_leisure = at_mercy and not foe.is_held_lightly
    if at_leisure and foe.hit_dice <= battle.rules.despatch_hit_dice:
        result = _land(battle, hero, weapon, foe, 2 * foe.hp, "helpless")  # enough even if it is halved
    elif at_mercy or battle.lands(to_hit, _armour_class(battle, foe), hero=hero):
        damage = max(1, table.dice.roll("blow", weapon.damage, actor=hero) + to_harm)
        damage *= max(multiple, 2 if at_leisure else 1)
        result = _land(battle, hero, weapon, foe, damage, "backstab" if multiple > 1 else flourish)
    elif weapon.splash:
        table.tell("flask-misses", who=party.name(table, hero), thing=weapon.name)
    _expend(battle, hero, weapon)
    return result


def _land(battle: Battle, hero: str, weapon: Arms, foe: Foe, damage: int, flourish: Flourish) -> str:
    table, which = battle.table, battle.which(foe)
    dealt, result = wounds.wound(battle, foe, damage, weapon.kinds)
    table.emit(
        Blow(
            hero=party.name(table, hero),
            foe=battle.name(foe),
            which=which,
            weapon=table.item(weapon.ammunition).name if weapon.ammunition else weapon.name,
            manner=_manner(weapon),
            damage=dealt,
            result=result,
            flourish=flourish,
            plural=foe.monster.plural,
        )
    )
    if dealt:
        wounds.react(battle, foe, weapon.kinds)
    return result


def _sneak_multiple(battle: Battle, hero: str) -> int:
    """What damage is multiplied by, for a blow that is not seen coming. It ends any invisibility."""
    table = battle.table
    veils = [key for key, status in arms.conditions(table, hero).items() if status.unseen]
    for veil in veils:
        harm.cure(table, hero, veil)
    backstab = abilities.talents(table, hero).backstab
    if veils:
        return 1 + max(1, backstab)
    return 1 + backstab if battle.surprise or hero in battle.lurking else 1


def _hindrance(battle: Battle, weapon: Arms) -> int:
    rules = battle.rules
    over_friends = weapon.mode != "melee" and not (battle.distance or weapon.splash or battle.surprise)
    return rules.dark_penalty * light.is_dark(battle.table) + rules.into_melee_penalty * over_friends


def _armour_class(battle: Battle, foe: Foe) -> int:
    rules = battle.rules
    walled = (
        foe.has("shield-wall")
        and sum(other.has("shield-wall") for other in battle.active()) >= rules.shield_wall
    )
    return (
        foe.monster.ac
        + sum(status.armour for status in foe.conditions)
        + (rules.trait_bonus if walled else 0)
    )


def _expend(battle: Battle, hero: str, weapon: Arms) -> None:
    """A flask is gone, and an arrow; any other thing thrown is picked up after the fight."""
    table = battle.table
    if weapon.splash:
        stock.spend(table, weapon.item)
    elif weapon.mode == "thrown":
        battle.marks.append(f"thrown:{weapon.item}")
    elif weapon.ammunition:
        stock.spend(table, weapon.ammunition)
        battle.loosed[weapon.ammunition] += 1
        if not arms.is_loaded(table, weapon):
            table.tell("last-shot", thing=table.item(weapon.ammunition).name)
            battle.news = True


def _manner(weapon: Arms) -> Manner:
    if weapon.splash:
        return next((kind for kind in _SPLASHES if kind in weapon.kinds), "thrown")
    if weapon.mode != "melee":
        return weapon.mode
    if not weapon.item:
        return "bare"
    if weapon.kinds == {"fire"}:
        return "torch"
    return next((kind for kind in _BLADES if kind in weapon.kinds), "blunt")


def _tell_the_rest(
    battle: Battle, deeds: dict[str, Deed], chosen: dict[str, Arms | None], missed: list[str]
) -> None:
    table = battle.table
    if missed:
        modes = {weapon.mode for hero, weapon in chosen.items() if weapon and hero in missed}
        with_blows = "heroes-miss" if modes == {"melee"} else "all-miss"
        key = with_blows if "melee" in modes else "shots-miss"
        table.tell(key, who=party.names(table, [hero for hero in deeds if hero in missed]))
    for hero, deed in deeds.items():
        if deed.arms and deed.arms.mode == "thrown" and not chosen[hero]:
            table.tell("out-of-range", who=party.name(table, hero), thing=deed.arms.name)
    if battle.lurking and not battle.distance:
        table.tell("lurks", who=party.names(table, battle.lurking))
    would_strike = any(deed.kind in ("melee", "missile") for deed in deeds.values())
    in_reach = not battle.distance and not any(map(battle.is_away, battle.foes))
    if would_strike and in_reach and not any(chosen.values()):
        table.tell("nothing-bites")
        battle.news = True
