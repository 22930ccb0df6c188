"""The party's half of a round: movement, missiles, spells, melee."""

from typing import Literal

from soloplunder.referee import abilities, harm, light, load, party, stock
from soloplunder.referee.fighting import arms, sorcery, wounds
from soloplunder.referee.fighting.arms import Arms
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.deeds import Deed
from soloplunder.referee.fighting.foes import Foe
from soloplunder.world.fight_events import Blow, Flourish

ATTACK_DIE = "1d20"
_SURE_MISS, _SURE_HIT = 1, 20


def lands(battle: Battle, bonus: int, armour_class: int, *, hero: str = "", foe: Foe | None = None) -> bool:
    """One attack roll, by a character or a foe. A 20 hits and a 1 misses."""
    about = foe.kind if foe else ""
    roll = battle.table.dice.against("attack", ATTACK_DIE, bonus, armour_class, about=about, actor=hero)
    hits = roll.natural >= _SURE_HIT or (roll.passed and roll.natural > _SURE_MISS)
    battle.hush(battle.name(foe) if foe else "", passed=hits)
    return hits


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
    _advance(battle, deeds)
    chosen = {hero: _choose_arms(battle, hero, deed) for hero, deed in deeds.items()}
    missed: list[str] = []
    _attack_with(battle, deeds, {h: w for h, w in chosen.items() if w and w.mode != "melee"}, missed)
    for hero, deed in deeds.items():
        if deed.kind in ("cast", "turn") and party.can_act(table, hero) and not battle.over:
            sorcery.work(battle, hero, deed)
    _attack_with(battle, deeds, {h: w for h, w in chosen.items() if w and w.mode == "melee"}, missed)
    if not battle.over:
        _tell_the_rest(battle, deeds, chosen, missed)
    battle.lurking = [hero for hero in battle.defending if abilities.talents(table, hero).backstab]
    battle.lurking.sort()


def _shake_free(battle: Battle) -> None:
    table = battle.table
    for hero in battle.conscious():
        for key, status in arms.conditions(table, hero).items():
            # A condition costs at least one round, however soon it is shaken off.
            can_try = not battle.first_time(f"{key}:{hero}")
            if status.shake and can_try and wounds.hero_saves(battle, hero, status.shake, status.difficulty):
                harm.cure(table, hero, key)
                battle.marks.remove(f"{key}:{hero}")


