"""Themes: the stocks of dressing and travel that the referee and the narrator draw on."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct, convert

from soloplunder import data
from soloplunder.world.view import PlaceKind

Scale = Literal["closet", "passage", "room", "hall", "region"]

_CLOSET_AREA = 150
_HALL_AREA = 1600
_PASSAGE_WIDTH = 15
_PASSAGE_PROPORTION = 2.5


class Piece(Struct, frozen=True, array_like=True):
    """One piece of dressing."""

    name: str
    sentence: str
    """How a description mentions it. For a fabric, a phrase to follow the place's noun: "of grey ashlar"."""
    description: str
    """What a look at it adds."""


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    open_air: bool = False
    """Its places may have neither walls nor floor."""
    natural: bool = False
    """Nobody built it."""
    spaces: dict[Scale, tuple[str, ...]] = {}
    """What a place of each scale is called."""
    fabrics: tuple[Piece, ...] = ()
    sights: tuple[Piece, ...] = ()
    """Small enough for anywhere."""
    roomy: tuple[Piece, ...] = ()
    """Sights that a closet or a passage has no room for."""
    vast: tuple[Piece, ...] = ()
    """Sights for halls and regions."""
    narrow: tuple[Piece, ...] = ()
    """Sights for passages."""
    sounds: tuple[Piece, ...] = ()
    airs: tuple[Piece, ...] = ()
    going: tuple[str, ...] = ()
    """Clauses to end "You follow the path for two watches, ..."."""
    passing: tuple[str, ...] = ()
    """Sentences about what a watch on the move is like."""
    astray: tuple[str, ...] = ()
    resting: tuple[str, ...] = ()


def load(name: str, kind: PlaceKind) -> Theme:
    """The theme of that name, or with none the default for that kind of place."""
    return _theme(name or ("dungeon" if kind == "room" else "caverns"))


@cache
def _theme(name: str) -> Theme:
    return convert(_stock(f"themes/{name}"), Theme)


def _stock(file: str) -> dict[str, Any]:
    """A file's lists are added to those of the files that it `shares`, and its other keys replace theirs."""
    stock = data.read(file)
    for shared in stock.pop("shares", ()):
        for key, value in _stock(f"themes/shared/{shared}").items():
            stock[key] = stock.get(key, []) + value if isinstance(value, list) else stock.get(key, value)
    return stock


def scale_of(kind: PlaceKind, size: tuple[int, int]) -> Scale:
    if kind != "room":
        return "region" if kind == "region" else "passage"
    short, long = sorted(size)
    if short <= _PASSAGE_WIDTH and long >= max(short * _PASSAGE_PROPORTION, _PASSAGE_WIDTH):
        return "passage"
    area = short * long
    return "closet" if area <= _CLOSET_AREA else "hall" if area >= _HALL_AREA else "room"
