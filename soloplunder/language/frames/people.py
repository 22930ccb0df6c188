"""Fighting, magic, talk and trade, and orders about the party itself."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.frames.handling import transitive
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.misreading import MisreadError
from soloplunder.language.scope import Fit, Referent
from soloplunder.language.syntax import Mention
from soloplunder.language.words import stems, words_of
from soloplunder.world.conversation import Query
from soloplunder.world.orders import Act, Order

_TURNS_IN = {"minute": 0.1, "turn": 1, "hour": 6, "watch": 12, "night": 48, "day": 144}


def attack(context: Context) -> list[Order]:
    """The weapon may come as the object: "fire my bow at the ogre"."""
    tool = context.tool("weapon")
    objects = [
        each for each in context.mentions if not each.aside and each.link not in ("with", "for", "from")
    ]
    if objects and not objects[0].link and not objects[0].pronoun:
        held = context.maybe(objects[0], "band", "carried")
        if held and held.thing.kind == "item":
            tool, objects = (
                tool or ("" if objects[0].noun in nouns().kinds["ammunition"] else held.thing.id),
                objects[1:],
            )
        elif objects[0].noun in nouns().kinds["ammunition"]:
            objects = objects[1:]
    return [context.order(target=_band(context, objects[0] if objects else None), tool=tool)]


def address(context: Context) -> list[Order]:
    """An act aimed at someone, who is the band at hand unless another is named."""
    mention = context.object() or context.linked("with")
    if mention and not mention.pronoun and not context.candidates(mention) and mention.noun not in nouns():
        mention = None if context.view.meeting or "lenient" in context.verb.traits else mention
    return [context.order(target=_band(context, mention))]


def talk(context: Context) -> list[Order]:
    """TALK and ASK_ABOUT."""
    text = context.clause.text
    if context.clause.has("speech") and "quotation" not in context.clause.flags:
        listener, text = _listener(context, text)
    else:
        listener = context.object() or context.linked("with")
    act = context.verb.act if text else Act.TALK
    return [context.order(act, target=_band(context, listener), text=text, words=stems(text))]


def bribe(context: Context) -> list[Order]:
    target, count, tool = _band(context, None), 0, ""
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


def cast(context: Context) -> list[Order]:
    said = [
        each.text for each in words_of(context.clause.text) if each.text not in ("a", "the", "my", "spell")
    ]
    spell, length = known_spell(said, [spell for hero in context.view.party for spell in hero.spells])
    if not spell:
        length = next((index for index, each in enumerate(said) if each in ("at", "on", "upon")), len(said))
        spell = " ".join(said[:length])
    if not spell:
        raise MisreadError("question", "cast-what", Query("noun", context.restated()))
    aimed = context.linked("at", "on", "to", "against", "in", "over", "around")
    if aimed is None and said[length:] and len(context.mentions) > 1:
        aimed = context.mentions[-1] if context.candidates(context.mentions[-1]) else None
    target = context.one(aimed, "band" if aimed.pronoun else "creature").thing.id if aimed else ""
    return [context.order(text=spell, target=target)]


def known_spell(said: list[str], spells: list[str]) -> tuple[str, int]:
    """The spell that these words start with, and how many of them name it. "Missile" will do, if only one has it."""
    names = {spell: [each.text for each in words_of(spell)] for spell in spells}
    whole = [spell for spell, name in names.items() if said[: len(name)] == name]
    if whole:
        spell = max(whole, key=len)
        return spell, len(names[spell])
    length = next(
        (index for index, each in enumerate(said) if not stems(each) or each in grammar().links), len(said)
    )
    partly = [spell for spell, name in names.items() if length and set(said[:length]) <= set(name)]
    return (partly[0], length) if len(partly) == 1 else ("", 0)


def sheet(context: Context) -> list[Order]:
    """INVENTORY, STATUS and SPELLS, for one character if one is named."""
    heroes = _heroes(context) or context.actors[: len(context.actors) == 1]
    return [context.order(target=f"@{hero}") for hero in heroes] or [context.order()]


def standing(context: Context) -> list[Order]:
    """An order that holds until it is ended."""
    clause = context.clause
    off = "off" in clause.flags or "off" in clause.particles or "off" in context.verb.traits
    if context.verb.act == Act.GUARD:
        post = context.maybe(context.object(), "here")
        guarded = post.thing.id if post and post.thing.kind not in ("place", "hero") else ""
        return [context.order(off=off, target=guarded, actors=context.actors or _heroes(context)[: off * 99])]
    if context.verb.act == Act.TACTIC:
        return [context.order(off=off, text=_tactic(context), actors=context.actors or _heroes(context))]
    if context.verb.act == Act.MARCH:
        named = _heroes(context)
        return [
            context.order(
                off=off, actors=named if named and "subject" not in clause.flags else context.actors + named
            )
        ]
    return [context.order(off=off)]


def pause(context: Context) -> list[Order]:
    """WAIT counts Turns and REST watches, whatever unit the player used."""
    unit = 1 if context.verb.act == Act.WAIT else _TURNS_IN["watch"]
    for mention in context.mentions:
        if mention.noun in _TURNS_IN or (mention.count and not mention.words):
            if mention.noun == "night" and context.verb.act == Act.REST:
                return [context.order(verb="sleep")]
            turns = (mention.count or 1) * _TURNS_IN.get(mention.noun, unit) / (1 + ("half" in mention.words))
            return [context.order(count=max(1, round(turns / unit)))]
    return [context.order()]


def _band(context: Context, mention: Mention | None) -> str:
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


def _heroes(context: Context) -> tuple[str, ...]:
    """The characters among the objects, in the order named."""
    named: list[Referent] = []
    for mention in [each for mentions in (context.mentions, *context.clause.listed) for each in mentions]:
        if mention.pronoun == "me":
            named += context.candidates(mention)
        for each in (*mention.words, *(mention.owner.words if mention.owner else ())):
            named += [sense for sense in context.scope.senses(each) if sense.fit <= Fit.NAME_WORD][:1]
    return tuple(dict.fromkeys([each.thing.id[1:] for each in named if each.thing.kind == "hero"]))


def _tactic(context: Context) -> str:
    said = {each.noun for each in words_of(context.clause.source)}
    named = [tactic for tactic in ("missile", "defend", "hold", "melee") if said & grammar().sets[tactic]]
    return context.verb.text or (named[0] if named else "")
