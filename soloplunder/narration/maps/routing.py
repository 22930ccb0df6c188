"""Finding a line's way between two points of a drawing, round the boxes and across few other lines."""

from heapq import heappop, heappush

from soloplunder.narration.maps.canvas import Point
from soloplunder.narration.maps.links import Step

_STEPS: tuple[Step, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
_BEND = 4
_CROSSING = 12
_OFF_LANE = 0.5
_PATIENCE = 10_000


class Router:
    def __init__(self, lanes: tuple[set[int], set[int]]) -> None:
        self.solid: set[Point] = set()
        """Where no line may go."""
        self._lanes = lanes
        """The columns and rows that lines look best in."""
        self._crossable: dict[Point, bool] = {}
        """Straight stretches of earlier lines, and whether each runs across the page."""

    def route(self, start: Point, goal: Point, leaving: Step, arriving: Step) -> list[Point]:
        """The points from start to goal, now taken; or none, if no way is found soon enough."""
        came_from: dict[tuple[Point, Step], tuple[Point, Step] | None] = {}
        frontier: list[tuple[float, float, Point, Step, tuple[Point, Step] | None]] = [
            (0, 0, start, leaving, None)
        ]
        while frontier and len(came_from) < _PATIENCE:
            _, gain, point, heading, previous = heappop(frontier)
            if (point, heading) in came_from:
                continue
            came_from[point, heading] = previous
            if point == goal:
                return self._take(_trail(came_from, (point, heading)))
            for step in (heading,) if point in self._crossable else _STEPS:
                x, y = onward = (point[0] + step[0], point[1] + step[1])
                if (onward, step) in came_from or not (onward == goal or self._is_open(onward, step)):
                    continue
                bends = (step != heading) + (onward == goal and step != arriving)
                cost = self._toll(onward, step) + _BEND * bends - gain
                left = abs(goal[0] - x) + abs(goal[1] - y)
                # Overrating what is left finds a good line much sooner than the best would be.
                heappush(frontier, (cost + 1.2 * left, -cost, onward, step, (point, heading)))
        return []

    def _is_open(self, point: Point, step: Step) -> bool:
        return point not in self.solid and self._crossable.get(point) != bool(step[0])

    def _toll(self, point: Point, step: Step) -> float:
        in_lane = point[1] in self._lanes[1] if step[0] else point[0] in self._lanes[0]
        return 1 + _OFF_LANE * (not in_lane) + _CROSSING * (point in self._crossable)

    def _take(self, trail: list[Point]) -> list[Point]:
        for before, point, after in zip(trail, trail[1:], trail[2:], strict=False):
            if point in self._crossable or (before[0] != after[0] and before[1] != after[1]):
                self.solid.add(point)
            else:
                self._crossable[point] = before[1] == after[1]
        return trail


def _trail(
    came_from: dict[tuple[Point, Step], tuple[Point, Step] | None], last: tuple[Point, Step] | None
) -> list[Point]:
    points = []
    while last is not None:
        points.append(last[0])
        last = came_from[last]
    return points[::-1]
