"""Gives each site but the start a purpose, a name that no other has, and its id."""

from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.steering import motif_of
from soloplunder.authoring.stocking.stock import Purpose, stock
from soloplunder.authoring.stocking.wording import mentions

_HALL_AREA = 2500
_TRIES = 4
_MOTIF_WEIGHT = 4


def theme_of(*texts: str) -> str:
    """The theme of rooms that the first of these texts to suggest one suggests."""
    themes = stock().themes.items()
    return next((key for text in texts for key, theme in themes if mentions(text, theme.cues)), "dungeon")


def name_sites(draft: Draft) -> None:
    uses: dict[str, int] = {}
    motif = motif_of(draft)
    epithets = (*stock().words["epithet"], *(motif.epithets * _MOTIF_WEIGHT if motif else ()))
    for site in draft.sites[1:]:
        purpose = _purpose(draft, site)
        is_first = purpose.name not in uses
        if is_first and purpose.description:
            site.prose.insert(0, purpose.description)
        site.furniture = draft.random.sample(purpose.furniture, len(purpose.furniture))
        uses.setdefault(purpose.name, 1)
        is_bare = is_first and purpose.description
        site.name = purpose.name if is_bare else _distinct(draft, purpose.name, epithets, uses)
        site.id = draft.ids.new(site.name)


def _purpose(draft: Draft, site: Site) -> Purpose:
    wording, theme = draft.wording, site.theme or draft.theme
    if site.kind == "passage":
        return Purpose(site.name or wording.fill(draft.style.passage), "")
    if site.keyed:
        return Purpose(wording.fill(_plain_name(site)), "")
    return wording.draw(f"{theme} places", stock().themes[theme].places)


def _plain_name(site: Site) -> str:
    if site.shape == "irregular":
        return "{cavern}"
    return "{hall}" if site.size[0] * site.size[1] >= _HALL_AREA else "{chamber}"


def _distinct(draft: Draft, name: str, epithets: tuple[str, ...], uses: dict[str, int]) -> str:
    """The name with an epithet, and with a number if that too is taken."""
    for _ in range(_TRIES):
        epithet = draft.wording.draw("epithets", epithets)
        longer = f"{epithet} {name}"
        if longer not in uses and epithet not in name:
            break
    uses[longer] = uses.get(longer, 0) + 1
    return longer if uses[longer] == 1 else f"{longer} {uses[longer]}"
