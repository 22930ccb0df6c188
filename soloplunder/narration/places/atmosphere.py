"""Light, dressing and the author's ambience. An arrival gets only what has not been said lately elsewhere."""

from soloplunder.narration.story import Story
from soloplunder.world import themes
from soloplunder.world.events import Described
from soloplunder.world.view import Scene, Thing

# With this many features to tell of, a place needs less said about its dust.
_WELL_FURNISHED = 3


def dressing(scene: Scene, *roles: str) -> list[Thing]:
    return [thing for thing in scene.things if thing.kind == "dressing" and thing.tags[0] in roles]


def _sentences(scene: Scene, *roles: str) -> list[str]:
    return [thing.sentence for thing in dressing(scene, *roles)]


def tell_unseen(scene: Scene, story: Story) -> None:
    """What the dark leaves."""
    for sentence in _sentences(scene, "sound", "air"):
        story.say(sentence)


def tell(event: Described, story: Story) -> None:
    scene = event.scene
    _tell_light(event, story)
    ambience = _ambience(scene, story)
    sights, senses, traces = (
        _sentences(scene, "sight"),
        _sentences(scene, "sound", "air"),
        _sentences(scene, "trace"),
    )
    if event.occasion != "first":
        for sentence in (*sights, *traces, *senses, *ambience[:1]):
            story.say(sentence)
        return
    if story.draw(f"sense {scene.id}") % 2:
        senses.reverse()
    features = sum(thing.kind == "feature" for thing in scene.things)
    if scene.description:
        wanted, offers = 1, [ambience, traces, [] if features else senses]
    else:
        wanted, offers = (1 if features >= _WELL_FURNISHED else 2), [ambience, traces, sights, senses, sights]
    told = _tell_fresh(offers, wanted, story)
    # Silence is better than repeating, unless it would leave the place with nothing but its name.
    if not (told or features or scene.description or dressing(scene, "fabric")) and (sights or senses):
        story.say(story.scenery.choose(sights + senses))


def _ambience(scene: Scene, story: Story) -> list[str]:
    """The author's sentences, from one that belongs to this place."""
    start = story.draw(scene.id) % len(scene.ambience) if scene.ambience else 0
    return [*scene.ambience[start:], *scene.ambience[:start]]


def _tell_fresh(offers: list[list[str]], wanted: int, story: Story) -> int:
    """At most one sentence of each offer. Returns how many were told."""
    told = 0
    for sentences in offers:
        if told < wanted and (sentence := next(filter(story.scenery.is_fresh, sentences), "")):
            story.scenery.note(sentence)
            story.say(sentence)
            told += 1
    return told


def _tell_light(event: Described, story: Story) -> None:
    scene, previous = event.scene, event.previous
    is_news = event.occasion == "look" or previous is None or previous.lighting != "lit"
    taken_for_granted = scene.description or themes.load(scene.theme, scene.kind).open_air
    if scene.lighting == "lit" and is_news and not taken_for_granted:
        story.tell("room.lit")
