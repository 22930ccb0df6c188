"""Shifting places that no compass way pins, until their ways are short and uncrossed and the sheet is narrow.

It is simulated annealing with dice of its own, so the same sheet always comes out the same.
"""

from collections import defaultdict
from math import exp
from random import Random

from soloplunder.narration.maps.compaction import Cell, without_gaps
from soloplunder.narration.maps.links import Link
from soloplunder.world.terms import COMPASS

_MOST_PLACES = 40
_MOST_MOVES = 30_000
"""Over all attempts, which keeps a sheet that cannot be made neat to about a tenth of a second."""
_MOVES_A_PLACE = 200
_COLUMNS = 4
"""As many named boxes as 80 characters hold."""
_HEAT = 2.5
_SLANT, _CROSSING, _STRETCH, _OVERHANG = 0.5, 2.0, 4.0, 1.5
_STEPS = tuple(COMPASS.values())


def untangle(cells: dict[str, Cell], links: tuple[Link, ...]) -> dict[str, Cell]:
    """A sheet that is already neat is left alone, so that it does not shift as it grows."""
    pinned = {place for link in links if link.step for place in (link.start, link.end)}
    loose = [place for place in cells if place not in pinned]
    if not loose or len(cells) > _MOST_PLACES:
        return cells
    columns = max(_COLUMNS, 1 + max((cells[place][0] for place in pinned), default=0))
    best, dice = _Tangle(cells, links, columns), Random(0)
    for _ in range(_MOST_MOVES // (_MOVES_A_PLACE * len(loose))):
        if all(best.is_neat(place) for place in loose):
            break
        # Each attempt starts afresh, as one that has settled badly seldom recovers.
        attempt = _Tangle(_anneal(_Tangle(cells, links, columns), loose, dice), links, columns)
        best = min(best, attempt, key=_Tangle.total_strain)
    return without_gaps(best.cells)


def _anneal(tangle: "_Tangle", loose: list[str], dice: Random) -> dict[str, Cell]:
    """The best arrangement met with on the way."""
    movable = {*loose, None}
    moves = _MOVES_A_PLACE * len(loose)
    best, strain, least = dict(tangle.cells), 0.0, 0.0
    for move in range(moves):
        place = dice.choice(loose)
        x, y = tangle.cells[dice.choice([place, *tangle.neighbours[place]])]
        step = dice.choice(_STEPS)
        origin, target = tangle.cells[place], (x + step[0], y + step[1])
        if target == origin or tangle.places.get(target) not in movable:
            continue
        before = tangle.strain(origin, target)
        tangle.swap(origin, target)
        change = tangle.strain(origin, target) - before
        if change > 0 and dice.random() > exp(-change / (_HEAT * (1 - move / moves) ** 2 + 0.01)):
            tangle.swap(origin, target)
        elif (strain := strain + change) < least - 0.01:
            best, least = dict(tangle.cells), strain
    return best


class _Tangle:
    def __init__(self, cells: dict[str, Cell], links: tuple[Link, ...], columns: int) -> None:
        self.cells = dict(cells)
        self.places = {cell: place for place, cell in cells.items()}
        self.neighbours: defaultdict[str, list[str]] = defaultdict(list)
        for link in links:
            self.neighbours[link.start].append(link.end)
            self.neighbours[link.end].append(link.start)
        self._columns = columns

    def swap(self, one: Cell, other: Cell) -> None:
        """Exchange what stands in two cells, either of which may be empty."""
        for cell, place in ((other, self.places.pop(one, None)), (one, self.places.pop(other, None))):
            if place is not None:
                self.places[cell], self.cells[place] = place, cell

    def strain(self, one: Cell, other: Cell) -> float:
        """What is ugly about the places in two cells."""
        moved = [self.places[cell] for cell in (one, other) if cell in self.places]
        return sum(self._overhang(place) + sum(self._way_strains(place)) for place in moved)

    def total_strain(self) -> float:
        return sum(self._overhang(place) + sum(self._way_strains(place)) / 2 for place in self.cells)

    def is_neat(self, place: str) -> bool:
        return not self._overhang(place) and all(strain <= _SLANT for strain in self._way_strains(place))

    def _overhang(self, place: str) -> float:
        x = self.cells[place][0]
        return _OVERHANG * max(-x, x + 1 - self._columns, 0)

    def _way_strains(self, place: str) -> list[float]:
        x, y = self.cells[place]
        strains = []
        for other in self.neighbours[place]:
            far_x, far_y = self.cells[other]
            across, down = abs(far_x - x), abs(far_y - y)
            if across == down == 1:
                beside = self.places.get((x, far_y), "")
                strains.append(_SLANT + _CROSSING * (self.places.get((far_x, y)) in self.neighbours[beside]))
            else:
                strains.append(0 if across + down == 1 else _STRETCH + across + down - 2)
        return strains
