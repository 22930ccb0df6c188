"""Whom an order is addressed to, and getting their attention."""

from soloplunder.referee import bands, party
from soloplunder.referee.encounters import meeting
from soloplunder.referee.people import character, folk
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.places import Position
from soloplunder.world.refusal import RefusalError

HELPLESS = ("captive", "yielded")


def at_hand(table: Table) -> list[str]:
    """The living bands here, the likeliest to be meant first."""
    alive = [each for each in bands.present(table) if bands.get(table, each).state not in ("dead", "fled")]
    return sorted(
        alive,
        key=lambda each: (
            each != bands.engaged(table),
            bands.get(table, each).state == "asleep",
            not bands.speaks(table, each),
        ),
    )


def addressed(table: Table, thing_id: str) -> str:
    """The id of the living band that is named or, with none named, at hand."""
    party.require_able(table)
    if not thing_id:
        if found := at_hand(table):
            return found[0]
        raise RefusalError("nobody-to-deal-with")
    seen = thing(table, thing_id)
    if seen.kind == "hero":
        raise RefusalError("one-of-us", who=seen.name)
    if seen.kind != "band":
        raise RefusalError("nobody-to-deal-with" if seen.kind == "place" else "no-answer", thing=seen.name)
    if seen.key not in at_hand(table):
        raise RefusalError("past-dealing-with", who=bands.called(table, seen.key))
    return seen.key


def get_attention(table: Table, band_id: str) -> bool:
    """Give up sleep, cover and surprise. Returns whether the party still has the word."""
    engaged = bands.engaged(table)
    if engaged != band_id and meeting.is_threatened(table):
        raise RefusalError("threatened", who=bands.called(table, engaged))
    if character.manner(table, band_id) == folk.MINDLESS:
        raise RefusalError("mindless", who=bands.called(table, band_id))
    was_asleep = bands.get(table, band_id).state == "asleep"
    if was_asleep and all(one.statuses for one in bands.standing(bands.get(table, band_id))):
        raise RefusalError("sleeps-too-deeply", who=bands.called(table, band_id))
    if was_asleep:
        table.tell("woken", who=bands.called(table, band_id))
        bands.edit(table, band_id, state="awake", doing="")
    evaded = table.state.get(Position).evaded
    table.state.edit(Position, evaded=tuple(each for each in evaded if each != band_id))
    if was_asleep or band_id in evaded:
        meeting.meet_residents(table, moving=True)
    band = bands.edit(table, band_id, awareness="alerted", met=True)
    if bands.engaged(table) == band_id:
        table.state.edit(Engagement, party_first=False)
    if band.state == "awake" and not bands.reaction(table, band_id):
        meeting.roll_reaction(table, band_id)
    return not table.halted


def is_helpless(table: Table, band_id: str) -> bool:
    return bands.get(table, band_id).state in HELPLESS


def is_fighting(table: Table, band_id: str) -> bool:
    engagement = table.state.get(Engagement)
    return engagement.band == band_id and engagement.round > 0


def is_attacking(table: Table, band_id: str) -> bool:
    attacks = bands.reaction(table, band_id) == "attacks" and not is_helpless(table, band_id)
    return attacks or is_fighting(table, band_id)


def is_peaceable(table: Table, band_id: str) -> bool:
    """Whether it is willing to chat, trade or take service."""
    calm = bands.reaction(table, band_id) in ("indifferent", "friendly") and not is_fighting(table, band_id)
    return calm or is_helpless(table, band_id)


def best_at(table: Table, order: Order, ability: str) -> str:
    """Whoever is named speaks for the party, or else whoever is best at it, on guard or not."""
    heroes = party.named(table, order) or party.require_able(table)
    return max(heroes, key=lambda hero: party.modifier(table, hero, ability))
