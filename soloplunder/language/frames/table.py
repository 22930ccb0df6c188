"""Orders that carry free text: the oracle, the dice, and commands about the game."""

import re

from soloplunder.language.context import Context
from soloplunder.language.lexicon import grammar
from soloplunder.language.misreading import MisreadError
from soloplunder.language.naming import Fit
from soloplunder.language.words import DICE, stems, tokenise, words_of
from soloplunder.world.conversation import Query
from soloplunder.world.orders import Act, Order

_ROLLED = re.compile(rf"\bon\s.+|\b{DICE.pattern}.*", re.IGNORECASE)
_EDGES = " ,.:;?!()[]-"


def ask(context: Context) -> list[Order]:
    odds, question = _odds(context.clause.text)
    if not stems(question):
        raise MisreadError("question", "ask-what", Query("noun", "oracle"))
    senses = [
        sense for each in words_of(question) if each.stem for sense in context.scope.senses(each.noun)[:1]
    ]
    named = next(
        (
            sense
            for sense in senses
            if sense.fit <= Fit.PART_SYNONYM and (sense.thing.kind != "place" or sense.part)
        ),
        None,
    )
    last = context.scope.things.get(context.conversation.it) if " it " in f"{question} " else None
    target, part = (named.thing.id, named.part) if named else (last.id if last else "", "")
    return [
        context.order(
            verb=odds, text=f"{question}?", words=stems(question), target=target, part=part, actors=()
        )
    ]


def roll(context: Context) -> list[Order]:
    match = _ROLLED.search(context.clause.source)
    return [context.order(text=match[0] if match else context.clause.text)]


def command(context: Context) -> list[Order]:
    """The text is a note, a topic or a checkpoint's name; or the verb's own, as in "whole map"."""
    act, text = context.verb.act, context.clause.text
    if act == Act.NOTE and not text:
        return [context.order(Act.JOURNAL)]
    if act in (Act.SAVE, Act.RESTORE):
        text = text.strip('"“”')
    return [
        context.order(text=context.verb.text or (text.lower() if act in (Act.HELP, Act.INSPIRE) else text))
    ]


def _odds(question: str) -> tuple[str, str]:
    """The odds, which stand first or last or as "is it likely that", and the question without them."""
    tokens = tokenise(question)
    said = [index for index, each in enumerate(tokens.words) if each.text[0].isalnum()]
    for index in said:
        odds, end = tokens.phrase(index, grammar().odds)
        before, after = question[: tokens.spans[index][0]], question[tokens.spans[end - 1][1] :]
        set_apart = not after.strip(_EDGES) and (
            before.rstrip()[-1:] in _EDGES or odds in ("likely", "unlikely")
        )
        if odds and (index == said[0] or set_apart):
            return odds, (before + after).strip(_EDGES)
        if odds and after.startswith(" that "):
            return odds, question.strip(_EDGES)
    return "even", question.strip(_EDGES)
