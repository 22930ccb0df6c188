"""Puts a reply's Events into words."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from soloplunder.narration import encounters, examining, journeys, rolls, searching
from soloplunder.narration.pacing import worth_telling
from soloplunder.narration.places import describing
from soloplunder.narration.story import Story, Teller
from soloplunder.world.events import Event, Prose, Report
from soloplunder.world.telling import Telling
from soloplunder.world.text import Line
from soloplunder.world.view import View

# These are imported when first needed, so that they cost a launch nothing.
_SPECIALISTS = ("fighting", "people", "oracle")


def _tell_report(event: Report, story: Story) -> None:
    story.report(event.key, event.details)


def _tell_prose(event: Prose, story: Story) -> None:
    if not event.scenery or story.is_news(event.text):
        story.say(event.text)


_TELLERS: dict[type[Event], Teller] = {
    Report: _tell_report,
    Prose: _tell_prose,
    **describing.TELLERS,
    **encounters.TELLERS,
    **examining.TELLERS,
    **journeys.TELLERS,
    **rolls.TELLERS,
    **searching.TELLERS,
}


@cache
def specialists(table: str) -> dict[type[Event], Any]:
    """The `TELLERS` or `ENTRIES` of the modules that tell fights, people and the oracle."""
    modules = [import_module(f"{__package__}.{name}") for name in _SPECIALISTS]
    return {kind: each for module in modules for kind, each in getattr(module, table, {}).items()}


def teller_of(kind: type[Event]) -> Teller:
    return _TELLERS.get(kind) or specialists("TELLERS")[kind]


def narrate(events: Sequence[Event], view: View, telling: Telling) -> tuple[list[Line], Telling]:
    """`view` is as it stands after the events."""
    story = Story(view, telling, worth_telling(events))
    for index, event in enumerate(story.events):
        story.index = index
        teller_of(type(event))(event, story)
    return story.finish()
