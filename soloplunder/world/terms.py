"""Words that mean the same to the module, the referee, the parser and the narrator."""

from typing import Literal

Side = Literal["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "centre"]
Reaction = Literal["attacks", "hostile", "uncertain", "indifferent", "friendly"]
Awareness = Literal["unaware", "alerted", "tracking"]
Depth = Literal["clue", "partial", "reveal"]
Health = Literal["up", "down", "dead"]

REACTIONS: tuple[Reaction, ...] = ("attacks", "hostile", "uncertain", "indifferent", "friendly")

# Steps on a map whose x grows east and whose y grows south.
COMPASS = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}

_PAIRS = (
    ("north", "south"),
    ("east", "west"),
    ("northeast", "southwest"),
    ("northwest", "southeast"),
    ("up", "down"),
    ("in", "out"),
)
OPPOSITE = dict(_PAIRS) | {back: forth for forth, back in _PAIRS}

DIRECTION_SHORTHAND = {
    "n": "north",
    "ne": "northeast",
    "e": "east",
    "se": "southeast",
    "s": "south",
    "sw": "southwest",
    "w": "west",
    "nw": "northwest",
    "u": "up",
    "d": "down",
}
