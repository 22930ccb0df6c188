"""What only a pointcrawl has: a table of challenges for each theme, and waystations on a long trip."""

from soloplunder.authoring.stocking import barriers, inhabitants, traps
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.stock import stock
from soloplunder.module.types.people import Group
from soloplunder.module.types.tables import Row, Table

_OBSTACLES = 3
_MONSTERS = 2
_STORES = ("oil", "torch", "rations")


def add_challenges(draft: Draft) -> None:
    for site in draft.sites:
        theme = site.theme or draft.theme
        site.challenges = f"{theme}-{'calm' if site.safe else 'challenges'}"
        if site.challenges not in draft.tables:
            draft.tables[site.challenges] = _table(draft, theme, calm=site.safe)


def add_waystations(draft: Draft, sites: list[Site]) -> None:
    every = stock().balance.supplies["regions_a_waystation"]
    for site in sites[every::every]:
        if not site.occupied:
            site.safe = site.light = True
            site.prose.append(draft.wording.line("waystation"))
            doing = draft.wording.line("hermit-doing")
            draft.add_group(
                "hermit", site, Group(name="hermit", doing=doing, reaction="friendly", sells=_STORES)
            )


def _table(draft: Draft, theme: str, *, calm: bool) -> Table:
    """Each obstacle and trap is met once. What is left of the die is signs and sounds."""
    omens = stock().themes[theme].omens
    if calm:
        return Table(rows=tuple(Row(text=omen) for omen in omens))
    monsters = inhabitants.wandering_rows(draft, theme)
    rows = [
        *draft.random.sample(monsters, min(len(monsters), _MONSTERS)),
        *(Row(obstacle=barriers.add_obstacle(draft), once=True) for _ in range(_OBSTACLES)),
        Row(trap=traps.for_table(draft), once=True),
        *(Row(text=omen) for omen in omens),
    ]
    return Table(rows=tuple(rows))
