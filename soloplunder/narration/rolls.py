"""Shows open rolls with their arithmetic: "Halla, WIL: 2d6 (5, 3) + 0 = 8 against 6, not surprised"."""

from collections.abc import Sequence

from soloplunder.narration import phrasebook
from soloplunder.narration.english import capital
from soloplunder.narration.story import Story, Teller
from soloplunder.world.events import Encounter, Event, Roll

_INDENT = "  "
_OF_A_MEETING = frozenset({"surprise", "distance", "reaction"})
_MOST_FACES_SHOWN = 12


def is_of_a_meeting(event: Event | None) -> bool:
    return isinstance(event, Roll) and event.purpose in _OF_A_MEETING


def arithmetic(roll: Roll) -> str:
    """The whole of a roll, on one line."""
    total = roll.natural + roll.modifier
    shows_faces = 1 < len(roll.faces) <= _MOST_FACES_SHOWN
    has_modifier = bool(roll.modifier or roll.ability)
    text = f"{_label(roll)}: {roll.dice}"
    if shows_faces or has_modifier:
        text += f" ({', '.join(map(str, roll.faces)) if shows_faces else roll.natural})"
    if has_modifier:
        text += f" {'-' if roll.modifier < 0 else '+'} {abs(roll.modifier)}"
    text += f" = {total}"
    if not roll.difficulty:
        return text
    target = phrasebook.words("roll.at-most" if roll.at_most else "roll.against", number=roll.difficulty)
    outcome = "passed" if roll.passed else "failed"
    key = f"{outcome}.{roll.purpose}"
    return f"{text}{target}, {phrasebook.words(key if phrasebook.has(key) else f'roll.{outcome}')}"


def _label(roll: Roll) -> str:
    key = f"purpose.{roll.purpose}"
    purpose = phrasebook.words(key) if phrasebook.has(key) else roll.purpose.replace("-", " ")
    if roll.actor_name and (roll.ability or roll.quiet or roll.difficulty):
        return capital(f"{roll.actor_name}, {roll.ability.upper() or purpose}")
    return capital(purpose)


def show(rolls: Sequence[Roll], story: Story) -> None:
    """A line for each test, and one for all the rolls that are only read off."""
    for roll in rolls:
        if roll.difficulty:
            story.apart(_INDENT + arithmetic(roll), "roll")
    if read_off := [arithmetic(roll) for roll in rolls if not (roll.difficulty or roll.quiet)]:
        story.apart(_INDENT + ". ".join(read_off), "roll")


def _tell_roll(roll: Roll, story: Story) -> None:
    offset = 0
    while is_of_a_meeting(story.neighbour(offset)):
        offset += 1
    # An Encounter shows its own rolls, once it has said who is there.
    if not roll.quiet and not isinstance(story.neighbour(offset), Encounter):
        show([roll], story)


TELLERS: dict[type[Event], Teller] = {Roll: _tell_roll}
