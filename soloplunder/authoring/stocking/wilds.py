"""What only a pointcrawl has: a table of challenges for each theme, and waystations on a long trip."""

from soloplunder.authoring.stocking import barriers, inhabitants, traps
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.stock import stock
from soloplunder.module.types.people import Group
from soloplunder.module.types.tables import RandomTable, Row

_OBSTACLES = 3
_MONSTERS = 2


def add_challenges(draft: Draft, regions: list[Site]) -> None:
    for site in regions:
        theme = site.theme or draft.theme
        site.challenges = f"{theme}-{'calm' if site.safe else 'challenges'}"
        if site.challenges not in draft.tables:
            draft.tables[site.challenges] = _table(draft, theme, calm=site.safe)


def add_waystations(draft: Draft, regions: list[Site]) -> None:
    every = stock().balance.supplies["regions_a_waystation"]
    for site in regions[every::every]:
        if not site.occupied and site is not draft.heart:
            site.safe = site.light = True
            site.prose.append(draft.wording.line("waystation"))
            doing = draft.wording.line("hermit-doing")
            draft.add_group(
                "hermit",
                site,
                Group(name="hermit", doing=doing, reaction="friendly", sells=stock().balance.stores),
            )


def _table(draft: Draft, theme: str, *, calm: bool) -> RandomTable:
    """Each obstacle and trap is met once. What is left of the die is signs and sounds."""
    omens = stock().themes[theme].omens
    if calm:
        return RandomTable(rows=tuple(Row(text=omen) for omen in omens))
    monsters = inhabitants.wandering_rows(draft, theme)
    rows = [
        *draft.random.sample(monsters, min(len(monsters), _MONSTERS)),
        *(Row(obstacle=barriers.add_obstacle(draft), once=True) for _ in range(_OBSTACLES)),
        Row(trap=traps.for_table(draft), once=True),
        *(Row(text=omen) for omen in omens),
    ]
    return RandomTable(rows=tuple(rows))
