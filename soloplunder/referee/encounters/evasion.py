"""Hiding from a band, and fleeing it."""

from soloplunder.referee import bands, clock, movement, party, stock, ways
from soloplunder.referee.magic import wards
from soloplunder.referee.people import character
from soloplunder.referee.pointcrawl import journeys, legs
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.expedition import Leg
from soloplunder.world.records.places import Position
from soloplunder.world.refusal import QuestionError, RefusalError

# What any band will stop for, besides treasure and what it wants.
_LURES = frozenset({"food", "oil"})
_COINS_SCATTERED = 20


def hide(table: Table, order: Order) -> None:
    band_id = _band_to_evade(table)
    who = bands.called(table, band_id)
    if "unavoidable" in bands.leader(table, band_id).tags:
        raise RefusalError("cannot-hide", who=who)
    table.tell("hiding")
    # Once blows are struck, it is as hard as shaking off a tracker.
    awareness = "tracking" if table.state.get(Engagement).round else bands.get(table, band_id).awareness
    chance = getattr(table.rules.encounters.hide, awareness)
    if not table.dice.chance("avoid", chance, about=band_id):
        _be_caught(table, band_id, "hide-failed")
        return
    table.tell("hide-worked" if bands.is_wandering(table, band_id) else "hide-worked-resident", who=who)
    _shake_off(table, band_id)
    if table.in_dungeon:
        clock.end_turn(table, "hiding")
    else:
        table.tell("lie-low")
        legs.pause_for(table, Leg("hide", table.here, table.rules.clock.turns_a_watch))


def flee(table: Table, order: Order) -> list[Order] | None:
    if not bands.engaged(table):
        return [Order(Act.GO, order.target, hurry=True) if order.target else Order(Act.BACK, hurry=True)]
    band_id = _band_to_evade(table)
    route = _way_to_run(table, order)
    if route and ways.find(table, order.target) and route.id != order.target and not order.sure:
        raise QuestionError(order, "flee-another-way", way=route.direction or ways.name(route))
    lure = _drop_lure(table, band_id, order.tool) if order.tool else False
    table.tell("fleeing")
    pursuit = "distracted" if lure else bands.leader(table, band_id).pursuit
    chance = "always" if wards.is_sealed(table) else getattr(table.rules.encounters.escape, pursuit)
    if not table.dice.chance("escape", chance, about=band_id):
        bands.edit(table, band_id, awareness="tracking")
        _be_caught(table, band_id, "flight-failed")
        return None
    table.tell("escaped", who=bands.called(table, band_id))
    if table.state.get(Engagement).round:
        table.turns_owed += 1
    _shake_off(table, band_id)
    if route:
        movement.leave_by(table, route, Order(Act.GO, route.id, hurry=True), crossing_first=False)
    elif table.place is None:
        journeys.go_along(table, turn_back=ways.leg_along_path(table).doing == "path", hurry=True)
    return None


def _band_to_evade(table: Table) -> str:
    party.require_able(table)
    engagement = table.state.get(Engagement)
    if not engagement.band:
        raise RefusalError("nothing-to-hide-from")
    if engagement.cornered:
        raise RefusalError("cornered", who=bands.called(table, engagement.band))
    return engagement.band


def _way_to_run(table: Table, order: Order) -> ways.Route | None:
    """Back the way that the party came, or any that is clear. Outside a dungeon the player may name one."""
    if table.place is None:
        return None
    clear = [route for route in ways.visible(table, table.here) if not ways.is_barred(table, route)]
    came_by = table.state.get(Position).came_by
    preferred = (came_by, order.target) if table.in_dungeon else (order.target, came_by)
    return min(clear, key=lambda route: [route.id != way for way in preferred], default=None)


def _drop_lure(table: Table, band_id: str, thing_id: str) -> bool:
    """It is lost whether or not the band cares for it. Returns whether it does."""
    lure = thing(table, thing_id)
    if lure.kind != "item" or lure.key not in stock.carried(table):
        raise RefusalError("not-carried", thing=lure.name)
    count = min(stock.carried(table)[lure.key], _COINS_SCATTERED if "coin" in lure.tags else 1)
    stock.spend(table, lure.key, count)
    is_real_treasure = stock.treasure_value(table, {lure.key: count}) >= 1
    tempting = (
        is_real_treasure
        or character.is_wanted(table, band_id, lure.key)
        or not _LURES.isdisjoint((lure.key, *lure.tags))
    )
    table.tell("lure-dropped" if tempting else "lure-ignored", what=stock.counted(table, lure.key, count))
    return tempting


def _shake_off(table: Table, band_id: str) -> None:
    """Wanderers move on. A group at its post stays, and may be slipped past."""
    table.state.put(Engagement())
    bands.go_home(table, band_id)
    if band_id in bands.at(table, table.here):
        table.state.edit(Position, evaded=(*table.state.get(Position).evaded, band_id))


def _be_caught(table: Table, band_id: str, key: str) -> None:
    """The band closes and acts first, unless it never meant any harm."""
    table.tell(key, who=bands.called(table, band_id))
    table.halted = True
    means_harm = bands.reaction(table, band_id) in (*bands.UNFRIENDLY, "uncertain")
    if bands.get(table, band_id).awareness == "unaware":
        bands.edit(table, band_id, awareness="alerted")
    if means_harm:
        bands.edit(table, band_id, reaction="attacks")
    table.state.edit(
        Engagement, distance=0, monsters_first=means_harm, party_first=False, cornered=means_harm
    )
