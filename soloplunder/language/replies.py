"""Lines that lean on an earlier one: `again`, `oops`, and answers to the parser's questions."""

import re

from msgspec import Struct

from soloplunder.language.lexicon import grammar, verb_phrases
from soloplunder.language.misreading import MisreadError
from soloplunder.language.naming import Fit, naming
from soloplunder.language.parser import parse
from soloplunder.language.scope import Scope
from soloplunder.language.words import Tokens, tokenise, words_of
from soloplunder.world.conversation import Conversation, Query
from soloplunder.world.orders import Act
from soloplunder.world.view import View


class Restatement(Struct, frozen=True):
    """The line to read in place of what was typed."""

    line: str
    chosen: tuple[str, ...] = ()


def restate(tokens: Tokens, view: View, scope: Scope, conversation: Conversation) -> Restatement | None:
    said = " ".join([each.text for each in tokens.words if each.text[0].isalnum()])
    sets = grammar().sets
    if said in sets["again"]:
        if not conversation.last_line:
            raise MisreadError("refused", "nothing-to-repeat")
        return Restatement(conversation.last_line)
    if tokens.text(0) in sets["oops"] and (
        tokens.text(1) != "," or len(tokens.words) == 3 or " mean" in said
    ):
        return _oops(tokens, conversation)
    if said == "n" and (view.asking or (conversation.query and conversation.query.wants == "consent")):
        said = "no"
    if conversation.query:
        return _answer(tokens, said, view, scope, conversation.query)
    return Restatement(said) if said == "no" else _likewise(said, view, scope, conversation)


def _likewise(said: str, view: View, scope: Scope, conversation: Conversation) -> Restatement | None:
    """After "look under the bed", "and the chest?" looks under the chest."""
    lead, _, name = said.rpartition(" the ")
    if lead not in grammar().sets["likewise"] or not all(
        scope.features(each.noun, Fit.KIND) for each in words_of(name)
    ):
        return None
    last = parse(tokenise(conversation.last_line), view, scope)[-1:]
    if not last or not last[0].verb or last[0].verb.manner in ("move", "press") or not last[0].mentions:
        return None
    verb, link = last[0].verb, last[0].mentions[0].link
    return Restatement(f"{last[0].phrase} {link} the {name}") if verb.act in (Act.LOOK, Act.SEARCH) else None


def _oops(tokens: Tokens, conversation: Conversation) -> Restatement:
    meant = re.sub(r"(?i)^[, ]*(i meant? )?", "", tokens.typed(1, len(tokens.words)))
    if not meant or not conversation.stumble:
        raise MisreadError("refused", "nothing-to-correct")
    pattern = rf"\b{re.escape(conversation.stumble)}\w*"
    return Restatement(re.sub(pattern, lambda _: meant, conversation.last_line, count=1, flags=re.IGNORECASE))


def _answer(tokens: Tokens, said: str, view: View, scope: Scope, query: Query) -> Restatement | None:
    """None if the line is a new order instead."""
    verb = verb_phrases().meanings.get(said)
    if verb == "no":
        return Restatement("never mind")
    if query.wants == "consent":
        return Restatement(query.order, query.chosen) if verb == "yes" else None
    if query.wants == "choice":
        return _choice(tokens, scope, query)
    names_it = all(each.stem and scope.names(each.noun) for each in tokens.words) or (
        query.order == "cast" and not tokens.words[1:]
    )
    if not names_it and any(clause.verb for clause in parse(tokens, view, scope)):
        return None
    if said in grammar().directions and query.order != "go":
        return None
    return Restatement(f"{query.order} {tokens.line}", query.chosen)


def _choice(tokens: Tokens, scope: Scope, query: Query) -> Restatement | None:
    said = [grammar().directions.get(each.text, each.noun) for each in tokens.words if each.stem]
    said = [each for each in said if each != "one"] or said
    if len(said) == 1 and (place := grammar().ordinals.get(said[0])) and abs(place) <= len(query.choices):
        return Restatement(query.order, (*query.chosen, query.choices[place - 1 if place > 0 else place]))
    offered = [(id_, naming(scope.things[id_])) for id_ in query.choices if id_ in scope.things]
    fitting = [id_ for id_, own in offered if all(each in own.qualities for each in said)]
    fitting = fitting or [id_ for id_, own in offered if all(map(own.fits, said))]
    return Restatement(query.order, (*query.chosen, *fitting)) if said and fitting else None
