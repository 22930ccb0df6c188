"""The drawn map: as much as fits the window, with a key and the ways that a drawing cannot name."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from soloplunder.narration.maps.boxes import full_label, tight_label
from soloplunder.narration.maps.compaction import Cell
from soloplunder.narration.maps.drawing import Drawing, draw
from soloplunder.narration.maps.layout import Sheet, lay_out
from soloplunder.narration.maps.links import Link, bearing, sign
from soloplunder.narration.maps.worded import way_in_words
from soloplunder.narration.page import BLANK, in_columns, sentence, side_by_side
from soloplunder.narration.phrasebook import words
from soloplunder.world.text import Line, line
from soloplunder.world.view import Chart


class _Scale(NamedTuple):
    label: Callable[[str], list[str]] | None
    """What a box holds of a place's name. None: a number."""
    pitch: int
    """The least that a box and the gap after it are likely to take across."""


_FULL = _Scale(full_label, 12)
_TIGHT = _Scale(partial(tight_label, width=9, longest_word=13), 10)
_TIGHTER = _Scale(partial(tight_label, width=7, longest_word=9), 10)
_TIGHTEST = _Scale(partial(tight_label, width=7, longest_word=7), 10)
_NUMBERED = _Scale(None, 8)
_ROW_PITCH = 4
_FEWEST_ROWS = 3
_NARROWEST_FOR_WHOLE_WORDS = 56
_ROWS_FOR_WORDS = 6
_SIDES = {-1: "above", 0: "level", 1: "below"}
_KEY = {
    "═": "here", "?": "unexplored", "+": "door", "#": "locked", "S": "secret", "▲": "up", "▼": "down",
    "┈": "named", "»": "more", "✓": "done", "~": "begun", "!": "clue",
}  # fmt: skip


def draw_nearby(chart: Chart, focus: str, known: int, width: int, height: int) -> list[Line]:
    """The sheet that the focus is on, or as large a window round it as the screen holds."""
    sheets = lay_out(chart)
    sheet = next(sheet for sheet in sheets if focus in sheet.cells)
    painter = _Painter(chart, sheet, width)
    shown = painter.add_window(sheet.cells[focus], height - _ROWS_FOR_WORDS)
    lines = painter.lines + _key(painter.signs, width)
    if len(sheets) > 1 and len(chart.places) == known:  # Depth is from the start, which a part may not hold.
        lines.insert(0, _title(chart, sheet))
    if shown < known:
        lines.append(sentence("map.partial", shown=shown, known=known))
    return lines


def draw_all(chart: Chart, width: int) -> list[Line]:
    """Every sheet: under its names if they fit, else numbered, and in strips if it is still too wide."""
    sheets = lay_out(chart)
    lines: list[Line] = []
    signs: set[str] = set()
    for sheet in sheets:
        if len(sheets) > 1:
            lines.append(_title(chart, sheet))
        painter = _Painter(chart, sheet, width)
        painter.add_whole()
        lines += [*painter.lines, BLANK]
        signs |= painter.signs
    return lines + _key(signs, width)


