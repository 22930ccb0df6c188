"""Looking, searching and handling: what is examined, where, and how."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.naming import Fit, naming
from soloplunder.language.reference import direction_of, side_among
from soloplunder.language.scope import Referent
from soloplunder.language.syntax import Mention
from soloplunder.world.orders import Act, Manner, Order, Position
from soloplunder.world.terms import COMPASS

# Where each preposition puts the searcher's eyes, and where it puts their hands.
_SEEN: dict[str, Position] = {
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
    link: at for link, at in _SEEN.items() if link not in ("on", "around", "near", "about")
}
_HIDING_LINKS = ("under", "behind", "in", "above")
_NOT_OF_A_PLACE = (("", "under"), ("", "behind"), ("floor", "behind"))
_HIDING_PLACES = ("under", "behind", "inside", "top")


def examine(context: Context) -> list[Order]:
    """LOOK is free and finds nothing; it becomes SEARCH once it says where, or for what."""
    tool = _instrument(context)
    spots = _spots(context)
    manner = _manner(context)
    return [_order(context, spot, manner, tool) for spot in spots]


def _order(context: Context, spot: Referent, manner: Manner, tool: str) -> Order:
    target = spot.target
    if context.verb.act == Act.LOOK and manner == "look" and _is_glance(context, spot):
        return context.order(Act.LOOK, target=target, part=spot.part, side=spot.side)
    position = spot.position or next(iter(context.verb.shows), "")
    if not target or (spot.thing.kind == "place" and position in ("top", "around")):
        position = ""
    return context.order(
        Act.SEARCH, target=target, part=spot.part, side=spot.side, position=position, manner=manner, tool=tool
    )


def _is_glance(context: Context, spot: Referent) -> bool:
    if "thorough" in context.clause.flags or any(mention.link == "for" for mention in context.mentions):
        return False
    if not spot.target:
        return not (spot.side and spot.position)
    if "wh" in context.verb.traits and spot.position:  # What is on a table, or in a chest, is plain to see.
        is_container = not {"open", "shut"}.isdisjoint(spot.thing.states) or spot.thing.kind != "feature"
        return bool(context.linked("on") or (context.linked("in") and is_container))
    if spot.thing.kind == "hero" or (spot.thing.kind == "item" and not spot.part):
        return spot.position not in ("under", "behind")
    if spot.thing.way:
        return spot.position in ("", "inside") and not (spot.position and spot.part)
    return not spot.position and not context.linked("over", "along", "between")


def _manner(context: Context) -> Manner:
    by_hand = (mention := context.linked("with")) and context.body_part(mention) == "feel"
    if context.verb.manner == "look" and (by_hand or "by-touch" in context.clause.flags):
        return "feel"
    return context.verb.manner


def _instrument(context: Context) -> str:
    """The tool, which may come as the object: "poke my pole up the flue"."""
    mentions = context.mentions
    if len(mentions) > 1 and not mentions[0].link and mentions[1].link not in ("", "for", "with", "from"):
        held = context.maybe(mentions[0], "carried")
        if held and context.scope.holder(held.thing) and "reach" in context.verb.traits:
            context.mentions = mentions[1:]
            return held.thing.id
    return "" if _side_with(context) else context.tool()


def _spots(context: Context) -> list[Referent]:
    if side := _side_with(context):
        return [Referent(context.scope.place, side=side, position="around")]
    mentions = [each for each in context.mentions if each.link not in ("with", "for", "except", "from")]
    stated = [each for each in mentions if not each.aside and not _is_indefinite(context, each)]
    if stated and stated[0].every and not stated[0].words and not stated[0].owner and not stated[0].pronoun:
        narrowed = stated[1:] and stated[1].link in _HIDING_LINKS and "except" not in context.clause.particles
        if stated[0].link or not narrowed:
            return _everything(context)
        del stated[0]  # "Everywhere under the bed".
    for index, mention in enumerate(stated):
        if spots := _spots_of(context, mention, stated[index + 1 :]):
            return [_upward(context, _sought_at(context, spot, mention)) for spot in spots]
    asides = [each for each in mentions if each.aside and not _is_indefinite(context, each)]
    placed = [each for each in asides if each.link in _SEEN]
    known = [each for each in asides if each.words and context.maybe(each)]
    if known and all(each.pronoun for each in placed):  # "See if the urn has anything in it".
        placed = known
    asides = placed or [each for each in asides if context.maybe(each)]
    for index, mention in enumerate(asides):
        named = context.maybe(mention) or mention.noun in nouns()
        if named and (spots := _spots_of(context, mention, asides[index + 1 :])):
            return [_sought_at(context, spot, mention) for spot in spots]
    return [_upward(context, _implied(context))]


def _spots_of(context: Context, mention: Mention, later: list[Mention]) -> list[Referent]:
    """The spots that a mention names; none if a later mention says it better: "the floor under the rug"."""
    if mention.link == "between":
        return _gap(context, mention, later)
    stays = mention.pronoun == "there" or "within" in context.clause.flags
    topic = context.clause.topic
    if (
        stays
        and mention.pronoun
        and mention.link in ("", "up", "down")
        and topic
        and topic.link in _HIDING_LINKS
    ):
        mention = replace(mention, link=topic.link)
    if side := direction_of(mention.words):
        return [_toward(context, side, mention.link)]
    prefer = () if context.verb.act == Act.LOOK and mention.link in ("", "at") else ("here",)
    found = context.candidates(mention, prefer)
    anchor = context.maybe(later[0], "here") if later and later[0].link in (*_SEEN, "between") else None
    if (
        anchor
        and (anchor.thing.kind != "place" or not found)
        and _gives_way(context, mention, found, later[0].link)
    ):
        if later[0].link in ("on", "in") and not found and mention.noun not in grammar().sets["area"]:
            return _detail(context, mention, anchor)
        return []
    if not found:
        return _unnamed(context, mention)
    if context.verb.act == Act.LOOK and found[0].fit > Fit.KIND:
        found = found[:1]
    elif len(found) > 1:
        found = context.each(mention, *prefer)
    if found[0].thing.kind == "place" and (found[0].part, mention.link) in _NOT_OF_A_PLACE:
        found = [replace(found[0], part=mention.noun)]  # "Behind the throne", in a room called the Throne.
    side = side_among(later[0].words) if later and found[0].thing.kind == "place" else ""
    return [_positioned(context, replace(each, side=side) if side else each, mention.link) for each in found]


def _sought_at(context: Context, spot: Referent, mention: Mention) -> Referent:
    """What is sought may say where: "check the rug for anything under it"."""
    later = context.mentions[context.mentions.index(mention) + 1 :]
    links = [each.link for each in later if each.pronoun in ("it", "them", "there")]
    if context.linked("for") or "embedded" in context.clause.flags:
        links += context.clause.particles
    link = next((each for each in links if each in _HIDING_LINKS), "")
    sides = [
        nouns().positions.get(each.noun) for each in later if (each.link or each.aside) and not each.owner
    ]
    if (side := next(filter(None, sides), None)) and spot.target and not spot.position:
        return replace(spot, position=side)
    return _positioned(context, spot, link) if link and spot.target else spot


def _gives_way(context: Context, mention: Mention, found: list[Referent], link: str) -> bool:
    if not found or mention.noun in grammar().sets["area"] or mention.noun in grammar().sets["vague"]:
        return True
    if found[0].thing.kind != "place":
        return False
    return link in ("under", "behind") or context.verb.manner == "look" or found[0].fit == Fit.HEARD


def _detail(context: Context, mention: Mention, anchor: Referent) -> list[Referent]:
    """A searcher may name a detail that nobody has described: "feel the carving on the door"."""
    if context.verb.act == Act.LOOK:
        if mention.noun in nouns():
            raise context.absent(mention)
        return [anchor]
    return [_positioned(context, replace(anchor, part=anchor.part or mention.noun), mention.link)]


def _unnamed(context: Context, mention: Mention) -> list[Referent]:
    if (
        "lenient" in context.verb.traits
        or (mention.noun in grammar().sets["area"] and not mention.owner)
        or (mention.pronoun == "there" and context.verb.manner == "look")
    ):
        return [Referent(context.scope.place)]
    if len(mention.words) > 1 and context.scope.names(mention.words[-2], Fit.SYNONYM):
        owner = context.one(mention.without_noun(), "here")
        if mention.noun in nouns().positions:
            return [replace(owner, position=nouns().positions[mention.noun])]
        if context.verb.act == Act.SEARCH or mention.noun not in nouns():
            part = mention.noun if mention.noun in nouns() else owner.part
            return [_positioned(context, replace(owner, part=part), mention.link)]
    if mention.every and (whole := context.maybe(context.clause.topic)):  # "...tapping each stone".
        return _detail(context, mention, whole)
    raise context.absent(mention)


def _positioned(context: Context, spot: Referent, link: str) -> Referent:
    if spot.position:
        return spot
    positions = _SEEN if context.verb.manner == "look" else _HANDLED
    position = (
        "top" if link in ("over", "on") and "up" in context.clause.particles else positions.get(link, "")
    )
    if link in ("", "at") and context.verb.manner in ("look", "feel"):  # "Search the bed underneath".
        position = next((_HANDLED[each] for each in context.clause.particles if each in _HIDING_LINKS), "")
    return replace(spot, position=position) if position else spot


def _implied(context: Context) -> Referent:
    """With no object: the thing just mentioned if the words point to it, and otherwise the whole place."""
    clause, handles = context.clause, context.verb.manner in ("move", "press")
    last = context.maybe(Mention(pronoun="it"), "here")
    link = _dangling_link(context, last)
    follows_on = (clause.topic and ("around" not in clause.particles or _is_within(context))) or (
        handles and "and" in clause.joints
    )
    if last and (link or follows_on):
        inherited = clause.topic.link if clause.topic and clause.topic.link in _HIDING_LINKS else ""
        if link == "in" and "closure" in nouns().kinds_of(last.part):  # "Lift the lid and look inside".
            last = replace(last, part="")
        return _positioned(context, last, link or inherited)
    if handles and context.view.obstacle in context.scope.things:
        return Referent(context.scope.things[context.view.obstacle])
    if handles or link in ("under", "behind"):
        raise context.missing()
    downward = "down" in clause.particles or context.verb.manner == "dig"
    return Referent(
        context.scope.place, "ceiling" if "up" in clause.particles else "floor" if downward else ""
    )


def _is_within(context: Context) -> bool:
    """Whether the searcher has just got into or under the thing, so that "around" is still there."""
    topic = context.clause.topic
    return "within" in context.clause.flags and topic is not None and topic.link != "above"


def _dangling_link(context: Context, last: Referent | None) -> str:
    """The position in "look underneath", "see what is back there" or, at a well, "peer down"."""
    particles = context.clause.particles
    if "back" in particles and (context.mentions or "embedded" in context.clause.flags):
        return "behind"
    if "down" in particles and last and "hollow" in context.scope.sorts(last):
        return "down"
    return next((each for each in reversed(particles) if each in (*_HIDING_LINKS, "on")), "")


def _upward(context: Context, spot: Referent) -> Referent:
    """Looking up from within a fireplace is looking into its chimney."""
    if "up" not in context.clause.particles and not context.linked("up"):
        return spot
    names = (spot.part,) if spot.part else naming(spot.thing).senses
    for below, above in nouns().overhead.items():
        if below in names and above in naming(spot.thing).senses and spot.position in ("", "inside"):
            return replace(spot, part=naming(spot.thing).senses[above][0], position="inside")
    return spot


def _gap(context: Context, first: Mention, later: list[Mention]) -> list[Referent]:
    """Between a thing and the wall is behind it; between it and the floor, under it."""
    pair = [context.one(mention, "here") for mention in (first, *later[:1])]
    things = [each for each in pair if each.thing.kind != "place"]
    if things[1:] and things[1].thing.id in (things[0].thing.id, things[0].thing.on):
        return [replace(things[0], position="under")]
    surfaces = {each.part for each in pair if each.thing.kind == "place"}
    position: Position = "behind" if "wall" in surfaces else "under" if "floor" in surfaces else "around"
    return [replace(each, position=position if len(pair) > 1 else "inside") for each in things] or pair[:1]


def _toward(context: Context, direction: str, link: str) -> Referent:
    way = context.scope.ways.get(direction)
    if way and (context.verb.act == Act.LOOK or direction not in COMPASS) and link != "around":
        return Referent(way)
    side = direction if direction in COMPASS else ""
    return Referent(context.scope.place, side=side, position="around" if link == "around" else "")


def _side_with(context: Context) -> str:
    """The side in "the side with the bed" or "the end where the bed is"."""
    mentions = context.mentions
    if len(mentions) < 2 or mentions[0].noun not in grammar().sets["side"] or side_among(mentions[0].words):
        return ""
    if mentions[0].owner and (owner := context.maybe(mentions[0].owner)) and owner.thing.kind != "place":
        return ""
    landmark = context.maybe(mentions[1], "here")
    thing = landmark.thing if landmark else None
    while thing and not thing.at and not thing.way:
        thing = context.scope.things.get(thing.on)
    side = "" if thing is None else thing.at or (thing.way.direction if thing.way else "")
    return side if side in COMPASS or side == "centre" else ""


def _everything(context: Context) -> list[Referent]:
    link = context.mentions[0].link
    if (
        context.verb.manner == "look"
        and _SEEN.get(link) not in _HIDING_PLACES
        and not context.linked("except")
    ):
        return [Referent(context.scope.place)]
    features = context.without_exceptions(context.things("feature"))
    return [_positioned(context, Referent(thing), link) for thing in features] or [
        Referent(context.scope.place)
    ]


def _is_indefinite(context: Context, mention: Mention) -> bool:
    """ "Anything", "a bit" and the searcher's own hands name no spot."""
    if mention.pronoun in ("me", "us") and mention.link in ("around", "near"):
        return True
    if mention.pronoun == "there" and (
        "embedded" in context.clause.flags or "back" in context.clause.particles
    ):
        return True
    if not mention.words:
        return not (mention.pronoun or mention.every or mention.owner)
    indefinite = not grammar().sets["indefinite"].isdisjoint(mention.words) and not context.candidates(
        mention
    )
    is_personal = context.body_part(mention) or mention.noun in grammar().sets["indefinite"]
    return indefinite or (mention.mine and bool(is_personal))
