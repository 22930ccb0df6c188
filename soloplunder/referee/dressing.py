"""Dresses a place with what its author left unsaid: its fabric, small sights, sounds and smells.

Nothing here knows of a secret, so dressing can give none away. It is drawn from the seed and the place's id.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from soloplunder import data
from soloplunder.world import themes
from soloplunder.world.flavour import draw
from soloplunder.world.themes import Piece, Scale, Theme
from soloplunder.world.view import PlaceKind, Thing

_SIGHTS: dict[Scale, int] = {"closet": 2, "passage": 2, "room": 2, "hall": 3, "region": 3}
_TRIES = 8
_PLACES_TO_A_TRACE = 3


@lru_cache(maxsize=1024)
def dress(
    seed: int,
    place_id: str,
    kind: PlaceKind,
    theme: str,
    size: tuple[int, int],
    features: tuple[Thing, ...],
    traces: tuple[str, ...],
    name: str = "",
    description: str = "",
) -> tuple[Thing, ...]:
    """Each Thing is tagged with its role: fabric, sight, sound, air or trace."""
    title = _words(f"{place_id} {name}")
    stock = themes.load(theme, kind)
    if title & _cues("caves") and not (stock.natural or stock.open_air):
        stock = themes.load("cave", kind)
    scale = themes.scale_of(kind, size)
    named = [text for each in features for text in (each.name, *each.aliases, *each.parts)]
    dresser = _Dresser(seed, place_id, title | _words(" ".join([description, *named])))
    if not description and (stock.open_air or not title & _cues("unwalled")):
        if scale in stock.spaces:
            nouns = stock.spaces[scale]
            dresser.add("fabric", stock.fabrics, f"{nouns[draw(seed, f'{place_id} space') % len(nouns)]} ")
        for index in range(_SIGHTS[scale]):
            dresser.add("sight", _sights(stock, scale, fitted=index == 0))
    if not (description and dresser.known & _cues("sounds")):
        dresser.add("sound", stock.sounds)
    if not description:
        dresser.add("air", stock.airs)
    chance = draw(seed, f"{place_id} trace")
    if traces and chance % _PLACES_TO_A_TRACE == 0:
        trace = traces[chance // _PLACES_TO_A_TRACE % len(traces)]
        dresser.things.append(_thing(place_id, "trace", "trace", Piece("traces", trace, trace)))
    return tuple(dresser.things)


def _sights(stock: Theme, scale: Scale, *, fitted: bool) -> Sequence[Piece]:
    """All that there is room for; or if `fitted`, leaving out what would be as much at home in a closet."""
    if scale == "closet":
        return stock.sights
    if scale == "passage":
        return stock.narrow if fitted else stock.sights
    large = stock.roomy if scale == "room" else stock.vast + stock.roomy
    return large if fitted else large + stock.sights


class _Dresser:
    """Adds pieces that neither share a name with, nor contradict, what is already known of a place."""

    def __init__(self, seed: int, place_id: str, known: frozenset[str]) -> None:
        self._seed = seed
        self._place_id = place_id
        self.known = known
        self._ruled_out = _contradicting(known)
        self.things: list[Thing] = []

    def add(self, role: str, pieces: Sequence[Piece], prefix: str = "") -> None:
        key = f"{role}-{len(self.things)}"
        for attempt in range(_TRIES if pieces else 0):
            piece = pieces[draw(self._seed, f"{self._place_id} {key} {attempt}") % len(pieces)]
            said = _words(piece.sentence)
            if self.known.isdisjoint(_words(piece.name.split()[-1])) and self._ruled_out.isdisjoint(said):
                self.things.append(_thing(self._place_id, key, role, piece, prefix))
                self.known |= said | _words(piece.name)
                self._ruled_out |= _contradicting(said)
                return


def _thing(place_id: str, key: str, role: str, piece: Piece, prefix: str = "") -> Thing:
    return Thing(
        f"{place_id}~{key}",
        "dressing",
        piece.name,
        key,
        piece.description,
        aliases=tuple(_suiting()["aliases"].get(role, ())),
        tags=(role,),
        sentence=prefix + piece.sentence,
    )


@lru_cache(maxsize=2048)
def _words(text: str) -> frozenset[str]:
    """Without any final s, so that singular and plural are one."""
    return frozenset([word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", text.lower())])


@cache
def _suiting() -> dict[str, Any]:
    return data.read("themes/shared/suiting")


def _cues(kind: str) -> frozenset[str]:
    return _words(_suiting()["cues"][kind])


def _contradicting(words: frozenset[str]) -> frozenset[str]:
    """The words that cannot be said of a place of which these have been."""
    ruled_out: frozenset[str] = frozenset()
    for one, other in _suiting()["opposites"]:
        if not words.isdisjoint(_words(one)):
            ruled_out |= _words(other)
        if not words.isdisjoint(_words(other)):
            ruled_out |= _words(one)
    return ruled_out
