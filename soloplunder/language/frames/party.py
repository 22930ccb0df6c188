"""Orders about the party itself: its sheets, its standing orders, and passing time."""

from soloplunder.language.context import Context
from soloplunder.language.lexicon import grammar
from soloplunder.language.naming import Fit
from soloplunder.language.scope import Referent
from soloplunder.language.words import words_of
from soloplunder.world.events import Report
from soloplunder.world.orders import Act, Order

_TURNS_IN = {"minute": 0.1, "turn": 1, "hour": 6, "watch": 12, "night": 48, "day": 144}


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
            share = 0.5 if "half" in context.clause.words else 1
            turns = max(1, round((mention.count or 1) * _TURNS_IN.get(mention.noun, unit) * share))
            if turns < unit:
                context.notes.append(Report(key="short-rest"))
                return [context.order(Act.WAIT, count=turns)]
            return [context.order(count=round(turns / unit))]
    return [context.order()]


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
