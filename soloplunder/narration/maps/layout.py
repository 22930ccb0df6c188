"""Where each place of a Chart goes on the map. Pure, and near-linear in the size of the Chart.

Stairs, and the step between a region and a keyed site, part a Chart into sheets. On a sheet each place goes
in the next cell along its bearing. Where that is taken a fresh row or column is let in, which keeps every
bearing so far. Then loops are closed, slack is taken up, and places with no bearing are untangled. The first
and last of these are a search, which is left out on a sheet too large to take in at a glance.
"""

from collections import defaultdict, deque

from msgspec import Struct

from soloplunder.narration.maps.compaction import Cell, compact
from soloplunder.narration.maps.grid import Grid
from soloplunder.narration.maps.links import Link, Step, bearing, links, reverse
from soloplunder.narration.maps.straightening import straighten
from soloplunder.narration.maps.untangling import untangle
from soloplunder.world.view import Chart


class Sheet(Struct, frozen=True):
    """Places on one level and at one scale."""

    cells: dict[str, Cell]
    """Each place's column and row, from (0, 0) in the north-west. No two share a cell."""
    links: tuple[Link, ...]
    """The ways to draw between them. Any other way of theirs is a stair, or leads to another sheet."""
    level: int
    """How far below the first place of the Chart it lies; negative above."""
    regions: bool


def lay_out(chart: Chart) -> list[Sheet]:
    """The sheets, in the order of first visits."""
    flat: defaultdict[str, list[Link]] = defaultdict(list)
    arrivals: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
    for link in links(chart):
        if link.descent or _is_room(chart, link.start) != _is_room(chart, link.end):
            arrivals[link.end].append((link.start, link.descent))
            arrivals[link.start].append((link.end, -link.descent))
        else:
            flat[link.start].append(link)
            flat[link.end].append(link)

    sheets: list[Sheet] = []
    levels: dict[str, int] = {}
    for first in chart.places:
        if first in levels:
            continue
        cells = _arrange(chart, first, flat)
        known = (levels[other] + fall for each in cells for other, fall in arrivals[each] if other in levels)
        level = next(known, 0)
        levels.update(dict.fromkeys(cells, level))
        drawn = tuple(link for each in cells for link in flat[each] if link.start == each)
        sheets.append(Sheet(_tidy(cells, drawn), drawn, level, regions=not _is_room(chart, first)))
    return sheets


def _tidy(cells: dict[str, Cell], drawn: tuple[Link, ...]) -> dict[str, Cell]:
    joined = [pair for link in drawn for pair in ((link.start, link.end), (link.end, link.start))]
    return untangle(compact(straighten(cells, drawn), joined), drawn)


def _is_room(chart: Chart, place_id: str) -> bool:
    return chart.places[place_id].kind == "room"


def _arrange(chart: Chart, first: str, flat: defaultdict[str, list[Link]]) -> dict[str, Cell]:
    """Cells for all that can be walked to from `first`. Compass ways go first, as they leave no choice."""

    def neighbours(place_id: str) -> list[tuple[str, Step | None]]:
        return [
            (link.end, link.step) if link.start == place_id else (link.start, reverse(link.step))
            for link in flat[place_id]
        ]

    grid = Grid(first, neighbours)
    fixed: deque[tuple[str, str, Step | None]] = deque()
    free: deque[tuple[str, str, Step | None]] = deque()
    newest = first
    while True:
        for other, step in neighbours(newest):
            (fixed if step else free).append((newest, other, step))
        while fixed or free:
            origin, newest, step = (fixed or free).popleft()
            if newest not in grid.points:
                spoken_for = {bearing(way.direction) for way in chart.places[origin].ways}
                grid.add(newest, origin, step or grid.best_step(newest, origin, spoken_for))
                break
        else:
            return grid.cells()
