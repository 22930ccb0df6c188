"""Going: by a direction, by a way in sight, or to a place by name."""

import re

from soloplunder.language.context import Context
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.misreading import MisreadError
from soloplunder.language.naming import Fit, naming
from soloplunder.language.reference import direction_of, side_among
from soloplunder.language.syntax import Mention
from soloplunder.language.words import stems, words_of
from soloplunder.world.conversation import Query
from soloplunder.world.orders import Act, Order

_DESTINATION = re.compile(r"\b(?:to|towards?|for|into)\s+(?:the\s+)?(.+)", re.IGNORECASE)
_STAGES = 2
"""Of exploring a region."""
_DIRECTION_PARTICLES = ("up", "down", "out", "in")


def go(context: Context) -> list[Order]:
    if context.verb.act == Act.GO_TO:
        return [_order(context, Act.GO_TO, text=context.verb.text)]
    mentions = [each for each in context.mentions if not each.aside and each.link not in ("with", "from")]
    if mentions[1:] and _is_luggage(context, mentions[0]):
        del mentions[0]
    for mention in mentions:
        heading = mention.words if mention.link == "to" or direction_of(mention.words) else mention.words[-1:]
        if direction := direction_of(heading) or (mention.said in context.scope.ways and mention.said):
            return [_toward(context, direction)]
    for mention in mentions:
        if way := _way(context, mention):
            return [_order(context, Act.GO, target=way)]
    ahead = context.maybe(mentions[0], "obstacle") if mentions else None
    if ahead and ahead.thing.id == context.view.obstacle:  # "Run through it".
        return [_order(context, Act.ONWARD)]
    if mentions and mentions[0].pronoun != "here":
        return [_elsewhere(context, mentions[0])]
    return [_unaimed(context)]


def withdraw(context: Context) -> list[Order]:
    """BACK, ONWARD, LEAVE, EXPLORE and BYPASS, any of which may name the way to take."""
    act = context.verb.act
    ways = [way for mention in context.mentions if not mention.aside and (way := _way(context, mention))]
    if act == Act.BYPASS:
        return [_order(context, act, target=ways[0] if ways else "")]
    named = any(direction_of(mention.words) for mention in context.mentions)
    named |= any(each in context.scope.ways for each in context.clause.particles if each in ("up", "down"))
    if ways or named or (act != Act.EXPLORE and (to := context.linked("to")) and to.words):
        return go(context)
    return _explore(context) if act == Act.EXPLORE else [_order(context, act)]


def _explore(context: Context) -> list[Order]:
    """One stage of a region, or with "fully" each that is left."""
    scene, said = context.view.scene, [each.text for each in words_of(context.clause.source)]
    if scene.kind != "region" or scene.stage == _STAGES or grammar().sets["wholly"].isdisjoint(said):
        return [_order(context, Act.EXPLORE)]
    return [_order(context, Act.EXPLORE, count=stage + 1) for stage in range(scene.stage, _STAGES)]


def flee(context: Context) -> list[Order]:
    ways = [way for mention in context.mentions if mention.link != "with" and (way := _way(context, mention))]
    ways += [context.scope.ways[each].id for each in context.clause.particles if each in context.scope.ways]
    goal = context.linked("for", "to", "up", "down", "through")
    if goal and goal.noun in nouns() and not ways:
        raise context.absent(goal)
    return [_order(context, Act.FLEE, target=ways[0] if ways else "", tool=context.tool())]


def _order(context: Context, act: Act, **fields: object) -> Order:
    hurry = "hurry" in context.clause.flags or context.clause.has("hurry")
    return context.order(act, hurry=hurry, **fields)


def _is_luggage(context: Context, mention: Mention) -> bool:
    """The idol, in "take the idol back to the temple"."""
    found = context.maybe(mention, "way") if not mention.link else None
    return found is not None and found.fit <= Fit.SYNONYM and context.scope.holder(found.thing) is not None


def _toward(context: Context, direction: str) -> Order:
    if way := context.scope.ways.get(direction):
        return _order(context, Act.GO, target=way.id)
    paths = context.things("path") if direction in ("up", "down") else []  # A path has no direction.
    leading = [path for path in paths if direction in naming(path).qualities]
    if len(leading) == 1:
        return _order(context, Act.GO, target=leading[0].id)
    if paths:
        raise _which_way(context)
    return _order(context, Act.GO, text=direction)


def _way(context: Context, mention: Mention) -> str:
    """The id of the way in sight that a mention names, if it names one."""
    found = context.candidates(mention, ("way",))
    if not found or not found[0].thing.way or found[0].fit > Fit.KIND:
        return ""
    is_far = context.verb.act == Act.BACK and found[0].fit > Fit.NAME  # "Go back to the entrance".
    if mention.link == "to" and (is_far or not context.is_named_in_full(mention)):
        return ""
    leading = [
        each
        for each in found
        if each.thing.way and each.thing.way.direction in (mention.link, context.verb.text)
    ]
    return (leading[0] if len(leading) == 1 else context.one(mention, "way")).thing.id


def _elsewhere(context: Context, mention: Mention) -> Order:
    """The object is no way in sight: it is a place, near or far."""
    for thing in context.things("way"):
        beyond = f"{thing.way.to_name} {thing.way.hint if mention.link != 'to' else ''}" if thing.way else ""
        if stems(mention.said) and set(stems(mention.said)) <= set(stems(beyond)):  # Or "follow the singing".
            return _order(context, Act.GO, target=thing.id)
    found = context.maybe(mention)
    if found and found.thing.kind == "place" and not found.part and mention.link not in ("to", "for"):
        return _unaimed(context, mention.link)
    side = side_among(mention.words)
    if side and (mention.noun in grammar().sets["side"] or (not found and context.scope.names(mention.noun))):
        return _toward(context, side)
    if mention.link in ("to", "for", "in") or context.verb.head == "visit":
        return _place(context, mention)
    raise context.absent(mention) if found is None else _which_way(context)


def _place(context: Context, mention: Mention) -> Order:
    if not mention.words:
        raise _which_way(context)
    match = _DESTINATION.search(context.clause.source)
    name = match[1] if match else mention.said
    return _order(context, Act.GO_TO, text=name, words=stems(name))


def _unaimed(context: Context, link: str = "") -> Order:
    particles = [*context.clause.particles, link]
    if "back" in particles and not context.scope.ways.keys() & {"up", "down"} & set(particles):
        return _order(context, Act.BACK)
    if (out_of := context.linked("from")) and (way := _way(context, out_of)):
        return _order(context, Act.GO, target=way)
    direction = next((each for each in _DIRECTION_PARTICLES if each in particles), context.verb.text)
    if context.view.obstacle and not direction:
        return _order(context, Act.ONWARD)
    if (direction == "in" and direction not in context.scope.ways) or (
        not direction and "through" in particles
    ):
        last = context.scope.things.get(context.conversation.it)
        onward = [way for way in context.things("way") if way.way and not way.way.came_by]
        if (last and last.way) or len(onward) == 1:
            return _order(context, Act.GO, target=last.id if last and last.way else onward[0].id)
        raise _which_way(context)
    if direction and not link:
        return _toward(context, direction)
    if "to" in particles:
        raise _which_way(context)
    return _order(context, Act.LEAVE if out_of else Act.ONWARD)


def _which_way(context: Context) -> MisreadError:
    ways = tuple([thing.way.direction or thing.name for thing in context.things("way") if thing.way])
    return MisreadError("question", "which-way" if ways else "go-where", Query("noun", "go"), ways=ways)
