"""Tells what a free look or a sniff shows of one thing."""

from soloplunder.narration import english
from soloplunder.narration.places import contents, furnishing, occupants, ways
from soloplunder.narration.places.atmosphere import dressing
from soloplunder.narration.story import Story, Teller
from soloplunder.world.events import Counted, Event, Examined
from soloplunder.world.themes import has_cue
from soloplunder.world.view import Thing

_TOLD_STATES = (
    "locked",
    "stuck",
    "shut",
    "open",
    "spiked",
    "broken",
    "burning",
    "burnt",
    "oiled",
    "equipped",
)


def _tell_examined(event: Examined, story: Story) -> None:
    thing = event.thing
    if event.sense == "smell":
        _tell_smell(thing, event.part, story)
    elif event.part:
        _tell_part(thing, event.part, story)
    else:
        _tell_whole(thing, story, bare=not event.holds)
        _tell_state(thing, event.holds, story)
        contents.tell_held(thing, event.holds, story)
    if story.is_blank:
        story.tell("examine.no-more")


def _tell_whole(thing: Thing, story: Story, *, bare: bool = True) -> None:
    """`bare` says that nothing is on it or in it."""
    if thing.kind == "find":
        contents.tell_find(thing, story, closely=True)
        return
    if thing.kind == "band":
        occupants.tell_band(thing, story)
    elif thing.kind == "dressing" and "fabric" in thing.tags:
        story.tell("examine.fabric", what=thing.name)
    elif (
        thing.kind == "dressing"
        and thing.sentence != thing.description
        and story.scenery.is_fresh(thing.sentence)
    ):
        story.say(thing.sentence)  # It went unmentioned on arrival.
    if not _was_just_described(thing, story):
        story.say(thing.description)
    if thing.kind == "item" and (thing.count > 1 or not thing.description):
        _tell_item(thing, story)
    elif thing.kind in ("exit", "path"):
        ways.tell_way(thing, story)
    elif thing.kind == "feature" and not thing.description:
        furnishing.tell_alone(thing, story)
        if thing.parts:
            story.tell("examine.parts", parts=thing.parts)
        elif bare and not any(state in _TOLD_STATES for state in thing.states):
            story.tell("examine.no-more")
    elif not thing.description and thing.kind != "band":
        story.tell("examine.plain", what=thing.name)


def _was_just_described(thing: Thing, story: Story) -> bool:
    """As when everyone's rations are looked at in one go."""
    before = story.neighbour(-1)
    return isinstance(before, Examined) and before.thing.description == thing.description


def _tell_item(item: Thing, story: Story) -> None:
    what = Counted(item.name, item.count, item.plural)
    holder = story.view.things.get(item.on)
    if holder and holder.kind == "hero":
        story.tell("examine.carried", who=holder.name, what=what)
    else:
        story.tell("examine.lying", what=what)


def _tell_state(thing: Thing, holds: tuple[Thing, ...], story: Story) -> None:
    state = next((state for state in _TOLD_STATES if state in thing.states), "")
    if state == "open" and thing.kind == "feature" and not thing.way:
        if not any(held.kind == "item" for held in holds):
            story.tell("state.empty", thing=thing.name)
    elif state and state not in thing.description:
        story.tell(f"state.{state}", thing=thing.name)


def _tell_part(thing: Thing, part: str, story: Story) -> None:
    """What has been written of that part, if anything."""
    fabric = _dressing(story, "fabric") if thing.kind == "place" and part == "wall" else None
    about = [
        sentence for sentence in english.sentences(thing.description) if english.mentions(sentence, part)
    ]
    if about:
        story.say(" ".join(about))
    elif fabric or thing.kind in ("dressing", "find"):
        _tell_whole(fabric or thing, story)
    elif thing.kind == "place":
        story.tell("examine.plain", what="walls" if part == "wall" else part)
    else:
        story.tell("examine.plain-part", part=part, thing=thing.name)


def _tell_smell(thing: Thing, part: str, story: Story) -> None:
    air = _dressing(story, "air") if thing.kind == "place" else thing if "air" in thing.tags else None
    if air and not has_cue(air.name, "felt"):
        story.say(air.description if air is thing else air.sentence)
    elif thing.kind == "place":
        story.tell("examine.no-smell-here")
    else:
        story.tell("examine.no-smell", what=part or thing.name or "spot")


def _dressing(story: Story, role: str) -> Thing | None:
    return next(iter(dressing(story.view.scene, role)), None)


TELLERS: dict[type[Event], Teller] = {Examined: _tell_examined}
