"""Drawing a sheet, or part of one: boxes, the lines between them, and stubs for the ways that lead off it."""

from math import hypot

from msgspec import Struct

from soloplunder.narration.maps.boxes import HALF, PITCH, Box
from soloplunder.narration.maps.canvas import Canvas, Point
from soloplunder.narration.maps.compaction import Cell, without_gaps
from soloplunder.narration.maps.links import CLIMBS, Link, Step, bearing, door_of, reverse
from soloplunder.narration.maps.routing import Router
from soloplunder.world.terms import COMPASS
from soloplunder.world.text import Line
from soloplunder.world.view import Chart, ChartedWay

_BENDS = {
    frozenset({(0, -1), (1, 0)}): "╰",
    frozenset({(0, -1), (-1, 0)}): "╯",
    frozenset({(0, 1), (1, 0)}): "╭",
    frozenset({(0, 1), (-1, 0)}): "╮",
}
_SLANTS = "╲╱"
_DOORS = {"locked": "#", "secret": "S", "door": "+", "": ""}


class Drawing(Struct, frozen=True):
    lines: list[Line]
    signs: frozenset[str]
    """Those that it uses, for its key."""
    width: int


def draw(chart: Chart, cells: dict[str, Cell], links: list[Link], labels: dict[str, list[str]]) -> Drawing:
    """The places of `cells`, each under its label, and those of `links` that run between two of them."""
    draught = _Draught(chart, cells)
    inside = [link for link in links if link.start in cells and link.end in cells]
    ports = draught.assign_ports(inside)
    # Short lines go first, so that it is the long ones that bend round.
    for link, (leaving, arriving) in sorted(ports.items(), key=lambda item: draught.length(item[0])):
        draught.join(link, leaving, arriving)
    for box in draught.boxes.values():
        box.draw(draught.canvas, labels[box.place.id], draught.ports_of(box))
    lines = draught.canvas.lines()
    return Drawing(lines, frozenset(draught.canvas.signs), draught.canvas.width)


def cost(watches: float) -> str:
    """To the nearest half, such as 2, ½ or 1½."""
    whole, half = divmod(round(watches * 2), 2)
    return f"{whole or ''}{'½' * half}"


