"""What a monster's hit does besides its damage: latching on, draining, stealing, rust and conditions."""

from soloplunder.module import catalogue
from soloplunder.module.types.creatures import Attack
from soloplunder.referee import party, stock
from soloplunder.referee.fighting import wounds
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.foes import Foe


def follow_up(battle: Battle, foe: Foe, attack: Attack, hero: str, damage: int) -> None:
    table = battle.table
    name = party.name(table, hero)
    if attack.effect == "latch" and not foe.holding:
        foe.holding = hero
        table.tell("foe-latches", who=name)
    elif attack.effect == "drain" and foe.hp < foe.max_hp:
        foe.hp = min(foe.max_hp, foe.hp + damage)
        table.tell("foe-drains")
    elif attack.effect == "steal":
        _steal(battle, foe)
    can_afflict = attack.status is not None and wounds.is_open_to(battle, hero, attack.status)
    metal = _plain_metal(battle, hero) if attack.effect == "corrode" else ""
    if not (can_afflict or metal):
        return
    if attack.save and wounds.hero_saves(battle, hero, attack.save, attack.difficulty):
        if attack.status and not attack.damage:
            table.tell("withstands", who=name)
        return
    if attack.status:
        wounds.afflict_heroes(battle, [hero], attack.status)
    if metal:
        stock.add(table, f"@{hero}", metal, -1)
        table.tell("gear-corrodes", who=name, thing=table.item(metal).name)
        battle.news = True


def _plain_metal(battle: Battle, hero: str) -> str:
    """Only bundled gear is ruined, so that nothing that an adventure turns on is lost."""
    table = battle.table
    own = [item for item in party.sheet(table, hero).equipped if item not in table.module.items]
    return next((item for item in own if "metal" in catalogue.gear()[item].tags), "")


def _steal(battle: Battle, foe: Foe) -> None:
    table = battle.table
    loot = [item for tag in ("coin", "gem") for item in stock.carried_with_tag(table, tag)]
    loot = [item for item in loot or stock.carried_with_tag(table, "food") if item not in table.module.items]
    if not loot:
        return
    item = max(loot, key=lambda each: table.item(each).value)
    count = min(
        stock.carried(table)[item], battle.rules.coins_stolen if "coin" in table.item(item).tags else 1
    )
    stock.spend(table, item, count)
    table.tell("foe-steals", what=stock.counted(table, item, count))
    foe.gone = battle.news = True
