"""Turns squares of room, corridor and door into sites and links.

Corridors are cut into passages that each have a few ways out. Blind turnings belong to the passage that they
leave, and a short run between two places becomes a plain link.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from msgspec import Struct

from soloplunder.authoring.importers.reading import MAX_PLACES, MAX_WAYS, ExportError, within
from soloplunder.authoring.stocking.draft import Cell, Door, Draft, Link, Site
from soloplunder.authoring.stocking.survey import bearing
from soloplunder.world.terms import COMPASS, OPPOSITE

FEET_A_SQUARE = 10
WALLS = {COMPASS[wall]: wall for wall in ("north", "east", "south", "west")}

_MOST_WAYS_ON = 3
_LONGEST_PASSAGE = 36
_LONGEST_LINK = 5
_LONGEST_SIDE = 1000


class Floor(Struct):
    rooms: dict[Cell, Site] = {}
    corridors: dict[Cell, None] = {}
    """A set, in a fixed order."""
    doors: dict[Cell, tuple[Cell, Door]] = {}
    """Each with the step that passes through it."""
    marked: set[Cell] = set()
    """Squares that hold something, so that a passage there must be kept."""


def feet(squares: int) -> int:
    return min(_LONGEST_SIDE, max(1, squares)) * FEET_A_SQUARE


def moved(cell: Cell, step: Cell, times: int = 1) -> Cell:
    return cell[0] + step[0] * times, cell[1] + step[1] * times


def connect(draft: Draft, floor: Floor) -> dict[Cell, Site]:
    """Adds the floor's sites and links to the draft, and gives the site of each room or marked square."""
    if not floor.rooms and not floor.marked & floor.corridors.keys():
        raise ExportError("its map has no rooms")
    owners = dict(floor.rooms)
    for root in sorted(floor.corridors, key=lambda cell: not _ends(floor, cell)):
        if root not in owners:
            _cut_into_passages(draft, floor, root, owners)
    kept = {owners[cell] for cell in floor.marked if cell in owners}
    links: dict[Site, dict[Link, None]] = defaultdict(dict)
    for link in (*_through_doors(draft, floor, owners), *_through_openings(floor, owners)):
        links[link.near][link] = links[link.far][link] = None
    sites = list(dict.fromkeys(owners.values()))
    sites = [
        site for site in sites if site.kind == "room" or site in kept or not _dissolve(draft, site, links)
    ]
    within(len(sites), MAX_PLACES, "rooms and passages")
    within(max(len(links[site]) for site in sites), MAX_WAYS, "ways out of one place")
    draft.remarks.append("Runs of corridor are merged, without any arches, steps or water along them.")
    draft.sites += sites
    draft.links += dict.fromkeys(link for site in sites for link in links[site])
    return {cell: site for cell, site in owners.items() if site.kind == "room" or site in kept}


def _ends(floor: Floor, cell: Cell) -> set[Hashable]:
    """The rooms and doors that a corridor square opens on."""
    beside = [moved(cell, step) for step in WALLS]
    ends: set[Hashable] = {floor.rooms[other] for other in beside if other in floor.rooms}
    return ends | {other for other in beside if other in floor.doors}


def _cut_into_passages(draft: Draft, floor: Floor, root: Cell, owners: dict[Cell, Site]) -> None:
    """Walks one web of corridors from its tips to its root, cutting off each part that is big enough."""
    order, parent = [root], {root: root}
    for cell in order:
        for other in (moved(cell, step) for step in WALLS):
            if other in floor.corridors and other not in parent:
                parent[other] = cell
                order.append(other)
    ends = {cell: _ends(floor, cell) for cell in order}
    length = dict.fromkeys(order, 0)
    heads = {root}
    for cell in reversed(order):
        length[cell] += bool(ends[cell] or length[cell] or cell in floor.marked)
        is_full = len(ends[cell]) >= _MOST_WAYS_ON or length[cell] >= _LONGEST_PASSAGE
        if cell != root and is_full and _is_narrow(floor, cell, parent[cell]):
            heads.add(cell)
            ends[parent[cell]].add(cell)
        elif cell != root:
            if len(ends[parent[cell]]) < _MOST_WAYS_ON:
                ends[parent[cell]] |= ends[cell]
            length[parent[cell]] += length[cell]
    cells: dict[Site, list[Cell]] = defaultdict(list)
    for cell in order:
        owners[cell] = Site(kind="passage", cell=cell) if cell in heads else owners[parent[cell]]
        cells[owners[cell]].append(cell)
    for passage, its_cells in cells.items():
        _measure(draft, passage, its_cells, length[passage.cell])


