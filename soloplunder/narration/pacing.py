"""Decides which Events are told at all: none behind the screen, and nothing twice over."""

from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.world.events import Event, Journeyed, Prose, Report, Roll

_ONCE_A_REPLY = ("rested", "rest-heals")


def worth_telling(events: Sequence[Event]) -> list[Event]:
    told: list[Event] = []
    for event in events:
        if isinstance(event, Roll) and event.hidden:
            continue
        if isinstance(event, Journeyed) and _extend_journey(told, event):
            continue
        if isinstance(event, Report) and event.key in _ONCE_A_REPLY and event in told:
            continue
        if not (told and event == told[-1] and _adds_nothing(event)):
            told.append(event)
    return told


def _adds_nothing(repeat: Event) -> bool:
    """A number said twice is twice the harm or the gold, so it stays."""
    if isinstance(repeat, Report):
        return all(isinstance(detail, str) for detail in repeat.details.values())
    return isinstance(repeat, Prose)


def _extend_journey(told: list[Event], stretch: Journeyed) -> bool:
    """Add a stretch to the last, if it is more of the same with only scenery between."""
    for index in reversed(range(len(told))):
        last = told[index]
        if isinstance(last, Journeyed) and (last.doing, last.place) == (stretch.doing, stretch.place):
            told[index] = replace(
                last,
                turns=last.turns + stretch.turns,
                watches=last.watches + stretch.watches,
                finished=stretch.finished,
            )
            return True
        if not (isinstance(last, Prose) and last.scenery):
            break
    return False