class _Draught:
    def __init__(self, chart: Chart, cells: dict[str, Cell]) -> None:
        cells = without_gaps(cells)
        self.boxes = {
            place: Box(chart.places[place], cell, place == chart.here) for place, cell in cells.items()
        }
        self.canvas = Canvas()
        self._occupied = {cell: place for place, cell in cells.items()}
        self._taken: dict[str, set[Step]] = {place: set() for place in cells}
        lanes = [
            {index * pitch + pitch // 2 for index in range(-1, max(axis) + 1)}
            for pitch, axis in zip(PITCH, zip(*cells.values(), strict=True), strict=True)
        ]
        self._router = Router((lanes[0], lanes[1]))
        for box in self.boxes.values():
            self._router.solid.update(box.area())
        for lane in sorted(lanes[0])[1:-1]:
            self.canvas.keep((lane - 1, lane, lane + 1), ())
        self.canvas.keep((), tuple(sorted(lanes[1])[1:-1]))

    def ports_of(self, box: Box) -> set[Step]:
        return self._taken[box.place.id]

    def length(self, link: Link) -> float:
        return hypot(*self._offset(link))

    def assign_ports(self, links: list[Link]) -> dict[Link, tuple[Step, Step]]:
        """Compass ways have first claim on a box's ports. The ways that get no line are drawn as stubs."""
        joined = {(link.start, link.way) for link in links} | {(link.end, link.back) for link in links}
        loose = [
            (box, way)
            for box in self.boxes.values()
            for way in box.place.ways
            if (box.place.id, way) not in joined and way.direction not in CLIMBS
        ]
        ports = {}
        for by_compass in (True, False):
            for link in sorted(links, key=self.length):
                if (link.step is not None) == by_compass and (pair := self._claim_pair(link)):
                    ports[link] = pair
            for box, way in loose:
                if (bearing(way.direction) is not None) == by_compass:
                    self._add_stub(box, way)
        return ports

    def join(self, link: Link, leaving: Step, arriving: Step) -> None:
        start, end = self.boxes[link.start], self.boxes[link.end]
        label = _DOORS[door_of(link.way, link.back)] + cost(link.way.watches)
        if all(leaving) and self._offset(link) == leaving == reverse(arriving):
            self._slant(start, leaving, label)
            return
        inward = (-arriving[0], -arriving[1])
        trail = self._router.route(start.port(leaving), end.port(arriving), _level(leaving), _level(inward))
        if not trail:
            self._stub(start, leaving, label, "»")
            self._stub(end, arriving, label, "»")
            return
        is_vague = link.step is None and start.place.kind == "room"
        self._trace([start.port(leaving, 0), *trail, end.port(arriving, 0)], label, dotted=is_vague)

    def _offset(self, link: Link) -> Step:
        (x1, y1), (x2, y2) = self.boxes[link.start].cell, self.boxes[link.end].cell
        return x2 - x1, y2 - y1

    def _claim_pair(self, link: Link) -> tuple[Step, Step] | None:
        if max(len(self._taken[link.start]), len(self._taken[link.end])) == len(COMPASS):
            return None
        x, y = self._offset(link)
        out = bearing(link.way.direction) or link.step or (x, y)
        back = bearing(link.back_direction) or reverse(link.step) or (-x, -y)
        slanting = link.step is not None or max(abs(x), abs(y)) == 1
        start, end = self.boxes[link.start], self.boxes[link.end]
        return self._claim(start, out, slanting=slanting), self._claim(end, back, slanting=slanting)

    def _claim(self, box: Box, towards: Step, *, slanting: bool = True) -> Step:
        """The free port that best faces that way."""

        def fit(step: Step) -> float:
            cosine = (step[0] * towards[0] + step[1] * towards[1]) / hypot(*step) / hypot(*towards)
            return cosine - (all(step) and not slanting)

        step = max((step for step in COMPASS.values() if step not in self._taken[box.place.id]), key=fit)
        self._taken[box.place.id].add(step)
        self._router.solid.add(box.port(step))
        return step

    def _add_stub(self, box: Box, way: ChartedWay) -> None:
        free = [step for step in COMPASS.values() if step not in self._taken[box.place.id]]
        if free:
            x, y = box.cell
            roomiest = min(free, key=lambda step: (all(step), (x + step[0], y + step[1]) in self._occupied))
            step = self._claim(box, bearing(way.direction) or roomiest)
            self._stub(box, step, _DOORS[door_of(way)], "»" if way.to else "?")

    def _stub(self, box: Box, step: Step, door: str, sign: str) -> None:
        """A sign just outside a port, with its door between them if the way runs across the page."""
        x, y = box.port(step)
        door = door.rstrip("0123456789½")
        sign = "«" if sign == "»" and step[0] < 0 else sign
        if step[0]:
            lead = _SLANTS[step[0] != step[1]] + door if step[1] else door or "─"
            glyphs = {(x + step[0] * offset, y): glyph for offset, glyph in enumerate(lead + sign)}
        else:
            glyphs = {(x + offset, y): glyph for offset, glyph in enumerate(door + sign)}
        for point, glyph in glyphs.items():
            self.canvas.sign(point, glyph, "exits" if glyph == sign else "prose")
        self._router.solid.update(glyphs)

    def _slant(self, box: Box, step: Step, label: str) -> None:
        """A straight line to the box that lies corner to corner with this one."""
        glyph = _SLANTS[step[0] != step[1]]
        reach = (PITCH[0] // 2 - HALF[0], PITCH[1] // 2 - HALF[1])
        corner = box.port(step, 0)
        near, middle, far = [
            (corner[0] + step[0] * (reach[0] + offset), corner[1] + step[1] * (reach[1] + offset))
            for offset in (-1, 0, 1)
        ]
        is_crossed = middle in self.canvas.glyphs
        for point in (near, far):
            self.canvas.put(point, glyph, spare=not is_crossed)
        self.canvas.put(middle, "╳" if is_crossed else glyph)
        if label:
            # Beside its near end if another slant may cross it, so that it is plain whose label it is.
            is_shared = is_crossed or self._has_rival(box, step)
            x, y = near if is_shared else middle
            self._label((x - step[0] * (1 + len(label) // 2), y), label)
        self._router.solid.update((x + offset, y) for x, y in (near, middle, far) for offset in (-1, 0, 1))

    def _has_rival(self, box: Box, step: Step) -> bool:
        beside = self._occupied.get((box.cell[0] + step[0], box.cell[1]))
        return beside is not None and (-step[0], step[1]) in self._taken[beside]

    def _trace(self, points: list[Point], label: str, *, dotted: bool) -> None:
        """Draw a line through all but the first and last of `points`, which are on the walls."""
        straight = []
        for before, point, after in zip(points, points[1:], points[2:], strict=False):
            arms = frozenset((x - point[0], y - point[1]) for x, y in (before, after))
            if slant := next((arm for arm in arms if all(arm)), None):
                self.canvas.put(point, _SLANTS[slant[0] != slant[1]])
            elif arms in _BENDS:
                self.canvas.put(point, _BENDS[arms])
            elif point not in self.canvas.glyphs:  # at a crossing, the later line passes beneath
                self.canvas.put(point, ("┊┈" if dotted else "│─")[before[1] == after[1]])
                straight.append(point)
        if dotted:
            self.canvas.signs.add("┈")
        if label and straight:
            point = straight[len(straight) // 2]
            self._label(point, label)
            self._router.solid.update((point[0] + offset, point[1]) for offset in range(-1, len(label)))

    def _label(self, point: Point, label: str) -> None:
        for offset, glyph in enumerate(label, -(len(label) // 2)):
            self.canvas.sign((point[0] + offset, point[1]), glyph)


def _level(step: Step) -> Step:
    """A line leaves a corner across the page."""
    return (step[0], 0) if all(step) else step
