"""What a rule does once it takes effect."""

from soloplunder.module.types.rules import NOWHERE, PARTY, Effects
from soloplunder.referee import arrival, bands, conditions, endings, harm, load, party, purse, secrets, stock
from soloplunder.referee.table import Table
from soloplunder.world.records.party import Party, Stock
from soloplunder.world.records.places import Flag


def announce(table: Table, effects: Effects) -> None:
    """The part that no save avoids."""
    table.prose(effects.text)
    for flag in effects.set:
        table.state.put(Flag(True), flag)
    for flag in effects.clear:
        table.state.put(Flag(False), flag)
    table.turns_owed += effects.turns


def strike(table: Table, effects: Effects, hero: str, about: str, cause: str) -> None:
    """The part that falls on one character."""
    if effects.cure:
        harm.cure(table, hero, effects.cure)
    if effects.heal and party.sheet(table, hero).hp < party.sheet(table, hero).max_hp:
        gained = harm.heal(table, hero, table.dice.roll("healing", effects.heal, about=about, actor=hero))
        if gained:
            character = party.sheet(table, hero)
            table.tell("healed", who=character.name, amount=gained, hp=character.hp, max_hp=character.max_hp)
    if effects.damage:
        table.halted = True
        harm.hurt(table, hero, table.dice.roll("damage", effects.damage, about=about, actor=hero), cause)
    if effects.status:
        harm.afflict(table, hero, effects.status, effects.lasts)


def change_world(table: Table, effects: Effects, about: str) -> None:
    """The rest."""
    _trade(table, effects, about)
    for secret_id in effects.reveal:
        secrets.disclose(table, secret_id, "reveal")
    for band_id, reaction in effects.reaction.items():
        bands.set_reaction(table, band_id, reaction)
    if effects.xp:
        table.state.edit(Party, xp_due=table.state.get(Party).xp_due + effects.xp)
    for thing, destination in effects.move.items():
        _move(table, thing, destination)
    if effects.end:
        endings.reach(table, effects.end)


def apply(table: Table, effects: Effects, hero: str, about: str, cause: str) -> None:
    announce(table, effects)
    for victim in victims(table, effects, hero):
        strike(table, effects, victim, about, cause)
    if not table.ended:
        change_world(table, effects, about)


def victims(table: Table, effects: Effects, hero: str) -> tuple[str, ...]:
    living = party.living(table)
    return living if effects.everyone else (hero,) if hero in living else living[:1]


def _trade(table: Table, effects: Effects, about: str) -> None:
    carried = stock.carried(table)
    wanted = stock.count_lots(table, effects.spend, about)
    lost = {item: min(count, carried[item]) for item, count in wanted.items() if item in carried}
    for item, count in lost.items():
        stock.spend(table, item, count)
    if lost:
        table.tell("items-lost", what=stock.all_counted(table, lost))
    if price := min(max(0, -effects.gp), purse.gold(table)) if effects.gp else 0:
        table.tell("gold-paid", amount=f"{price:g}")
        purse.pay(table, price)
    gained = stock.count_lots(table, [*effects.items, f"{max(0, effects.gp)} gp"], f"{about}:{table.turn}")
    if gained:
        table.tell("items-gained", what=stock.all_counted(table, gained))
        load.gain(table, gained)


def _move(table: Table, thing: str, destination: str) -> None:
    if thing == PARTY:
        table.halted = True
        arrival.transport(table, destination)
    elif thing in table.module.groups:
        _move_group(table, thing, destination)
    else:
        count = _gather_up(table, thing) or 1
        if destination == PARTY:
            load.gain(table, {thing: count})
        elif destination != NOWHERE:
            stock.add(table, destination, thing, count)


def _move_group(table: Table, group: str, destination: str) -> None:
    """The dead stay where they lie, and the hired with the party. Anyone else is up and about."""
    band = bands.get(table, group)
    if (band.state == "dead" and destination != NOWHERE) or group in party.living(table):
        return
    bands.send(table, group, destination)
    if destination == PARTY:
        bands.edit(table, group, state="awake", met=True, doing="", reaction="friendly")
        table.tell("follows", who=bands.called(table, group))
    elif band.state == "asleep":
        bands.edit(table, group, state="awake", doing="")


def _gather_up(table: Table, item: str) -> int:
    """Take an item from the party or, failing that, from wherever it is. Returns how many there were."""
    count = stock.carried(table).get(item, 0)
    if count:
        stock.spend(table, item, count)
        return count
    places = [*table.module.rooms, *table.module.regions]
    holders = {*table.state.all(Stock), *[f"&{group}" for group in table.module.groups]}
    for place_id in places:
        holders.update(conditions.holders_in(table, place_id))
        holders.update(f"?{secret_id}" for secret_id in secrets.in_place(table, place_id))
    for holder in sorted(holders):
        if found := stock.held(table, holder).get(item, 0):
            stock.add(table, holder, item, -found)
            count += found
    return count
