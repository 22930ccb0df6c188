"""Talk and trade."""

import re

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.frames.handling import show, transitive
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.misreading import MisreadError
from soloplunder.language.naming import Fit
from soloplunder.language.syntax import Mention
from soloplunder.language.words import stems, words_of
from soloplunder.world.conversation import Query
from soloplunder.world.events import Counted
from soloplunder.world.orders import Act, Order

_SPEAKING = (Act.TALK, Act.ASK_ABOUT)
_LIST_JOINT = re.compile(r",\s+(?:and\s+)?|\s+and\s+")


def address(context: Context) -> list[Order]:
    """An act aimed at someone, who is the band at hand unless another is named."""
    mention = context.linked("at") or context.object() or context.linked("with")
    if mention and not mention.pronoun and not context.candidates(mention) and mention.noun not in nouns():
        mention = None if context.view.meeting or "lenient" in context.verb.traits else mention
    return [context.order(target=band_named(context, mention))]


def talk(context: Context) -> list[Order]:
    """TALK and ASK_ABOUT."""
    if context.verb.head == "show":
        return show(context)
    text = context.clause.text or context.verb.text
    spoken = context.linked("")
    if not text and spoken and context.verb.head == "say":  # "Shout swordfish".
        listener, text = context.linked("to", "at"), spoken.said
    elif context.clause.has("speech") and "addressed" not in context.clause.flags:
        listener, text = _listener(context, text)
    else:
        listener = context.object() or context.linked("with")
    if _is_invitation(context, text):
        return [context.order(Act.HIRE, target=band_named(context, listener))]
    if listener and (listener.link or text) and _is_bystander(context, listener):
        return [context.order(Act.RUMOURS, text=text)]
    asks = context.verb.act == Act.ASK_ABOUT or (
        "about" in context.clause.flags and context.verb.head == "talk"
    )
    act = Act.ASK_ABOUT if asks and text else Act.TALK
    return [context.order(act, target=band_named(context, listener), text=text, words=stems(text))]


def _is_bystander(context: Context, listener: Mention) -> bool:
    """Whether it is one of the crowd in a town. Nobody else answers for a person who is not here."""
    found = context.maybe(listener, "band")
    if not (context.view.scene.safe and context.scope.creatures and listener.words):
        return False
    if found and (found.thing.kind in ("band", "hero") or found.fit == Fit.NAME):
        return False
    if listener.noun in nouns().kinds["crowd"] or (
        found and found.thing.kind == "place" and found.fit == Fit.DESCRIBED
    ):
        return True
    others = tuple([Counted(band.name, band.count, band.plural) for band in context.scope.creatures])
    raise MisreadError("not-here", "not-about", stumble=listener.noun, others=others)


def _is_invitation(context: Context, text: str) -> bool:
    """Such as "ask him to join us" and "Fitch, come with us"."""
    if context.clause.has("request") and text.startswith("to "):
        return not grammar().sets["joining"].isdisjoint(stems(text))
    return any(phrase in text.lower() for phrase in grammar().sets["inviting"])


def bribe(context: Context) -> list[Order]:
    target, count, tool = band_named(context, None), 0, ""
    for mention in context.mentions:
        if mention.aside or mention.link == "for":
            continue
        if mention.count and (not mention.words or mention.noun in nouns().kinds["money"]):
            count = mention.count
        elif mention.noun not in nouns().kinds["money"] and (mention.words or context.maybe(mention, "band")):
            thing = context.one(mention, "band", "carried").thing
            target, tool = (target, thing.id) if thing.kind == "item" else (thing.id, tool)
    return [context.order(target=target, count=count, tool=tool)]


def buy(context: Context) -> list[Order]:
    """One order for each kind of goods: "3 torches and a rope", but "salt and pepper"."""
    if context.verb.head == "order-goods":
        raise _purchase_meant(context)
    text = context.clause.text
    pieces = _LIST_JOINT.split(text)
    known = all(
        _amount(piece)[1] != piece or any(each.noun in nouns() for each in words_of(piece))
        for piece in pieces
    )
    goods = [_amount(piece) for piece in (pieces if known else [text])]
    return [context.order(count=count, text=name, words=stems(name)) for count, name in goods]


def _purchase_meant(context: Context) -> MisreadError:
    """In a shop, "I will take two torches" may be an order to buy them."""
    wanted = [
        each
        for mentions in (context.mentions, *context.clause.listed)
        for each in mentions
        if each.words and not each.link
    ]
    order = "buy " + " and ".join(
        [f"{each.count} {each.said}" if each.count > 1 else each.said for each in wanted]
    )
    return MisreadError("question", "did-you-mean", Query("consent", order), order=order)


def _amount(goods: str) -> tuple[int, str]:
    first, _, rest = goods.partition(" ")
    count = int(first) if first.isdecimal() and len(first) < 10 else grammar().numbers.get(first.lower(), 0)
    return count, rest if count or grammar().roles.meanings.get(first.lower()) == "article" else goods


def sell(context: Context) -> list[Order]:
    mention = context.object()
    if mention is None or mention.noun in grammar().sets["haul"] or (mention.every and not mention.words):
        if not context.linked("except"):
            return [context.order()]
        return [
            context.order(target=thing.id) for thing in context.without_exceptions(context.things("treasure"))
        ]
    return transitive(context)


def band_named(context: Context, mention: Mention | None) -> str:
    names_nobody = mention and mention.pronoun in ("me", "us", "here") and context.verb.act in _SPEAKING
    if mention is None or names_nobody or not (mention.words or mention.pronoun):
        return context.view.meeting.band if context.view.meeting else ""
    prefers = context.verb.prefers or ("band", "creature")
    found = context.maybe(mention, *prefers)
    # The people of a town are not Things: the referee finds them by the order's words.
    among_townsfolk = context.view.scene.safe and context.verb.act in (Act.HIRE, *_SPEAKING)
    if (found is None and mention.pronoun) or (
        among_townsfolk and (found is None or found.thing.kind not in ("band", "hero"))
    ):
        return ""
    if found and (
        found.fit == Fit.HEARD or (found.fit >= Fit.DESCRIBED and found.thing.kind in ("feature", "item"))
    ):
        raise context.absent(mention)
    return context.one(replace(mention, plural=False), *prefers).thing.id


def _listener(context: Context, text: str) -> tuple[Mention | None, str]:
    """Parts "hello to the guard" into who hears and what is said."""
    said, to, who = text.rpartition(" to ")
    if to and (words := tuple([each.noun for each in words_of(who) if each.stem])):
        found = context.maybe(listener := Mention(words=words, said=who), "creature")
        if found and found.fit <= Fit.KIND:
            return listener, said
    return None, text
