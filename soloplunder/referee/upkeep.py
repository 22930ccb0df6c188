"""What time costs the party: conditions, food and fatigue; and what rest gives back."""

from soloplunder.module import catalogue
from soloplunder.module.notation import read_dice
from soloplunder.referee import harm, party, stock
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Character, Flame, Vigour

FOOD = "food"


def run_statuses(table: Table) -> None:
    if table.state.get(Flame).magic_until == table.turn:
        table.tell("magic-light-out")
    for hero in party.living(table):
        for status_id, until in party.sheet(table, hero).statuses.items():
            status = catalogue.statuses()[status_id]
            if status.damage and party.sheet(table, hero).health == "up":
                damage = table.dice.roll("blow", status.damage, about=status_id, actor=hero)
                table.tell("status-hurts", who=party.name(table, hero), status=status.name, damage=damage)
                harm.hurt(table, hero, damage, status.name, quietly=True)
                # Another Turn of it could fell them.
                table.halted |= party.sheet(table, hero).hp <= read_dice(status.damage).most
            if 0 < until <= table.turn:
                harm.cure(table, hero, status_id)


def eat_daily(table: Table) -> None:
    """Everyone eats as each day of the expedition ends, and the hungry as soon as there is food."""
    day_ends = table.turn % _turns_a_day(table) == 0
    diners = [hero for hero in party.living(table) if day_ends or party.sheet(table, hero).hungry]
    fed = [hero for hero in diners if _eat(table, hero)]
    if day_ends:
        for hero in diners:
            table.state.edit(Character, hero, hungry=hero not in fed, healed_today=0)
    if fed:
        left = sum(stock.carried(table)[food] for food in stock.carried_with_tag(table, FOOD))
        table.tell("rations-eaten", left=left)
    if day_ends and len(fed) < len(diners):
        table.tell("hungry", who=party.names(table, [hero for hero in diners if hero not in fed]))


def tire(table: Table, *, keep_rest: bool) -> None:
    """A Turn of activity. Rest already had is kept while that rest is only interrupted."""
    vigour = table.state.get(Vigour)
    spent = vigour.active >= _stamina(table)
    table.state.put(Vigour(vigour.active + 1, vigour.rested if keep_rest else 0, spent))
    if spent and not vigour.fatigued:
        table.tell("fatigued")


def needs_rest(table: Table) -> bool:
    return table.state.get(Vigour).active >= _stamina(table)


def recover(table: Table) -> None:
    """A Turn of rest."""
    watch = table.rules.clock.turns_a_watch
    rested = table.state.edit(Vigour, rested=table.state.get(Vigour).rested + 1).rested
    if rested % watch:
        return
    table.state.put(Vigour(rested=rested))
    fed = [hero for hero in party.living(table) if not party.sheet(table, hero).hungry]
    table.tell("rested")
    if healed := [hero for hero in fed if _mend(table, hero)]:
        table.tell("rest-heals", who=party.names(table, healed))
    if rested % (watch * table.rules.rest.night_watches) == 0:
        casters = [hero for hero in fed if party.sheet(table, hero).spells_cast]
        for hero in casters:
            table.state.edit(Character, hero, spells_cast=())
        if casters:
            table.tell("spells-return", who=party.names(table, casters))


def _eat(table: Table, hero: str) -> bool:
    foods = stock.carried_with_tag(table, FOOD)
    if not foods:
        return False
    stock.spend(
        table, min(foods, key=lambda food: ("gear" not in table.item(food).tags, table.item(food).value))
    )
    table.state.edit(Character, hero, hungry=False)
    return True


def _mend(table: Table, hero: str) -> bool:
    rules = table.rules.rest
    healed = party.sheet(table, hero).healed_today
    most = table.dice.settled(
        read_dice(rules.healing_a_day), f"healing:{hero}:{table.turn // _turns_a_day(table)}"
    )
    gained = harm.heal(table, hero, min(rules.healing_a_watch, most - healed))
    table.state.edit(Character, hero, healed_today=healed + gained)
    return gained > 0


def _stamina(table: Table) -> int:
    return table.rules.rest.active_watches * table.rules.clock.turns_a_watch


def _turns_a_day(table: Table) -> int:
    return table.rules.clock.turns_a_watch * table.rules.clock.watches_a_day
