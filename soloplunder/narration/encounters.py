"""Tells how a meeting begins: who is there, how they take it, and what the party might do."""

from soloplunder.narration import english, rolls
from soloplunder.narration.places.occupants import is_activity
from soloplunder.narration.story import Story, Teller
from soloplunder.world.events import Counted, Detail, Encounter, Event


def _tell_encounter(event: Encounter, story: Story) -> None:
    who: Detail = (Counted(event.name),) if event.name else event.who
    story.paragraph()
    if event.surprised and event.awareness != "unaware":
        story.tell("meet.surprised")
    elif event.lookout and event.wandering:
        story.tell("meet.warning", lookout=event.lookout)
    style = "calm" if event.reaction in ("indifferent", "friendly") else "wary"
    if is_activity(event.doing):
        story.tell(f"{style}.doing", who=who, feet=event.distance, doing=event.doing.rstrip("."))
    else:
        story.tell(f"{style}.{'coming' if event.wandering else 'here'}", who=who, feet=event.distance)
        story.say(event.doing)
    if event.name and sum(kind.count for kind in event.who) > 1:
        story.tell("meet.members", who=event.who)
    rolls.show(story.run_before(rolls.is_of_a_meeting), story)
    _tell_manner(event, story)


def _tell_manner(event: Encounter, story: Story) -> None:
    several = sum(kind.count for kind in event.who) > 1 or (not event.name and _is_a_swarm(event))
    they = "they" if several else "it"
    if event.speaks and not several:
        they = english.the(event.name or event.who[0].name)
    mood = "unaware" if event.awareness == "unaware" else event.reaction
    voice = "person" if event.speaks else "beast"
    if event.awareness == "tracking":
        story.tell("meet.tracking", they=they, n=1 + several)
    story.tell(f"{voice}.{mood}", they=they, n=1 + several)
    _offer_options(voice, mood, story)


def _offer_options(voice: str, mood: str, story: Story) -> None:
    """Last in the reply, and as things stand after whatever the band has done first."""
    view = story.view
    meeting = view.meeting
    if view.ending or (meeting is None and story.neighbour(1)):
        return
    band = view.things.get(meeting.band) if meeting else None
    if meeting and meeting.fighting:
        mood = "attacks"
    elif band and "animal" in band.tags and mood in ("hostile", "uncertain", "friendly"):
        voice = "animal"
    story.close_with(f"{voice}-options.{mood}")


def _is_a_swarm(event: Encounter) -> bool:
    """One monster with a plural name, such as "killer bees"."""
    return english.is_plural(event.who[0].name)


TELLERS: dict[type[Event], Teller] = {Encounter: _tell_encounter}
