"""The end of a fight: what becomes of the band, what it leaves, and the Turn that it all took."""

from collections.abc import Iterable

from soloplunder.module.types.rules import NOWHERE
from soloplunder.referee import bands, fixtures, load, party, stock
from soloplunder.referee.fighting import arms
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.foes import ASLEEP
from soloplunder.referee.later import people
from soloplunder.referee.magic import wards
from soloplunder.referee.people import folk
from soloplunder.referee.table import Table
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.fighting import Fight
from soloplunder.world.records.party import Character, Party
from soloplunder.world.view import Mark


def conclude(battle: Battle) -> None:
    """The battle has been saved, and is over."""
    table, band_id = battle.table, battle.band
    outcome = battle.result
    if outcome == "dead":
        table.tell("fight-won", foes=battle.counted(battle.foes))
    if outcome == ASLEEP:
        wards.lull(table, band_id, min(foe.statuses[ASLEEP] for foe in battle.standing()))
        table.tell("foes-at-mercy")
    elif outcome != "charmed":
        beat(battle, outcome)
    if any(not foe.hp for foe in battle.foes):
        first = battle.counted(battle.foes)[0]
        fixtures.leave_mark(table, Mark("fight", what=first.name if first.count == 1 else first.plural))
    wind_down(battle)


def beat(battle: Battle, outcome: str) -> None:
    """The band is dead, has fled or has yielded."""
    table, band_id = battle.table, battle.band
    _leave_loot(battle, all_of_it=outcome != "fled")
    bands.edit(table, band_id, state=outcome, doing="")
    if outcome == "yielded":
        bands.edit(table, band_id, reaction="uncertain")
    award(table, band_id)
    people.after_victory(table, band_id)
    if outcome == "fled":
        bands.send(table, band_id, NOWHERE)


def award(table: Table, band_id: str) -> None:
    """Experience for a band that is beaten or outwitted, once, to be shared out on reaching safety."""
    if "beaten" in fixtures.states(table, f"&{band_id}"):
        return
    fixtures.change(table, f"&{band_id}", add="beaten")
    earn(table, [creature.monster for creature in bands.get(table, band_id).creatures])


def earn(table: Table, kinds: Iterable[str]) -> None:
    scale = table.rules.fights.experience
    earned = sum(scale[min(folk.hit_dice(table.monster(kind)), len(scale) - 1)] for kind in kinds)
    table.state.edit(Party, xp_due=table.state.get(Party).xp_due + earned)


def wind_down(battle: Battle) -> None:
    """Sleepers are woken, webs are cut and arrows are gathered. A fight takes up a whole Turn."""
    table = battle.table
    table.state.put(Engagement())
    table.state.put(Fight())
    if battle.round:
        table.turns_owed += 1
    for hero in party.living(table):
        _clear_passing_conditions(table, hero)
    for item, count in battle.loosed.items():
        archers = [hero for hero in party.able(table) if _shoots(table, hero, item)]
        load.share_out(table, item, count // 2, archers)
    for hero in table.state.get(Party).fallen:
        if f"died:{hero}" in battle.marks:
            table.tell("gear-dropped", who=party.name(table, hero))
    if down := [hero for hero in party.living(table) if party.sheet(table, hero).health == "down"]:
        table.tell("needs-tending", who=party.names(table, down), first=party.name(table, down[0]))
        table.halted = True


def _shoots(table: Table, hero: str, ammunition: str) -> bool:
    return any(weapon.ammunition == ammunition for weapon in arms.at_hand(table, hero, "missile"))


def _clear_passing_conditions(table: Table, hero: str) -> None:
    passing = [key for key, status in arms.conditions(table, hero).items() if status.shake or status.fragile]
    lasting = {key: until for key, until in party.sheet(table, hero).statuses.items() if key not in passing}
    table.state.edit(Character, hero, statuses=lasting)


def _leave_loot(battle: Battle, *, all_of_it: bool) -> None:
    """Those who run keep their share of the coin. All else is dropped, so no key is ever carried off."""
    table, holder = battle.table, f"&{battle.band}"
    dead = sum(not foe.hp for foe in battle.foes)
    left = {}
    for item, count in stock.held(table, holder).items():
        is_kept = not all_of_it and "coin" in table.item(item).tags and item not in table.module.items
        share = count * dead // len(battle.foes) if is_kept else count
        if share:
            stock.move(table, holder, table.here, item, share)
            left[item] = share
    if left:
        table.tell("loot-left", what=stock.all_counted(table, left))
