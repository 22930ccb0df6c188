"""Small exports in the shapes that One Page Dungeon and donjon write, drawn as text."""

import json
import tempfile
from pathlib import Path

from soloplunder.authoring.check import check
from soloplunder.authoring.importers import import_export
from soloplunder.module.loader import load
from soloplunder.module.source import text_source

# Letters are rooms (Z is the ending), dots are corridor, and digits are doors of that type.
SHRINE = """
 AAA BBB ZZZ
3AAA1BBB5ZZZ8
 AAA BBB ZZZ
  0   6
  .  CCC
  .  CCC
  2
 DDD
 DDD
"""
_DOOR_BITS = {"+": 1 << 17, "'": 1 << 16, "$": 1 << 20, "#": 1 << 21}
_STEPS = {"east": (1, 0), "south": (0, 1), "west": (-1, 0), "north": (0, -1)}


def squares(plan):
    rows = plan.strip("\n").split("\n")
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def watabou(plan=SHRINE, notes=(), title="Shrine of the Toad", story="It was lost for years."):
    """Each note is a room's letter and a text."""
    cells = squares(plan)
    rects, doors, corners = [], [], {}
    for letter in sorted({mark for mark in cells.values() if mark.isalpha()}):
        xs, ys = zip(*(cell for cell, mark in cells.items() if mark == letter), strict=True)
        corners[letter] = {"x": min(xs), "y": min(ys)}
        size = {"w": max(xs) - min(xs) + 1, "h": max(ys) - min(ys) + 1}
        rects.append(corners[letter] | size | ({"ending": True} if letter == "Z" else {}))
    for (x, y), mark in cells.items():
        if not mark.isalpha():
            rects.append({"x": x, "y": y, "w": 1, "h": 1})
        if mark.isdigit():
            across = (x - 1, y) in cells or (x + 1, y) in cells
            doors.append({"x": x, "y": y, "dir": {"x": int(across), "y": int(not across)}, "type": int(mark)})
    placed = [{"text": text, "pos": {k: v + 0.5 for k, v in corners[room].items()}} for room, text in notes]
    return {
        "version": "1.2.5",
        "title": title,
        "story": story,
        "rects": rects,
        "doors": doors,
        "notes": placed,
    }


def donjon(plan, details=None, doors=None, bleed=0, **more):
    """Digits are rooms, dots corridor, < the stair up, and + ' $ # a door, arch, secret door and portcullis.

    `details` are by room number, and `doors` by mark.
    """
    cells = squares(plan)
    width, height = (max(cell[axis] for cell in cells) + 1 + 2 * bleed for axis in (0, 1))
    grid = [[0] * width for _ in range(height)]
    rooms, stairs = {}, []
    for (x, y), mark in cells.items():
        grid[y + bleed][x + bleed] = 2 | int(mark) << 6 if mark.isdigit() else 4 | _DOOR_BITS.get(mark, 0)
        if mark == "<":
            stairs.append({"row": y, "col": x, "dir": "east", "key": "up"})
        if mark.isdigit():
            contents = {"detail": (details or {}).get(int(mark))}
            room = rooms.setdefault(mark, {"id": mark, "contents": contents, "doors": {}})
            for wall, (east, south) in _STEPS.items():
                if said := (doors or {}).get(cells.get((x + east, y + south))):
                    room["doors"].setdefault(wall, []).append({"row": y + south, "col": x + east} | said)
    settings = {"name": "The Pit of Tests", "level": "3", "bleed": bleed}
    return {"cells": grid, "rooms": [None, *rooms.values()], "stairs": stairs, "settings": settings} | more


def imported_text(export):
    """`export` is bytes, or anything that JSON can hold."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "export.json"
        path.write_bytes(export if isinstance(export, bytes) else json.dumps(export).encode())
        return import_export(path)


def sound(text):
    """The module, which `check` must prove winnable and find nothing wrong with."""
    source = text_source(text)
    found = [one.problem for one in check(source)]
    assert [problem.code for problem in found] == ["winnable"], found
    return load(source)


def imported(export):
    return sound(imported_text(export))


def features(module):
    return {feature.name: feature for room in module.rooms.values() for feature in room.features.values()}


def exits(module):
    return [way for room in module.rooms.values() for way in room.exits.values()]


def secrets(module):
    return [secret for room in module.rooms.values() for secret in room.secrets.values()]
