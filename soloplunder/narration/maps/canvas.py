"""A sheet of character cells. A map is drawn roomily, then rows and columns that show nothing are cut."""

from collections import defaultdict
from itertools import groupby

from soloplunder.narration.wrapping import columns
from soloplunder.world.text import Line, Style

Point = tuple[int, int]

_UPRIGHT = frozenset("│║┊ ")
_LEVEL = frozenset("─═┈ ")


class Canvas:
    def __init__(self) -> None:
        self.glyphs: dict[Point, tuple[Style, str]] = {}
        self.signs: set[str] = set()
        """Those that it uses which a key should explain."""
        self._kept_columns: set[int] = set()
        self._kept_rows: set[int] = set()

    def put(self, point: Point, glyph: str, style: Style = "prose", *, spare: bool = False) -> None:
        """A plain stretch of line may be cut short, and a `spare` glyph may be cut altogether."""
        self.glyphs[point] = (style, glyph)
        if not spare and glyph not in _LEVEL:
            self._kept_columns.add(point[0])
        if not spare and glyph not in _UPRIGHT:
            self._kept_rows.add(point[1])

    def sign(self, point: Point, glyph: str, style: Style = "prose") -> None:
        self.write(point, glyph, style)
        self.signs.add(glyph)

    def write(self, point: Point, text: str, style: Style = "prose") -> None:
        """Text to be kept whole. A wide character fills two cells, and a combining one shares a cell."""
        x, y = point
        for character in text:
            width = columns(character)
            if not width and x > point[0]:
                self.glyphs[x - 1, y] = (style, self.glyphs[x - 1, y][1] + character)
            for offset in range(width):
                self.glyphs[x + offset, y] = (style, "" if offset else character)
            x += width
        self.keep(range(point[0], x), (y,))

    def keep(self, xs: range | tuple[int, ...], ys: tuple[int, ...]) -> None:
        self._kept_columns.update(xs)
        self._kept_rows.update(ys)

    @property
    def width(self) -> int:
        return len(self._kept_columns)

    def lines(self) -> list[Line]:
        rank = {x: index for index, x in enumerate(sorted(self._kept_columns))}
        rows: defaultdict[int, dict[int, tuple[Style, str]]] = defaultdict(dict)
        for (x, y), glyph in self.glyphs.items():
            if x in rank:
                rows[y][rank[x]] = glyph
        return [_line(rows[y]) for y in sorted(self._kept_rows)]


def _line(row: dict[int, tuple[Style, str]]) -> Line:
    cells = [row.get(x, ("prose", " ")) for x in range(max(row, default=0) + 1)]
    runs = groupby(cells, key=lambda cell: cell[0])
    return Line(tuple((style, "".join([glyph for _, glyph in run])) for style, run in runs), fixed=True)
