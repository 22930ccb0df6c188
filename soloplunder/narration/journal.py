"""The journal's automatic lines: the expedition in the past tense, as the party would write it."""

from collections.abc import Mapping, Sequence

from soloplunder.narration.english import capital, tallied
from soloplunder.narration.narrator import specialists
from soloplunder.narration.phrasebook import journal_line
from soloplunder.narration.places.furnishing import landmarks
from soloplunder.narration.searching import whereabouts
from soloplunder.narration.story import Chronicler
from soloplunder.narration.templates import fill
from soloplunder.world import events as common
from soloplunder.world.events import (
    Counted,
    Described,
    Detail,
    Encounter,
    Event,
    Found,
    Report,
    Seen,
)
from soloplunder.world.flavour import draw
from soloplunder.world.view import View

_MOST_FEATURES_NOTED = 3


def entries(events: Sequence[Event], view: View) -> list[str]:
    lines = []
    for event in events:
        kind = type(event)
        chroniclers = _ENTRIES if kind.__module__ == common.__name__ else specialists("ENTRIES")
        chronicler = chroniclers.get(kind)
        if chronicler and (text := chronicler(event, view)) and text not in lines:
            lines.append(text)
    return lines


def entry(key: str, view: View, /, **details: Detail) -> str:
    """A phrase of a `[journal]` table."""
    return _entry(key, view, details)


def _entry(key: str, view: View, details: Mapping[str, Detail]) -> str:
    variants = journal_line(key)
    chosen = draw(view.seed, f"{key} {view.turn} {view.scene.id}") % len(variants)
    return capital(fill(variants[chosen], details))


def _report(event: Report, view: View) -> str:
    return _entry(event.key, view, event.details) if journal_line(event.key) else ""


def _described(event: Described, view: View) -> str:
    if event.occasion != "first":
        return ""
    scene, via = event.scene, event.via
    if event.previous is None and via is None:
        text = entry("arrived.start", view, place=scene.name)
    elif via and via.name != "way":
        text = entry("arrived.by", view, place=scene.name, way=via.name)
    else:
        text = entry("arrived.plain", view, place=scene.name)
    features = tallied(landmarks(scene))
    if scene.lighting == "dark":
        return f"{text} {entry('arrived.dark', view)}"
    if features:
        return f"{text} {entry('arrived.features', view, things=features[:_MOST_FEATURES_NOTED])}"
    return text


def _found(event: Found, view: View) -> str:
    who, where = event.finder or entry("finds.we", view), whereabouts(event.where)
    if event.depth != "reveal":
        return entry(
            "finds.clue" if event.text else "finds.oddness", view, who=who, where=where, text=event.text
        )
    if event.is_trap:
        return entry("finds.trap", view, who=who, where=where)
    if event.items:
        return entry("finds.items", view, who=who, where=where, what=event.items)
    if event.ways:
        return entry("finds.way", view, who=who, where=where)
    return entry("finds.fact", view, who=who, where=where, text=event.text) if event.text else ""


def _encounter(event: Encounter, view: View) -> str:
    who = (Counted(event.name),) if event.name else event.who
    how = "surprised" if event.surprised else "unaware" if event.awareness == "unaware" else event.reaction
    return entry(f"met.{how}", view, who=who)


def _seen(event: Seen, view: View) -> str:
    return entry("seen.exploring", view, thing=event.thing.name) if event.exploring else ""


_ENTRIES: dict[type[Event], Chronicler] = {
    Report: _report,
    Described: _described,
    Found: _found,
    Encounter: _encounter,
    Seen: _seen,
}
