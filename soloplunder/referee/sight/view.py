"""The whole View: the scene, the party, and what is going on."""

from functools import partial

from soloplunder.referee import bands, light, load, party, stock
from soloplunder.referee.sight import things
from soloplunder.referee.sight.scene import scene
from soloplunder.referee.table import Table
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.expedition import Outcome, Plan, Question, Setup
from soloplunder.world.records.party import Character, Party, Stock, Vigour
from soloplunder.world.records.places import Blocked
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Hero, Meeting, Scene, Thing, View


def view(table: Table) -> View:
    return table.kept("view", table.state.version, lambda: _view(table))


def thing(table: Table, thing_id: str) -> Thing:
    """The Thing that an order names. An order with no target, or a stale one, is refused."""
    found = view(table).things.get(thing_id)
    if found is None:
        raise RefusalError("no-longer-here" if thing_id else "no-target")
    return found


def _view(table: Table) -> View:
    state = table.state
    now = scene(table)
    versions = state.versions[Character], state.versions[Party], state.versions[Stock]
    own = table.kept("party-things", versions, lambda: _party_things(table))
    blocked, plan = state.get(Blocked), state.get(Plan)
    day, minute = table.day_and_minute()
    return View(
        title=table.module.title,
        seed=state.get(Setup).seed,
        turn=table.turn,
        day=day,
        minute=minute,
        scene=now,
        party=table.kept("heroes", (versions, load.speeds(table)), lambda: _heroes(table)),
        things=table.kept("named", (now.id, now.description, now.things, own), lambda: _nameable(now, own)),
        light=light.left(table),
        meeting=_meeting(table),
        obstacle=f"!{blocked.obstacle or blocked.trap}" if blocked.obstacle or blocked.trap else "",
        interrupted=bool(plan.legs or plan.order) and not table.ended,
        fatigued=state.get(Vigour).fatigued,
        asking=state.get(Question).order is not None,
        ending=state.get(Outcome).result,
        words=table.module.words,
    )


def _nameable(now: Scene, own: tuple[Thing, ...]) -> dict[str, Thing]:
    place = Thing(now.id, "place", now.name, now.id, now.description)
    return {each.id: each for each in (place, *now.things, *own)}


def _party_things(table: Table) -> tuple[Thing, ...]:
    insides = [
        [*stock.held(table, holder).items()] for holder in stock.holders(table) if holder.startswith("/")
    ]
    found: list[Thing] = []
    for hero in party.living(table):
        key = party.sheet(table, hero), [*stock.held(table, f"@{hero}").items()], insides
        found += table.kept(f"@{hero}", key, partial(_hero_things, table, hero))
    return tuple(found)


def _hero_things(table: Table, hero: str) -> list[Thing]:
    character = party.sheet(table, hero)
    aliases, states = (character.calling,), (character.health, *character.statuses)
    themselves = Thing(f"@{hero}", "hero", character.name, hero, aliases=aliases, states=states)
    return [themselves, *things.items(table, f"@{hero}", f"@{hero}", character.equipped)]


def _heroes(table: Table) -> tuple[Hero, ...]:
    guards, speeds = table.state.get(Party).guards, load.speeds(table)
    return tuple(_hero(hero, party.sheet(table, hero), speeds[hero], hero in guards) for hero in speeds)


def _hero(hero: str, character: Character, speed: int, guarding: bool) -> Hero:
    spells = list(character.spells)
    for spell in character.spells_cast:
        if spell in spells:
            spells.remove(spell)
    return Hero(
        hero,
        character.name,
        character.calling,
        character.level,
        character.hp,
        character.max_hp,
        character.health,
        speed,
        guarding,
        character.retainer,
        (*character.statuses, *(["hungry"] if character.hungry else [])),
        tuple(spells),
    )


def _meeting(table: Table) -> Meeting | None:
    engagement = table.state.get(Engagement)
    if not engagement.band:
        return None
    reaction = bands.reaction(table, engagement.band) or "uncertain"
    awareness = bands.get(table, engagement.band).awareness
    return Meeting(f"&{engagement.band}", reaction, awareness, engagement.distance, engagement.round > 0)
