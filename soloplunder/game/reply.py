"""What the game gives back for a line."""

from typing import Any

import msgspec

from soloplunder.world.events import Event, Failure, Found, Report, Roll
from soloplunder.world.text import Line


class Reply(msgspec.Struct, frozen=True):
    lines: tuple[Line, ...]
    events: tuple[Event, ...]
    actions: tuple[str, ...]
    error: Failure | None
    turn: int
    place: str
    asides: tuple[Line, ...] = ()
    """For an author only: never part of `text`."""
    quit: bool = False

    @property
    def text(self) -> str:
        return "\n".join([line.text for line in self.lines])

    def as_json(self, *, author: bool) -> dict[str, Any]:
        """The object that `--json` writes."""
        shown = [event for event in self.events if author or not (isinstance(event, Roll) and event.hidden)]
        reply = {
            "text": self.text,
            "actions": self.actions,
            "error": self.error,
            "turn": self.turn,
            "place": self.place,
            "events": [_event_as_json(event) for event in shown],
        }
        if self.asides:
            reply["asides"] = "\n".join(line.text for line in self.asides)
        return reply


# These hold parts of the View for the narrator, and `text` already tells them.
_FOR_THE_NARRATOR = frozenset({"scene", "previous", "via", "thing", "holds"})


def _event_as_json(event: Event) -> dict[str, Any]:
    if isinstance(event, Report):
        return {"type": event.key, **event.details}
    fields = {name: getattr(event, name) for name in event.__struct_fields__ if name not in _FOR_THE_NARRATOR}
    if isinstance(event, Found):
        return {"type": event.depth, **fields}
    if isinstance(event, Roll):
        fields = {name: value for name, value in fields.items() if value != ""}
    return {"type": event.__struct_config__.tag, **fields}
