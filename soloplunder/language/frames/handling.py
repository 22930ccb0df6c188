"""Acts done to things: taking, giving, opening, using, and whatever the referee must rule on."""

from math import ceil

from msgspec.structs import replace

from soloplunder.language.circumstances import kinds
from soloplunder.language.context import Context
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.misreading import MisreadError
from soloplunder.language.naming import Fit
from soloplunder.language.reference import direction_of
from soloplunder.language.scope import Referent
from soloplunder.language.syntax import Mention
from soloplunder.world.events import Report
from soloplunder.world.orders import Act, Order, Position

_PLACED: dict[str, Position] = {
    "in": "inside",
    "down": "inside",
    "on": "top",
    "under": "under",
    "behind": "behind",
}
_RECEIVING = (*_PLACED, "to", "at", "above", "over", "through", "against", "up", "around", "near")
_COUNTED = frozenset({Act.TAKE, Act.DROP, Act.PUT, Act.GIVE, Act.SELL})
_PORTABLE = _COUNTED | {Act.EQUIP, Act.UNEQUIP, Act.CONSUME, Act.LIGHT, Act.DOUSE}


def plain(context: Context) -> list[Order]:
    """An act that needs no object."""
    return [context.order()]


def optional(context: Context) -> list[Order]:
    """An act that may be aimed at something: listening, smelling, hiding."""
    mention = context.object() or context.clause.topic
    if mention is None or (not context.candidates(mention) and not _is_missed(context, mention)):
        return [context.order()]
    found = context.each(mention, *context.verb.prefers)
    return [context.order(target=each.target, part=each.part, side=each.side) for each in found]


def transitive(context: Context) -> list[Order]:
    """An act on each of its objects."""
    mention, act = context.object() or context.clause.topic, context.verb.act
    direct = [each for each in context.objects() if not each.link]
    if direct[1:] and direct[0].pronoun in ("him", "them"):  # "Read her the letter".
        mention = direct[1]
    tool = context.tool("key") if act in (Act.UNLOCK, Act.LOCK, Act.OPEN) else context.tool()
    if act == Act.UNLOCK and mention and not {"key", "picks"}.isdisjoint(kinds(mention)):
        tool = context.one(mention, "picks", "carried").thing.id  # "Try my picks on the door".
        mention = next(iter(context.objects()[1:]), None)
    if tool and act == Act.OPEN:
        sorts = context.scope.sorts(Referent(context.scope.things[tool]))
        act = Act.UNLOCK if sorts & {"key", "picks"} else Act.FORCE if "prying" in sorts else act
    found = _objects(context, mention)
    count = _count(mention, found[0], act) if found and act in _COUNTED else 0
    if act == Act.EQUIP and tool and found[0].thing.kind == "hero":  # "Equip Daro with the axe".
        return [context.order(target=tool, actors=(found[0].thing.id[1:],))]
    orders = [
        context.order(act, target=each.thing.id, part=each.part, tool=tool, count=count) for each in found
    ]
    if act == Act.TAKE and context.actors and (giver := context.maybe(context.linked("from"))):
        handed = {"act": Act.GIVE, "actors": (), "recipient": f"@{context.actors[0]}"}
        return [replace(order, **handed) for order in orders] if giver.thing.kind == "hero" else orders
    return orders


def take(context: Context) -> list[Order]:
    """In "swap the idol for the sack", what is taken is replaced by what is carried."""
    one, other = context.object(), context.linked("for", "with")
    if context.verb.head != "swap" or one is None or other is None:
        return transitive(context)
    pair = [context.one(mention, "item").thing for mention in (one, other)]
    taken, left = sorted(pair, key=lambda thing: context.scope.holder(thing) is not None)
    if context.scope.holder(taken):  # "Swap my sword for my bow".
        return [context.order(Act.EQUIP, target=left.id)]
    spot = context.scope.things.get(taken.on)
    holder = spot.id if spot and spot.kind == "feature" else ""
    leaving = context.order(Act.PUT if holder else Act.DROP, target=left.id, recipient=holder, count=1)
    return [context.order(target=taken.id), leaving]


def transfer(context: Context) -> list[Order]:
    """PUT, GIVE and USE: a thing, and where it goes."""
    act = context.verb.act
    given, receiver = _two_objects(context)
    things = _objects(context, given)
    if receiver is None and act == Act.PUT:
        link = next((each for each in context.clause.particles if each in _PLACED), "")
        if not link and "back" not in context.clause.particles:
            raise context.missing("in")
        receiver = Mention(link, pronoun="it" if link else "here")
    count = _count(given, things[0], act) if things else 0
    if receiver is None:
        return [context.order(target=each.thing.id, part=each.part, count=count) for each in things]
    to = context.one(receiver, *{Act.GIVE: ("band", "hero"), Act.USE: ("here",)}.get(act, ()))
    if act == Act.PUT and to.thing.kind == "place" and to.part in ("", "floor"):
        return [context.order(Act.DROP, target=each.thing.id, count=count) for each in things]
    if act != Act.USE:
        act = Act.GIVE if to.thing.kind in ("band", "hero") else Act.PUT
    position = to.position or _PLACED.get(receiver.link, "") if act == Act.PUT else ""
    return [
        context.order(
            act, target=each.thing.id, recipient=to.thing.id, part=to.part, position=position, count=count
        )
        for each in things
    ]


