"""Reads the map of a donjon export, in any of its rule sets. Its words are read by `donjon_contents`."""

import re
from collections import defaultdict
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from soloplunder.authoring.importers import donjon_contents as contents
from soloplunder.authoring.importers.entrances import add_entrances, add_stair
from soloplunder.authoring.importers.floorplan import Floor, connect, feet, moved
from soloplunder.authoring.importers.reading import (
    MAX_SQUARES,
    Coordinate,
    Note,
    Text,
    fingerprint,
    typed,
    unknown_keys,
    within,
)
from soloplunder.authoring.stocking.draft import Cell, Draft, Site
from soloplunder.authoring.stocking.naming import name_sites, theme_of
from soloplunder.world.terms import COMPASS, OPPOSITE

_LEVELS = (2, 5)
_DOOR_KINDS = {
    "secret": "Secret Door",
    "portcullis": "Portcullis",
    "locked": "Locked Door",
    "trapped": "Trapped Door",
    "door": "Door",
    "arch": "Archway",
}

_Wall = Literal["north", "east", "south", "west"]


class _Bits(Struct):
    """What each bit of a cell means, where the export does not say."""

    room: int = 1 << 1
    corridor: int = 1 << 2
    room_id: Annotated[int, Meta(ge=1)] = 0x3FF << 6
    arch: int = 1 << 16
    door: int = 1 << 17
    locked: int = 1 << 18
    trapped: int = 1 << 19
    secret: int = 1 << 20
    portcullis: int = 1 << 21


class _Square(Struct):
    row: Coordinate
    col: Coordinate

    @property
    def cell(self) -> Cell:
        return self.col, self.row


class _Door(_Square):
    desc: Note = ""
    trap: Text = ""
    secret: Note = ""


class _Stair(_Square):
    key: Literal["up", "down"] = "down"
    dir: _Wall = "south"


class _Egress(_Square):
    dir: _Wall = "north"


class _Contents(Struct):
    detail: dict[Note, Text | list[Text]] = {}


class _Room(Struct):
    id: int
    shape: Note = "square"
    contents: _Contents | None = None
    doors: dict[_Wall, list[_Door]] = {}


class _CorridorFeature(Struct):
    detail: Text
    marks: list[_Square] = []


class _Settings(Struct):
    name: Note = ""
    level: int | Note = 1
    bleed: Annotated[int, Meta(ge=0, le=1000)] = 0
    motif: Note = ""
    dungeon_layout: Note = ""


class _Export(Struct):
    cells: list[list[Annotated[int, Meta(ge=0)]]]
    rooms: list[_Room | None]
    cell_bit: _Bits = field(default_factory=_Bits)
    settings: _Settings = field(default_factory=_Settings)
    details: dict[Note, Text | list[Text]] = {}
    stairs: list[_Stair] = []
    egress: list[_Egress] = []
    corridor_features: dict[str, _CorridorFeature] = {}
    wandering_monsters: dict[str, Text] | list[Text] = {}


def draft_of(raw: dict[str, Any]) -> Draft:
    export = typed(raw, _Export, "donjon")
    within(sum(map(len, export.cells)), MAX_SQUARES, "squares")
    draft = _new_draft(export)
    draft.remarks += [f'"{key}" is not understood.' for key in unknown_keys(raw, _Export)]
    floor, rooms = _floor(draft, export)
    mouths = [(_outermost(floor, way), OPPOSITE[way.dir]) for way in export.egress]
    floor.marked.update(cell for cell, _ in mouths)
    sites = connect(draft, floor)
    stairs = [(stair, sites[stair.cell]) for stair in export.stairs if stair.cell in sites]
    ways_in = [(sites[cell], heading) for cell, heading in mouths if cell in sites]
    way_down = None if ways_in else next((pair for pair in stairs if pair[0].key == "up"), None)
    add_entrances(draft, [(way_down[1], way_down[0].dir)] if way_down else ways_in)
    keyed = {room.id: room.contents.detail for room in export.rooms if room and room.contents}
    for number, site in rooms.items():
        site.keyed = "room_features" in keyed.get(number, {})
    draft.populated = any(key != "room_features" for detail in keyed.values() for key in detail)
    name_sites(draft)
    for pair in stairs:
        if pair is not way_down:
            add_stair(draft, pair[1], pair[0].key)
    for number, detail in keyed.items():
        if number in rooms:
            contents.add_to_room(draft, rooms[number], detail)
        elif detail:
            draft.remarks.append(f"Room {number} is not on the map, so what is in it is left out.")
    _add_corridor_features(draft, export, sites)
    wandering = export.wandering_monsters
    contents.add_wanderers(draft, list(wandering.values()) if isinstance(wandering, dict) else wandering)
    contents.add_details(draft, export.details)
    return draft


