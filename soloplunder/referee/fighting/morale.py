"""Nerve, on both sides: the monsters' morale and the retainers' loyalty."""

from soloplunder.referee import abilities, bands, party, stock
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.people import retainers

UNBREAKABLE = 12


def check(battle: Battle) -> None:
    """At the first death, when half are down, when a leader falls, and when a dreaded fire burns them."""
    foes = battle.foes
    lost = len(foes) - len(battle.active())
    is_alone = len(foes) == 1
    shocks = {
        "first": any(not foe.hp for foe in foes),
        "half": foes[0].hp * 2 <= foes[0].max_hp if is_alone else lost * 2 >= len(foes),
        "leader": any(foe.has("leader") and not foe.hp for foe in foes),
        "fire": "burnt" in battle.marks,
    }
    fresh = [shock for shock, holds in shocks.items() if holds and battle.first_time(f"morale:{shock}")]
    if not fresh or not battle.active():
        return
    if breaks(battle, battle.rules.fire_fear if "fire" in fresh else 0):
        _give_way(battle)
    elif score(battle) < UNBREAKABLE and battle.first_time("wavered"):
        battle.tell_of("morale-holds", battle.active())


def score(battle: Battle) -> int:
    """A leader's while one stands, and otherwise that of the most of them."""
    foes = battle.active() or battle.standing()
    leaders = [foe.monster.morale for foe in foes if foe.has("leader")]
    return max(leaders) if leaders else sorted(foe.monster.morale for foe in foes)[len(foes) // 2]


def breaks(battle: Battle, modifier: int = 0) -> bool:
    """2d6 over the score breaks it. Those at 12 never break."""
    needed = score(battle) + 1
    if needed > UNBREAKABLE:
        return False
    roll = battle.table.dice.against(
        "morale", battle.rules.morale_dice, modifier, needed, about=battle.band, actor=""
    )
    battle.hush(battle.name(battle.standing()[0]))
    return roll.passed


def check_loyalty(battle: Battle) -> None:
    """Once in a fight, when they are badly hurt or a companion has fallen. The last one standing stays."""
    table, rules = battle.table, battle.rules
    someone_fell = "fell" in battle.marks
    for hero in party.able(table):
        character = party.sheet(table, hero)
        in_peril = someone_fell or character.hp <= character.max_hp * rules.badly_hurt
        could_run = character.retainer and len(party.able(table)) > 1
        if could_run and in_peril and battle.first_time(f"loyalty:{hero}"):
            needed = (character.loyalty or rules.usual_loyalty) + rally(battle) + 1
            roll = table.dice.against("loyalty", rules.morale_dice, 0, needed, about="", actor=hero)
            battle.hush()
            if roll.passed:
                _desert(battle, hero)
            else:
                table.tell("retainer-holds", who=character.name)


def rally(battle: Battle) -> int:
    return max((abilities.talents(battle.table, hero).rally for hero in party.able(battle.table)), default=0)


def _give_way(battle: Battle) -> None:
    """Those who can talk may yield, if they are too close to run. Any who are helpless are left behind."""
    table, broken = battle.table, battle.active()
    can_yield = bands.speaks(table, battle.band) and not battle.distance
    yields = can_yield and table.dice.chance("yielding", battle.rules.yield_chance, about=battle.band)
    battle.hush(battle.name(broken[0]))
    battle.tell_of("foes-yield" if yields else "foes-flee", broken)
    if yields:
        battle.outcome = "yielded"
        return
    for foe in broken:
        foe.gone = battle.news = True


def _desert(battle: Battle, hero: str) -> None:
    table = battle.table
    table.tell("retainer-flees", who=party.name(table, hero))
    stock.move_all(table, f"@{hero}", table.here)
    retainers.strike_off(table, hero)
    battle.news = True
