"""Lays out a pointcrawl: regions of one or two themes, and paths that are obstructed or hidden."""

from soloplunder.authoring.generate.lattice import grow
from soloplunder.authoring.stocking import barriers
from soloplunder.authoring.stocking.draft import Door, Draft
from soloplunder.authoring.stocking.naming import name_sites
from soloplunder.authoring.stocking.stock import stock

_SMALLEST_WITH_TWO_THEMES = 9
_BRANCHES_AN_OBSTACLE = 5


def lay_out(draft: Draft, size: int) -> None:
    lattice = grow(draft, size)
    themes, daylight = stock().themes, draft.style.daylight
    others = [key for key, theme in themes.items() if theme.scale == "region" and theme.daylight == daylight]
    second = draft.random.choice([key for key in others if key != draft.theme])
    for number, site in enumerate(draft.sites[1:]):
        site.kind, site.light = "region", daylight
        # Sites are in the order of their growth, so that a run of them lie together.
        if size >= _SMALLEST_WITH_TWO_THEMES and number * 3 // size == 1:
            site.theme = second
    name_sites(draft)
    for link in lattice.loops[1::2]:
        link.door = Door(hidden=True)
    for link in (lattice.trunk[-1], *lattice.branches[::_BRANCHES_AN_OBSTACLE]):
        link.door = Door(obstacle=barriers.add_obstacle(draft))
