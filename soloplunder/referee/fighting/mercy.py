"""Giving up, and letting others do so."""

from soloplunder.referee import bands, party, stock
from soloplunder.referee.encounters import meeting
from soloplunder.referee.fighting import aftermath, morale
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.later import people
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.bands import Engagement
from soloplunder.world.refusal import QuestionError, RefusalError


def surrender(table: Table, order: Order) -> None:
    """It costs the party its treasure and its weapons, which the band then carries."""
    band_id = bands.engaged(table)
    if not meeting.is_threatened(table):
        raise RefusalError("nobody-to-yield-to")
    battle, who = Battle(table, band_id), bands.called(table, band_id)
    if not bands.speaks(table, band_id) or morale.score(battle) >= morale.UNBREAKABLE:
        raise RefusalError("no-quarter", foes=who)
    if not order.sure:
        raise QuestionError(order, "confirm-surrender", foes=who)
    taken = {item: count for item, count in stock.carried(table).items() if _is_plunder(table, item)}
    for item, count in taken.items():
        stock.spend(table, item, count)
        stock.add(table, f"&{band_id}", item, count)
    bands.edit(table, band_id, reaction="indifferent")
    battle.tell_of("party-yields", battle.standing())
    if taken:
        table.tell("party-robbed", what=stock.all_counted(table, taken))
    aftermath.wind_down(battle)


def spare(table: Table, order: Order) -> None:
    """Lets the beaten live, takes sleepers prisoner, or in a fight offers quarter."""
    band_id = _band_to_spare(table, order)
    state = bands.get(table, band_id).state
    battle, who = Battle(table, band_id), bands.called(table, band_id)
    if state == "yielded":
        _show_mercy(battle)
    elif not bands.speaks(table, band_id):
        raise RefusalError("no-sense-of-mercy", foes=who)
    elif state == "asleep" or not battle.active():
        battle.tell_of("sleepers-taken", battle.standing())
        _take_prisoner(battle)
    else:
        table.tell("quarter-offered", who=party.name(table, party.actor(table, order)))
        is_losing = any(foe.hp < foe.max_hp or foe.helpless for foe in battle.foes)
        if is_losing and morale.breaks(battle):
            battle.tell_of("foes-yield", battle.active())
            _take_prisoner(battle)
        else:
            battle.tell_of("quarter-refused", battle.active())
            table.state.edit(Engagement, monsters_first=True)


def _band_to_spare(table: Table, order: Order) -> str:
    fighting = bands.engaged(table) if meeting.is_threatened(table) else ""
    helpless = [each for each in bands.at(table, table.here) if _is_at_mercy(table, each)]
    choices = [fighting] if fighting else helpless
    if not choices:
        raise RefusalError("nobody-to-spare")
    return order.target[1:] if order.target[1:] in choices else choices[0]


def _is_at_mercy(table: Table, band_id: str) -> bool:
    band = bands.get(table, band_id)
    return band.state == "yielded" or (
        band.state == "asleep" and all(c.statuses for c in bands.standing(band))
    )


def _take_prisoner(battle: Battle) -> None:
    for foe in battle.foes:
        foe.statuses.clear()
    battle.save()
    aftermath.beat(battle, "yielded")
    aftermath.wind_down(battle)


def _show_mercy(battle: Battle) -> None:
    table = battle.table
    if bands.reaction(table, battle.band) == "friendly":
        raise RefusalError("already-spared", foes=bands.called(table, battle.band))
    bands.edit(table, battle.band, reaction="friendly")
    battle.tell_of("foes-spared", battle.standing())
    people.after_mercy(table, battle.band)


def _is_plunder(table: Table, item_id: str) -> bool:
    """A module's own items are overlooked, since the adventure may turn on them, and nobody wants a curse."""
    tags = table.item(item_id).tags
    is_wanted = stock.is_treasure(table, item_id) or "martial" in tags
    return is_wanted and "cursed" not in tags and item_id not in table.module.items
