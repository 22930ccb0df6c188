"""Reads the map and story of a Watabou One Page Dungeon export. Its notes are read by `watabou_notes`."""

import re
from math import floor as round_down
from typing import Annotated, Any

from msgspec import Meta, Struct

from soloplunder.authoring.importers import watabou_notes
from soloplunder.authoring.importers.entrances import add_entrances, add_stair
from soloplunder.authoring.importers.floorplan import WALLS, Floor, connect, feet, moved
from soloplunder.authoring.importers.reading import (
    MAX_NOTES,
    MAX_SQUARES,
    Coordinate,
    ExportError,
    Note,
    Text,
    fingerprint,
    typed,
    unknown_keys,
    within,
)
from soloplunder.authoring.stocking import creatures
from soloplunder.authoring.stocking.draft import Cell, Door, Draft, Site
from soloplunder.authoring.stocking.naming import name_sites, theme_of
from soloplunder.authoring.stocking.wording import bare
from soloplunder.module.types.places import Feature

_LEVEL = 2
_OPEN, _DOOR, _DOORWAY, _ENTRANCE, _PORTCULLIS, _GATE, _SECRET, _BARRED, _STAIRS, _STEPS = range(10)

_INFESTATION = re.compile(
    r"(?:overrun with|infested (?:by|with)|(?:band|gang|party|pack|swarm|horde|tribe|group|colony) of) "
    r"([\w -]+?)(?=[.,]| (?:has|have|rediscovered|made|which|who)\b|$)"
)
_LONE_BEAST = re.compile(
    r"(?:Lately|Recently|Now),? an? (?:fearsome |huge |giant |terrifying )?([\w -]+?) ha(?:s|ve) made"
)
_LEGEND = re.compile(r"(?P<name>[A-Z][\w'-]+), an? legendary (?P<kind>[\w -]+?),")
_LEGEND_KIND_FIRST = re.compile(r"an? legendary (?P<kind>[a-z -]+) (?P<name>[A-Z][\w'-]+)")

_Side = Annotated[int, Meta(ge=1, le=MAX_SQUARES)]
_Position = Annotated[float, Meta(ge=-100_000, le=100_000)]


class _Square(Struct):
    x: Coordinate
    y: Coordinate

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class _Rect(_Square):
    w: _Side
    h: _Side
    rotunda: bool = False
    ending: bool = False


class _Door(_Square):
    dir: _Square
    type: int = _DOOR


class _Point(Struct):
    x: _Position
    y: _Position

    @property
    def cell(self) -> Cell:
        return round_down(self.x), round_down(self.y)


class _Note(Struct):
    text: Note
    pos: _Point


class _Export(Struct):
    rects: list[_Rect]
    doors: list[_Door]
    title: Note = ""
    story: Text = ""
    notes: list[_Note] = []
    columns: list[_Point] = []
    water: list[_Point] = []


def draft_of(raw: dict[str, Any]) -> Draft:
    export = typed(raw, _Export, "One Page Dungeon")
    within(sum(rect.w * rect.h for rect in export.rects), MAX_SQUARES, "squares of floor")
    within(len(export.notes), MAX_NOTES, "notes")
    draft = Draft(
        title=export.title or "The Nameless Dungeon",
        source="import, from a One Page Dungeon export",
        seed=fingerprint(export),
        theme=theme_of(export.title, export.story),
        level=_LEVEL,
    )
    draft.remarks += [f'"{key}" is not understood.' for key in unknown_keys(raw, _Export, ("version",))]
    _read_story(draft, export.story)
    sites = connect(draft, _floor(draft, export))
    ways_in = sorted(
        (door for door in export.doors if door.type == _ENTRANCE), key=lambda door: door.cell != (0, 0)
    )
    inside = [(sites.get(moved(door.cell, door.dir.cell)), WALLS[door.dir.cell]) for door in ways_in]
    add_entrances(draft, [(site, heading) for site, heading in inside if site])
    name_sites(draft)
    draft.heart = next((sites.get(rect.cell) for rect in export.rects if rect.ending), None)
    for door in export.doors:
        if door.type == _STAIRS and (site := sites.get(moved(door.cell, door.dir.cell, -1))):
            add_stair(draft, site, "down")
    _add_scenery(draft, export, sites)
    for note in export.notes:
        watabou_notes.add_note(draft, sites.get(note.pos.cell), note.text)
    return draft


