"""Talk and trade."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.frames.handling import transitive
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.scope import Fit
from soloplunder.language.syntax import Mention
from soloplunder.language.words import stems, words_of
from soloplunder.world.orders import Act, Order


def address(context: Context) -> list[Order]:
    """An act aimed at someone, who is the band at hand unless another is named."""
    mention = context.object() or context.linked("with")
    if mention and not mention.pronoun and not context.candidates(mention) and mention.noun not in nouns():
        mention = None if context.view.meeting or "lenient" in context.verb.traits else mention
    return [context.order(target=band_named(context, mention))]


def talk(context: Context) -> list[Order]:
    """TALK and ASK_ABOUT."""
    text = context.clause.text
    if context.clause.has("speech") and "addressed" not in context.clause.flags:
        listener, text = _listener(context, text)
    else:
        listener = context.object() or context.linked("with")
    asks = context.verb.act == Act.ASK_ABOUT or (
        "about" in context.clause.flags and context.verb.head == "talk"
    )
    act = Act.ASK_ABOUT if asks and text else Act.TALK
    return [context.order(act, target=band_named(context, listener), text=text, words=stems(text))]


def bribe(context: Context) -> list[Order]:
    target, count, tool = band_named(context, None), 0, ""
    for mention in context.mentions:
        if mention.aside or mention.link == "for":
            continue
        if mention.count and (not mention.words or mention.noun in nouns().kinds["money"]):
            count = mention.count
        elif mention.noun not in nouns().kinds["money"]:
            thing = context.one(mention, "band", "carried").thing
            target, tool = (target, thing.id) if thing.kind == "item" else (thing.id, tool)
    return [context.order(target=target, count=count, tool=tool)]


def buy(context: Context) -> list[Order]:
    first, _, rest = context.clause.text.partition(" ")
    count = int(first) if first.isdecimal() and len(first) < 10 else grammar().numbers.get(first.lower(), 0)
    text = rest if count or grammar().roles.meanings.get(first.lower()) == "article" else context.clause.text
    return [context.order(count=count, text=text, words=stems(text))]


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
    if mention is None or not (mention.words or mention.pronoun):
        return context.view.meeting.band if context.view.meeting else ""
    prefers = context.verb.prefers or ("band", "creature")
    found = context.maybe(mention, *prefers)
    if found is None and mention.pronoun:
        return ""
    if found and found.fit == Fit.HEARD:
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
