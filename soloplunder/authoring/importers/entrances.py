"""Joins an imported map to the camp, and marks its stairs to levels that the export does not hold."""

from soloplunder.authoring.stocking.draft import Door, Draft, Link, Site
from soloplunder.module.types.places import Feature


def add_entrances(draft: Draft, entrances: list[tuple[Site, str]]) -> None:
    """Each is a site and the heading into it. The first is open; the rest are barred from within."""
    if not entrances:
        entrances = [(min(draft.sites[1:], key=lambda site: site.cell[::-1]), "south")]
        draft.remarks.append("The export has no entrance, so one is made in the north.")
    draft.start.cell = entrances[0][0].cell
    for number, (site, heading) in enumerate(entrances):
        door = Door(name=draft.wording.line("rear-door"), shuts=True, barred=True) if number else Door()
        draft.links.append(Link(draft.start, site, heading, site.cell, door))


def add_stair(draft: Draft, site: Site, direction: str) -> None:
    description = draft.wording.line(f"stair-{direction}")
    site.add_feature(Feature(name=f"choked stair {direction}", aliases=("stairs",), description=description))
    draft.remarks.append(f"{site.id}: the stair {direction} leads off the map, so it is blocked.")
