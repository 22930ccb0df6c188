"""Whereabouts on a thing a search is made: under it, behind it, inside it or on top."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.lexicon import nouns
from soloplunder.language.naming import naming
from soloplunder.language.scope import Referent
from soloplunder.language.syntax import HIDING_LINKS, Mention
from soloplunder.world.orders import Position

# Where each preposition puts the searcher's eyes, and where it puts their hands.
SEEN: dict[str, Position] = {
    "under": "under",
    "behind": "behind",
    "in": "inside",
    "through": "inside",
    "up": "inside",
    "down": "inside",
    "on": "top",
    "above": "top",
    "around": "around",
    "near": "around",
    "about": "around",
}
_HANDLED: dict[str, Position] = {
    link: at for link, at in SEEN.items() if link not in ("on", "around", "near", "about")
}


def positioned(context: Context, spot: Referent, link: str) -> Referent:
    if spot.position:
        return spot
    positions = SEEN if context.verb.manner == "look" else _HANDLED
    position = (
        "top" if link in ("over", "on") and "up" in context.clause.particles else positions.get(link, "")
    )
    if link in ("", "at") and context.verb.manner in ("look", "feel"):  # "Search the bed underneath".
        position = next((_HANDLED[each] for each in context.clause.particles if each in HIDING_LINKS), "")
    return replace(spot, position=position) if position else spot


def sought_at(context: Context, spot: Referent, mention: Mention) -> Referent:
    """What is sought may say where: "check the rug for anything under it"."""
    later = context.mentions[context.mentions.index(mention) + 1 :]
    links = [each.link for each in later if each.pronoun in ("it", "them", "there")]
    if context.linked("for") or "embedded" in context.clause.flags:
        links += context.clause.particles
    link = next((each for each in links if each in HIDING_LINKS), "")
    sides = [
        nouns().positions.get(each.noun) for each in later if (each.link or each.aside) and not each.owner
    ]
    if (side := next(filter(None, sides), None)) and spot.target and not spot.position:
        return replace(spot, position=side)
    return positioned(context, spot, link) if link and spot.target else spot


def upward(context: Context, spot: Referent) -> Referent:
    """Looking up from within a fireplace is looking into its chimney."""
    if "up" not in context.clause.particles and not context.linked("up"):
        return spot
    names = (spot.part,) if spot.part else naming(spot.thing).senses
    for below, above in nouns().overhead.items():
        if below in names and above in naming(spot.thing).senses and spot.position in ("", "inside"):
            return replace(spot, part=naming(spot.thing).senses[above][0], position="inside")
    return spot
