"""The order in which a place is described, and how much of it: all on a look, and little on a return."""

from soloplunder.narration import english
from soloplunder.narration.places import atmosphere, contents, furnishing, occupants, opening, ways
from soloplunder.narration.story import Story, Teller
from soloplunder.world.events import Described, Event, Exits, Journeyed


def _tell_described(event: Described, story: Story) -> None:
    scene = event.scene
    is_brief = event.occasion == "return" and not story.verbose
    if _is_passed_through(story, 0):
        _tell_passing(story)
        return
    story.apart(english.capital(scene.name), "heading")
    if scene.lighting == "dark":
        _tell_darkness(event, story)
    elif is_brief:
        _tell_return(event, story)
    else:
        _tell_in_full(event, story)
    if not is_brief:
        for thing in scene.things:
            ways.tell_hint(thing, story)
    ways.tell_all(scene, story)


def _tell_in_full(event: Described, story: Story) -> None:
    scene = event.scene
    opening.tell(event, story)
    furnishing.tell_features(scene, story)
    atmosphere.tell(event, story)
    # What can be acted on must not be lost at the end of the scenery.
    story.paragraph()
    occupants.tell(scene, story, followers=event.occasion == "look")
    contents.tell_history(scene, story)
    contents.tell_items(scene, story)
    if event.occasion == "look":
        contents.tell_progress(scene, story)


def _tell_return(event: Described, story: Story) -> None:
    """Only what can have changed, or else a landmark."""
    scene = event.scene
    occupants.tell(scene, story)
    contents.tell_history(scene, story)
    contents.tell_items(scene, story)
    if not story.is_mid_paragraph:
        furnishing.tell_landmarks(scene, story)


def _tell_darkness(event: Described, story: Story) -> None:
    scene = event.scene
    story.tell("dark.known" if event.occasion == "return" else "dark.strange")
    if felt := english.tallied(furnishing.landmarks(scene)):
        story.tell("dark.features", things=felt)
    if underfoot := contents.items_on(scene.id, scene.things):
        story.tell("dark.items", what=underfoot)
    if event.occasion != "return":
        atmosphere.tell_unseen(scene, story)
    if occupants.strangers(scene, story):
        story.tell("dark.company")


def _is_passed_through(story: Story, offset: int) -> bool:
    """Whether that event is a return to a place that the party leaves again with nothing to tell."""
    event = story.neighbour(offset)
    is_return = isinstance(event, Described) and event.occasion == "return" and not story.verbose
    following = story.neighbour(offset + 1)
    moves_on = isinstance(following, Described) and following.occasion != "look"
    return is_return and (moves_on or isinstance(following, Journeyed))


def _tell_passing(story: Story) -> None:
    """One sentence for a run of such places."""
    if _is_passed_through(story, 1):
        return
    first = 0
    while _is_passed_through(story, first - 1):
        first -= 1
    run = story.events[story.index + first : story.index + 1]
    story.tell("room.passing", places=tuple([each.scene.name for each in run if isinstance(each, Described)]))


def _tell_exits(event: Exits, story: Story) -> None:
    ways.tell_all(event.scene, story)
    for thing in event.scene.things:
        ways.tell_hint(thing, story)


TELLERS: dict[type[Event], Teller] = {Described: _tell_described, Exits: _tell_exits}
