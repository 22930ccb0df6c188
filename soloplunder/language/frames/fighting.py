"""Attacks and spells."""

from functools import lru_cache

from soloplunder.language.context import Context
from soloplunder.language.frames.people import band_named
from soloplunder.language.lexicon import grammar, nouns, spell_names
from soloplunder.language.misreading import MisreadError
from soloplunder.language.syntax import Mention
from soloplunder.language.words import Word, words_of
from soloplunder.world.conversation import Query
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import View

_AIMING = ("at", "on", "to", "against", "in", "over", "around")


def attack(context: Context) -> list[Order]:
    """The weapon may come as the object: "fire my bow at the ogre"."""
    tool, victim = context.tool("weapon"), None
    for mention in context.objects():
        if mention.noun in nouns().kinds["ammunition"] and not context.verb.text:
            continue
        held = None if mention.pronoun else context.maybe(mention, "band", "carried")
        if held and context.scope.holder(held.thing) and not tool:
            tool = held.thing.id
        elif victim is None and mention.link != "from":
            victim = mention
    if context.view.meeting and victim and not context.maybe(victim) and victim.noun not in nouns():
        victim = None  # "The big one".
    target, verb = band_named(context, victim), context.verb.text or context.verb.head
    at_scenery = target and context.scope.things[target].kind not in ("band", "hero")
    return [
        context.order(
            Act.IMPROVISE if at_scenery and verb == "throw" else None, target=target, tool=tool, verb=verb
        )
    ]


def cast(context: Context) -> list[Order]:
    named_as_verb = context.clause.verb is not context.verb
    said = words_of(context.clause.order if named_as_verb else context.verb.text or context.clause.text)
    said = said[
        next((index for index, each in enumerate(said) if each.stem not in ("", "spell")), len(said)) :
    ]
    spell, length = known_spell([each.text for each in said], context.view)
    if not spell:
        length = next(
            (index for index, each in enumerate(said) if each.text in ("at", "on", "upon")), len(said)
        )
        spell = " ".join([each.text for each in said[:length] if each.text != "spell"])
    if not spell:
        raise MisreadError("question", "cast-what", Query("noun", "cast"))
    aimed = context.linked(*_AIMING) or _unlinked_target(context, said[length:])
    target = context.one(aimed, "band" if aimed.pronoun else "creature").thing.id if aimed else ""
    return [context.order(text=spell, target=target)]


def known_spell(said: list[str], view: View) -> tuple[str, int]:
    """The spell that these words start with, and how many name it. Part of a name will do, if unique."""
    names = {spell: _spelt(spell) for hero in view.party for spell in hero.spells}
    spells = (*names, *spell_names().meanings.values())
    if whole := [spell for spell in spells if said[: len(_spelt(spell))] == _spelt(spell)]:
        spell = max(whole, key=len)
        return spell, len(_spelt(spell))
    roles = grammar().roles.meanings
    length = next((index for index, each in enumerate(said) if each in roles or each == "spell"), len(said))
    partly = [spell for spell, name in names.items() if length and set(said[:length]) <= set(name)]
    return (partly[0], length) if len(partly) == 1 else ("", 0)


@lru_cache(maxsize=256)
def _spelt(spell: str) -> list[str]:
    return [each.text for each in words_of(spell)]


def _unlinked_target(context: Context, rest: list[Word]) -> Mention | None:
    """The goblins, in "sleep the goblins"."""
    named = [each for each in rest if each.stem and context.scope.senses(each.noun)]
    return Mention(words=tuple([each.noun for each in named]), said=named[-1].text) if named else None
