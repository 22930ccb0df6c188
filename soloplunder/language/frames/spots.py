"""Finds the spots that a look or a search is aimed at."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.frames.positions import SEEN, positioned, sought_at, upward
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.misreading import MisreadError
from soloplunder.language.naming import Fit
from soloplunder.language.reference import direction_of, side_among
from soloplunder.language.scope import Referent
from soloplunder.language.syntax import HIDING_LINKS, Mention
from soloplunder.world.orders import Act, Position
from soloplunder.world.terms import COMPASS

_NOT_OF_A_PLACE = (("", "under"), ("", "behind"), ("floor", "behind"))
_HIDING_PLACES = ("under", "behind", "inside", "top")


def spots(context: Context) -> list[Referent]:
    if side := side_with(context):
        return [Referent(context.scope.place, side=side, position="around")]
    mentions = [each for each in context.mentions if each.link not in ("with", "for", "except", "from")]
    stated = [each for each in mentions if not each.aside and not _is_indefinite(context, each)]
    if stated and stated[0].every and not stated[0].words and not stated[0].owner and not stated[0].pronoun:
        narrowed = stated[1:] and stated[1].link in HIDING_LINKS and "except" not in context.clause.particles
        if stated[0].link or not narrowed:
            return _everything(context)
        del stated[0]  # "Everywhere under the bed".
    for index, mention in enumerate(stated):
        if found := _spots_of(context, mention, stated[index + 1 :]):
            return [upward(context, sought_at(context, spot, mention)) for spot in found]
    asides = [each for each in mentions if each.aside and not _is_indefinite(context, each)]
    placed = [each for each in asides if each.link in SEEN]
    known = [each for each in asides if each.words and context.maybe(each)]
    if known and all(each.pronoun for each in placed):  # "See if the urn has anything in it".
        placed = known
    asides = placed or [each for each in asides if context.maybe(each)]
    for index, mention in enumerate(asides):
        named = context.maybe(mention) or mention.noun in nouns()
        if named and (found := _spots_of(context, mention, asides[index + 1 :])):
            return [sought_at(context, spot, mention) for spot in found]
    return [upward(context, _implied(context))]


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
        and topic.link in HIDING_LINKS
    ):
        mention = replace(mention, link=topic.link)
    if side := direction_of(mention.words):
        return [_toward(context, side, mention.link)]
    prefer = () if context.verb.act == Act.LOOK and mention.link in ("", "at") else ("here",)
    found = context.candidates(mention, prefer)
    anchor = context.maybe(later[0], "here") if later and later[0].link in (*SEEN, "between") else None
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
    is_hearsay = found[0].fit == Fit.DESCRIBED and context.scope.holder(found[0].thing) and not mention.owner
    if is_hearsay and context.verb.manner == "move":  # A sling is said to throw stones, but has none to lift.
        raise context.absent(mention)
    if context.verb.act == Act.LOOK and found[0].fit > Fit.KIND:
        found = found[:1]
    elif len(found) > 1:
        found = context.each(mention, *prefer)
    if mention.link == "behind" and found[0].thing.kind == "place":
        _require_in_reach(context, mention, found[0])
    if found[0].thing.kind == "place" and (found[0].part, mention.link) in _NOT_OF_A_PLACE:
        found = [replace(found[0], part=mention.noun)]  # "Behind the throne", in a room called the Throne.
    side = side_among(later[0].words) if later and found[0].thing.kind == "place" else ""
    return [positioned(context, replace(each, side=side) if side else each, mention.link) for each in found]


def _require_in_reach(context: Context, mention: Mention, spot: Referent) -> None:
    """Nothing is behind "the boards" of a floor, nor behind what has only been heard from across a region."""
    scene = context.view.scene
    if scene.kind == "region" and not scene.stage and (spot.fit == Fit.HEARD or spot.part == "floor"):
        raise MisreadError("not-here", "further-in", noun=mention.said)
    if spot.part == "floor" and mention.said not in scene.description.lower():
        raise context.absent(mention)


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
    return [positioned(context, replace(anchor, part=anchor.part or mention.noun), mention.link)]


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
            return [positioned(context, replace(owner, part=part), mention.link)]
    if mention.every and (whole := context.maybe(context.clause.topic)):  # "...tapping each stone".
        return _detail(context, mention, whole)
    raise context.absent(mention)


def _implied(context: Context) -> Referent:
    """With no object: the thing just mentioned if the words point to it, and otherwise the whole place."""
    clause, handles = context.clause, context.verb.manner in ("move", "press")
    last = context.maybe(Mention(pronoun="it"), "here")
    link = _dangling_link(context, last)
    follows_on = (clause.topic and ("around" not in clause.particles or _is_within(context))) or (
        handles and "and" in clause.joints
    )
    if last and (link or follows_on):
        inherited = clause.topic.link if clause.topic and clause.topic.link in HIDING_LINKS else ""
        if link == "in" and "closure" in nouns().kinds_of(last.part):  # "Lift the lid and look inside".
            last = replace(last, part="")
        return positioned(context, last, link or inherited)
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
    return next((each for each in reversed(particles) if each in (*HIDING_LINKS, "on")), "")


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


def side_with(context: Context) -> str:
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
        and SEEN.get(link) not in _HIDING_PLACES
        and not context.linked("except")
    ):
        return [Referent(context.scope.place)]
    features = context.without_exceptions(context.things("feature"))
    return [positioned(context, Referent(thing), link) for thing in features] or [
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
