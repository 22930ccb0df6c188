"""A place as it is drawn: a box with its name inside, its marks on the walls, and a port on each bearing."""

from msgspec import Struct

from soloplunder.narration.maps.canvas import Canvas, Point
from soloplunder.narration.maps.compaction import Cell
from soloplunder.narration.maps.links import Step
from soloplunder.narration.maps.worded import share_searched
from soloplunder.narration.wrapping import clip, columns, wrap_text
from soloplunder.world.text import Style
from soloplunder.world.view import ChartedPlace

# From a box's centre to its walls, and from one centre to the next, before the canvas cuts the slack.
HALF = (8, 2)
PITCH = (24, 8)
_NAME_WIDTH = 11
_LONGEST_WORD = 13
_NAME_ROWS = 3

# Four corners, two walls, then the joint in the north, east, south and west wall.
_ROOM = "┌┐└┘─│┴├┬┤"
_REGION = "╭╮╰╯─│┴├┬┤"
_HERE = "╔╗╚╝═║╧╟╤╢"
_JOINTS: dict[Step, int] = {(0, -1): 6, (1, 0): 7, (0, 1): 8, (-1, 0): 9}


class Box(Struct, frozen=True):
    place: ChartedPlace
    cell: Cell
    is_here: bool

    def at(self, x: int, y: int) -> Point:
        """The point so far from its centre."""
        return self.cell[0] * PITCH[0] + x, self.cell[1] * PITCH[1] + y

    def port(self, step: Step, distance: int = 1) -> Point:
        """The point so far outside its wall, on a bearing."""
        return self.at(step[0] * (HALF[0] + distance), step[1] * (HALF[1] + distance))

    def area(self) -> list[Point]:
        return [self.at(x, y) for x in range(-HALF[0], HALF[0] + 1) for y in range(-HALF[1], HALF[1] + 1)]

    def draw(self, canvas: Canvas, rows: list[str], ports: set[Step]) -> None:
        self._draw_walls(canvas)
        if self.is_here:
            canvas.signs.add("═")
        for step in ports & _JOINTS.keys():
            canvas.put(self.port(step, 0), self._glyphs[_JOINTS[step]], self._style)
        for y, row in enumerate(rows, -((len(rows) - 1) // 2)):
            canvas.write(self.at(-(columns(row) // 2), y), row, self._style)
        if share := share_searched(self.place):
            canvas.sign(self.at(-1, -HALF[1]), "✓" if share >= 1 else "~", "good")
        if self.place.clues:
            canvas.sign(self.at(1, -HALF[1]), "!", "find")
        for direction, glyph, side in (("up", "▲", -1), ("down", "▼", 1)):
            if stairs := [way for way in self.place.ways if way.direction == direction]:
                canvas.sign(self.at(side, HALF[1]), glyph, "exits")
                if not all(way.to for way in stairs):
                    canvas.sign(self.at(2 * side, HALF[1]), "?", "exits")

    @property
    def _glyphs(self) -> str:
        if self.is_here:
            return _HERE
        return _ROOM if self.place.kind == "room" else _REGION

    @property
    def _style(self) -> Style:
        return "heading" if self.is_here else "prose"

    def _draw_walls(self, canvas: Canvas) -> None:
        for side in (-1, 1):
            for x in range(-HALF[0], HALF[0]):
                canvas.put(self.at(x, side * HALF[1]), self._glyphs[4], self._style)
            for y in range(-HALF[1], HALF[1]):
                canvas.put(self.at(side * HALF[0], y), self._glyphs[5], self._style)
        for glyph, corner in zip(self._glyphs, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=False):
            canvas.put(self.port(corner, 0), glyph, self._style)


def full_label(name: str) -> list[str]:
    return [f" {row} " for row in _name_rows(name, _NAME_WIDTH, _LONGEST_WORD)]


def tight_label(name: str, width: int, longest_word: int) -> list[str]:
    """With no margins or article. Only a long word makes it wider than `width`."""
    return _name_rows(name.removeprefix("The "), width, longest_word)


def _name_rows(name: str, width: int, longest_word: int) -> list[str]:
    words = [clip(word, longest_word) for word in name.split()]
    width = max([width, *map(columns, words)])
    rows = wrap_text(" ".join(words), width)
    rows[_NAME_ROWS - 1 :] = filter(None, [clip(" ".join(rows[_NAME_ROWS - 1 :]), width)])
    return rows
