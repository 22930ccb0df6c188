"""What stands between the party and the goal: keys for the locks, hidden ways and obstacles."""

from itertools import islice

from soloplunder.authoring.stocking import furnishing, traps
from soloplunder.authoring.stocking.draft import Door, Draft, Link, Site
from soloplunder.authoring.stocking.stock import Hider, stock
from soloplunder.authoring.stocking.survey import Survey, concealed
from soloplunder.authoring.stocking.wording import mentions, sentence
from soloplunder.module.types.gear import Item
from soloplunder.module.types.places import Secret
from soloplunder.world.terms import Side

# A key is at most this many places before its lock, so that a large map does not mean a long walk back.
_KEY_RANGE = 15


def add_key(draft: Draft, site: Site, name: str) -> str:
    """The id of a new key, which the caller is to put in this site. No two keys have one name."""
    if any(draft.items[key].name == name for key in islice(reversed(draft.key_sites), _KEY_RANGE)):
        name = f"{draft.wording.fill('{wear}')} {name}"
    key = draft.add_item(Item(name=name))
    draft.key_sites[key] = site
    return key


def place_keys(draft: Draft, reached: Survey) -> None:
    """Every keyhole gets a key in a site that comes before its door, which is what makes the map winnable."""
    sites = list(reached)
    rank = {site: number for number, site in enumerate(sites)}
    spare = list(draft.key_sites)
    hidden = concealed(reached)
    for link in draft.links:
        door, limit = link.door, rank[link.far]
        while len(door.keys) < door.keyholes:
            key = next((key for key in spare if rank[draft.key_sites[key]] < limit), None)
            if key:
                spare.remove(key)
            else:
                before = sites[max(0, limit - _KEY_RANGE) : limit]
                plain = [site for site in before if site is not link.near and site not in hidden]
                key = _new_key(draft, door, plain or before)
            door.keys.append(key)
            draft.note("key", draft.key_sites[key], key=draft.items[key].name)


def _new_key(draft: Draft, door: Door, before: list[Site]) -> str:
    site = draft.random.choice([site for site in before if site.kind in ("room", "region")] or before)
    metal = draft.wording.fill("{metal}")
    key = add_key(draft, site, draft.wording.line("key", metal=metal))
    door.description = door.description or draft.wording.line("keyed-door", metal=metal)
    if draft.happens("hidden_key"):
        furnishing.hide(draft, site, [key])
    else:
        furnishing.add_coffer(draft, site, [key])
    return key


def conceal(draft: Draft, link: Link, side: Side | None, name: str) -> str:
    """Puts something in front of a hidden way, at its near end, and gives the secret's id."""
    site, piece = link.near, _concealer(draft, link)
    feature = furnishing.place(draft, site, piece, tell=False, at=side)
    draft.note("way", site, feature=piece.name)
    if link.door.hidden_by:
        draft.remarks.append(f"{site.id}: the {piece.name} stands for this: {sentence(link.door.hidden_by)}")
    secret = Secret(name=name, feature=feature, keywords=piece.keywords, clue=piece.clue, reveal=piece.reveal)
    return site.add_secret(f"{feature} way", secret)


def _concealer(draft: Draft, link: Link) -> Hider:
    ways, site = stock().hazards.ways, link.near
    natural = site.kind == "region" or draft.theme in ("cave", "mine")
    told = [way for way in ways if mentions(link.door.hidden_by, way.cues)]
    suitable = [way for way in ways if way.natural == natural]
    piece = draft.wording.filled(told[0] if told else draft.wording.draw(f"ways {natural}", suitable))
    for _ in suitable:
        if not site.has_like(piece.name):
            break
        piece = draft.wording.filled(draft.wording.draw(f"ways {natural}", suitable))
    return piece


def add_obstacle(draft: Draft) -> str:
    drawn = draft.wording.draw("obstacles", stock().hazards.obstacles)
    key = draft.ids.new(drawn.name)
    draft.obstacles[key] = draft.wording.filled(drawn, harm=traps.harm(draft))
    return key
