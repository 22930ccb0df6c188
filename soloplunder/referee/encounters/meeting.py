"""Meeting a band: surprise, distance and reaction, and what the party may do while it is there."""

from msgspec.structs import replace

from soloplunder.referee import bands, light, party
from soloplunder.referee.people import character
from soloplunder.referee.table import Table
from soloplunder.world.events import Encounter, Roll
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.expedition import Plan
from soloplunder.world.records.party import Party
from soloplunder.world.records.places import Position
from soloplunder.world.refusal import RefusalError
from soloplunder.world.terms import REACTIONS, Awareness, Reaction


def begin(
    table: Table, band_id: str, *, moving: bool, wandering: bool, staged: Awareness | None = None
) -> None:
    """A `staged` meeting has that awareness, surprises nobody, and leaves the party to move."""
    band = bands.get(table, band_id)
    surprised = not staged and is_party_surprised(table, moving=moving)
    has_come_for_the_party = not (moving or wandering)
    awareness = staged or ("alerted" if has_come_for_the_party else _awareness(table, band_id))
    feet = distance(table, surprised=surprised)
    room = None if wandering else table.module.rooms.get(table.here)
    if room and feet > max(room.size):
        # Those who live in a room can be no further off than its far wall, and the roll decided nothing.
        feet = max(room.size)
        if isinstance(roll := table.events[-1], Roll):
            table.events[-1] = replace(roll, quiet=True)
    reaction = bands.reaction(table, band_id) or roll_reaction(table, band_id)
    doing = band.doing if band.met else character.doing(table, band_id)
    bands.edit(table, band_id, awareness=awareness, met=True, doing=doing)
    unaware = awareness == "unaware"
    ambush = surprised and not unaware and reaction in bands.UNFRIENDLY
    table.state.put(Engagement(band_id, feet, monsters_first=ambush, party_first=unaware and not surprised))
    table.halted = True
    group = table.module.groups.get(band_id)
    guards = [guard for guard in table.state.get(Party).guards if party.can_act(table, guard)]
    table.emit(
        Encounter(
            monster=bands.standing(band)[0].monster,
            distance=feet,
            surprised=surprised,
            who=bands.who(table, band_id),
            reaction=reaction,
            awareness=awareness,
            name=group.name if group else "",
            doing=doing,
            lookout=party.name(table, guards[0]) if guards and not surprised else "",
            wandering=wandering,
            speaks=bands.speaks(table, band_id),
        )
    )


def meet_residents(table: Table, *, moving: bool) -> None:
    """Begin an encounter with the first band here that is awake and not known to be peaceable."""
    if bands.engaged(table):
        return
    for band_id in bands.at(table, table.here):
        band = bands.get(table, band_id)
        if band.state != "awake" or band_id in table.state.get(Position).evaded:
            continue
        if table.safe and not bands.reaction(table, band_id):
            bands.edit(table, band_id, reaction="friendly")
        if bands.reaction(table, band_id) in ("indifferent", "friendly"):
            bands.edit(table, band_id, met=True)
        else:
            begin(table, band_id, moving=moving, wandering=False)
            return


def is_party_surprised(table: Table, *, moving: bool) -> bool:
    heroes = party.able(table)
    if not heroes:
        return True
    rules = table.rules.encounters
    guards = [guard for guard in table.state.get(Party).guards if guard in heroes]
    penalty = 0 if moving or guards else rules.unguarded_penalty
    lookout = (guards or heroes)[0]
    return not party.test(
        table, lookout, "surprise", "wil", rules.surprise_difficulty, about="", bonus=penalty
    ).passed


def distance(table: Table, *, surprised: bool) -> int:
    rules = table.rules.encounters
    outside = rules.surprised_distance if surprised else rules.pointcrawl_distance
    return (
        table.dice.roll("distance", rules.dungeon_distance if table.in_dungeon else outside)
        * rules.feet_a_pip
    )


def roll_reaction(table: Table, band_id: str, modifier: int = 0) -> Reaction:
    rules = table.rules.encounters
    dice = f"{rules.reaction_dice}{modifier:+}" if modifier else rules.reaction_dice
    total = table.dice.roll("reaction", dice, about=band_id)
    reaction = next(
        (each for each in REACTIONS[:-1] if total <= getattr(rules.reactions, each)), REACTIONS[-1]
    )
    bands.set_reaction(table, band_id, reaction)
    return reaction


def is_threatened(table: Table) -> bool:
    """Whether a band here is fighting the party, or would."""
    engagement = table.state.get(Engagement)
    return bool(engagement.band) and (
        engagement.round > 0 or bands.reaction(table, engagement.band) in bands.UNFRIENDLY
    )


def may_carry_on(table: Table, *, slipping_past: bool = False) -> bool:
    """Whether the party can carry on. A threat refuses it; the uncertain make up their minds."""
    if table.state.get(Position).evaded and not slipping_past:
        table.state.edit(Position, evaded=())
        table.tell("evasion-over")
        meet_residents(table, moving=False)
        return not table.halted
    band_id = bands.engaged(table)
    if not band_id:
        return True
    if is_threatened(table):
        raise RefusalError("threatened", who=bands.called(table, band_id))
    if bands.reaction(table, band_id) != "uncertain":
        return True
    bands.edit(table, band_id, awareness="alerted")
    if roll_reaction(table, band_id) in bands.UNFRIENDLY:
        table.tell("turns-hostile", who=bands.called(table, band_id))
        table.halted = True
        return False
    if bands.reaction(table, band_id) == "uncertain":
        bands.set_reaction(table, band_id, "indifferent")
    table.tell("lets-be", who=bands.called(table, band_id))
    return True


def let_wanderers_go(table: Table) -> None:
    """As a Turn ends, an encounter that has come to nothing is over."""
    band_id = bands.engaged(table)
    if not band_id or is_threatened(table) or bands.reaction(table, band_id) == "uncertain":
        return
    if bands.is_wandering(table, band_id):
        table.tell("wanders-off", who=bands.called(table, band_id))
        bands.go_home(table, band_id)
    table.state.put(Engagement())


def _awareness(table: Table, band_id: str) -> Awareness:
    legs = table.state.get(Plan).legs
    if legs and legs[0].doing == "bypass":
        return "unaware"
    # Light gives the party away, unless the place has its own.
    unlit = light.lighting(table) in ("dark", "lit")
    if unlit and table.dice.chance(
        "monster-surprise", table.rules.encounters.monsters_surprised, about=band_id
    ):
        return "unaware"
    return "tracking" if bands.get(table, band_id).awareness == "tracking" else "alerted"
