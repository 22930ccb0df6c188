"""Taking up the slack in a layout, while keeping every bearing and every straight way."""

from collections import defaultdict

Cell = tuple[int, int]
Pair = tuple[str, str]


def compact(cells: dict[str, Cell], joined: list[Pair]) -> dict[str, Cell]:
    """`joined` holds each pair of linked places, both ways round."""
    cells = without_gaps(cells)
    for _ in ("across", "down"):
        cells = {place: (row, column) for place, (column, row) in _close_up(cells, joined).items()}
    return without_gaps(cells)


def without_gaps(cells: dict[str, Cell]) -> dict[str, Cell]:
    """The same arrangement from (0, 0), with no empty row or column."""
    xs, ys = (
        {line: rank for rank, line in enumerate(sorted(set(axis)))}
        for axis in zip(*cells.values(), strict=True)
    )
    return {place: (xs[x], ys[y]) for place, (x, y) in cells.items()}


def _close_up(cells: dict[str, Cell], joined: list[Pair]) -> dict[str, Cell]:
    """Slide each stack as far west as it will go, then let those with more ways east slide back."""
    stacks = _stacks(cells, joined)
    stack_of = {place: number for number, stack in enumerate(stacks) for place in stack}
    east_of: defaultdict[int, set[int]] = defaultdict(set)
    pull: defaultdict[int, int] = defaultdict(int)
    for one, other in joined:
        if cells[one][0] < cells[other][0]:
            east_of[stack_of[one]].add(stack_of[other])
            pull[stack_of[one]] += 1
            pull[stack_of[other]] -= 1
    last_in_row: dict[int, int] = {}
    for number, stack in enumerate(stacks):
        for row in range(cells[stack[0]][1], cells[stack[-1]][1] + 1):
            if row in last_in_row:
                east_of[last_in_row[row]].add(number)
            last_in_row[row] = number

    columns = [0] * len(stacks)
    for number in range(len(stacks)):
        for later in east_of[number]:
            columns[later] = max(columns[later], columns[number] + 1)
    for number in reversed(range(len(stacks))):
        if pull[number] > 0:
            columns[number] = min(columns[later] for later in east_of[number]) - 1
    return {place: (columns[stack_of[place]], row) for place, (_, row) in cells.items()}


def _stacks(cells: dict[str, Cell], joined: list[Pair]) -> list[list[str]]:
    """Runs of places that ways within one column hold together, from west to east."""
    reach = {place: row for place, (_, row) in cells.items()}
    for one, other in joined:
        if cells[one][0] == cells[other][0]:
            reach[one] = max(reach[one], cells[other][1])
    stacks: list[list[str]] = []
    held_to = (-1, 0)
    for place in sorted(cells, key=cells.__getitem__):
        if cells[place] > held_to:
            stacks.append([])
        stacks[-1].append(place)
        held_to = max(held_to, (cells[place][0], reach[place]))
    return stacks
