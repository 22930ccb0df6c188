"""Themes: the stocks of dressing and travel that the referee and the narrator draw on."""

import re
from functools import cache, lru_cache
from typing import Any, Literal

from msgspec import Struct, convert

from soloplunder import data
from soloplunder.world.view import PlaceKind

Scale = Literal["closet", "passage", "room", "hall", "region"]

# A room whose author gave no size has this one, which its name or prose may well belie.
UNSTATED_SIZE = (20, 20)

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
    climate: str = ""
    """Words that are true of all its places, for dressing not to contradict."""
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


class Suiting(Struct, frozen=True, forbid_unknown_fields=True):
    """How dressing is fitted to what an author wrote. Each string is a list of words."""

    opposites: tuple[tuple[str, str], ...]
    cues: dict[str, str]
    aliases: dict[str, tuple[str, ...]]


@cache
def suiting() -> Suiting:
    return convert(data.read("themes/shared/suiting"), Suiting)


@lru_cache(maxsize=2048)
def words(text: str) -> frozenset[str]:
    """Without any final s, so that singular and plural are one."""
    return frozenset([word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", text.lower())])


def has_cue(text: str, cue: str) -> bool:
    return not words(text).isdisjoint(words(suiting().cues[cue]))


def of_place(theme: str, kind: PlaceKind, name: str) -> Theme:
    """As `load`, but a place that is called a cave is one, even among built rooms."""
    stock = load(theme, kind)
    return stock if stock.natural or stock.open_air or not has_cue(name, "caves") else load("cave", kind)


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


def named_scale(size: tuple[int, int], name: str) -> Scale | None:
    """The scale that the name of a room with no stated size implies: "Long Corridor", "Great Hall"."""
    scales: tuple[Scale, ...] = ("passage", "closet", "hall")
    return next((scale for scale in scales if has_cue(name, scale)), None) if size == UNSTATED_SIZE else None


@lru_cache(maxsize=256)
def scale_of(kind: PlaceKind, size: tuple[int, int], name: str) -> Scale:
    if kind != "room":
        return "region" if kind == "region" else "passage"
    if implied := named_scale(size, name):
        return implied
    short, long = sorted(size)
    if short <= _PASSAGE_WIDTH and long >= max(short * _PASSAGE_PROPORTION, _PASSAGE_WIDTH):
        return "passage"
    area = short * long
    return "closet" if area <= _CLOSET_AREA else "hall" if area >= _HALL_AREA else "room"
