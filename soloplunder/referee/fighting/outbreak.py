"""Whether an order starts a fight, with whom, and what happens before the first blow."""

from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.referee import bands, party
from soloplunder.referee.encounters import meeting
from soloplunder.referee.fighting import sorcery
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.deeds import STRIKES
from soloplunder.referee.magic import casting as magic
from soloplunder.referee.rules import triggers
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.bands import Creature, Engagement
from soloplunder.world.refusal import QuestionError, RefusalError


def starts_a_fight(table: Table, orders: Sequence[Order]) -> bool:
    castings = [magic.prepare(table, order) for order in orders if order.act is Act.CAST]
    is_hostile = any(casting.at_foes and casting.spell.effect != "charm" for casting in castings)
    return is_hostile or (len(castings) < len(orders) and bool(bands.engaged(table)))


def cast_in_peace(table: Table, order: Order) -> None:
    """It takes no time, but a band that is already coming gets its round, and a failed charm offends."""
    casting = magic.prepare(table, order)
    if casting.at_foes:
        band_id = opponent(table, [order])
        magic.begin(table, casting)
        battle = Battle(table, band_id)
        sorcery.cast_at_foes(battle, casting)
        battle.save()
        if not battle.outcome:
            reaction = bands.reaction(table, band_id) or "uncertain"
            bands.edit(table, band_id, reaction=bands.shifted(reaction, -1))
    else:
        magic.cast(table, casting)
    if bands.engaged(table) and bands.reaction(table, bands.engaged(table)) == "attacks":
        table.state.edit(Engagement, monsters_first=not table.state.get(Engagement).party_first)


def is_at_a_thing(table: Table, order: Order) -> bool:
    if order.target:
        is_object = order.part or thing(table, order.target).kind not in ("band", "hero", "place")
        return bool(is_object) and not order.target.startswith("&") and not meeting.is_threatened(table)
    return order.verb == "throw" and bool(order.tool) and not bands.engaged(table)


def opponent(table: Table, orders: Sequence[Order]) -> str:
    """The band named, or the one met, or else the first that is here."""
    for order in orders:
        if order.act in STRIKES and order.target.startswith("@"):
            raise RefusalError("not-a-companion", who=thing(table, order.target).name)
    named = [thing(table, order.target).key for order in orders if order.target.startswith("&")]
    if meeting.is_threatened(table):
        engaged = bands.engaged(table)
        others = [each for each in named if each != engaged and bands.get(table, each).state != "dead"]
        if others and not any(_describes(table, order, engaged) for order in orders):
            raise RefusalError("one-fight-at-a-time", foes=bands.called(table, engaged))
        return engaged
    here = [each for each in bands.at(table, table.here) if bands.standing(bands.get(table, each))]
    choices = named or ([bands.engaged(table)] if bands.engaged(table) else here)
    if not named and all(order.act is Act.DEFEND for order in orders):
        raise RefusalError("nothing-to-fend-off")
    if not choices:
        raise RefusalError("no-undead" if orders[0].act is Act.TURN_UNDEAD else "nothing-to-fight")
    if not bands.standing(bands.get(table, choices[0])):
        raise RefusalError("already-dead", foes=bands.called(table, choices[0]))
    return choices[0]


def _describes(table: Table, order: Order, band_id: str) -> bool:
    """Whether the order names one of the band's kinds, as "the guard" may of two bands."""
    nouns = {noun for kind in bands.who(table, band_id) for noun in table.stems(kind.name)[-1:]}
    return not nouns.isdisjoint(order.words)


def engage(table: Table, band_id: str, order: Order) -> bool:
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


def begin(table: Table, band_id: str) -> bool:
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
