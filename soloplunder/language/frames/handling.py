"""Acts done to things: taking, giving, opening, using, and whatever the referee must rule on."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.lexicon import nouns
from soloplunder.language.misreading import MisreadError
from soloplunder.language.reference import direction_of
from soloplunder.language.scope import Fit, Referent
from soloplunder.language.syntax import Mention
from soloplunder.world.events import Report
from soloplunder.world.orders import Act, Order

_RECEIVING = (
    "to",
    "in",
    "on",
    "under",
    "behind",
    "at",
    "over",
    "through",
    "against",
    "down",
    "up",
    "around",
    "near",
)
_PORTABLE = frozenset({Act.TAKE, Act.DROP, Act.PUT, Act.GIVE, Act.SELL, Act.EQUIP, Act.UNEQUIP})
_COUNTED = _PORTABLE - {Act.EQUIP, Act.UNEQUIP}


def plain(context: Context) -> list[Order]:
    """An act that needs no object."""
    return [context.order()]


def optional(context: Context) -> list[Order]:
    """An act that may be aimed at something: listening, smelling, standing guard."""
    mention = context.object()
    if mention is None or (mention.pronoun and not context.candidates(mention)):
        return [context.order()]
    if not context.candidates(mention) and (mention.noun not in nouns() or "lenient" in context.verb.traits):
        return [context.order()]
    found = context.each(mention, *context.verb.prefers)
    return [
        context.order(target=each.thing.id if each.part or each.thing.kind != "place" else "", part=each.part)
        for each in found
    ]


def transitive(context: Context) -> list[Order]:
    """An act on each of its objects."""
    mention = context.object()
    tool = context.tool("key") if context.verb.act in (Act.UNLOCK, Act.LOCK, Act.OPEN) else context.tool()
    act = Act.UNLOCK if context.verb.act == Act.OPEN and "key" in _sorts(context, tool) else context.verb.act
    count = mention.count if mention and act in _COUNTED else 0
    return [
        context.order(act, target=each.thing.id, part=each.part, tool=tool, count=count)
        for each in _objects(context, mention)
    ]


def transfer(context: Context) -> list[Order]:
    """PUT, GIVE and USE: a thing, and where it goes."""
    act = context.verb.act
    given, receiver = _two_objects(context)
    things = _objects(context, given)
    if receiver is None and act == Act.PUT:
        if not {"in", "on"} & set(context.clause.particles):
            raise context.missing("in")
        receiver = Mention(pronoun="it")
    to = context.one(receiver, *(("band", "hero") if act == Act.GIVE else ("here",))) if receiver else None
    if to and to.thing.kind == "place" and act == Act.PUT and to.part in ("", "floor"):
        act, to = Act.DROP, None
    elif to and act == Act.GIVE and to.thing.kind not in ("band", "hero"):
        act = Act.PUT
    count = given.count if given else 0
    recipient, part = (to.thing.id, to.part) if to else ("", "")
    return [
        context.order(act, target=each.thing.id, recipient=recipient, part=part, count=count)
        for each in things
    ]


def improvise(context: Context) -> list[Order]:
    """In "tie the rope to the pillar" the pillar is the target, and the rope the tool."""
    tool = context.tool()
    objects = [
        mention
        for mention in context.mentions
        if not mention.aside and mention.link not in ("with", "for") and not direction_of(mention.words)
    ]
    if not objects:
        return [context.order(target=context.view.obstacle or tool, tool=tool)]
    first = context.one(objects[0], *context.verb.prefers)
    if len(objects) > 1 and first.thing.kind == "item" and not tool:
        return [_ruling(context, context.one(objects[1], "here"), first.thing.id)]
    return [_ruling(context, first, tool)]


def gesture(context: Context) -> list[Order]:
    mention = context.object()
    found = context.maybe(mention)
    if mention and found is None and mention.noun in nouns() and not context.body_part(mention):
        raise context.absent(mention)
    return [context.order(target=found.thing.id if found else "", part=found.part if found else "")]


def _ruling(context: Context, target: Referent, tool: str) -> Order:
    return context.order(target=target.thing.id, part=target.part, side=target.side, tool=tool)


def _sorts(context: Context, thing: str) -> set[str]:
    return context.scope.sorts(Referent(context.scope.things[thing])) if thing else set()


def _objects(context: Context, mention: Mention | None) -> list[Referent]:
    prefers = context.verb.prefers
    if mention is None or (mention.pronoun and not context.candidates(mention, prefers)):
        return [_obvious(context)]
    if mention.every and not mention.words and not mention.owner:
        return _all(context)
    found = context.each(mention, *prefers)
    if found[0].fit == Fit.HEARD and context.verb.act not in (Act.TAKE, Act.READ):
        raise context.absent(mention)
    if context.verb.act in _PORTABLE:
        found = [replace(each, part="") if each.thing.kind == "item" else each for each in found]
    if context.verb.act not in _COUNTED and not mention.every:
        found = (
            list({each.thing.name: each for each in reversed(found)}.values())
            if found[0].thing.kind == "item"
            else found
        )
    kept = context.without_exceptions([each.thing for each in found])
    return [each for each in found if each.thing in kept] or _nothing(context)


def _obvious(context: Context) -> Referent:
    """The only thing that the verb could apply to, where taking it for granted risks nothing."""
    if "obvious" in context.verb.traits:
        things = context.things(context.verb.prefers[0])
        if len({thing.name for thing in things}) == 1:
            context.notes.append(Report(key="assumed", details={"thing": things[0].name}))
            return Referent(things[0])
    raise context.missing()


def _all(context: Context) -> list[Referent]:
    things = context.things(context.verb.prefers[0]) if context.verb.prefers else []
    if context.verb.act == Act.TAKE and (source := context.linked("from", "in", "on", "off")):
        holder = context.one(source, "here").thing
        things = (
            things
            if holder.kind == "place"
            else [each for each in context.things("item") if each.on == holder.id]
        )
    elif context.verb.act in _PORTABLE - {Act.TAKE}:
        owners = {f"@{actor}" for actor in context.actors}
        things = [each for each in things if each.on in owners or (not owners and each.on.startswith("@"))]
    return [Referent(thing) for thing in context.without_exceptions(things)] or _nothing(context)


def _nothing(context: Context) -> list[Referent]:
    raise MisreadError("refused", "nothing-for-all", verb=context.verb.head)


def _two_objects(context: Context) -> tuple[Mention | None, Mention | None]:
    """What is given, and to whom: "the cheese to the guard", "the guard the cheese", "guard cheese"."""
    direct = [mention for mention in context.mentions if not mention.link and not mention.aside]
    receiver = context.linked(*_RECEIVING)
    if context.verb.act == Act.USE:
        receiver = receiver or context.linked("with")
    if receiver or not direct:
        return (direct[0] if direct else None), receiver
    if with_ := context.linked("with"):
        return with_, direct[0]
    if len(direct) > 1:
        return direct[1], direct[0]
    words = direct[0].words
    for cut in range(1, len(words) if context.verb.act == Act.GIVE else 0):
        person = Mention(words=words[:cut], said=" ".join(words[:cut]))
        if (found := context.maybe(person, "creature")) and "creature" in context.scope.sorts(found):
            if found.fit <= Fit.SYNONYM and not context.candidates(direct[0])[:1] == [found]:
                return replace(
                    direct[0], words=words[cut:], said=" ".join(direct[0].said.split()[cut:])
                ), person
    return direct[0], None
