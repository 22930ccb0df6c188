"""Starting a fight, and running its rounds for as long as an order lasts."""

from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.referee import bands, party
from soloplunder.referee.encounters import meeting
from soloplunder.referee.fighting import aftermath, arms, deeds, monster_side, morale, party_side, sorcery
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.deeds import STRIKES, Deed, Orders
from soloplunder.referee.magic import casting as magic
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.events import Encounter
from soloplunder.world.fight_events import Round, Tally
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.bands import Creature, Engagement
from soloplunder.world.refusal import QuestionError, RefusalError


def take_round(table: Table, orders: Sequence[Order]) -> list[Order] | None:
    """Orders that share a round. Out of a fight, a spell is just cast; a blow at a thing gets a ruling."""
    if not table.state.get(Engagement).round:
        first, *others = orders
        if first.act is Act.CAST and not _starts_a_fight(table, orders):
            _cast_in_peace(table, first)
            return others
        if first.act in STRIKES and _is_at_a_thing(table, first):
            verb = first.verb if first.verb in ("throw", "shoot") else "break"
            return [replace(first, act=Act.IMPROVISE, verb=verb), *others]
    band_id = _opponent(table, orders)
    starts_it = _engage(table, band_id, orders[-1])
    plan = deeds.read(Battle(table, band_id), orders)
    if _begin(table, band_id):
        _run(
            Battle(table, band_id), plan, starts_it=starts_it, goes_on=any(o.act is Act.FIGHT for o in orders)
        )
    return None


def monsters_round(table: Table) -> None:
    """The band has a round to itself: it has surprised or caught the party, or been left to act."""
    band_id = bands.engaged(table)
    surprise = any(isinstance(event, Encounter) and event.surprised for event in table.events)
    if not _begin(table, band_id):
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


def _starts_a_fight(table: Table, orders: Sequence[Order]) -> bool:
    castings = [magic.prepare(table, order) for order in orders if order.act is Act.CAST]
    is_hostile = any(casting.at_foes and casting.spell.effect != "charm" for casting in castings)
    return is_hostile or (len(castings) < len(orders) and bool(bands.engaged(table)))


def _cast_in_peace(table: Table, order: Order) -> None:
    """It takes no time, but a band that is already coming gets its round, and a failed charm offends."""
    casting = magic.prepare(table, order)
    if casting.at_foes:
        band_id = _opponent(table, [order])
        magic.begin(table, casting)
        battle = Battle(table, band_id)
        sorcery.cast_at_foes(battle, casting)
        battle.save()
        if not battle.outcome:
            bands.edit(
                table, band_id, reaction=bands.shifted(bands.reaction(table, band_id) or "uncertain", -1)
            )
    else:
        magic.cast(table, casting)
    if bands.engaged(table) and bands.reaction(table, bands.engaged(table)) == "attacks":
        table.state.edit(Engagement, monsters_first=not table.state.get(Engagement).party_first)


def _is_at_a_thing(table: Table, order: Order) -> bool:
    if order.target:
        is_object = order.part or thing(table, order.target).kind not in ("band", "hero", "place")
        return bool(is_object) and not order.target.startswith("&") and not meeting.is_threatened(table)
    return order.verb == "throw" and bool(order.tool) and not bands.engaged(table)


def _opponent(table: Table, orders: Sequence[Order]) -> str:
    """The band named, or the one met, or else the first that is here."""
    for order in orders:
        if order.act in STRIKES and order.target.startswith("@"):
            raise RefusalError("not-a-companion", who=thing(table, order.target).name)
    named = [thing(table, order.target).key for order in orders if order.target.startswith("&")]
    if meeting.is_threatened(table):
        named = [each for each in named if bands.get(table, each).state != "dead"]
        if named and named[0] != bands.engaged(table):
            raise RefusalError("threatened", who=bands.called(table, bands.engaged(table)))
        return bands.engaged(table)
    here = [each for each in bands.at(table, table.here) if bands.standing(bands.get(table, each))]
    choices = named or ([bands.engaged(table)] if bands.engaged(table) else here)
    if not choices or (not named and all(order.act is Act.DEFEND for order in orders)):
        raise RefusalError("no-undead" if orders[0].act is Act.TURN_UNDEAD else "nothing-to-fight")
    if not bands.standing(bands.get(table, choices[0])):
        raise RefusalError("already-dead", foes=bands.called(table, choices[0]))
    return choices[0]


def _engage(table: Table, band_id: str, order: Order) -> bool:
    """Turn on a band, asking first if it has given no cause. Returns whether the party starts it."""
    if table.state.get(Engagement).round:
        return False
    party.require_able(table)
    band, reaction = bands.get(table, band_id), bands.reaction(table, band_id)
    is_harmless = reaction == "friendly" or band.state in ("yielded", "captive") or band.at != table.here
    is_bystander = reaction == "indifferent" and not order.target and bands.engaged(table) != band_id
    if (is_harmless or is_bystander or table.safe) and reaction not in bands.UNFRIENDLY and not order.sure:
        raise QuestionError(order, "confirm-attack", foes=bands.called(table, band_id))
    if band.at != table.here:
        bands.send(table, band_id, table.here)
    if bands.engaged(table) != band_id:
        is_unwary = band.state != "awake" or band.awareness == "unaware"
        table.state.put(Engagement(band_id, 0, party_first=is_unwary))
    return reaction not in bands.UNFRIENDLY


def _begin(table: Table, band_id: str) -> bool:
    """Rules on `fight` have their say before the first blow. Returns whether the fight is still on."""
    if table.state.get(Engagement).round:
        return True
    # A faction as a whole turns hostile, so that a later truce with it covers this band too.
    if not bands.faction(table, band_id):
        bands.set_reaction(table, band_id, "attacks")
    elif bands.reaction(table, band_id) not in bands.UNFRIENDLY:
        bands.edit(table, band_id, reaction=None)
        bands.set_reaction(table, band_id, "hostile")
    creatures = tuple(_rested(table, creature) for creature in bands.get(table, band_id).creatures)
    bands.edit(table, band_id, creatures=creatures, met=True, doing="")
    triggers.happen(table, "fight")
    return bands.engaged(table) == band_id and not table.ended


def _rested(table: Table, creature: Creature) -> Creature:
    """What regenerates is whole again by the next fight."""
    is_mended = creature.hp and table.monster(creature.monster).regenerates
    return replace(creature, hp=creature.max_hp) if is_mended else creature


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
        _play_round(battle, plan := plan.repeated())
    _run_while_helpless(battle)
    _close(battle)


def _run_while_helpless(battle: Battle) -> None:
    """A party in which nobody can act has no orders to give. If that lasts, time passes."""
    for _ in range(battle.rules.rounds_an_order):
        if battle.over or party.able(battle.table):
            return
        _play_round(battle, Orders({}, None))
    battle.table.turns_owed += not battle.over


def _play_round(battle: Battle, plan: Orders, *, party_first: bool = False) -> None:
    table = battle.table
    battle.round += 1
    party_first = party_first or not battle.active() or _wins_initiative(battle)
    table.emit(Round(number=battle.round, first="party" if party_first else "monsters"))
    party_side.form_ranks(battle, _deeds(table, plan))
    if not party_first:
        _monsters_act(battle)
    if not battle.over:
        morale.test_loyalty(battle)
        party_side.act(battle, _deeds(table, plan))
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
