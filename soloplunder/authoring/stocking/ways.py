"""Turns links into the exits of rooms and the paths between regions."""

from collections import defaultdict
from itertools import chain, count
from typing import cast

from soloplunder.authoring.stocking import barriers, traps
from soloplunder.authoring.stocking.draft import Draft, Link, Site, links_by_site
from soloplunder.authoring.stocking.stock import stock
from soloplunder.module.types.places import Exit, Path
from soloplunder.module.types.rules import Rule
from soloplunder.narration import english
from soloplunder.world.terms import COMPASS, OPPOSITE, Side

_POINTS = list(COMPASS)
_TRIES = 12


def exits(draft: Draft, links: list[Link]) -> dict[Site, dict[str, Exit]]:
    """Each link is stated once, at its near end."""
    directions = {site: _directions(draft, site, its) for site, its in links_by_site(links).items()}
    found: dict[Site, dict[str, Exit]] = defaultdict(dict)
    for link in links:
        forth, back = directions[link.near][link], directions[link.far][link]
        found[link.near][forth] = _exit(draft, link, forth, back)
    return found


def paths(draft: Draft, links: list[Link]) -> dict[str, Path]:
    found = {}
    nouns_at: dict[Site, set[str]] = defaultdict(set)
    for link in links:
        name = _path_name(draft, link, nouns_at[link.near] | nouns_at[link.far])
        for site in (link.near, link.far):
            nouns_at[site].update(name.split())
        secret = barriers.conceal(draft, link, None, name) if link.door.hidden else None
        found[draft.ids.new(name)] = Path(
            name=name,
            between=(link.near.id, link.far.id),
            watches=draft.random.choice((1, 1, None)),
            stage=0 if link.near is draft.start else draft.random.choice((0, 0, 1, 2)),
            obstacle=link.door.obstacle,
            secret=secret and f"{link.near.id}.{secret}",
        )
    return found


def _path_name(draft: Draft, link: Link, taken: set[str]) -> str:
    """If it can be, one that shares no word with the other paths at its ends, so that either word will do."""
    template = stock().themes[link.far.theme or draft.theme].passage
    for _ in range(_TRIES):
        name = draft.wording.fill(template)
        if taken.isdisjoint(name.split()):
            break
    return name


def _exit(draft: Draft, link: Link, forth: str, back: str) -> Exit:
    door, wording = link.door, draft.wording
    side = cast(Side, forth) if forth in COMPASS else None
    name = door.name or (wording.line("secret-door") if door.hidden else "")
    when, otherwise = _condition(draft, link, name or "door", back)
    description = door.description
    if door.trap and side and door.shuts:
        traps.on_door(draft, link.near, side, door.trap, door="" if door.hidden else name or "door")
        description = f"{description} {wording.line('trapped-door')}".strip()
    elif door.trap:
        traps.on_floor(draft, link.near, door.trap)
    lock: int | None = door.lock or None
    if door.keys and not lock:
        lock = False  # only its keys will open it
    return Exit(
        to=link.far.id,
        back="" if back == OPPOSITE.get(forth) else back,
        door=(name or True) if door.shuts else False,
        name="" if door.shuts else name,
        description=description,
        key=door.keys[0] if door.keys else None,
        lock=lock,
        stuck=door.stuck or False,
        when=when,
        otherwise=otherwise,
        secret=barriers.conceal(draft, link, side, name) if door.hidden else None,
        obstacle=door.obstacle,
    )


def _condition(draft: Draft, link: Link, name: str, back: str) -> tuple[tuple[str, ...], str]:
    """A door's `when` and `otherwise`. It waits on a flag, so that losing a key never shuts the party in."""
    door, wording = link.door, draft.wording
    if door.barred:
        flag = draft.ids.new(f"{link.far.id} unbarred")
        text = wording.line("unbar", door=name, direction=back)
        link.far.rules[flag] = Rule(on="enter", set=(flag,), text=text)
        return (flag,), wording.line("barred")
    if len(door.keys) > 1:
        flag, count = draft.ids.new(f"{link.near.id} keys tried"), english.number(len(door.keys))
        text = wording.line("keys-fit", door=name, count=count)
        held = tuple(f"has {key}" for key in door.keys)
        link.near.rules[flag] = Rule(on="fact", when=held, set=(flag,), text=text)
        return (flag,), wording.line("locked-out", count=count)
    return (), ""


def _directions(draft: Draft, site: Site, links: list[Link]) -> dict[Link, str]:
    """A direction for each link, no two alike. Doors in one wall fan out, and then go by their looks."""
    by_wall: dict[str, list[Link]] = defaultdict(list)
    for link in links:
        by_wall[link.heading if link.near is site else OPPOSITE[link.heading]].append(link)
    named: dict[Link, str] = {}
    crowded: list[tuple[Link, str, int]] = []
    for wall, unsorted in by_wall.items():
        in_wall, main = _along(wall, unsorted)
        named[in_wall[main]] = wall
        crowded += [(link, wall, 1 if n > main else -1) for n, link in enumerate(in_wall) if n != main]
    taken = set(named.values())
    for link, wall, lean in sorted(crowded, key=lambda entry: entry[0].door.hidden):
        beside = (
            _POINTS[(_POINTS.index(wall) + turn) % len(_POINTS)]
            for turn in (lean, -lean, 2 * lean, -2 * lean)
        )
        described = (draft.wording.line("side-way") for _ in range(_TRIES))
        numbered = (f"side way {english.number(number)}".replace("-", " ") for number in count(2))
        named[link] = next(name for name in chain(beside, described, numbered) if name not in taken)
        taken.add(named[link])
    return named


def _along(wall: str, links: list[Link]) -> tuple[list[Link], int]:
    """The links in clockwise order, and the index of the one that keeps the wall's own direction."""
    east, south = COMPASS[wall]
    links = sorted(links, key=lambda link: link.cell[1] * east - link.cell[0] * south)
    # A hidden way must not push a visible one aside, or the gap would betray it.
    return links, min(range(len(links)), key=lambda n: (links[n].door.hidden, abs(n - len(links) // 2)))
