"""How a band's regard for the party rises and falls, and what follows from that."""

from soloplunder.referee import bands, party
from soloplunder.referee.fighting import aftermath
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.people import audience, character, factions
from soloplunder.referee.table import Table
from soloplunder.world.events import Roll
from soloplunder.world.orders import Order
from soloplunder.world.records.bands import Engagement
from soloplunder.world.terms import REACTIONS, Reaction


def of(table: Table, band_id: str) -> Reaction:
    """Whatever it thought before, a band that is fighting attacks."""
    if audience.is_fighting(table, band_id):
        return "attacks"
    return bands.reaction(table, band_id) or "uncertain"


def plead(table: Table, order: Order, band_id: str, bonus: int = 0) -> Roll:
    """The WIL test to talk round a band that is not yet at peace."""
    rules = table.rules.people
    difficulty = getattr(rules.parley, of(table, band_id))
    bonus += rules.mid_fight_penalty if audience.is_fighting(table, band_id) else 0
    speaker = audience.best_at(table, order, "wil")
    return party.test(table, speaker, "parley", "wil", difficulty, about=band_id, bonus=bonus)


def improve(
    table: Table, band_id: str, steps: int, most: Reaction = "friendly", *, alone: bool = False
) -> None:
    """Its faction moves with it, unless it is `alone` in this. Any fight stops."""
    old = of(table, band_id)
    steps = min(steps, REACTIONS.index(most) - REACTIONS.index(old))
    if steps <= 0:
        return
    new = bands.shifted(old, steps)
    _stop_fighting(table, band_id)
    _change(table, band_id, new, 0 if alone else steps)
    table.tell(f"now-{new}", who=bands.called(table, band_id), reaction=new)
    if old in bands.UNFRIENDLY and new not in bands.UNFRIENDLY:
        aftermath.award(table, band_id)
    factions.hear_of_friendship(table, bands.faction(table, band_id))


def offend(table: Table, band_id: str) -> None:
    """A band at peace turns hostile, and one that was hostile already strikes first."""
    old = of(table, band_id)
    strikes = old in bands.UNFRIENDLY
    _change(table, band_id, "attacks" if strikes else "hostile", 0 if strikes else -1)
    table.halted = True
    if not audience.is_fighting(table, band_id):
        table.tell("now-attacks" if strikes else "turns-hostile", who=bands.called(table, band_id))
    if bands.engaged(table) != band_id:
        table.state.put(Engagement(band_id, table.rules.encounters.feet_a_pip))
    table.state.edit(Engagement, monsters_first=strikes, cornered=False)


def is_moved_by_dealings(table: Table, band_id: str) -> bool:
    return not character.written(table, band_id).steadfast


def _change(table: Table, band_id: str, new: Reaction, faction_steps: int) -> None:
    """A band keeps a reaction of its own only while it differs from its faction's."""
    side = bands.faction(table, band_id)
    if side and faction_steps:
        factions.shift(table, side, faction_steps, unrolled=of(table, band_id))
    bands.edit(table, band_id, reaction=None)
    if bands.reaction(table, band_id) != new:
        bands.edit(table, band_id, reaction=new)


def _stop_fighting(table: Table, band_id: str) -> None:
    """The encounter goes on, as one in which no blow has been struck."""
    if bands.engaged(table) == band_id:
        distance = table.state.get(Engagement).distance
        if audience.is_fighting(table, band_id):
            aftermath.wind_down(Battle(table, band_id))
        table.state.put(Engagement(band_id, distance))
