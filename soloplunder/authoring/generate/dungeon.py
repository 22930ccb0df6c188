"""Lays out a dungeon: rooms and passages, and doors that are locked, stuck, barred or hidden."""

from soloplunder.authoring.generate.lattice import grow
from soloplunder.authoring.stocking import barriers
from soloplunder.authoring.stocking.draft import Door, Draft, Link, Site, links_by_site
from soloplunder.authoring.stocking.naming import name_sites

_PASSAGES = 0.3
_SITES_A_LOCK = 12
_SMALLEST_WITH_GATE = 6
_DIFFICULTY = 8
_OPENINGS = ("", "archway", "doorway", "flight of steps")
_NATURAL_OPENINGS = ("", "cleft", "low opening", "slope")


def lay_out(draft: Draft, size: int) -> None:
    lattice = grow(draft, size)
    links = links_by_site(draft.links)
    for site in draft.sites[1:]:
        _shape(draft, site, links[site])
    name_sites(draft)
    for number, link in enumerate(lattice.loops):
        # One loop in three is there to be found, and one to be opened from behind.
        if number % 3 == 1:
            link.door = Door(hidden=True)
        elif number % 3 == 2:
            link.door = Door(name=draft.wording.fill("{door}"), shuts=True, barred=True)
    for link in draft.random.sample(lattice.branches, min(len(lattice.branches), size // _SITES_A_LOCK)):
        link.door = Door(name=draft.wording.fill("{door}"), shuts=True, keyholes=1, lock=_DIFFICULTY + 2)
    dead_ends = [link for link in lattice.branches if len(links[link.far]) == 1]
    for link in dead_ends[::4]:
        link.door = Door(hidden=True)
        link.far.treasury = True
    if size >= _SMALLEST_WITH_GATE:
        keyholes = 1 + (size > _SITES_A_LOCK and draft.random.randrange(2))
        lattice.trunk[-1].door = Door(name=draft.wording.line("gate"), shuts=True, keyholes=keyholes)
    for link in draft.links[1:]:
        if link.door == Door():
            link.door = _ordinary_door(draft)


def _shape(draft: Draft, site: Site, links: list[Link]) -> None:
    random = draft.random
    if len(links) > 1 and site is not draft.heart and random.random() < _PASSAGES:
        length = random.randint(3, 8) * 10
        site.kind = "passage"
        site.size = (length, 10) if links[0].heading in ("east", "west") else (10, length)
        return
    least = 3 if site is draft.heart else 2
    site.size = (random.randint(least, 5) * 10, random.randint(least, 4) * 10)
    if draft.theme in ("cave", "mine"):
        site.shape = "irregular"
    elif site.size[0] == site.size[1]:
        site.shape = random.choice(("square", "round", "octagonal"))


def _ordinary_door(draft: Draft) -> Door:
    if draft.happens("obstacle"):
        return Door(obstacle=barriers.add_obstacle(draft))
    if draft.theme == "cave":
        return Door(name=draft.random.choice(_NATURAL_OPENINGS))
    if draft.random.randrange(2):
        return Door(name=draft.random.choice(_OPENINGS))
    return Door(name=draft.wording.fill("{door}"), shuts=True, stuck=_DIFFICULTY * draft.happens("stuck"))