class _Painter:
    """Gathers the lines that show one sheet."""

    def __init__(self, chart: Chart, sheet: Sheet, width: int) -> None:
        self._chart, self._sheet, self._width = chart, sheet, width
        self._links_from: defaultdict[str, list[Link]] = defaultdict(list)
        for link in sheet.links:
            if self._has_line(link.start, link.end):
                self._links_from[link.start].append(link)
        in_reading_order = sorted(sheet.cells, key=lambda place: sheet.cells[place][::-1])
        self._numbers = {place: number for number, place in enumerate(in_reading_order, 1)}
        self.lines: list[Line] = []
        self.signs: set[str] = set()

    def add_window(self, centre: Cell, height: int) -> int:
        """Draw the places round the party, and say how many they are."""
        compact = _TIGHT if self._width >= _NARROWEST_FOR_WHOLE_WORDS else _TIGHTEST
        windows = [self._window(centre, height, scale) for scale in (_FULL, compact)]
        cells, drawing = max(windows, key=lambda window: len(window[0]))
        self._add(cells, drawing)
        return len(cells)

    def add_whole(self) -> None:
        cells = self._sheet.cells
        for scale in (_FULL, _TIGHT, _TIGHTER, _TIGHTEST):
            could_fit = max(x for x, _ in cells.values()) * scale.pitch < self._width
            if could_fit and (drawing := self._draw(cells, scale)).width <= self._width:
                self._add(cells, drawing)
                return
        for index, (strip, drawing) in enumerate(self._strips()):
            if index:
                self.lines += [BLANK, sentence("map.further-east")]
            self._add(strip, drawing, numbered=True)

    def _window(self, centre: Cell, height: int, scale: _Scale) -> tuple[dict[str, Cell], Drawing]:
        """Start generously, and give up the column or row furthest from the party until it fits."""
        cells = _nearest(self._sheet.cells, centre, 0, self._width // scale.pitch + 1)
        cells = _nearest(cells, centre, 1, max(height // _ROW_PITCH + 1, _FEWEST_ROWS))
        while True:
            drawing = self._draw(cells, scale)
            across, down = (len(set(axis)) for axis in zip(*cells.values(), strict=True))
            if drawing.width > self._width and across > 1:
                cells = _nearest(cells, centre, 0, across - 1)
            elif len(drawing.lines) > height and down > _FEWEST_ROWS:
                cells = _nearest(cells, centre, 1, down - 1)
            else:
                return cells, drawing

    def _strips(self) -> Iterator[tuple[dict[str, Cell], Drawing]]:
        by_column: defaultdict[int, dict[str, Cell]] = defaultdict(dict)
        for place, cell in self._sheet.cells.items():
            by_column[cell[0]][place] = cell
        first, across = 0, self._width // _NUMBERED.pitch + 1
        while first < len(by_column):
            last = min(first + across, len(by_column))
            strip = {place: cell for x in range(first, last) for place, cell in by_column[x].items()}
            drawing = self._draw(strip, _NUMBERED)
            if drawing.width > self._width and across > 1:
                across -= 1
            else:
                yield strip, drawing
                first = last

    def _draw(self, cells: dict[str, Cell], scale: _Scale) -> Drawing:
        labels = {
            place: scale.label(self._chart.places[place].name)
            if scale.label
            else [f" {self._numbers[place]} "]
            for place in cells
        }
        return draw(self._chart, cells, [link for place in cells for link in self._links_from[place]], labels)

    def _add(self, cells: dict[str, Cell], drawing: Drawing, *, numbered: bool = False) -> None:
        self.lines += drawing.lines
        self.signs |= drawing.signs
        places = sorted(cells, key=self._numbers.__getitem__)
        if numbered:
            names = [f"{self._numbers[place]:>2} {self._chart.places[place].name}" for place in places]
            self.lines += in_columns(names, self._width)
        for place_id in places:
            self._add_unnamed_ways(place_id)

    def _add_unnamed_ways(self, place_id: str) -> None:
        """A line shows neither a way's name nor where a stair leads."""
        place = self._chart.places[place_id]
        ways = [
            way_in_words(self._chart, way)
            for way in place.ways
            if bearing(way.direction) is None
            and (place_id == self._chart.here or not self._has_line(place_id, way.to))
        ]
        if ways:
            self.lines.append(sentence("map.ways-of", place=place.name, ways="; ".join(ways)))

    def _has_line(self, start: str, end: str) -> bool:
        """A path between regions that could not be put side by side is clearer in words than as a tangle."""
        if end not in self._sheet.cells:
            return False
        (x1, y1), (x2, y2) = self._sheet.cells[start], self._sheet.cells[end]
        return not self._sheet.regions or max(abs(x2 - x1), abs(y2 - y1)) <= 1


def _nearest(cells: dict[str, Cell], centre: Cell, axis: int, count: int) -> dict[str, Cell]:
    """The places in the `count` columns (axis 0) or rows (axis 1) that are nearest to the centre."""
    lines = sorted({cell[axis] for cell in cells.values()}, key=lambda line: (abs(line - centre[axis]), line))
    kept = set(lines[:count])
    return {place: cell for place, cell in cells.items() if cell[axis] in kept}


def _title(chart: Chart, sheet: Sheet) -> Line:
    side = "level" if sheet.regions else _SIDES[sign(sheet.level)]
    first = chart.places[next(iter(sheet.cells))].name
    return line(words(f"map.sheet.{side}", place=first, levels=abs(sheet.level)), "heading")


def _key(signs: set[str], width: int) -> list[Line]:
    signs = {"»" if glyph == "«" else glyph for glyph in signs}
    entries = [f"{glyph} {words(f'map.key.{name}')}" for glyph, name in _KEY.items() if glyph in signs]
    if any(glyph.isnumeric() for glyph in signs):
        entries.append(words("map.key.watches"))
    return side_by_side(entries, width)