def _new_draft(export: _Export) -> Draft:
    settings = export.settings
    stated = re.match(r"\d{1,3}", str(settings.level))
    level = min(max(int(stated[0]) if stated else 1, _LEVELS[0]), _LEVELS[1])
    history = contents.as_text(export.details.get("history", ""))
    is_cave = settings.dungeon_layout == "Cavernous"
    draft = Draft(
        title=settings.name or "The Nameless Dungeon",
        source="import, from a donjon export",
        seed=fingerprint(export),
        theme="cave" if is_cave else theme_of(settings.name, settings.motif, history),
        level=level,
    )
    draft.story = history
    draft.remarks.append(
        f"The export is for level {settings.level}. Monsters, traps and locks are scaled to a party of level "
        f"{level}, and great heaps of coin are changed into platinum."
    )
    return draft


def _floor(draft: Draft, export: _Export) -> tuple[Floor, dict[int, Site]]:
    """The floor, in the export's rows and columns without `bleed`, and the site of each room by its id."""
    bits, bleed, floor = export.cell_bit, export.settings.bleed, Floor()
    lowest_id_bit = bits.room_id & -bits.room_id
    room_cells: dict[int, list[Cell]] = defaultdict(list)
    door_kinds: dict[Cell, str] = {}
    for row, values in enumerate(export.cells, -bleed):
        for column, value in enumerate(values, -bleed):
            kind = value and next(
                (desc for key, desc in _DOOR_KINDS.items() if value & getattr(bits, key)), ""
            )
            if kind:
                door_kinds[column, row] = kind
            elif value & bits.room:
                room_cells[(value & bits.room_id) // lowest_id_bit].append((column, row))
            elif value & bits.corridor:
                floor.corridors[column, row] = None
    shapes = {room.id: room.shape for room in export.rooms if room}
    rooms = {number: _room(draft, cells, shapes.get(number, "")) for number, cells in room_cells.items()}
    floor.rooms = {cell: rooms[number] for number, cells in room_cells.items() for cell in cells}
    marks = [mark for feature in export.corridor_features.values() for mark in feature.marks]
    floor.marked = {square.cell for square in (*export.stairs, *marks)}
    _add_doors(draft, export, floor, door_kinds)
    return floor, rooms


def _outermost(floor: Floor, way: _Egress) -> Cell:
    """An egress names a square inside, from which a stub of corridor runs to the edge of the map."""
    last = cell = way.cell
    while (cell := moved(cell, COMPASS[way.dir])) in floor.corridors or cell in floor.doors:
        last = cell if cell in floor.corridors else last
    return last


def _room(draft: Draft, cells: list[Cell], shape: str) -> Site:
    columns, rows = ({cell[axis] for cell in cells} for axis in (0, 1))
    site = Site(cell=cells[len(cells) // 2], size=(feet(len(columns)), feet(len(rows))))
    if len(cells) < len(columns) * len(rows) and draft.theme == "cave":
        # A sprawling cavern is as large as its floor, not as the box around it.
        site.size = (feet(len(columns)), feet(round(len(cells) / len(columns))))
    if draft.theme == "cave":
        site.shape = "irregular"
    elif shape in ("circle", "polygon"):
        site.shape = "round" if shape == "circle" else "octagonal"
    return site


def _add_doors(draft: Draft, export: _Export, floor: Floor, kinds: dict[Cell, str]) -> None:
    """A door between two rooms is listed by both, and one of them may say more than the other."""
    listed: dict[Cell, tuple[_Wall, _Door]] = {}
    for room in filter(None, export.rooms):
        for wall, doors in room.doors.items():
            for door in doors:
                if door.cell not in listed or door.trap or door.secret:
                    listed[door.cell] = (wall, door)
    for cell, kind in kinds.items():
        is_across = any(moved(cell, (step, 0)) in floor.rooms for step in (1, -1))
        wall, door = listed.get(cell) or ("east" if is_across else "south", _Door(cell[1], cell[0]))
        made = contents.door(door.desc or kind, door.trap, door.secret)
        floor.doors[cell] = (COMPASS[wall], made)


def _add_corridor_features(draft: Draft, export: _Export, sites: dict[Cell, Site]) -> None:
    for feature in export.corridor_features.values():
        places = [sites.get(mark.cell) for mark in feature.marks]
        for site in dict.fromkeys(filter(None, places)):
            contents.add_to_corridor(draft, site, feature.detail)
        if None in places or not places:
            draft.remarks.append(f"A mark for this is not on the map, and is left out: {feature.detail}")
