"""Closing loops: where a loop's last way does not lie on its bearing, others are stretched so that it can.

One end is shoved along an axis, taking with it whatever must stay level with it or ahead of it. A shove is
kept only if the sheet is the tidier for it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from soloplunder.narration.maps.compaction import Cell
from soloplunder.narration.maps.links import Link, Step, sign

_MOST_PLACES = 150
_PASSES = 3
_ASKEW, _BACKWARD, _CROSSING, _THROUGH_A_BOX = 2, 3, 2, 4

Way = tuple[str, str, Step]


def straighten(cells: dict[str, Cell], links: tuple[Link, ...]) -> dict[str, Cell]:
    ways = [(link.start, link.end, step) for link in links if (step := link.step)]
    if len(cells) > _MOST_PLACES:
        return cells
    least = _untidiness(cells, ways)
    for _ in range(_PASSES):
        before = least
        for way, axis in ((way, axis) for way in ways for axis in (0, 1)):
            for shoved in list(_shoves(cells, ways, way, axis)):
                if len(set(shoved.values())) == len(cells) and (score := _untidiness(shoved, ways)) < least:
                    cells, least = shoved, score
        if least == before:
            break
    return cells


def _shoves(cells: dict[str, Cell], ways: list[Way], way: Way, axis: int) -> Iterator[dict[str, Cell]]:
    """The arrangements in which this way would be right along this axis, if it is not."""
    start, end, step = way
    gap = cells[end][axis] - cells[start][axis]
    if sign(gap) == step[axis]:
        return
    for mover, anchor, distance in ((end, start, step[axis] - gap), (start, end, gap - step[axis])):
        for keep_order in (True, False):
            bonds = _bonds(cells, ways, axis, sign(distance), keep_order=keep_order)
            moves = _moves(bonds, mover, abs(distance))
            if anchor not in moves:
                yield cells | {
                    place: _shifted(cells[place], axis, sign(distance) * far) for place, far in moves.items()
                }


def _bonds(
    cells: dict[str, Cell], ways: list[Way], axis: int, sense: int, *, keep_order: bool
) -> dict[str, list[tuple[str, int]]]:
    """For each place, those that it would push, and how far it can go before it does."""
    bonds = defaultdict(list)
    pairs = [
        (start, end) for start, end, step in ways if sign(cells[end][axis] - cells[start][axis]) == step[axis]
    ]
    if keep_order:
        in_order = sorted(cells, key=lambda place: (cells[place][1 - axis], cells[place][axis]))
        pairs += [
            (one, other)
            for one, other in pairwise(in_order)
            if cells[one][1 - axis] == cells[other][1 - axis]
        ]
    for pair in pairs:
        for one, other in (pair, pair[::-1]):
            if (ahead := sense * (cells[other][axis] - cells[one][axis])) >= 0:
                bonds[one].append((other, max(ahead - 1, 0)))
    return bonds


def _moves(bonds: dict[str, list[tuple[str, int]]], mover: str, distance: int) -> dict[str, int]:
    moves, pushed = {mover: distance}, [mover]
    for place in pushed:
        for other, slack in bonds.get(place, ()):
            if moves[place] - slack > moves.get(other, 0):
                moves[other] = moves[place] - slack
                pushed.append(other)
    return moves


def _shifted(cell: Cell, axis: int, distance: int) -> Cell:
    return (cell[0], cell[1] + distance) if axis else (cell[0] + distance, cell[1])


def _untidiness(cells: dict[str, Cell], ways: list[Way]) -> int:
    score = 0
    passed: Counter[Cell] = Counter()
    for start, end, step in ways:
        (x1, y1), (x2, y2) = cells[start], cells[end]
        heading = sign(x2 - x1), sign(y2 - y1)
        for actual, wanted in zip(heading, step, strict=True):
            score += 0 if actual == wanted else _BACKWARD if wanted else _ASKEW
        if not all(heading):
            passed.update(
                (x1 + i * heading[0], y1 + i * heading[1]) for i in range(1, abs(x2 - x1 + y2 - y1))
            )
    through = sum(passed[cell] for cell in cells.values())
    return score + _THROUGH_A_BOX * through + _CROSSING * (passed.total() - len(passed))
