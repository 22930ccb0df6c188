"""Decides whether an order says what an author's keyword says.

A keyword is read with the same grammar as a player's line, against the same View, and the two are compared
by meaning. Where the lexicon has nothing to go on, their words are compared instead.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from soloplunder.language.binder import bind
from soloplunder.language.lexicon import grammar, nouns, verbs
from soloplunder.language.parser import parse
from soloplunder.language.reference import Resolver, direction_of
from soloplunder.language.scope import Fit, Referent, Scope, naming, scope_of
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.words import stems, tokenise, words_of
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import LightLeft, Scene, Thing, View

__all__ = ["explain", "matches", "stems", "unknown_nouns"]

Verdict = tuple[bool, str]

_PASSIVE = frozenset({Act.LOOK, Act.ASK, Act.NOTE, Act.HELP, Act.ASK_ABOUT, Act.BUY, Act.GO_TO})
_APPLYING = frozenset({Act.USE, Act.PUT, Act.GIVE, Act.BRIBE, Act.IMPROVISE, Act.UNLOCK, Act.FORCE})
_CARRYING = frozenset({Act.TAKE, Act.DROP, Act.SELL, Act.READ, Act.SMELL, Act.LISTEN})
_NOTHING_SAID = Conversation()


def matches(keyword: str, order: Order, view: View) -> bool:
    return _judge(keyword, order, view)[0]


def explain(keyword: str, order: Order, view: View) -> str:
    """Why a keyword does or does not match, for an author."""
    verdict, reason = _judge(keyword, order, view)
    return f'"{keyword}" {"matches" if verdict else "does not match"}: {reason}'


def unknown_nouns(keyword: str, things: Iterable[Thing], words: dict[str, tuple[str, ...]]) -> list[str]:
    """The nouns in a keyword that name nothing among these things."""
    seen = {thing.id: thing for thing in things}
    if not any(thing.kind == "place" for thing in seen.values()):
        seen[""] = Thing("", "place", "")
    view = View("", 0, 0, 0, 0, Scene("", "room", ""), (), seen, LightLeft(), words=words)
    scope = scope_of(view)
    clause = _clause(keyword, view, scope)
    if clause.text:
        return []
    resolver = Resolver(clause, view, scope, _NOTHING_SAID)
    # With no verb that we know, the first word may be the author's own verb, or a password.
    mentions = [
        replace(mention, words=mention.words[1:])
        if clause.verb is None and not index and not mention.link and mention.noun not in nouns()
        else mention
        for index, mention in enumerate(clause.mentions)
    ]
    return [
        (mention.owner if mention.owner and mention.noun in nouns().positions else mention).said.rpartition(
            " "
        )[2]
        for mention in mentions
        if mention.words and not mention.aside and mention.link != "for" and mention.noun not in nouns().body
        if not direction_of(mention.words) and not resolver.candidates(mention)
    ]


def _clause(keyword: str, view: View, scope: Scope) -> Clause:
    clauses = parse(tokenise(keyword), view, scope)
    return clauses[0] if clauses else Clause()


def _judge(keyword: str, order: Order, view: View) -> Verdict:
    scope = scope_of(view)
    involved = (order.target, order.tool, order.recipient)
    if named := _bare_noun(keyword, scope):
        verdict = _names(named, order, scope)
        if verdict[0] or not words_of(keyword)[0].verb:
            return verdict
    clause = _clause(keyword, view, scope)
    clause.chosen = involved
    if clause.verb is None and clause.mentions and _is_spot(clause.mentions[0]):
        clause.verb = verbs()["search"]
    if order.act in _PASSIVE and not (clause.verb and clause.verb.act == order.act):
        return False, f"a {order.act} only looks or asks"
    binding = bind(clause, view, _NOTHING_SAID)
    if binding.orders and _is_understood(order):
        verdicts = [_compare(wanted, order, view, scope) for wanted in binding.orders]
        return max(verdicts, key=lambda verdict: verdict[0])
    return _by_words(keyword, clause, order)


@lru_cache(maxsize=1024)
def _bare_noun(keyword: str, scope: Scope) -> list[Referent]:
    """What a keyword names, if it is only a name: "mattress", "loose brick"."""
    said = [each for each in words_of(keyword) if grammar().roles.meanings.get(each.text) != "article"]
    if not said or any(each.text in grammar().roles.meanings for each in said[:-1]):
        return []
    found = scope.senses(" ".join([each.noun for each in said[-2:]])) or scope.senses(said[-1].noun)
    found = [sense for sense in found if sense.thing.kind != "find"]
    if len(said) > 1:
        described = [
            sense
            for sense in found
            if said[0].noun in {*naming(sense.thing).qualities, *naming(sense.thing).senses}
        ]
        found = described if described or said[0].verb or said[0].noun not in nouns() else found
        found = [
            sense for sense in found if not said[0].verb or said[0].noun in naming(sense.thing).qualities
        ]
    return [
        sense
        for sense in found
        if sense.fit == found[0].fit or (sense.fit >= Fit.DESCRIBED > found[0].fit - 9 and sense.part)
    ]


def _is_spot(mention: Mention) -> bool:
    return bool(mention.link) or (mention.owner is not None and mention.noun in nouns().positions)


def _is_understood(order: Order) -> bool:
    """False for the attempt of a clause that did not bind."""
    return not (order.act == Act.IMPROVISE and order.text)


def _names(named: list[Referent], order: Order, scope: Scope) -> Verdict:
    if order.act in _PASSIVE or order.act in (Act.DROP, Act.SELL):
        return False, f"a {order.act} does nothing with it"
    for sense in named:
        if sense.thing.id in (order.tool, order.recipient) and not sense.part:
            return True, "the order uses it"
        if sense.thing.id == order.target and (not sense.part or _same_part(sense.part, order.part)):
            return True, "the order names it"
    return False, f"the order does not name the {named[0].part or named[0].thing.name}"


def _same_part(wanted: str, named: str) -> bool:
    return wanted == named or named in nouns().synonyms(wanted)


def _compare(wanted: Order, order: Order, view: View, scope: Scope) -> Verdict:
    if wanted.act in (Act.TALK, Act.ASK_ABOUT, Act.CAST, Act.BUY, Act.GO_TO) and wanted.text:
        said = set(stems(wanted.text)) <= {*order.words, *stems(order.text)}
        spoken = order.act == wanted.act or order.verb == "shout"
        return said and spoken, f'it wants the words "{wanted.text}" in a {wanted.act}'
    if wanted.act == Act.SEARCH == order.act:
        return _same_spot(wanted, order, scope) or _same_handling(wanted, order, scope)
    if missing := _missing_thing(wanted, order, view, scope):
        return False, f"the order does not involve the {missing}"
    if _same_deed(wanted, order, scope):
        return True, f'the order is a way to "{wanted.verb}"'
    return False, f'"{order.verb}" is not "{wanted.verb}"'


def _same_spot(wanted: Order, order: Order, scope: Scope) -> Verdict | None:
    """The verdict, if the two searches are not of the same thing."""
    if wanted.side and wanted.side != order.side:
        return False, f"it wants the {wanted.side} side"
    if not wanted.target and (wanted.manner != "look" or not order.target):
        return None
    if wanted.target != order.target:
        return False, f"it wants the {wanted.part or scope.things[wanted.target or scope.place.id].name}"
    if wanted.part and not _same_part(wanted.part, order.part):
        return False, f"it wants the {wanted.part}"
    if wanted.tool and scope.things[wanted.tool].name != getattr(scope.things.get(order.tool), "name", ""):
        return False, f"it wants the {scope.things[wanted.tool].name} used"
    shifted = wanted.position in ("under", "behind") or wanted.manner == "move"
    if shifted and order.part and not wanted.part and "loose" in nouns().kinds_of(order.part):
        return False, f"the {order.part} is not the whole of it"
    return None


def _same_handling(wanted: Order, order: Order, scope: Scope) -> Verdict:
    ours, theirs = verbs()[wanted.verb], verbs().get(order.verb, verbs()["search"])
    sorts = scope.sorts(Referent(scope.things[wanted.target], wanted.part)) if wanted.target else set()
    if theirs.head in ours.unlike or ours.head in theirs.unlike:
        return False, f'"{theirs.head}" is the opposite of "{ours.head}"'
    if "mechanism" in sorts and wanted.manner in ("move", "press"):
        worked = order.manner in ("move", "press") and "generic" in ours.traits | theirs.traits
        return worked or _alike(wanted, order), f'a mechanism wants "{ours.head}"'
    shown = {order.position, *theirs.shows} if order.position in ("", *theirs.shows) else {order.position}
    if order.manner == "move" and not order.position:
        shown |= {"under", "behind"}
    if "hung" in sorts and shown & {"under", "behind"}:
        shown |= {"under", "behind"}
    if wanted.manner == "look":
        return wanted.position in ("", "around", *shown), f"it wants a search {wanted.position or 'of'} it"
    if wanted.position and wanted.position in ours.shows and wanted.position in shown:
        return True, f"it wants what is {wanted.position} it"
    if wanted.position not in ("", *ours.shows, *shown):
        return False, f"it wants a search {wanted.position} it"
    return wanted.manner == order.manner or _alike(wanted, order), f"it wants the manner {wanted.manner}"


def _alike(wanted: Order, order: Order) -> bool:
    ours = verbs().get(wanted.verb)
    return wanted.verb == order.verb or (ours is not None and order.verb in ours.like)


def _missing_thing(wanted: Order, order: Order, view: View, scope: Scope) -> str:
    """The name of a thing that the keyword involves and the order does not."""
    involved = {order.target, order.tool, order.recipient}
    if (
        not order.target
        or order.target == order.tool
        or scope.holder(scope.things.get(order.target, scope.place))
    ):
        involved |= (
            {view.obstacle, view.meeting.band if view.meeting else ""} if not order.recipient else set()
        )
    names = {
        scope.things[id_].name for id_ in involved if id_ in scope.things and scope.things[id_].kind == "item"
    }
    for id_ in (wanted.target, wanted.tool, wanted.recipient):
        if id_ and id_ not in involved and scope.things[id_].name not in names:
            return scope.things[id_].name
    bare = not order.part and order.target == view.obstacle
    return (
        wanted.part
        if wanted.part
        and not bare
        and not _same_part(wanted.part, order.part)
        and wanted.target != view.obstacle
        else ""
    )


def _same_deed(wanted: Order, order: Order, scope: Scope) -> bool:
    if _alike(wanted, order) or (wanted.act == order.act and wanted.act not in (Act.IMPROVISE, Act.GESTURE)):
        return True
    if wanted.act == Act.USE:
        return order.act not in _CARRYING and (
            order.act != Act.SEARCH or order.manner != "look" or bool(order.tool)
        )
    if order.act == Act.USE:
        return (
            wanted.act not in _CARRYING
            and bool(wanted.target)
            and (wanted.act != Act.SEARCH or wanted.manner != "look")
        )
    two_things = bool(wanted.target) and bool(wanted.tool or wanted.recipient)
    return two_things and Act.PUT in (wanted.act, order.act) and {wanted.act, order.act} <= _APPLYING


def _by_words(keyword: str, clause: Clause, order: Order) -> Verdict:
    """For words that the lexicon lacks. A verb that it knows may still be said in any of its ways."""
    wanted = set(stems(keyword))
    if clause.verb and (clause.verb.head == order.verb or order.verb in clause.verb.like):
        wanted -= set(stems(clause.phrase))
        wanted -= set(stems(keyword.split()[0]))
    lacking = wanted - set(order.words)
    if not stems(keyword):
        return False, "it has no meaningful word"
    return (
        not lacking,
        f"the order lacks {', '.join(sorted(lacking))}" if lacking else "the order has all its words",
    )
