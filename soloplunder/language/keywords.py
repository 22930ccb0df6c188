"""Decides whether an order says what an author's keyword says.

A keyword is read with the same grammar as a player's line, against the same View, and `agreement` compares
the two by meaning. Where the lexicon has nothing to go on, their words are compared instead.
"""

from collections.abc import Iterable
from functools import lru_cache

from soloplunder.language.agreement import Verdict, agrees, names
from soloplunder.language.binder import bind
from soloplunder.language.idioms import verb_at
from soloplunder.language.lexicon import grammar, nouns, verbs
from soloplunder.language.naming import Fit, naming
from soloplunder.language.parser import parse
from soloplunder.language.reference import Resolver, direction_of, is_relative
from soloplunder.language.scope import Referent, Scope, scope_of
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.words import Word, stems, tokenise, words_of
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import LightLeft, Scene, Thing, View

__all__ = ["explain", "matches", "stems", "unknown_nouns"]

# These only look or ask, so they answer to no keyword but one for that very act.
_PASSIVE = frozenset({Act.LOOK, Act.ASK, Act.NOTE, Act.HELP, Act.ASK_ABOUT, Act.BUY, Act.GO_TO})
_AS_A_PART = (Fit.PART, Fit.DESCRIBED, Fit.USUAL_PART)
_NOTHING_SAID = Conversation()


def matches(keyword: str, order: Order, view: View) -> bool:
    return _judge(keyword, order, view).matches


def explain(keyword: str, order: Order, view: View) -> str:
    """Why a keyword does or does not match, for an author."""
    verdict = _judge(keyword, order, view)
    return f'"{keyword}" {"matches" if verdict.matches else "does not match"}: {verdict.reason}'


def unknown_nouns(keyword: str, things: Iterable[Thing], words: dict[str, tuple[str, ...]]) -> list[str]:
    """The nouns in a keyword that name nothing among these things."""
    seen = {thing.id: thing for thing in things}
    if not any(thing.kind == "place" for thing in seen.values()):
        seen[""] = Thing("", "place", "")
    view = View("", 0, 0, 0, 0, Scene("", "room", ""), (), seen, LightLeft(), words=words)
    scope = scope_of(view)
    clause = _clause(keyword, view, scope)
    resolver = Resolver(clause, view, scope, _NOTHING_SAID)
    mentions = [] if clause.text else [each for each in clause.mentions if _must_name_something(each, clause)]
    unknown = [each for each in mentions if not resolver.candidates(each)]
    return [(each.owner or each).said.rpartition(" ")[2] for each in unknown]


def _must_name_something(mention: Mention, clause: Clause) -> bool:
    if not mention.words or mention.aside or mention.link == "for" or direction_of(mention.words):
        return False
    # A lone word that we do not know may be the author's own verb, or a password.
    alone = clause.verb is None and not mention.link and len(mention.words) == 1 and not mention.owner
    return mention.noun not in nouns().body and (not alone or mention.noun in nouns())


def _clause(keyword: str, view: View, scope: Scope) -> Clause:
    """A keyword that only says where ("under bed", "top of wardrobe") is a search."""
    clauses = parse(tokenise(keyword), view, scope)
    # One order is never a whole sequence: "pull red then blue".
    clause = clauses[0] if clauses and not any("then" in each.joints for each in clauses) else Clause()
    if clause.verb is None and clause.mentions:
        first = clause.mentions[0]
        if first.link or (first.noun in nouns().positions and (first.owner or first.words[1:])):
            clause.verb = verbs()["search"]
    return clause


