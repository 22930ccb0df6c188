"""Places that nothing leads to, and keys that cannot be had without passing their own locks.

Only locks are heeded here. Whether the rest of what bars a way can be overcome is for the proof.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from soloplunder.authoring.check.walking import Contents
from soloplunder.module import catalogue
from soloplunder.module.diagnostics import KeyPath, Problem, Severity
from soloplunder.module.limits import MAX_ERRORS
from soloplunder.module.notation import read_lot
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.places import Barrier, Exit, Feature, Path
from soloplunder.module.types.rules import NOWHERE, PARTY, Effects
from soloplunder.module.types.scalars import Notation, Refers

Node = tuple[str, str]
"""What the party can get to: a "place", a "thing" (an item or group) or the inside of a "feature", by id."""

_OUTSET: Node = ("", "")


class _Step(NamedTuple):
    start: Node
    end: Node
    barrier: Barrier | None = None
    where: KeyPath = ()

    @property
    def key(self) -> str | None:
        return self.barrier.key if self.barrier else None


class _Explorer:
    """Takes every step that it can. A locked one waits until its key is reached, or it is let through."""

    def __init__(self, steps: Iterable[_Step]) -> None:
        self.reached: set[Node] = set()
        self.waiting: dict[str, list[_Step]] = {}
        self._from: dict[Node, list[_Step]] = defaultdict(list)
        for step in steps:
            self._from[step.start].append(step)
        self.go_on([_OUTSET])

    def go_on(self, nodes: list[Node]) -> None:
        while nodes:
            node = nodes.pop()
            if node in self.reached:
                continue
            self.reached.add(node)
            if node[0] == "thing":
                nodes += [step.end for step in self.waiting.pop(node[1], ())]
            for step in self._from[node]:
                if step.key and ("thing", step.key) not in self.reached:
                    self.waiting.setdefault(step.key, []).append(step)
                else:
                    nodes.append(step.end)


def problems(contents: Contents) -> Iterator[Problem]:
    steps = [*_ways(contents), *_finds(contents)]
    connected = _Explorer(step._replace(barrier=None) for step in steps).reached
    yield from _unreachable(contents.module, connected)
    explorer = _Explorer(steps)
    # Each lock that stops the party is reported and then passed, so that it does not hide those beyond.
    for _ in range(MAX_ERRORS):
        if not explorer.waiting:
            break
        key = min(explorer.waiting, key=lambda key: _blame(explorer.waiting[key][0], connected))
        locked = explorer.waiting.pop(key)
        yield _keyless(key, locked[0], exists=("thing", key) in connected)
        explorer.go_on([step.end for step in locked])


def _blame(step: _Step, connected: set[Node]) -> tuple[bool, bool]:
    """Least for the lock likeliest to be keeping the party from the keys of the others."""
    return (("thing", step.key) in connected, not (step.barrier and step.barrier.lock))


def _unreachable(module: Module, connected: set[Node]) -> Iterator[Problem]:
    for section, places, link in (("rooms", module.rooms, "an exit"), ("regions", module.regions, "a path")):
        for key in places:
            if ("place", key) not in connected:
                message = f'no way leads to "{key}" from the start, "{module.start}"'
                yield Problem("unreachable", (section, key), message, f"add {link} to it from another place")


def _keyless(key: str, step: _Step, *, exists: bool) -> Problem:
    severity: Severity = "warning" if step.barrier and step.barrier.lock else "error"
    where, otherwise = (*step.where, "key"), "or add lock = true if the lock is meant to be picked"
    if exists:
        message = f'"{key}" lies beyond a lock that no key within reach opens'
        return Problem("key-behind-lock", where, message, f"move the key, {otherwise}", severity)
    fix = f'put it somewhere with items = ["{key}"], {otherwise}'
    return Problem("key-missing", where, f'the party can never get "{key}"', fix, severity)


def _ways(contents: Contents) -> Iterator[_Step]:
    module = contents.module
    yield _Step(_OUTSET, ("place", module.start))
    for where, way in contents.tables(Exit):
        yield _Step(_holder(where), ("place", way.to), way, where)
    for where, path in contents.tables(Path):
        for start, end in [path.between] if path.one_way else [path.between, path.between[::-1]]:
            yield _Step(("place", start), ("place", end), path, where)
    for where, feature in contents.tables(Feature):
        inside = ("feature", f"{where[1]}.{where[3]}")
        yield _Step(_holder(where), inside, feature, where)
        if feature.leads_to:
            yield _Step(inside, ("place", feature.leads_to))


def _finds(contents: Contents) -> Iterator[_Step]:
    """Where each item and group can be had, and where rules can send the party."""
    module = contents.module
    for where, lot in contents.marked(Notation.ITEM_LOT):
        if where[-2] != "spend":
            yield _Step(_holder(where), ("thing", read_lot(lot).id))
    for where, effects in contents.tables(Effects):
        for thing, place in effects.move.items():
            if place != NOWHERE:
                yield _Step(_holder(where), ("place", place) if thing == PARTY else ("thing", thing))
    for key, group in module.groups.items():
        if group.at:
            yield _Step(("place", group.at), ("thing", key))
    for _, group_id in contents.marked(Refers.GROUP):
        yield _Step(_OUTSET, ("thing", group_id))
    for item in catalogue.gear().keys() - module.items.keys():  # it may be in any party's kit
        yield _Step(_OUTSET, ("thing", item))


def _holder(where: KeyPath) -> Node:
    """What the party must get to for the value at `where` to matter. Where that is unsure, nothing."""
    match where:
        case ("rooms" | "regions", str(place), "features", str(feature), "items", _):
            return ("feature", f"{place}.{feature}")
        case ("rooms" | "regions", str(place), *_):
            return ("place", place)
        case ("groups" | "items", str(thing), *_):
            return ("thing", thing)
    return _OUTSET
