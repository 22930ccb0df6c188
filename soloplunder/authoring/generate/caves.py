"""Lays out a pointcrawl: regions of one or two themes, obstructed and hidden paths, and a keyed site."""

from soloplunder.authoring.generate.lattice import grow
from soloplunder.authoring.stocking import barriers
from soloplunder.authoring.stocking.draft import Door, Draft, Link, Site
from soloplunder.authoring.stocking.naming import name_sites
from soloplunder.authoring.stocking.stock import stock
from soloplunder.module.types.places import Feature

_SMALLEST_WITH_TWO_THEMES = 9
_BRANCHES_AN_OBSTACLE = 5
_PLACES_A_ROOM = 4
_MOST_ROOMS = 4


def lay_out(draft: Draft, size: int) -> None:
    rooms = min(_MOST_ROOMS, size // _PLACES_A_ROOM)
    lattice = grow(draft, size - rooms)
    themes, daylight = stock().themes, draft.style.daylight
    others = [key for key, theme in themes.items() if theme.scale == "region" and theme.daylight == daylight]
    second = draft.random.choice([key for key in others if key != draft.theme])
    for number, site in enumerate(draft.sites[1:]):
        site.kind, site.light = "region", daylight
        # Sites are in the order of their growth, so that a run of them lie together.
        if size >= _SMALLEST_WITH_TWO_THEMES and number * 3 // size == 1:
            site.theme = second
    mouth, keyed = draft.goal_site, draft.random.choice(stock().openings.keyed_sites)
    inside = _add_rooms(draft, rooms, keyed.theme)
    name_sites(draft)
    if inside:
        mouth.add_feature(Feature(name=keyed.name, description=keyed.description, leads_to=inside[0].id))
    for link in lattice.loops[1::2]:
        link.door = Door(hidden=True)
    for link in (lattice.trunk[-1], *lattice.branches[::_BRANCHES_AN_OBSTACLE]):
        link.door = Door(obstacle=barriers.add_obstacle(draft))


def _add_rooms(draft: Draft, number: int, theme: str) -> list[Site]:
    """A run of rooms inside the farthest region. The last of them becomes the heart."""
    rooms = []
    for _ in range(number):
        before = draft.goal_site
        size = (draft.random.randint(2, 4) * 10, draft.random.randint(2, 4) * 10)
        room = draft.heart = Site(cell=before.cell, size=size, theme=theme)
        draft.links.append(Link(before, room, draft.random.choice(("north", "east"))))
        rooms.append(room)
    draft.sites += rooms
    return rooms