def _judge(keyword: str, order: Order, view: View) -> Verdict:
    scope = scope_of(view)
    if (noun := _last_noun(keyword)) and not _may_involve(noun, order, view, scope):
        return Verdict(False, f"the order does not involve the {noun.text}")
    # The attempt of a clause that did not bind keeps its verb, but not its act.
    failed = order.act == Act.IMPROVISE and bool(order.text)
    act = verbs()[order.verb].act if failed and order.verb else order.act
    named = _bare_name(keyword, scope)
    if named and act not in _PASSIVE:
        verdict = names(named, order)
        if verdict.matches or not words_of(keyword)[0].verb:
            return verdict
    clause = _clause(keyword, view, scope)
    clause.chosen = (order.target, order.tool, order.recipient)
    binding = bind(clause, view, _NOTHING_SAID)
    if act in _PASSIVE and binding.act not in (act, Act.ONWARD):
        return Verdict(False, "the order only looks or asks")
    if binding.orders and not failed:
        return max([agrees(wanted, order, view, scope) for wanted in binding.orders])
    if failed and any(wanted.target not in ("", *clause.chosen) for wanted in binding.orders):
        return Verdict(False, "the order names something else")
    return _by_words(keyword, clause, order, scope)


@lru_cache(maxsize=4096)
def _last_noun(keyword: str) -> Word | None:
    """The word that a keyword ends in, if that can only be a thing or a thing said."""
    tokens = tokenise(keyword)
    if not tokens.words or verb_at(tokens, 0, Scope(()))[1] == len(tokens.words):
        return None
    last = tokens.words[-1]
    others = (grammar().roles.meanings, grammar().directions, grammar().sets["result"], nouns().body)
    if not last.stem or is_relative(last.noun) or any(last.noun in words for words in others):
        return None
    return last


def _may_involve(noun: Word, order: Order, view: View, scope: Scope) -> bool:
    """Most keywords are about other things, and this rules those out without reading them."""
    if noun.stem in order.words or any(noun.text in " ".join(others) for others in view.words.values()):
        return True
    ids = (order.target or scope.place.id, order.tool, order.recipient)
    names = [scope.things[each].name for each in ids if each in scope.things]
    return any(
        sense.thing.name in names or sense.thing.kind in ("band", "obstacle")
        for sense in scope.senses(noun.noun)
    )


def _bare_name(keyword: str, scope: Scope) -> list[Referent]:
    """What a keyword names, if it is only a name: "mattress", "loose brick"."""
    roles = grammar().roles.meanings
    said = [each for each in words_of(keyword) if roles.get(each.text) != "article"]
    if not said or any(each.text in roles for each in said[:-1]):
        return []
    senses = scope.senses(" ".join([each.noun for each in said[-2:]])) or scope.senses(said[-1].noun)
    senses = [sense for sense in senses if sense.thing.kind != "find" and not _is_in_passing(sense)]
    if len(said) > 1:
        described = [sense for sense in senses if naming(sense.thing).fits(said[0].noun)]
        is_verb = bool(said[0].verb)
        senses = [each for each in described if not is_verb or said[0].noun in naming(each.thing).qualities]
    # Several things may have a hinge, and any might hide the secret.
    return [sense for sense in senses if sense.fit == senses[0].fit or sense.fit in _AS_A_PART]


def _is_in_passing(sense: Referent) -> bool:
    """Whether the word only happens to be in the description of something that the party has picked up."""
    return sense.thing.kind == "item" and sense.fit == Fit.DESCRIBED


def _by_words(keyword: str, clause: Clause, order: Order, scope: Scope) -> Verdict:
    """For words that the lexicon lacks. A verb that it knows may still be said in any of its ways."""
    wanted = set(stems(keyword))
    if not wanted:
        return Verdict(False, "it has no meaningful word")
    if clause.verb and order.verb in (clause.verb.head, *clause.verb.like):
        wanted -= set(stems(clause.phrase))
    for each in words_of(keyword)[
        len(clause.phrase.split()) or 1 :
    ]:  # "Bottle it" has the echo of "bottle echo".
        named = [sense.target for sense in scope.senses(each.noun) if sense.part in ("", order.part)]
        if {order.target, order.tool}.intersection(named) - {""}:
            wanted.discard(each.stem)
    if lacking := wanted - set(order.words):
        return Verdict(False, f"the order lacks {', '.join(sorted(lacking))}")
    return Verdict(True, "the order has all its words")
