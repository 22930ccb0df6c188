"""The status bar. As the window narrows it says the same more briefly, then lets the least needed go."""

from collections.abc import Iterator

from soloplunder.narration.page import clock
from soloplunder.narration.phrasebook import words
from soloplunder.narration.wrapping import clip, columns
from soloplunder.world.view import Hero, View

Piece = tuple[str, bool]
"""Some text, and whether it is urgent."""

_LOW_LIGHT = 3
_BADLY_HURT = 1 / 3
_LEAST_PLACE = 10
_GIVE_UP = ("pace", "spare", "unit", "most", "guard", "hour", "names", "clock", "initials", "light")
"""What is shortened or dropped, in order, until the bar fits."""


def status_bar(view: View, width: int) -> list[Piece]:
    """One row, never wider than `width`."""
    name = view.scene.name
    for count in range(len(_GIVE_UP) + 1):
        rest = list(_after_place(view, frozenset(_GIVE_UP[:count])))
        room = width - 1 - sum(columns(text) for text, _ in rest)
        # A long name is cut short before the party is down to initials.
        least = _LEAST_PLACE if "most" in _GIVE_UP[:count] else 2 * _LEAST_PLACE
        if room >= min(columns(name), least):
            return [(f" {clip(name, room)}", False), *rest]
    return [(clip(f" {name}", max(width, 1)), False)]


def _after_place(view: View, without: frozenset[str]) -> Iterator[Piece]:
    fields: dict[str, list[Piece]] = {
        "clock": [
            (words("status.day", day=view.day) if "hour" in without else clock(view.day, view.minute), False)
        ],
        "light": _light(view, without),
        "pace": [(f"{min(paces)}'", False)] if (paces := _paces(view)) else [],
        "state": _state(view),
        "party": _party(view, without),
    }
    for field, pieces in fields.items():
        if pieces and field not in without:
            yield " | ", False
            yield from pieces


def _paces(view: View) -> list[int]:
    return [hero.speed for hero in view.party if hero.health == "up"]


def _light(view: View, without: frozenset[str]) -> list[Piece]:
    light = view.light
    if view.scene.lighting == "dark":
        return [(words("status.dark"), True)]
    if view.scene.lighting == "lit" or not light.source:
        return []
    if "spare" in without:
        text = words(
            "status.light-bare" if "unit" in without else "status.light-in-all", turns=light.total_turns
        )
    else:
        text = words("status.light", source=light.source, turns=light.turns, spare=light.spare)
    return [(text, light.total_turns <= _LOW_LIGHT)]


def _state(view: View) -> list[Piece]:
    if view.ending:
        return [(words("status.ended"), False)]
    if view.meeting and view.meeting.fighting:
        return [(words("status.fighting"), True)]
    return [(words("status.tired"), True)] if view.fatigued else []


def _party(view: View, without: frozenset[str]) -> list[Piece]:
    gap = " " if "names" in without else "  "
    pieces: list[Piece] = []
    for hero in view.party:
        is_failing = hero.health != "up" or hero.hp <= hero.max_hp * _BADLY_HURT
        pieces += [(gap, False), (_hero(hero, without), is_failing)]
    return pieces[1:]


def _hero(hero: Hero, without: frozenset[str]) -> str:
    if "initials" in without:
        return str(hero.hp)
    if "names" in without:
        return f"{hero.name[:1]}{hero.hp}"
    if hero.health != "up":
        return words("status.down", name=hero.name)
    duty = "*" if "guard" in without else f" ({words('status.guard')})"
    most = "" if "most" in without else f"/{hero.max_hp}"
    return f"{hero.name} {hero.hp}{most}{duty if hero.guarding else ''}"