def improvise(context: Context) -> list[Order]:
    """In "tie the rope to the pillar" the pillar is the target, and the rope the tool."""
    tool = context.tool()
    objects = [each for each in context.objects() if not direction_of(each.words) and each.pronoun != "us"]
    if objects[1:] and objects[0].noun in grammar().sets["made"] and not objects[0].link:
        del objects[0]  # "Cut holes in the sheet".
    if "lenient" in context.verb.traits:  # "Draw a cross on the floor".
        objects = [each for each in objects if context.maybe(each)]
    if not objects:
        return [context.order(target=context.view.obstacle or tool, tool=tool)]
    target = context.one(objects[0], *context.verb.prefers)
    if len(objects) > 1 and target.thing.kind == "item" and not tool:
        target, tool = context.one(objects[1], "here"), target.thing.id
    return [context.order(target=target.thing.id, part=target.part, side=target.side, tool=tool)]


def gesture(context: Context) -> list[Order]:
    mention = context.object()
    found = context.maybe(mention)
    if mention and found is None and _is_missed(context, mention):
        raise context.absent(mention)
    return [context.order(target=found.thing.id if found else "", part=found.part if found else "")]


def _count(mention: Mention | None, first: Referent, act: Act) -> int:
    """How many are meant, or 0 for all. "Drop torch" parts with one, though "drop gold" is all of it."""
    if mention and mention.noun == "half":
        return ceil(first.thing.count / 2)
    if mention is None or mention.count or act == Act.TAKE:
        return mention.count if mention else 0
    is_singular = bool(mention.words) and not (mention.plural or mention.every)
    is_mass = mention.noun in nouns().qualities["material"] or mention.noun in nouns().kinds["money"] - {
        "coin"
    }
    return int(is_singular and not is_mass and first.fit == Fit.NAME and first.thing.count > 1)


def _is_missed(context: Context, mention: Mention) -> bool:
    """Whether an optional object is plainly a thing, so that the player should hear of its absence."""
    return mention.noun in nouns() and "lenient" not in context.verb.traits and not context.body_part(mention)


def _objects(context: Context, mention: Mention | None) -> list[Referent]:
    act, prefers = context.verb.act, context.verb.prefers
    if mention is None or (mention.pronoun and not context.candidates(mention, prefers)):
        return [_obvious(context)]
    if mention.every and not mention.words and not mention.owner:
        return _all(context)
    found = context.each(mention, *prefers)
    if found[0].fit == Fit.HEARD and act not in (Act.TAKE, Act.READ):
        raise context.absent(mention)
    if found[0].thing.kind == "item" and found[0].fit > Fit.KIND and not mention.owner and act != Act.READ:
        raise context.absent(mention)  # Never the wrong item, for a word in its description.
    if found[0].thing.kind == "item" and act in _PORTABLE:
        found = [replace(each, part="") for each in found]
        if act not in _COUNTED and not mention.every:
            found = list({each.thing.name: each for each in reversed(found)}.values())
    if not context.linked("except"):
        return found
    kept = context.without_exceptions([each.thing for each in found])
    return [each for each in found if each.thing in kept]


def _obvious(context: Context) -> Referent:
    """The only thing that the verb could apply to, where taking it for granted risks nothing."""
    for sort in context.verb.prefers[:1] if "obvious" in context.verb.traits else ():
        things = context.things(sort)
        if len({thing.name for thing in things}) == 1:
            context.notes.append(Report(key="assumed", details={"thing": things[0].name or "find"}))
            return Referent(things[0])
        if not things and " " in context.clause.phrase:
            raise MisreadError("not-here", "nothing-for-all", verb=context.verb.head)
    raise context.missing()


def _all(context: Context) -> list[Referent]:
    act, prefers = context.verb.act, context.verb.prefers
    if not prefers or (act not in _COUNTED and act != Act.OPEN):
        raise MisreadError("refused", "one-at-a-time")
    things = context.things(prefers[0])
    if act == Act.TAKE and (source := context.linked("from", "off", *_PLACED)):
        holder = context.one(source, "here").thing
        if holder.kind != "place":
            things = [each for each in context.things("item") if each.on == holder.id]
    elif act in _COUNTED - {Act.TAKE}:
        owners = tuple([f"@{actor}" for actor in context.actors])
        things = [each for each in things if (each.on in owners if owners else each.on.startswith("@"))]
    return [Referent(thing) for thing in context.without_exceptions(things)]


def show(context: Context) -> list[Order]:
    """To show a thing is to bring it up in talk, and keep it."""
    shown, watcher = _two_objects(context)
    thing = _objects(context, shown)[0].thing
    target = context.one(watcher, "band", "creature").thing.id if watcher else ""
    return [context.order(target=target, tool=thing.id, text=thing.name)]


def _two_objects(context: Context) -> tuple[Mention | None, Mention | None]:
    """What is given, and to whom: "the cheese to the guard", "the guard the cheese", "guard cheese"."""
    direct = [mention for mention in context.mentions if not mention.link and not mention.aside]
    receiver, with_ = context.linked(*_RECEIVING), context.linked("with")
    if receiver or not direct or context.verb.act == Act.USE:
        return (direct[0] if direct else None), receiver or with_
    if with_ or len(direct) > 1:
        return with_ or direct[1], direct[0]
    words, said = direct[0].words, direct[0].said.split()
    for cut in range(1, len(words) if context.verb.act != Act.PUT else 0):
        person = Mention(words=words[:cut], said=" ".join(said[:cut]))
        found = context.maybe(person, "creature")
        if found and found.fit <= Fit.SYNONYM and found.thing.kind in ("band", "hero"):
            return replace(direct[0], words=words[cut:], said=" ".join(said[cut:])), person
    return direct[0], None
