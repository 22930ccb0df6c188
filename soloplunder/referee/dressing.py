"""Dresses a place with what its author left unsaid: its fabric, small sights, sounds and smells.

Nothing here knows of a secret, so dressing can give none away. It is drawn from the seed and the place's id.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct, convert

from soloplunder import data
from soloplunder.world import themes
from soloplunder.world.flavour import draw
from soloplunder.world.themes import Piece, Scale, Theme, words
from soloplunder.world.view import PlaceKind, Thing

_TRIES = 8
_PLACES_TO_A_TRACE = 3
# One expedition's rooms are built of only so many of a theme's fabrics, so that they belong together.
_FABRICS_IN_USE = 6


class Purpose(Struct, frozen=True, forbid_unknown_fields=True):
    """Sights for a place that has one of the `named` words in its name."""

    named: str
    sights: tuple[Piece, ...]
    built: bool = False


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
    name = name or place_id
    stock = themes.of_place(theme, kind, name)
    scale = themes.scale_of(kind, size, name)
    named = [text for each in features for text in (each.name, *each.aliases, *each.parts)]
    dresser = _Dresser(seed, place_id, words(" ".join([name, description, stock.climate, *named])))
    # An author who wrote prose has said what there is to see.
    if not description and (stock.open_air or not themes.has_cue(name, "unwalled")):
        first = draw(seed, "fabrics") % max(1, len(stock.fabrics))
        dresser.add("fabric", (stock.fabrics[first:] + stock.fabrics[:first])[:_FABRICS_IN_USE])
        for sights in _sights(stock, scale, name):
            dresser.add("sight", sights)
    is_outside = description and not stock.open_air and themes.has_cue(f"{name} {description}", "unwalled")
    if not (is_outside or themes.has_cue(description, "sounds")):
        dresser.add("sound", stock.sounds)
    if not description:
        dresser.add("air", stock.airs)
    chance = draw(seed, f"{place_id} trace")
    if traces and chance % _PLACES_TO_A_TRACE == 0:
        trace = traces[chance // _PLACES_TO_A_TRACE % len(traces)]
        dresser.things.append(_thing(place_id, "trace", "trace", Piece("traces", trace, trace)))
    return tuple(dresser.things)


def _sights(stock: Theme, scale: Scale, name: str) -> list[Sequence[Piece]]:
    """The stock for each of a place's sights: first what its name calls for, then what suits its size."""
    by_scale: dict[Scale, list[Sequence[Piece]]] = {
        "closet": [stock.sights, stock.sights],
        "passage": [stock.narrow, stock.sights],
        "room": [stock.roomy, stock.sights],
        "hall": [stock.vast + stock.roomy, stock.roomy, stock.sights],
        "region": [stock.vast or stock.roomy, stock.roomy, stock.sights],
    }
    is_built = not (stock.natural or stock.open_air)
    for purpose in _purposes():
        if (is_built or not purpose.built) and not words(name).isdisjoint(words(purpose.named)):
            return [purpose.sights, *by_scale[scale][:-1]]
    return by_scale[scale]


@cache
def _purposes() -> list[Purpose]:
    return convert(data.read("themes/shared/purposes")["purposes"], list[Purpose])


class _Dresser:
    """Adds pieces that neither share a name with, nor contradict, what is already known of a place."""

    def __init__(self, seed: int, place_id: str, known: frozenset[str]) -> None:
        self._seed = seed
        self._place_id = place_id
        self._known = known
        self._ruled_out = _contradicting(known)
        self.things: list[Thing] = []

    def add(self, role: str, pieces: Sequence[Piece]) -> None:
        key = f"{role}-{len(self.things)}"
        for attempt in range(_TRIES if pieces else 0):
            piece = pieces[draw(self._seed, f"{self._place_id} {key} {attempt}") % len(pieces)]
            said = words(f"{piece.name} {piece.sentence}")
            if self._known.isdisjoint(words(piece.name.split()[-1])) and self._ruled_out.isdisjoint(said):
                self.things.append(_thing(self._place_id, key, role, piece))
                self._known |= said
                self._ruled_out |= _contradicting(said)
                return


def _thing(place_id: str, key: str, role: str, piece: Piece) -> Thing:
    return Thing(
        f"{place_id}~{key}",
        "dressing",
        piece.name,
        key,
        piece.description,
        aliases=themes.suiting().aliases.get(role, ()),
        tags=(role,),
        sentence=piece.sentence,
    )


def _contradicting(said: frozenset[str]) -> frozenset[str]:
    """The words that cannot be said of a place of which these have been."""
    ruled_out: frozenset[str] = frozenset()
    for one, other in themes.suiting().opposites:
        if not said.isdisjoint(words(one)):
            ruled_out |= words(other)
        if not said.isdisjoint(words(other)):
            ruled_out |= words(one)
    return ruled_out
