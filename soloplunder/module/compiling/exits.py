"""Gives every exit its way back, and makes the two sides of a door agree."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import NamedTuple

from soloplunder.module.compiling import Draft
from soloplunder.module.compiling.defaults import places_of
from soloplunder.module.compiling.problems import Problems
from soloplunder.module.compiling.spelling import as_direction, as_name
from soloplunder.module.diagnostics import KeyPath
from soloplunder.world.terms import COMPASS, OPPOSITE

_SHARED = ("door", "key", "lock", "stuck", "when", "otherwise", "obstacle")
_COPIED = ("name", "aliases")
_SURFACES = {"up": "ceiling", "down": "floor"} | {side: f"{side} wall" for side in COMPASS}


class _Side(NamedTuple):
    """An exit that the author stated."""

    section: str
    place: str
    direction: str
    way: Draft

    @property
    def where(self) -> KeyPath:
        return (self.section, self.place, "exits", self.direction)

    @property
    def expected_back(self) -> str:
        return as_direction(self.way.get("back", "")) or OPPOSITE.get(self.direction, self.direction)


def join_exits(draft: Draft, problems: Problems) -> None:
    _Joiner(draft, problems).join()


class _Joiner:
    def __init__(self, draft: Draft, problems: Problems) -> None:
        self._problems = problems
        self._places = {place_id: place for _, place_id, place in places_of(draft)}
        # The stated exits that have no way back yet, by the places that they run from and to.
        self._single: dict[tuple[str, str], dict[str, _Side]] = {}
        for section, place_id, place in places_of(draft):
            for direction, way in place.get("exits", {}).items():
                if way["to"] in self._places:
                    side = _Side(section, place_id, direction, way)
                    self._single.setdefault((place_id, way["to"]), {})[direction] = side

    def join(self) -> None:
        for side in self._two_way_singles():
            self._pair(side, self._facing(side).get(side.expected_back))
        for place_id, place in self._places.items():
            for feature in place.get("features", {}).values():
                if feature.get("leads_to") in self._places:
                    self._lead_out(feature["leads_to"], place_id)
        for side in self._two_way_singles():
            if not side.way.get("back"):
                loose = (far for far in self._facing(side).values() if far is not side and _is_free(far))
                self._pair(side, next(loose, None))
        for side in self._two_way_singles():
            self._make_way_back(side)
        for place in self._places.values():
            for way in place.get("exits", {}).values():
                if not way.get("door") and any(way.get(key) for key in ("key", "lock", "stuck")):
                    way["door"] = True

    def _two_way_singles(self) -> Iterator[_Side]:
        for sides in self._single.values():
            for side in list(sides.values()):
                if side.direction in sides and not side.way.get("one_way"):
                    yield side

    def _facing(self, side: _Side) -> dict[str, _Side]:
        return self._single.get((side.way["to"], side.place), {})

    def _pair(self, near: _Side, far: _Side | None) -> None:
        if far is None or (far.way.get("back") and far.expected_back != near.direction and _is_free(near)):
            return
        for side, other in ((near, far), (far, near)):
            self._single[side.place, side.way["to"]].pop(side.direction, None)
            side.way["back"] = other.direction
        for key in _SHARED:
            # `true` says less than a name or a difficulty, and gives way to one.
            given = [side.way[key] for side in (near, far) if key in side.way]
            telling = [value for value in given if value is not True] or given
            if telling and telling[0] != telling[-1]:
                message = f'the two sides of this way differ in "{key}", so that of "{near.place}" is used'
                self._problems.warn("sides-differ", (*far.where, key), message, "state it on one side only")
            if telling:
                near.way[key] = far.way[key] = telling[0]

    def _lead_out(self, site_id: str, outside: str) -> None:
        """The way back through a feature is no exit, so the site's own exit has no `back`."""
        stated = self._single.get((site_id, outside), {})
        exits = self._places[site_id].setdefault("exits", {})
        if stated:
            stated.pop("out" if "out" in stated else next(iter(stated))).way["back"] = ""
        elif not any(way["to"] == outside and not way.get("back") for way in exits.values()):
            exits[_unused(["out"], f"out to {as_name(outside)}", exits)] = {"to": outside}

    def _make_way_back(self, side: _Side) -> None:
        far = self._places[side.way["to"]]
        exits, wanted = far.setdefault("exits", {}), side.expected_back
        direction = _unused([wanted, *_beside(wanted)], f"{wanted} to {as_name(side.place)}", exits)
        if direction != wanted:
            taken = f'"{side.way["to"]}" already has an exit {wanted}, to "{exits[wanted]["to"]}"'
            if side.way.get("back"):
                self._problems.error("exit-clash", (*side.where, "back"), taken, "choose another way back")
            else:
                fix = 'name the way back with back = "...", or write one_way = true'
                self._problems.warn(
                    "exit-clash", side.where, f'{taken}, so the way back is "{direction}"', fix
                )
        back = {key: side.way[key] for key in (*_SHARED, *_COPIED) if key in side.way}
        exits[direction] = back | {"to": side.place, "back": side.direction}
        side.way["back"] = direction
        if "secret" in side.way:
            exits[direction]["secret"] = f"{side.way['to']}.{_hide(far, direction, side.way)}"


def _is_free(side: _Side) -> bool:
    return not side.way.get("one_way") and not side.way.get("back")


def _beside(direction: str) -> list[str]:
    """The compass points on either side of one."""
    points = list(COMPASS)
    if direction not in points:
        return []
    return [points[(points.index(direction) + step) % len(points)] for step in (-1, 1)]


def _unused(wanted: Iterable[str], fallback: str, taken: Draft) -> str:
    names = chain(wanted, [fallback], (f"{fallback}-{number}" for number in count(2)))
    return next(name for name in names if name not in taken)


def _hide(place: Draft, direction: str, way: Draft) -> str:
    """Adds the secret that hides the far side of a secret way, and gives its id."""
    secrets = place.setdefault("secrets", {})
    key = _unused([], f"way-{direction.replace(' ', '-')}", secrets)
    door = way.get("door")
    secrets[key] = {"name": door if isinstance(door, str) else way.get("name") or "secret door"}
    if direction in COMPASS:
        secrets[key]["at"] = direction
    if surface := _SURFACES.get(direction):
        secrets[key]["keywords"] = [f"{manner} {surface}" for manner in ("tap", "feel", "press")]
    return key
