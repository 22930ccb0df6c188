"""The ways out of a place: their doors, known ends and costs, and what carries along them."""

from functools import lru_cache

from soloplunder.narration import english, measures
from soloplunder.narration.phrasebook import words
from soloplunder.narration.story import Story
from soloplunder.world.terms import COMPASS, OPPOSITE
from soloplunder.world.view import Scene, Thing

# What the referee calls an exit that has neither a door nor a name.
_UNNAMED = "way"
_STOPS = (".", "!", "?", "…", '"', "”")
_DOOR_STATES = ("spiked", "locked", "stuck", "shut", "broken", "open")


def tell_all(scene: Scene, story: Story) -> None:
    ways = [thing for thing in scene.things if thing.way]
    # New ways come first, since those are what the player is choosing between.
    entries = [_entry(thing) for thing in sorted(ways, key=_is_known)]
    story.apart(words("ways.list", ways="; ".join(entries)) if entries else words("ways.none"), "exits")


def _is_known(thing: Thing) -> bool:
    return bool(thing.way and (thing.way.to or thing.way.came_by))


@lru_cache(maxsize=1024)
def _entry(thing: Thing) -> str:
    """ "east, a shut door, to the gallery" or "a narrow ledge (2 watches)"."""
    way = thing.way
    assert way is not None
    is_named_by_direction = thing.kind == "exit" and (
        thing.name == _UNNAMED or english.noun(thing.name) != english.noun(way.direction)
    )
    parts = [way.direction] if is_named_by_direction else []
    just_walked = way.came_by and way.to_name and "shut" not in thing.states
    if not parts or not (thing.name == _UNNAMED or just_walked):
        parts.append(_with_state(thing, known=bool(way.to_name) and thing.kind != "exit"))
    if way.to_name:
        parts.append(words("ways.to", place=way.to_name))
    elif way.came_by and way.direction != "back":
        parts.append(words("ways.came-by"))
    text = ", ".join(parts)
    return f"{text} ({measures.cost(way.watches)})" if way.watches else text


def _with_state(thing: Thing, *, known: bool) -> str:
    """ "a locked door", but "a great iron door (locked)"."""
    state = next((state for state in _DOOR_STATES if state in thing.states), "")
    name = english.the(thing.name) if known else english.a(thing.name)
    if state in ("", "open") or state in thing.name:
        return name
    return (
        english.a(f"{state} {thing.name}")
        if thing.name.isalpha() and thing.name.islower()
        else f"{name} ({state})"
    )


def costed(path: Thing) -> str:
    """ "a sooty flue (4 watches)"."""
    return f"{english.a(path.name)} ({measures.cost(path.way.watches if path.way else 0)})"


def tell_hint(thing: Thing, story: Story) -> None:
    """The author's words, which may be a whole sentence or only "a smell of baking"."""
    way = thing.way
    if way is None or not way.hint or (way.came_by and way.to):
        return
    if way.direction in COMPASS:
        source = words("ways.from-side", side=way.direction)
    elif way.direction in ("up", "down"):
        source = words(f"ways.from-{way.direction}")
    else:
        source = words("ways.from-way", way=way.direction if thing.name == _UNNAMED else thing.name)
    stop = "" if way.hint.rstrip().endswith(_STOPS) else "."
    story.say(f"{source} {way.hint}{stop}")


def tell_way(thing: Thing, story: Story) -> None:
    """What a look at one way shows, beyond its description."""
    way = thing.way
    assert way is not None
    direction = (
        f" {way.direction}" if way.direction in OPPOSITE or way.direction in ("onward", "back") else ""
    )
    if way.to_name:
        story.tell("ways.leads-to", way=thing.name, direction=direction, place=way.to_name)
    elif not thing.description:
        story.tell("ways.leads" if direction else "ways.untried", way=thing.name, direction=direction)
    if way.watches:
        story.tell("ways.takes", span=measures.span(way.watches))
    tell_hint(thing, story)
