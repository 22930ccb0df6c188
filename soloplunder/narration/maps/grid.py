"""A grid of places into which a fresh row or column can be let at any point, without moving any of them."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from soloplunder.narration.maps.compaction import Cell
from soloplunder.narration.maps.links import Step

Position = int | Fraction
"""Of a row or column. One that is let in lies half way between its neighbours."""
Point = tuple[Position, Position]
Neighbours = Callable[[str], list[tuple[str, Step | None]]]

# For a way with no bearing, in order of preference: a screen scrolls down, but not sideways.
_STEPS: tuple[Step, ...] = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_LOOK_AHEAD = 4
_LOOK_AT_MOST = 24


class Grid:
    def __init__(self, first: str, neighbours: Neighbours) -> None:
        self.points: dict[str, Point] = {}
        self._neighbours = neighbours
        self._places: dict[Point, str] = {}
        self._lines: tuple[list[Position], list[Position]] = ([], [])
        self._along: defaultdict[tuple[int, Position], list[Position]] = defaultdict(list)
        """By axis and line: where its places lie along that axis, in order."""
        self._put(first, (0, 0))

    def cells(self) -> dict[str, Cell]:
        return {place: self._cell(point) for place, point in self.points.items()}

    def add(self, place: str, origin: str, step: Step) -> None:
        """Put a place one step from another."""
        start = self.points[origin]
        point = self._beyond(start, step)
        if self._is_blocked(point):
            point = self._beyond(start, step, fresh=True)
        if self._is_blocked(point):
            # Another way already runs straight along this bearing, so stand to one side of it.
            point = self._beyond(start, (step[0] or 1, step[1] or 1), fresh=True)
        self._put(place, point)

    def best_step(self, place: str, origin: str, spoken_for: set[Step | None]) -> Step:
        """For a way with no bearing: a free cell, near whatever else the place leads round to."""
        start = self.points[origin]
        column, row = self._cell(start)
        nearby = [(self._cell(self.points[other]), hops) for other, hops in self._ahead(place, origin)]

        def cost(step: Step) -> float:
            point = self._beyond(start, step)
            x, y = column + step[0], row + step[1]
            gaps = [(abs(x - cell[0]), abs(y - cell[1]), hops) for cell, hops in nearby]
            stretch = sum(max(max(dx, dy) + min(dx, dy) / 2 - hops, 0) / hops for dx, dy, hops in gaps)
            crossing = all(step) and self._are_joined((point[0], start[1]), (start[0], point[1]))
            return 20 * (step in spoken_for) + 9 * self._is_blocked(point) + 2 * crossing + 2 * stretch

        return min(_STEPS, key=lambda step: cost(step) + all(step) / 2)

    def _ahead(self, place: str, origin: str) -> list[tuple[str, int]]:
        """Places on the grid that a few hops through others not yet on it would reach."""
        seen, reached, queue = {place, origin}, [], [(place, 0)]
        for current, hops in queue:
            for other, _ in self._neighbours(current)[:_LOOK_AT_MOST]:
                if other in seen:
                    continue
                seen.add(other)
                if other in self.points:
                    reached.append((other, hops + 1))
                elif hops + 1 < _LOOK_AHEAD and len(queue) < _LOOK_AT_MOST:
                    queue.append((other, hops + 1))
        return reached

    def _cell(self, point: Point) -> Cell:
        return bisect_left(self._lines[0], point[0]), bisect_left(self._lines[1], point[1])

    def _beyond(self, point: Point, step: Step, *, fresh: bool = False) -> Point:
        """The next point along a step or, with `fresh`, the one half way there."""

        def move(axis: int) -> Position:
            lines = self._lines[axis]
            index = bisect_left(lines, point[axis]) + step[axis]
            if not 0 <= index < len(lines):
                return point[axis] + step[axis]
            return Fraction(point[axis] + lines[index], 2) if fresh else lines[index]

        return move(0), move(1)

    def _is_blocked(self, point: Point) -> bool:
        """Whether a place stands there, or a straight way between two others runs through it."""
        if point in self._places:
            return True
        x, y = point
        across, down = self._along.get((0, y), []), self._along.get((1, x), [])
        east, south = bisect_left(across, x), bisect_left(down, y)
        return (0 < east < len(across) and self._are_joined((across[east - 1], y), (across[east], y))) or (
            0 < south < len(down) and self._are_joined((x, down[south - 1]), (x, down[south]))
        )

    def _are_joined(self, one: Point, other: Point) -> bool:
        if one not in self._places or other not in self._places:
            return False
        return any(place == self._places[other] for place, _ in self._neighbours(self._places[one]))

    def _put(self, place: str, point: Point) -> None:
        self.points[place] = point
        self._places[point] = place
        for axis, lines in enumerate(self._lines):
            if (1 - axis, point[axis]) not in self._along:
                insort(lines, point[axis])
        for axis in (0, 1):
            insort(self._along[axis, point[1 - axis]], point[axis])