def _is_narrow(floor: Floor, cell: Cell, other: Cell) -> bool:
    """Whether there is rock on both sides of the step between two squares."""
    across = (cell[1] - other[1], cell[0] - other[0])
    return not any(
        moved(cell, across, side) in floor.corridors and moved(other, across, side) in floor.corridors
        for side in (1, -1)
    )


def _measure(draft: Draft, passage: Site, cells: list[Cell], length: int) -> None:
    columns, rows = ({cell[axis] for cell in cells} for axis in (0, 1))
    along = feet(min(length, len(columns) + len(rows) - 1) if draft.theme == "cave" else length)
    passage.size = (along, FEET_A_SQUARE) if len(columns) >= len(rows) else (FEET_A_SQUARE, along)
    if len(cells) > length + 1:
        passage.prose.append(draft.wording.line("blind-turnings"))


def _through_doors(draft: Draft, floor: Floor, owners: dict[Cell, Site]) -> Iterator[Link]:
    for cell, (step, door) in floor.doors.items():
        near, far = owners.get(moved(cell, step, -1)), owners.get(moved(cell, step))
        if near and far and near is not far:
            yield Link(near, far, WALLS[step], cell, door)
        else:
            draft.remarks.append(f"The {door.name or 'door'} at {cell} joins no two places, and is left out.")


def _through_openings(floor: Floor, owners: dict[Cell, Site]) -> Iterator[Link]:
    """One link for each two sites that touch, heading the way that most of their border faces."""
    borders: dict[tuple[Site, Site], Counter[str]] = defaultdict(Counter)
    where: dict[tuple[Site, Site], Cell] = {}
    for cell, site in owners.items():
        for heading in ("east", "south"):
            other = owners.get(moved(cell, COMPASS[heading]))
            if other and other is not site:
                is_turned = (other, site) in borders
                pair = (other, site) if is_turned else (site, other)
                borders[pair][OPPOSITE[heading] if is_turned else heading] += 1
                where.setdefault(pair, cell)
    for pair, headings in borders.items():
        yield Link(*pair, headings.most_common(1)[0][0], where[pair])


def _dissolve(draft: Draft, passage: Site, links: dict[Site, dict[Link, None]]) -> bool:
    """Does away with a passage that is not worth stopping in, if this is one."""
    ways = list(links[passage])
    doors = [link.door for link in ways if link.door != Door()]
    if len(ways) == 1 and doors:
        passage.name = draft.wording.line("dead-end")
        return False
    if len(ways) == 2:
        joined = _joined(passage, ways[0], ways[1])
        if joined is None or len(doors) > 1 or max(passage.size) > feet(_LONGEST_LINK):
            return False
        joined.door = doors[0] if doors else Door()
        links[joined.near][joined] = links[joined.far][joined] = None
    elif len(ways) > 2:
        return False
    elif not ways:
        draft.remarks.append(f"The corridor at {passage.cell} joins nothing, and is left out.")
    elif (recess := draft.wording.line("alcove")) not in ways[0].other(passage).prose:
        ways[0].other(passage).prose.append(recess)
    for link in ways:
        del links[link.other(passage)][link]
    return True


def _joined(passage: Site, first: Link, second: Link) -> Link | None:
    """One link for both. Round a corner it heads between the two; there is none for a hairpin."""
    inward = COMPASS[first.heading if first.far is passage else OPPOSITE[first.heading]]
    outward = COMPASS[second.heading if second.near is passage else OPPOSITE[second.heading]]
    near, far, overall = first.other(passage), second.other(passage), moved(inward, outward)
    if near is far or overall == (0, 0):
        return None
    return Link(near, far, bearing((0, 0), overall), passage.cell)
