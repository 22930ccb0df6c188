"""Modules and exports of any size, alike in every part, so that only size differs between runs."""

import json

ROOM = """
[rooms.r{number}]
name = "Chamber {number}"
size = [30, 20]
exits.east = "r{next}"
features.bed = {{ name = "narrow bed", at = "west", description = "Straw pokes through the ticking." }}
features.chest = {{ name = "pine chest", at = "north", container = true, items = ["chalk"] }}
[rooms.r{number}.secrets.coin]
feature = "bed"
keywords = ["under bed"]
clue = "A glint."
reveal = "A coin."
items = ["gp"]
"""

RING = """
title = "The Ring"
start = "r0"
wandering = { chance = "1-in-6", table = "noises" }
tables.noises.rows = [{ text = "A door bangs, far off." }]
items.everlamp = { name = "everlamp", burns = 10000, tags = ["gear"] }
party.ada = { class = "fighter", items = ["40 everlamp", "sword"] }
party.bram = { class = "thief" }
party.cleo = { class = "cleric" }
"""

# What is typed in each room of the ring.
LAP = (
    "look",
    "x bed",
    "Cleo keeps watch, and I'll take a peek under the bed",
    "open the chest",
    "take the chalk",
    "i",
    "drop the chalk",
    "search the room",
    "is the chest trapped?",
    "east",
)


def ring(rooms):
    return RING + "".join(ROOM.format(number=number, next=(number + 1) % rooms) for number in range(rooms))


def watabou_export(rooms):
    """A row of rooms with a door between each two."""
    rects = [{"x": 4 * number, "y": 0, "w": 3, "h": 3} for number in range(rooms)]
    rects[-1]["ending"] = True
    doors = [
        {"x": 4 * number - 1, "y": 1, "dir": {"x": 1, "y": 0}, "type": 1 if number else 3}
        for number in range(rooms)
    ]
    cells = [{"x": door["x"], "y": door["y"], "w": 1, "h": 1} for door in doors]
    notes = [
        {"text": "A chest with some gold.", "ref": str(number), "pos": {"x": 4 * number + 1.5, "y": 1.5}}
        for number in range(0, rooms, 3)
    ]
    export = {"version": "1", "title": "Long Halls", "story": "", "columns": [], "water": []}
    return json.dumps(export | {"rects": rects + cells, "doors": doors, "notes": notes})
