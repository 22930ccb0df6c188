"""Works out the order in which a party can reach the sites, and sees to it that it can reach them all."""

from heapq import heappop, heappush
from itertools import count

from soloplunder.authoring.stocking.draft import Cell, Door, Draft, Link, Site, links_by_site
from soloplunder.world.terms import COMPASS, OPPOSITE

# What a party would sooner walk than pass each of these, in links.
_LOCKED, _HIDDEN, _KEYED, _BARRED = 2, 12, 10**5, 10**10
_ROTTEN_BAR = 9

Survey = dict[Site, Link | None]
"""Each site, soonest first, with the link that it is first reached by."""


def survey(draft: Draft) -> Survey:
    """Mends the map where it must, and turns each link so that it leads away from the start."""
    _join_strays(draft)
    for link in filter(None, _explore(draft).values()):
        if link.door.barred:  # there is no way round to its other side
            link.door.barred, link.door.stuck = False, _ROTTEN_BAR
    reached = _explore(draft)
    rank = {site: number for number, site in enumerate(reached)}
    for link in draft.links:
        if rank[link.far] < rank[link.near]:
            link.near, link.far, link.heading = link.far, link.near, OPPOSITE[link.heading]
    return reached


def concealed(reached: Survey) -> set[Site]:
    """The sites that are first reached by way of a secret."""
    found: set[Site] = set()
    for site, way_in in reached.items():
        if way_in and (way_in.door.hidden or way_in.near in found):
            found.add(site)
    return found


def bearing(start: Cell, end: Cell) -> str:
    """The compass point nearest to the line between two cells."""
    east, south = end[0] - start[0], end[1] - start[1]
    step = (_sign(east) * (2 * abs(east) > abs(south)), _sign(south) * (2 * abs(south) > abs(east)))
    return next((point for point, its_step in COMPASS.items() if its_step == step), "north")


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _cost(door: Door) -> int:
    shut = _LOCKED * bool(door.lock or door.stuck or door.obstacle)
    return 1 + shut + _HIDDEN * door.hidden + _KEYED * bool(door.keyholes) + _BARRED * door.barred


def _explore(draft: Draft) -> Survey:
    links, reached, tie = links_by_site(draft.links), Survey(), count(1)
    waiting: list[tuple[int, int, Site, Link | None]] = [(0, 0, draft.start, None)]
    while waiting:
        cost, _, site, came_by = heappop(waiting)
        if site not in reached:
            reached[site] = came_by
            for link in links[site]:
                heappush(waiting, (cost + _cost(link.door), next(tie), link.other(site), link))
    return reached


def _join_strays(draft: Draft) -> None:
    """Each part of the map that is cut off gets a crawlway from the site listed before it."""
    links = links_by_site(draft.links)
    joined: set[Site] = set()
    for before, site in zip([None, *draft.sites], draft.sites, strict=False):
        if site in joined:
            continue
        if before:
            door = Door(name=draft.wording.line("crawl"))
            draft.links.append(Link(before, site, bearing(before.cell, site.cell), site.cell, door))
            draft.remarks.append(f"Nothing led to {site.id}, so a crawlway now does, from {before.id}.")
        part = [site]
        while part:
            if (member := part.pop()) not in joined:
                joined.add(member)
                part += [link.other(member) for link in links[member]]
