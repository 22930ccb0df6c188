"""Threats: a test of STR against the band's morale."""

from soloplunder.referee import bands, party
from soloplunder.referee.fighting import aftermath, morale
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.people import audience, character, lore, regard, talking
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.people import Dealing
from soloplunder.world.refusal import QuestionError, RefusalError
from soloplunder.world.terms import REACTIONS


def threaten(table: Table, order: Order) -> None:
    band_id = audience.addressed(table, order.target)
    if not audience.get_attention(table, band_id):
        return
    who = bands.called(table, band_id)
    if audience.is_helpless(table, band_id):
        if not (bands.speaks(table, band_id) and lore.has_more(table, band_id)):
            raise RefusalError("nothing-to-wring", who=who)
        _cow(table, band_id)
        return
    if regard.of(table, band_id) == "friendly" and not order.sure:
        raise QuestionError(order, "threaten-a-friend", who=who)
    standing = len(character.members(table, band_id))
    if table.state.get(Dealing, band_id).threatened_at == standing:
        raise RefusalError("threat-is-stale", who=who)
    table.state.edit(Dealing, band_id, threatened_at=standing)
    if not _is_daunted(table, order, band_id):
        _defy(table, band_id)
    elif bands.speaks(table, band_id):
        _cow(table, band_id)
    else:
        _drive_off(table, band_id)


def _is_daunted(table: Table, order: Order, band_id: str) -> bool:
    nerve = morale.score(Battle(table, band_id))
    if nerve >= morale.UNBREAKABLE or not regard.is_moved_by_dealings(table, band_id):
        return False
    ours = sum(party.sheet(table, hero).level for hero in party.able(table))
    most = table.rules.people.threat_most_bonus
    edge = max(-most, min(most, int((ours - character.strength(table, band_id)) / 2)))
    hero = audience.best_at(table, order, "str")
    return party.test(table, hero, "threat", "str", nerve + 1, about=band_id, bonus=edge).passed


def _defy(table: Table, band_id: str) -> None:
    if bands.speaks(table, band_id):
        character.say(table, band_id, "defiant")
    else:
        table.tell("beast-defiant", who=bands.called(table, band_id))
    if regard.is_moved_by_dealings(table, band_id) or regard.of(table, band_id) in bands.UNFRIENDLY:
        regard.offend(table, band_id)


def _cow(table: Table, band_id: str) -> None:
    """Fear keeps the peace, but makes no friends, and the band's faction does not share it."""
    if regard.of(table, band_id) == "friendly":
        bands.edit(table, band_id, reaction="indifferent")
    elif not audience.is_helpless(table, band_id):
        regard.improve(table, band_id, len(REACTIONS), "indifferent", alone=True)
    character.say(table, band_id, "cowed")
    table.state.edit(Dealing, band_id, greeted=True)
    talking.repay(table, band_id)


def _drive_off(table: Table, band_id: str) -> None:
    """It counts as beaten, and leaves behind what any band that flees a fight does."""
    table.tell("beast-scared-off", who=bands.called(table, band_id))
    battle = Battle(table, band_id)
    aftermath.beat(battle, "fled")
    if battle.round:
        aftermath.wind_down(battle)
