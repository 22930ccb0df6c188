"""Who is in a place, and what bars the way on."""

from soloplunder.narration.story import Story
from soloplunder.world.events import Counted, Encounter
from soloplunder.world.view import Scene, Thing

_TOLD_STATES = ("dead", "asleep", "captive", "yielded", "following", "attacks", "hostile", "uncertain")


def is_activity(doing: str) -> bool:
    """Whether it can follow "is": "mending a net". An author may have written a whole sentence instead."""
    return bool(doing) and not doing[0].isupper()


def strangers(scene: Scene, story: Story) -> list[Thing]:
    """The living bands here that do not follow the party."""
    return [
        band for band in _unintroduced(scene, story) if not {"dead", "following"}.intersection(band.states)
    ]


def _unintroduced(scene: Scene, story: Story) -> list[Thing]:
    """The bands here, less any that an Encounter later in this reply introduces."""
    bands = [thing for thing in scene.things if thing.kind == "band" and "fled" not in thing.states]
    if not bands:
        return bands
    met = [event for event in story.events[story.index :] if isinstance(event, Encounter)]
    introduced = {event.name or event.who[0].name for event in met}
    return [band for band in bands if band.name not in introduced or "dead" in band.states]


def tell(scene: Scene, story: Story, *, followers: bool = False) -> None:
    for band in _unintroduced(scene, story):
        if followers or "following" not in band.states:
            tell_band(band, story)
    for thing in scene.things:
        if thing.kind == "obstacle":
            story.tell("band.obstacle", thing=thing.name)


def tell_band(band: Thing, story: Story) -> None:
    who = (Counted(band.name, max(1, band.count), band.plural), *(Counted(*each) for each in band.company))
    state = next((state for state in _TOLD_STATES if state in band.states), "")
    if state in ("", "uncertain") and is_activity(band.sentence):
        story.tell("band.doing", who=who, doing=band.sentence.rstrip("."))
    else:
        story.tell(f"band.{state or 'here'}", who=who)
        if not state and band.sentence:
            story.say(band.sentence)