def _advance(battle: Battle, deeds: dict[str, Deed]) -> None:
    """The party keeps together: it closes if anyone wants melee, or nobody who would shoot can."""
    table = battle.table
    shooters = {
        hero: _choose_arms(battle, hero, deed) for hero, deed in deeds.items() if deed.kind == "missile"
    }
    out_of_range = any(deeds[hero].arms and not weapon for hero, weapon in shooters.items())
    eager = any(deed.kind == "melee" for deed in deeds.values())
    if not battle.distance or not (eager or out_of_range or (shooters and not any(shooters.values()))):
        return
    battle.distance = max(0, battle.distance - load.party_speed(table) // battle.rules.moves_a_turn)
    table.tell("party-closes" if battle.distance else "party-charges", distance=battle.distance)


def _choose_arms(battle: Battle, hero: str, deed: Deed) -> Arms | None:
    """What they can bring to bear this round, if anything."""
    if deed.kind not in ("melee", "missile"):
        return None
    table = battle.table
    in_melee = not battle.distance and any(not battle.is_away(foe) for foe in battle.standing())
    is_held = any(foe.holding == hero for foe in battle.standing())
    engaged = in_melee and (hero in battle.front or is_held)
    slips_round = hero in battle.lurking or battle.surprise or not battle.active()
    in_hand = [*arms.at_hand(table, hero, "hand")] or [arms.bare_hands(table)]
    blades = [w for w in in_hand if engaged or (in_melee and (w.reach or slips_round))]
    missiles = (
        [] if engaged else [w for w in arms.at_hand(table, hero, "missile") if arms.is_loaded(table, w)]
    )
    options = blades + missiles if deed.kind == "melee" or not battle.active() else missiles + blades
    if deed.arms and deed.arms.mode == "thrown":
        options = [deed.arms]
    elif (
        deed.arms
        and (engaged or deed.arms.reach) == (deed.arms.mode == "melee")
        and (in_melee or deed.arms.range)
    ):
        options.insert(0, deed.arms)
    usable = [w for w in options if w.range >= battle.distance and _is_ready(battle, w)]
    return next((w for w in usable if w is deed.arms or not _is_futile(battle, w)), None)


def _is_ready(battle: Battle, weapon: Arms) -> bool:
    if not weapon.item:
        return True
    left = stock.carried(battle.table).get(weapon.item, 0) - battle.marks.count(f"thrown:{weapon.item}")
    return left > 0 and arms.is_loaded(battle.table, weapon)


def _is_futile(battle: Battle, weapon: Arms) -> bool:
    return all(_is_known_proof(battle, foe, weapon) for foe in battle.standing())


def _is_known_proof(battle: Battle, foe: Foe, weapon: Arms) -> bool:
    return f"futile:{foe.kind}" in battle.marks and not foe.vulnerability(weapon.kinds)


def _attack_with(battle: Battle, deeds: dict[str, Deed], chosen: dict[str, Arms], missed: list[str]) -> None:
    table = battle.table
    for hero, weapon in chosen.items():
        talents = abilities.talents(table, hero)
        extra = talents.attacks + sum(status.attacks for status in arms.conditions(table, hero).values())
        swings, cleaves = (
            1 if weapon.mode == "thrown" else 1 + extra,
            talents.cleaves * (weapon.mode == "melee"),
        )
        results: list[str] = []
        while swings and not battle.over and party.can_act(table, hero) and _is_ready(battle, weapon):
            foe = _target(battle, hero, weapon, deeds[hero].aim)
            if foe is None:
                break
            results.append(
                _strike(battle, hero, weapon, foe, cleaving=results[-1:] == ["kill"] and not extra)
            )
            if results[-1] == "kill" and cleaves:
                cleaves -= 1
            else:
                swings -= 1
        if results and set(results) == {"miss"} and not weapon.splash:
            missed.append(hero)


def _target(battle: Battle, hero: str, weapon: Arms, aim: str) -> Foe | None:
    """The kind that was named; then whatever has hold of someone, is a danger, or is already hurt."""
    foes = [foe for foe in battle.standing() if weapon.mode != "melee" or not battle.is_away(foe)]
    return min(
        foes,
        key=lambda foe: (
            foe.kind != aim,
            _is_known_proof(battle, foe, weapon),
            not foe.holding,
            foe.helpless and not foe.dozing,
            foe.hp == foe.max_hp,
            foe.hit_dice,
        ),
        default=None,
    )


def _strike(battle: Battle, hero: str, weapon: Arms, foe: Foe, *, cleaving: bool) -> str:
    """Returns the Blow's result, or `miss`."""
    table = battle.table
    backstab = abilities.talents(table, hero).backstab * (battle.surprise or hero in battle.lurking)
    unseen = _give_away(battle, hero)
    sneaks = (backstab or unseen) and not weapon.splash
    at_mercy = foe.helpless and weapon.mode == "melee"
    to_hit, to_harm = arms.bonuses(table, hero, weapon)
    bonus = to_hit + _hindrance(battle, weapon) + (battle.rules.backstab_bonus if sneaks else 0)
    hits = at_mercy or lands(battle, bonus, _armour_class(battle, foe), hero=hero)
    if hits:
        damage = max(1, table.dice.roll("blow", weapon.damage, actor=hero) + to_harm)
        damage *= 1 + max(backstab, unseen) if sneaks else 1
        despatched = at_mercy and foe.hit_dice <= battle.rules.despatch_hit_dice and not foe.is_held_lightly
        flourish: Flourish = (
            "helpless" if despatched else "backstab" if sneaks else "cleave" if cleaving else ""
        )
        which = battle.which(foe)
        dealt, result = wounds.wound(battle, foe, max(damage, 2 * foe.hp * despatched), weapon.kinds)
        name = table.item(weapon.ammunition).name if weapon.ammunition else weapon.name
        table.emit(
            Blow(
                hero=party.name(table, hero),
                foe=battle.name(foe),
                which=which,
                weapon=name,
                manner=_manner(weapon),
                damage=dealt,
                result=result,
                flourish=flourish,
            )
        )
        if dealt:
            wounds.react(battle, foe, weapon.kinds)
    elif weapon.splash:
        table.tell("flask-misses", who=party.name(table, hero), thing=weapon.name)
    _expend(battle, hero, weapon)
    return result if hits else "miss"


def _give_away(battle: Battle, hero: str) -> bool:
    """Whether they were unseen until this blow."""
    table = battle.table
    veils = [key for key, status in arms.conditions(table, hero).items() if status.unseen]
    for veil in veils:
        harm.cure(table, hero, veil)
    return bool(veils)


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


def _manner(weapon: Arms) -> Literal["edged", "blunt", "piercing", "shot", "thrown", "fire", "holy", "bare"]:
    if weapon.splash:
        return "fire" if "fire" in weapon.kinds else "holy" if "holy" in weapon.kinds else "thrown"
    if weapon.mode != "melee":
        return weapon.mode
    if not weapon.item:
        return "bare"
    return "edged" if "edged" in weapon.kinds else "piercing" if "piercing" in weapon.kinds else "blunt"


def _tell_the_rest(
    battle: Battle, deeds: dict[str, Deed], chosen: dict[str, Arms | None], missed: list[str]
) -> None:
    table = battle.table
    if missed:
        all_shots = all((weapon := chosen[hero]) and weapon.mode != "melee" for hero in missed)
        table.tell("shots-miss" if all_shots else "heroes-miss", who=party.names(table, missed))
    for hero, deed in deeds.items():
        if deed.arms and deed.arms.mode == "thrown" and not chosen[hero]:
            table.tell("out-of-range", who=party.name(table, hero), thing=deed.arms.name)
    lurkers = [hero for hero in deeds if hero in battle.defending and abilities.talents(table, hero).backstab]
    if lurkers and battle.round > 1:
        table.tell("lurks", who=party.names(table, lurkers))
    strikers = [hero for hero, deed in deeds.items() if deed.kind in ("melee", "missile")]
    if (
        strikers
        and not battle.distance
        and not any(chosen.values())
        and not any(map(battle.is_away, battle.foes))
    ):
        table.tell("nothing-bites")
        battle.news = True