def _floor(draft: Draft, export: _Export) -> Floor:
    floor = Floor(marked={note.pos.cell for note in export.notes})
    for rect in export.rects:
        cells = [(rect.x + x, rect.y + y) for y in range(rect.h) for x in range(rect.w)]
        if min(rect.w, rect.h) > 1 or rect.ending:
            site = Site(
                cell=rect.cell, size=(feet(rect.w), feet(rect.h)), shape="round" if rect.rotunda else "square"
            )
            floor.rooms.update(dict.fromkeys(cells, site))
        else:
            floor.corridors.update(dict.fromkeys(cells))
    for door in export.doors:
        _add_door(draft, floor, door)
    floor.corridors = {cell: None for cell in floor.corridors if cell not in floor.rooms}
    return floor


def _add_door(draft: Draft, floor: Floor, door: _Door) -> None:
    step = door.dir.cell
    if step not in WALLS:
        raise ExportError(f"the door at {door.cell} faces {step}, which is not north, east, south or west")
    behind, ahead = moved(door.cell, step, -1), moved(door.cell, step)
    # An arch or steps part way along a corridor do not cut it in two.
    is_in_corridor = behind not in floor.rooms and ahead not in floor.rooms
    if door.type == _OPEN or (door.type in (_DOORWAY, _STEPS) and is_in_corridor):
        floor.corridors[door.cell] = None
        return
    floor.corridors.pop(door.cell, None)
    if door.type in (_ENTRANCE, _STAIRS):
        floor.marked.add(ahead if door.type == _ENTRANCE else behind)
    else:
        floor.doors[door.cell] = (step, _door(draft, door))


def _door(draft: Draft, door: _Door) -> Door:
    if door.type == _GATE:
        draft.gate = Door(name=draft.wording.line("gate"), shuts=True)
        return draft.gate
    special = {
        _DOORWAY: Door(name="doorway"),
        _STEPS: Door(name="flight of steps"),
        _SECRET: Door(hidden=True),
        _PORTCULLIS: Door(name="portcullis", shuts=True, barred=True),
        _BARRED: Door(name="barred door", shuts=True, barred=True),
    }
    if door.type != _DOOR and door.type not in special:
        draft.remarks.append(
            f"The door at {door.cell} is of an unknown type, {door.type}, and is made a plain one."
        )
    return special.get(door.type) or Door(name=draft.wording.fill("{door}"), shuts=True)


def _read_story(draft: Draft, story: str) -> None:
    draft.story = story
    if infestation := _INFESTATION.search(story):
        name = creatures.singular(infestation[1])
        kind = creatures.named(draft, name)
        draft.residents.append(kind)
        title = "chief-of" if creatures.talks(creatures.monster(draft, kind)) else "greatest-of"
        draft.boss = creatures.named(draft, draft.wording.line(title, kind=name), boss=True)
    elif beast := _LONE_BEAST.search(story):
        draft.boss = creatures.named(draft, beast[1], boss=True)
    if legend := _LEGEND.search(story) or _LEGEND_KIND_FIRST.search(story):
        draft.legend = bare(f"{legend['kind']} of {legend['name']}")


def _add_scenery(draft: Draft, export: _Export, sites: dict[Cell, Site]) -> None:
    line = draft.wording.line
    kinds = (
        (export.columns, Feature(name=line("pillars"), aliases=("pillar",), description=line("columns"))),
        (export.water, Feature(name=line("flood"), tags=("water",), description=line("water"))),
    )
    for points, feature in kinds:
        for site in dict.fromkeys(sites[point.cell] for point in points if point.cell in sites):
            site.add_feature(feature)
