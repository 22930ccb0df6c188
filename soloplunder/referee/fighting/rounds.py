"""Running the rounds of a fight for as long as an order lasts."""

from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.referee import bands, party
from soloplunder.referee.fighting import (
    aftermath,
    arms,
    deeds,
    monster_side,
    morale,
    outbreak,
    party_side,
)
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.deeds import STRIKES, Deed, Orders
from soloplunder.referee.table import Table
from soloplunder.world.events import Encounter
from soloplunder.world.fight_events import Lull, Round, Tally
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.bands import Engagement


def take_round(table: Table, orders: Sequence[Order]) -> list[Order] | None:
    """Orders that share a round. Out of a fight, a spell is just cast; a blow at a thing gets a ruling."""
    if not table.state.get(Engagement).round:
        first, *others = orders
        if first.act is Act.CAST and not outbreak.starts_a_fight(table, orders):
            outbreak.cast_in_peace(table, first)
            return others
        if first.act in STRIKES and outbreak.is_at_a_thing(table, first):
            verb = first.verb if first.verb in deeds.MISSILE_VERBS else "break"
            return [replace(first, act=Act.IMPROVISE, verb=verb), *others]
    band_id = outbreak.opponent(table, orders)
    starts_it = outbreak.engage(table, band_id, orders[-1])
    plan = deeds.read(Battle(table, band_id), orders)
    if outbreak.begin(table, band_id):
        goes_on = any(order.act is Act.FIGHT for order in orders)
        _run(Battle(table, band_id), plan, starts_it=starts_it, goes_on=goes_on)
    return None


def monsters_round(table: Table) -> None:
    """The band has a round to itself: it has surprised or caught the party, or been left to act."""
    band_id = bands.engaged(table)
    surprise = any(isinstance(event, Encounter) and event.surprised for event in table.events)
    if not outbreak.begin(table, band_id):
        return
    battle = Battle(table, band_id)
    battle.round += 1
    battle.surprise = surprise and battle.round == 1
    table.emit(Round(number=battle.round, first="monsters"))
    party_side.form_ranks(battle, _deeds(table, Orders({}, None)))
    _monsters_act(battle)
    battle.surprise = False
    _run_while_helpless(battle)
    _close(battle)


def _run(battle: Battle, plan: Orders, *, starts_it: bool, goes_on: bool) -> None:
    table = battle.table
    engagement = table.state.get(Engagement)
    table.state.edit(Engagement, party_first=False, cornered=False)
    if bands.get(table, battle.band).state == "asleep":
        for foe in battle.standing():
            foe.dozing = not foe.statuses
    bands.edit(table, battle.band, state="awake", awareness="alerted")
    battle.surprise = engagement.party_first
    _play_round(battle, plan, party_first=starts_it or battle.surprise)
    for _ in range(battle.rules.rounds_an_order - 1):
        # Those who lie helpless are all dealt with by one order.
        if battle.over or ((battle.news or not goes_on) and battle.active()):
            break
        _play_round(battle, plan.repeated())
    _run_while_helpless(battle)
    _close(battle)


def _run_while_helpless(battle: Battle) -> None:
    """A party in which nobody can act has no orders to give. If that lasts, time passes."""
    for _ in range(battle.rules.rounds_an_order):
        if battle.over or party.able(battle.table):
            return
        _play_round(battle, Orders({}, None))
    if not battle.over:
        battle.table.turns_owed += 1


def _play_round(battle: Battle, plan: Orders, *, party_first: bool = False) -> None:
    table = battle.table
    battle.round += 1
    party_first = party_first or not battle.active() or _wins_initiative(battle)
    table.emit(Round(number=battle.round, first="party" if party_first else "monsters"))
    party_side.form_ranks(battle, _deeds(table, plan))
    if not party_first:
        _monsters_act(battle)
    if not battle.over:
        morale.check_loyalty(battle)
        party_side.act(battle, _deeds(table, plan))
        table.emit(Lull())
    if battle.surprise:
        battle.surprise = False
        for foe in battle.foes:
            foe.dozing = False
    elif party_first and not battle.over:
        _monsters_act(battle)


def _deeds(table: Table, plan: Orders) -> dict[str, Deed]:
    return {hero: plan.deed(table, hero) for hero in party.living(table)}


def _wins_initiative(battle: Battle) -> bool:
    """A die a side, and the party wins a tie. The slow always lose and the quick always win."""
    foes, dice, die = battle.active(), battle.table.dice, battle.rules.initiative_dice
    if all(foe.has("slow") for foe in foes):
        return True
    if all(foe.has("quick") for foe in foes):
        return False
    theirs = dice.roll("initiative", die, about="monsters")
    battle.hush(battle.name(foes[0]))
    ours = dice.against("initiative", die, morale.rally(battle), theirs, about="party", actor="")
    battle.hush("party")
    return ours.passed


def _monsters_act(battle: Battle) -> None:
    morale.check(battle)
    if not battle.over:
        conscious = battle.conscious()
        monster_side.act(battle)
        if battle.conscious() != conscious:
            battle.first_time("fell")
    battle.table.emit(Lull())


def _close(battle: Battle) -> None:
    table = battle.table
    battle.save()
    if table.ended:
        return
    if battle.standing():
        # Those who ran have left the band, so its own reckoning will not count them.
        aftermath.earn(table, [foe.kind for foe in battle.foes if foe.gone])
    if battle.over:
        aftermath.conclude(battle)
        return
    table.halted |= battle.news
    table.emit(_tally(battle))


def _tally(battle: Battle) -> Tally:
    table, active = battle.table, battle.active()
    ailments = {
        hero: tuple(
            each.name for each in arms.conditions(table, hero).values() if each.helpless or each.attack < 0
        )
        for hero in battle.conscious()
    }
    return Tally(
        foes=battle.counted(active),
        badly_hurt=sum(foe.hp <= foe.max_hp * battle.rules.badly_hurt for foe in active),
        helpless=battle.counted(foe for foe in battle.standing() if foe.helpless),
        distance=battle.distance,
        ailments={hero: names for hero, names in ailments.items() if names},
    )
