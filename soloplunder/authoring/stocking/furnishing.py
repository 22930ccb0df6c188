"""Puts furniture in sites, and things in, on and behind the furniture."""

from msgspec.structs import replace

from soloplunder.authoring.stocking import traps, treasure
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.stock import Hider, stock
from soloplunder.authoring.stocking.wording import sentence
from soloplunder.module.types.places import Feature, Secret
from soloplunder.narration import english
from soloplunder.world.terms import Side

_WALLS: tuple[Side, ...] = ("north", "east", "south", "west")
_USUAL_PIECES = (2, 3)
# Furniture that is at home anywhere.
_HEAPS = ("rubble", "bones")


def furnish(draft: Draft, site: Site) -> None:
    """Perhaps hide something, and then fill the site up with furniture that hides nothing."""
    if site.furniture and draft.happens("cache"):
        hide(draft, site, treasure.loot(draft))
    if site.kind != "passage" and draft.happens("supplies"):
        site.items += treasure.supplies(draft)
    if site.treasury or (site.furniture and not draft.populated and draft.happens("coffer")):
        key = add_coffer(draft, site, [*treasure.loot(draft), *treasure.supplies(draft)])
        if draft.happens("trapped_coffer"):
            traps.on_lid(draft, site, key)
    wanted = draft.random.choice(_USUAL_PIECES)
    while site.furniture and len(site.features) < wanted:
        piece = next_piece(draft, site)
        # Some innocent things look guilty, so that a tell is a hint and not an answer.
        place(draft, site, piece, tell=draft.happens("false_tell"))


def next_piece(draft: Draft, site: Site) -> Hider:
    """A piece that suits the site, and is not of a kind with anything in it."""
    while site.furniture:
        piece = _piece(draft, site.furniture.pop())
        if not site.has_like(piece.name):
            return piece
    return _piece(draft, draft.wording.draw("heaps", _HEAPS))


def _piece(draft: Draft, key: str) -> Hider:
    return draft.wording.filled(stock().furniture[key], loot="{loot}")


def place(draft: Draft, site: Site, piece: Hider, *, tell: bool, at: Side | None = None) -> str:
    feature = Feature(
        name=piece.name,
        at=at or _free_wall(draft, site),
        description=f"{piece.description} {piece.tell}".strip() if tell else piece.description,
        aliases=piece.aliases,
        parts=piece.parts,
        tags=piece.tags,
        container=piece.container,
        stage=draft.random.choice((0, 0, 1)) if site.kind == "region" else 0,
    )
    return site.add_feature(feature)


def hide(draft: Draft, site: Site, lots: list[str], piece: Hider | None = None) -> None:
    """Hides these lots in a new piece of furniture."""
    _hide(draft, site, piece or next_piece(draft, site), treasure.told(draft, lots), lots)


def hide_feature(draft: Draft, site: Site, name: str) -> str:
    """Buries something too large for furniture to hold, and gives the id of the secret that uncovers it."""
    return _hide(draft, site, _piece(draft, draft.wording.draw("heaps", _HEAPS)), english.a(name), [])


def _hide(draft: Draft, site: Site, piece: Hider, found: str, lots: list[str]) -> str:
    feature = place(draft, site, piece, tell=True)
    reveal = sentence(piece.reveal.replace("{loot}", found))
    secret = Secret(
        feature=feature, keywords=piece.keywords, clue=piece.clue, reveal=reveal, items=tuple(lots)
    )
    draft.note("cache", site, feature=piece.name)
    return site.add_secret(f"{feature} cache", secret)


def add_coffer(draft: Draft, site: Site, lots: list[str]) -> str:
    coffer = draft.wording.filled(draft.wording.draw("coffers", stock().treasures.coffers))
    return site.add_feature(replace(coffer, at=_free_wall(draft, site), container=True, items=tuple(lots)))


def _free_wall(draft: Draft, site: Site) -> Side | None:
    taken = {feature.at for feature in site.features.values()}
    free = [wall for wall in _WALLS if wall not in taken]
    return draft.random.choice(free) if free and site.kind == "room" else None
