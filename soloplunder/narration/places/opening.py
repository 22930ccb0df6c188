"""The first sentence about a place: how the party comes into it, what it is made of, and how big it is."""

from soloplunder.narration import english, measures
from soloplunder.narration.story import Story
from soloplunder.world.events import Described
from soloplunder.world.terms import COMPASS, OPPOSITE
from soloplunder.world.themes import scale_of
from soloplunder.world.view import Scene, Thing

# A room whose author gave no size has this one, which their prose may well belie.
_UNSTATED_SIZE = (20, 20)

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
    fabric = next(
        (each.sentence for each in scene.things if each.kind == "dressing" and "fabric" in each.tags), ""
    )
    if scene.description:
        story.say(scene.description)
        if event.occasion == "look" and scene.kind == "room" and scene.size != _UNSTATED_SIZE:
            story.tell("room.measures", size=measures.dimensions(scene))
    elif scene.kind == "path":
        story.tell("room.on-a-path", place=scene.name)
    elif not fabric:
        story.tell(
            "room.at" if event.occasion == "look" or not event.via else "room.come-to", place=scene.name
        )
    elif scene.kind == "region":
        story.tell("room.region", arrival=_arrival(event, story), space=_with_article(fabric))
    elif scale_of(scene.kind, scene.size) == "passage":
        _tell_passage(event, fabric, story)
    else:
        shaped = fabric if scene.shape == "square" else f"{scene.shape} {fabric}"
        story.tell(
            "room.room", arrival=_arrival(event, story), space=_with_article(shaped), size=_size(event, story)
        )


def _with_article(space: str) -> str:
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


def _tell_passage(event: Described, fabric: str, story: Story) -> None:
    scene = event.scene
    ends = ("west", "east") if scene.size[0] > scene.size[1] else ("north", "south")
    came_from = event.via.at if event.via and event.occasion != "look" else ""
    space, length = _with_article(fabric), max(scene.size)
    if came_from in ends and came_from in COMPASS:
        story.tell("room.passage-ahead", space=space, feet=length, ahead=OPPOSITE[came_from])
    else:
        arrival = _arrival(event, story)
        story.tell("room.passage", arrival=arrival, space=space, feet=length, start=ends[0], end=ends[1])


def _size(event: Described, story: Story) -> str:
    """Against the room just left where that says more than figures would."""
    scene, previous = event.scene, event.previous
    if event.occasion == "look" or previous is None or not _is_a_yardstick(previous):
        return measures.dimensions(scene)
    ratio = _area(scene) / _area(previous)
    comparison = next(name for least, name in _COMPARISONS if ratio >= least)
    if comparison in ("larger", "same", "smaller") and story.draw(f"size {scene.id}") % 2:
        return measures.dimensions(scene)
    return story.word(f"size.{comparison}", other=previous.name, times=round(ratio))


def _is_a_yardstick(scene: Scene) -> bool:
    is_measured = not (scene.description and scene.size == _UNSTATED_SIZE) and min(scene.size) > 0
    return (
        is_measured
        and scene.lighting != "dark"
        and scale_of(scene.kind, scene.size) in ("closet", "room", "hall")
    )


def _area(scene: Scene) -> int:
    return scene.size[0] * scene.size[1]
