"""Grows a map on a grid, with branches and loops, and decides where its goal and its gates are."""

from typing import NamedTuple

from soloplunder.authoring.stocking.draft import Cell, Draft, Link, Site
from soloplunder.authoring.stocking.survey import survey
from soloplunder.world.terms import COMPASS

_WALLS = ("north", "east", "south", "west")
# The odds of going on from the newest site rather than branching from an older one.
_ONWARD = 0.6
_SITES_A_LOOP = 5


class Lattice(NamedTuple):
    trunk: list[Link]
    """The way from the start to the goal."""
    branches: list[Link]
    """The other links without which some site could not be reached."""
    loops: list[Link]


def grow(draft: Draft, size: int) -> Lattice:
    """Adds sites until there are `size`. The farthest becomes the heart, and has one way in."""
    grid = _grow_tree(draft, size)
    came_by = survey(draft)
    site = draft.heart = list(came_by)[-1]
    trunk = []
    while link := came_by[site]:
        trunk.append(link)
        site = link.near
    on_trunk = set(trunk)
    branches = [link for link in draft.links if link not in on_trunk]
    return Lattice(trunk[::-1], branches, _add_loops(draft, grid))


def _beside(cell: Cell, heading: str) -> Cell:
    return cell[0] + COMPASS[heading][0], cell[1] + COMPASS[heading][1]


def _grow_tree(draft: Draft, size: int) -> dict[Cell, Site]:
    random = draft.random
    grid = {draft.start.cell: draft.start}
    growing = [draft.start]
    while len(grid) < size:
        index = len(growing) - 1 if random.random() < _ONWARD else random.randrange(len(growing))
        parent = growing[index]
        free = [wall for wall in _WALLS if _beside(parent.cell, wall) not in grid]
        if free:
            heading = random.choice(free)
            cell = _beside(parent.cell, heading)
            site = grid[cell] = Site(cell=cell)
            draft.sites.append(site)
            draft.links.append(Link(parent, site, heading, cell))
            growing.append(site)
        if not free or parent is draft.start:
            growing[index] = growing[-1]
            growing.pop()
    return grid


def _add_loops(draft: Draft, grid: dict[Cell, Site]) -> list[Link]:
    linked = {frozenset((link.near, link.far)) for link in draft.links}
    # Only one diagonal is used, so that no two links cross.
    possible = [
        Link(site, other, heading, cell)
        for heading in ("east", "south", "southeast")
        for cell, site in grid.items()
        if (other := grid.get(_beside(cell, heading)))
        and frozenset((site, other)) not in linked
        and not {site, other} & {draft.start, draft.heart}
    ]
    draft.random.shuffle(possible)
    possible.sort(key=lambda link: link.heading not in _WALLS)
    loops = possible[: max(1, len(grid) // _SITES_A_LOOP)]
    draft.links += loops
    return loops
