"""The first sentence about a place: how the party comes into it, what it is made of, and how big it is."""

from soloplunder.narration import english, measures
from soloplunder.narration.phrasebook import words
from soloplunder.narration.places.atmosphere import dressing
from soloplunder.narration.story import Story
from soloplunder.world import themes
from soloplunder.world.events import Described
from soloplunder.world.terms import OPPOSITE
from soloplunder.world.themes import UNSTATED_SIZE, named_scale, scale_of
from soloplunder.world.view import Scene, Thing

# How often a sentence is composed afresh, if it comes out as one told lately.
_DRAFTS = 4

# The least that a room's area can be, over that of the room before, for each comparison.
_COMPARISONS = (
    (12.5, "vast"),
    (2.5, "times"),
    (1.75, "twice"),
    (1.2, "larger"),
    (0.85, "same"),
    (0.6, "smaller"),
    (0.42, "half"),
    (0.29, "third"),
    (0.2, "quarter"),
    (0, "tiny"),
)


def tell(event: Described, story: Story) -> None:
    scene = event.scene
    if scene.description:
        story.say(scene.description)
        if event.occasion == "look" and scene.kind == "room" and scene.size != UNSTATED_SIZE:
            story.tell("room.measures", size=measures.dimensions(scene))
    elif scene.kind == "path":
        story.tell("room.on-a-path", place=scene.name)
    elif not dressing(scene, "fabric"):
        story.tell(
            "room.at" if event.occasion == "look" or not event.via else "room.come-to", place=scene.name
        )
    elif event.occasion == "first":
        drafts = (_sentence(event, story) for _ in range(_DRAFTS))
        sentence = next(filter(story.scenery.is_fresh, drafts), "") or _sentence(event, story)
        story.scenery.note(sentence)
        story.say(sentence)
    else:
        story.say(_sentence(event, story))


def _sentence(event: Described, story: Story) -> str:
    scene = event.scene
    space = _space(event, story)
    if scene.kind == "region" or named_scale(scene.size, scene.name):
        text = story.word("room.unmeasured", arrival=_arrival(event, story), space=space)
    elif scale_of(scene.kind, scene.size, scene.name) == "passage":
        text = _passage(event, space, story)
    else:
        text = story.word("room.room", arrival=_arrival(event, story), space=space, size=_size(event, story))
    return english.capital(text)


def _space(event: Described, story: Story) -> str:
    """ "a round chamber of sooty brick". A fabric that the last room had too goes without saying."""
    scene = event.scene
    scale = scale_of(scene.kind, scene.size, scene.name)
    nouns = themes.of_place(scene.theme, scene.kind, scene.name).spaces[scale]
    space = nouns[story.draw(f"space {scene.id}") % len(nouns)]
    if scene.shape != "square" and scale not in ("passage", "region"):
        is_oval = scene.shape == "round" and scene.size[0] != scene.size[1]
        space = words("shape.oval" if is_oval else f"shape.{scene.shape}", noun=english.noun(space))
    fabric = dressing(scene, "fabric")[0].sentence
    before = dressing(event.previous, "fabric") if event.previous else ()
    if not (before and before[0].sentence == fabric):
        space = words("room.all-of" if " of " in space else "room.of", space=space, fabric=fabric)
    return f"{english.indefinite(space)} {space}"


def _arrival(event: Described, story: Story) -> str:
    """A clause that wants the place for its object: "the door gives on"."""
    via = event.via
    if event.occasion == "look" or via is None or via.way is None:
        return story.word("arrive.standing")
    if via.kind == "feature" or via.way.direction == "out":
        return story.word("arrive.plain")
    if via.way.direction in ("up", "down"):
        return story.word("arrive.level", way=via.name, going=OPPOSITE[via.way.direction])
    if via.name == "way":
        return story.word("arrive.plain")
    return story.word("arrive.door" if _is_door(via) else "arrive.way", way=via.name)


def _is_door(via: Thing) -> bool:
    return "open" in via.states or "shut" in via.states


def _passage(event: Described, space: str, story: Story) -> str:
    size = event.scene.size
    start, end = ("west", "east") if size[0] > size[1] else ("north", "south")
    if event.via and event.via.at in (start, end) and event.occasion != "look":
        return story.word("room.passage-ahead", space=space, feet=max(size), ahead=OPPOSITE[event.via.at])
    arrival = _arrival(event, story)
    return story.word("room.passage", arrival=arrival, space=space, feet=max(size), start=start, end=end)


def _size(event: Described, story: Story) -> str:
    """Against the room just left where that says more than figures would."""
    scene, previous = event.scene, event.previous
    if event.occasion == "look" or previous is None or not _is_a_yardstick(previous):
        return measures.dimensions(scene)
    ratio = _area(scene) / _area(previous)
    comparison = next(name for least, name in _COMPARISONS if ratio >= least)
    if comparison in ("larger", "same", "smaller") and story.draw(f"size {scene.id}") % 2:
        return measures.dimensions(scene)
    is_namesake = english.noun(previous.name) == english.noun(scene.name)
    other = words("size.the-last") if is_namesake else previous.name
    return story.word(f"size.{comparison}", other=other, times=round(ratio))


def _is_a_yardstick(scene: Scene) -> bool:
    is_belied = scene.size == UNSTATED_SIZE and (scene.description or named_scale(scene.size, scene.name))
    is_a_room = scale_of(scene.kind, scene.size, scene.name) in ("closet", "room", "hall")
    return is_a_room and not is_belied and scene.lighting != "dark"


def _area(scene: Scene) -> int:
    return scene.size[0] * scene.size[1]
