"""Takes a draft whose sites are named, stocks it step by step, and writes it out as a module."""

from typing import Any

from soloplunder.authoring.stocking import (
    barriers,
    curios,
    furnishing,
    guardians,
    inhabitants,
    knowledge,
    lures,
    party,
    quest,
    steering,
    traps,
    ways,
    wilds,
)
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.survey import survey
from soloplunder.authoring.stocking.writing import as_toml
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.places import Exit, Path, Region, Room, Wandering, Zone

# Where a map marks no goal, it is put no further in than this many rooms.
_DEEPEST_HEART = 30
_MOST_IN_A_BUSY_DUNGEON = 50
_ZONE = "inside"


def stock_module(draft: Draft) -> str:
    """The text of the finished module."""
    reached = survey(draft)
    draft.sites = list(reached)
    draft.heart = draft.heart or _choose_heart(draft)
    inhabitants.choose_residents(draft)
    quest.set_quest(draft, reached)
    steering.apply_motif(draft)
    barriers.place_keys(draft, reached)
    regions = [site for site in draft.sites if _is_region(draft, site)]
    exits = ways.exits(draft, [link for link in draft.links if not _is_region(draft, link.near)])
    paths = ways.paths(draft, [link for link in draft.links if _is_region(draft, link.far)])
    if regions:
        wilds.add_waystations(draft, regions)
        wilds.add_challenges(draft, regions)
    else:
        inhabitants.add_wanderers(draft)
    if not draft.populated:
        inhabitants.populate(draft, draft.sites)
    for site in draft.sites[1:]:
        _fill(draft, site)
    curios.bring_to_life(draft)
    for site in draft.sites:
        lures.answer_lures(site)
    guardians.guard_goods(draft)
    inhabitants.set_factions_at_odds(draft)
    knowledge.tell_inhabitants(draft)
    header = draft.wording.line("header", source=draft.source)
    footer = [draft.wording.line("remarks"), *(f"- {remark}" for remark in draft.remarks)]
    return as_toml(_module(draft, exits, paths), header.splitlines(), footer if draft.remarks else [])


def _choose_heart(draft: Draft) -> Site:
    """The farthest room within reach, and an empty one if there is any."""
    rooms = ([site for site in draft.sites if site.kind == "room"] or draft.sites)[:_DEEPEST_HEART]
    far_half = rooms[len(rooms) // 2 :]
    return ([site for site in far_half if not site.occupied] or far_half)[-1]


def _is_region(draft: Draft, site: Site) -> bool:
    return draft.style.scale == "region" and site.kind != "room"


def _fill(draft: Draft, site: Site) -> None:
    if not draft.populated:
        if site.kind != "region" and not site.occupied and draft.happens("trap"):
            traps.on_floor(draft, site)
        if site.kind != "passage" and draft.happens("curio"):
            curios.add_drawn(draft, site)
    furnishing.furnish(draft, site)


def _module(draft: Draft, exits: dict[Site, dict[str, Exit]], paths: dict[str, Path]) -> Module:
    rooms, regions = {}, {}
    for site in draft.sites:
        if _is_region(draft, site):
            regions[site.id] = Region(**_place(draft, site), challenges=site.challenges)
        else:
            rooms[site.id] = Room(
                **_place(draft, site), size=site.size, shape=site.shape, exits=exits.get(site, {})
            )
    chance = "1-in-12" if len(draft.sites) <= _MOST_IN_A_BUSY_DUNGEON else "1-in-18"
    return Module(
        title=draft.title,
        blurb=draft.wording.line("blurb", goal=draft.goal, level=str(draft.level)),
        intro=draft.story,
        goal=draft.goal,
        start=draft.start.id,
        theme=draft.theme,
        wandering=None if regions else Wandering(chance=chance, table=inhabitants.WANDERERS),
        rumours=knowledge.rumours(draft),
        party=party.party(draft),
        rooms=rooms,
        regions=regions,
        paths=paths,
        zones={_ZONE: Zone(ambience=tuple(draft.ambience))} if draft.ambience else {},
        items=draft.items,
        monsters=draft.monsters,
        groups=draft.groups,
        factions=draft.factions,
        tables=draft.tables,
        traps=draft.traps,
        obstacles=draft.obstacles,
        rules=draft.rules,
        endings=draft.endings,
    )


def _place(draft: Draft, site: Site) -> dict[str, Any]:
    """What rooms and regions have in common."""
    return {
        "name": site.name,
        "description": " ".join(site.prose),
        "theme": site.theme if site.theme not in ("", draft.theme) else None,
        "zone": _ZONE if draft.ambience and site is not draft.start else None,
        "light": site.light or None,
        "safe": site.safe or None,
        "items": tuple(site.items),
        "features": site.features,
        "secrets": site.secrets,
        "rules": site.rules,
    }
