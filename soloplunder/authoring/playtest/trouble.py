"""How a bot deals with what stops it: monsters, obstacles and wounds."""

from soloplunder.authoring.playtest.seat import Seat
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import Hero, Meeting

_CROWD_SPELLS = ("fireball", "sleep", "lightning", "web", "burning-hands")
_DUEL_SPELLS = ("lightning", "hold-person", "magic-missile", "sleep")
_CURES = ("cure-wounds", "mend-all")
_WAYS_PAST = (
    "climb",
    "swim",
    "wade",
    "squeeze",
    "dig",
    "bridge",
    "cut",
    "burn",
    "break",
    "pry",
    "jump",
    "crawl",
)
_MOST_ROUNDS = 60
_TRIES_AT_AN_OBSTACLE = 6
FIT = 0.6
"""The share of its hit points below which a careful party avoids trouble, and looks to rest."""
_DESPERATE = 0.35


def health(party: tuple[Hero, ...]) -> float:
    return sum(hero.hp for hero in party) / max(1, sum(hero.max_hp for hero in party))


def deal_with(seat: Seat, *, careful: bool) -> bool:
    """Returns False if the party had to turn back."""
    held_ground = True
    for _ in range(_MOST_ROUNDS):
        view = seat.view
        if view.meeting and (view.meeting.fighting or view.meeting.reaction in ("attacks", "hostile")):
            held_ground &= _face(seat, view.meeting, careful=careful)
        elif any(hero.health == "down" for hero in view.party) and (_cure(seat, 0) or seat.do(Act.TEND)):
            continue
        elif view.obstacle:
            held_ground &= _get_past(seat, careful=careful)
        else:
            break
    if careful:
        _cure(seat, _DESPERATE)
    return held_ground


def _face(seat: Seat, meeting: Meeting, *, careful: bool) -> bool:
    """One move against a threat. Returns False if it is a retreat."""
    fitness = health(seat.view.party)
    foes = seat.view.things[meeting.band]
    wandering = seat.met is not None and seat.met.wandering
    if careful and not meeting.fighting and seat.met:
        seat.met = None
        if wandering and (foes.count > 2 or fitness < FIT) and seat.do(Act.HIDE):
            return True
        if meeting.reaction == "hostile" and "speaks" in foes.states and seat.do(Act.TALK, foes.id):
            return True
    if careful and meeting.fighting and fitness < _DESPERATE and _flee(seat):
        return False
    if careful and (_cure(seat, _DESPERATE) or _strike_with_magic(seat, meeting, foes.count, foes.tags)):
        return True
    return seat.do(Act.FIGHT, foes.id) or seat.do(Act.WAIT) or not _flee(seat)


def _flee(seat: Seat) -> bool:
    food = [thing.id for thing in seat.carried() if "food" in thing.tags]
    return seat.do(Act.FLEE, tool=food[0] if food else "")


def _strike_with_magic(seat: Seat, meeting: Meeting, count: int, tags: tuple[str, ...]) -> bool:
    if "undead" in tags and not meeting.fighting and seat.do(Act.TURN_UNDEAD):
        return True
    ready = {spell for hero in seat.view.party if hero.health == "up" for spell in hero.spells}
    worth_casting = _CROWD_SPELLS if count > 2 else _DUEL_SPELLS if meeting.fighting else ()
    return any(seat.do(Act.CAST, meeting.band, text=spell) for spell in worth_casting if spell in ready)


def _cure(seat: Seat, below: float) -> bool:
    """Spend a spell or a potion on whoever is worst hurt, if they are at or below that share of health."""
    party = seat.view.party
    patient = min(party, key=lambda hero: hero.hp / hero.max_hp, default=None)
    if patient is None or patient.hp > below * patient.max_hp:
        return False
    ready = {spell for hero in party if hero.health == "up" for spell in hero.spells}
    potions = [thing.id for thing in seat.carried() if thing.key == "healing-potion"]
    return any(seat.do(Act.CAST, f"@{patient.id}", text=spell) for spell in _CURES if spell in ready) or any(
        seat.do(Act.USE, potion, recipient=f"@{patient.id}") for potion in potions[:1]
    )


def _get_past(seat: Seat, *, careful: bool) -> bool:
    """By the way that the referee offered, or any that it will rule on; failing those, round it or back."""
    obstacle = seat.view.things[seat.view.obstacle]
    if "trap" in obstacle.states:
        if careful and seat.do(Act.SEARCH, obstacle.id) and seat.view.obstacle:
            return seat.do(Act.BYPASS) or seat.do(Act.ONWARD)
        return not seat.view.obstacle or seat.do(Act.ONWARD) or not seat.do(Act.BACK)
    if not seat.was_told("obstacle-choices", "blocked"):
        seat.do(Act.ONWARD)
    offered = (seat.report("obstacle-choices", "blocked") or {}).get("ways")
    quoted = offered if isinstance(offered, tuple) else ()
    first = [str(words).strip('"') for words in quoted if words not in ('"go around"', '"go back"')]
    ideas: list[str | list[Order]] = [
        *first,
        *([Order(Act.IMPROVISE, obstacle.id, verb=v)] for v in _WAYS_PAST),
    ]
    for _ in range(_TRIES_AT_AN_OBSTACLE):
        if careful and health(seat.view.party) < FIT and seat.do(Act.BYPASS):
            return True
        if not any(seat.give(idea) for idea in ideas):
            break
        if seat.view.obstacle != obstacle.id or seat.view.meeting:
            return True
    if seat.do(Act.BYPASS):
        return True
    seat.do(Act.BACK)
    return False
