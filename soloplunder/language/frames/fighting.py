"""Attacks and spells."""

from soloplunder.language.context import Context
from soloplunder.language.frames.people import band_named
from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.misreading import MisreadError
from soloplunder.language.words import stems, words_of
from soloplunder.world.conversation import Query
from soloplunder.world.orders import Order
from soloplunder.world.view import View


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
    return [context.order(target=band_named(context, objects[0] if objects else None), tool=tool)]


def cast(context: Context) -> list[Order]:
    said = [
        each.text for each in words_of(context.clause.text) if each.text not in ("a", "the", "my", "spell")
    ]
    spell, length = known_spell(said, context.view)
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


def known_spell(said: list[str], view: View) -> tuple[str, int]:
    """The spell that these words start with, and how many of them name it. "Missile" will do, if only one has it."""
    names = {spell: [each.text for each in words_of(spell)] for hero in view.party for spell in hero.spells}
    whole = [spell for spell, name in names.items() if said[: len(name)] == name]
    if whole:
        spell = max(whole, key=len)
        return spell, len(names[spell])
    length = next(
        (index for index, each in enumerate(said) if not stems(each) or each in grammar().links), len(said)
    )
    partly = [spell for spell, name in names.items() if length and set(said[:length]) <= set(name)]
    return (partly[0], length) if len(partly) == 1 else ("", 0)
