"""Compares the Order that a keyword stands for with the one that the player gave."""

from typing import NamedTuple

from soloplunder.language.binder import MOVES
from soloplunder.language.lexicon import Verb, nouns, verbs
from soloplunder.language.scope import Referent, Scope
from soloplunder.language.words import stems
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import View

_WORDED = frozenset({Act.TALK, Act.ASK_ABOUT, Act.CAST, Act.BUY, Act.GO_TO, Act.GO})
_APPLYING = frozenset({Act.USE, Act.PUT, Act.GIVE, Act.IMPROVISE})
_NOT_A_USE = frozenset(
    {Act.LOOK, Act.TAKE, Act.DROP, Act.SELL, Act.SMELL, Act.LISTEN, Act.UNEQUIP, Act.OPEN, Act.CLOSE}
)
_UNCOVERED = frozenset({"under", "behind"})


class Verdict(NamedTuple):
    matches: bool
    reason: str


def names(named: list[Referent], order: Order) -> Verdict:
    """A bare noun answers to any order that does something to it, or with it."""
    if order.act not in (Act.DROP, Act.SELL):
        for sense in named:
            used = not sense.part and sense.thing.id in (order.tool, order.recipient)
            aimed = sense.thing.id in (order.target, order.recipient) and _same_part(sense.part, order.part)
            if used or aimed:
                return Verdict(True, "the order names it")
    return Verdict(False, f"the order does not name the {named[0].part or named[0].thing.name}")


def agrees(wanted: Order, order: Order, view: View, scope: Scope) -> Verdict:
    if wanted.text and wanted.act in _WORDED and not wanted.tool:
        said = set(stems(wanted.text)) <= {*order.words, *stems(order.text)}
        return Verdict(said and order.act == wanted.act, f'it wants "{wanted.text}" in a {wanted.act} order')
    if wanted.act == Act.ONWARD and verbs()[wanted.verb].act == Act.GO:  # "Tiptoe" says how to go on.
        said = set(wanted.words) <= set(order.words) or (wanted.hurry and order.hurry)
        return Verdict(said and order.act in MOVES, "it wants that way of going")
    if order.act == Act.SEARCH and wanted.act in (Act.SEARCH, Act.LOOK):
        return _other_spot(wanted, order, scope) or _same_handling(wanted, order, scope)
    if missing := _missing_thing(wanted, order, view, scope):
        return Verdict(False, f"the order does not involve the {missing}")
    return Verdict(_same_deed(wanted, order), f'it wants a way to "{wanted.verb}"')


def _same_part(wanted: str, named: str) -> bool:
    """Naming any part of a thing names the whole."""
    return wanted in ("", named) or named in nouns().synonyms(wanted)


def _other_spot(wanted: Order, order: Order, scope: Scope) -> Verdict | None:
    """The verdict, if the two searches are not of the same thing."""
    if wanted.side and order.side not in ("", wanted.side):
        return Verdict(False, f"it wants the {wanted.side} side")
    if not wanted.target and wanted.manner != "look":
        return None
    if wanted.target != order.target or not _same_part(wanted.part, order.part):
        return Verdict(False, f"it wants the {wanted.part or _name(wanted.target, scope) or 'whole place'}")
    if wanted.tool and _name(wanted.tool, scope) != _name(order.tool, scope):
        return Verdict(False, f"it wants the {_name(wanted.tool, scope)} used")
    shifts = wanted.position in _UNCOVERED or wanted.manner == "move"
    if shifts and order.part and not wanted.part and "loose" in nouns().kinds_of(order.part):
        return Verdict(False, f"the {order.part} is not the whole of it")
    return None


def _same_handling(wanted: Order, order: Order, scope: Scope) -> Verdict:
    ours, theirs = verbs()[wanted.verb], verbs().get(order.verb, verbs()["shift"])
    sorts = scope.sorts(Referent(scope.things[wanted.target], wanted.part)) if wanted.target else set()
    if theirs.head in ours.unlike or ours.head in theirs.unlike:
        return Verdict(False, f'"{theirs.head}" is the opposite of "{ours.head}"')
    if ("mechanism" in sorts or "exact" in ours.traits) and wanted.manner in ("move", "press"):
        worked = order.manner in ("move", "press") and "generic" in ours.traits | theirs.traits
        return Verdict(worked or _alike(wanted, order), f'it wants a way to "{ours.head}" it')
    shown = _shown(order, theirs, sorts)
    where = f"it wants a search {wanted.position or 'of'} it"
    if wanted.manner == "look":
        return Verdict(wanted.position in ("", "around", *shown), where)
    if wanted.position in shown or ("heap" in sorts and not shown.isdisjoint(ours.shows)):
        # "Lift rug" is after what is under it, however that is reached.
        implied = wanted.position in ours.shows
        return Verdict(implied or wanted.manner == order.manner or wanted.manner == "feel", where)
    if wanted.position not in ("", *ours.shows) or (wanted.manner == "feel" != order.manner and order.tool):
        return Verdict(False, where)
    return Verdict(
        wanted.manner == order.manner or _alike(wanted, order), f'it wants a way to "{ours.head}" it'
    )


def _shown(order: Order, verb: Verb, sorts: set[str]) -> set[str]:
    """The positions that a search uncovers. Moving a thing shows what is under and behind it."""
    shown: set[str] = {order.position} if order.position else set()
    if order.position in verb.shows:
        shown.update(verb.shows)
    if (order.manner == "move" and not order.position) or ("hung" in sorts and shown - {"top", "around"}):
        shown |= _UNCOVERED
    if "interior" in nouns().kinds_of(order.part) and not order.position:
        shown.add("inside")
    if "heap" in sorts and (order.manner != "look" or order.position == "under"):
        shown.add("inside")
    hands_on = not order.position and (order.manner != "look" or bool(order.tool))
    if "void" in sorts and (hands_on or order.position == "under"):
        shown.add("inside")
    if "perch" in sorts and hands_on:
        shown.add("top")
    return shown


def _alike(wanted: Order, order: Order) -> bool:
    ours = verbs().get(wanted.verb)
    return wanted.verb == order.verb or (ours is not None and order.verb in ours.like)


def _missing_thing(wanted: Order, order: Order, view: View, scope: Scope) -> str:
    """The name of a thing that the keyword involves and the order does not."""
    involved = {order.target, order.tool, order.recipient}
    target = scope.things.get(order.target)
    if not order.recipient and (target is None or target.kind == "item"):
        involved |= {view.obstacle, view.meeting.band if view.meeting else ""}
        if order.act in (Act.GIVE, Act.BRIBE, Act.TALK):
            involved.update([band.id for band in scope.creatures])
    items = {
        _name(id_, scope) for id_ in involved if id_ in scope.things and scope.things[id_].kind == "item"
    }
    for id_ in (wanted.target, wanted.tool, wanted.recipient):
        if id_ and id_ not in involved and _name(id_, scope) not in items:
            return _name(id_, scope)
    # With one socket or one handle to aim at, naming the whole thing is enough.
    is_creature = target is not None and target.kind == "band"
    whole = not order.part and not is_creature and (bool(wanted.recipient) or wanted.act == Act.IMPROVISE)
    return "" if whole or _same_part(wanted.part, order.part) else wanted.part


def _same_deed(wanted: Order, order: Order) -> bool:
    ours = verbs().get(wanted.verb)
    is_exact = wanted.act in (Act.IMPROVISE, Act.GESTURE) or (ours is not None and "exact" in ours.traits)
    if wanted.act == order.act and not is_exact:
        return True
    if _alike(wanted, order):
        return True
    if order.act == Act.SEARCH and wanted.act in (Act.OPEN, Act.TAKE):
        # What the referee makes of opening a drawer, or of taking a fixture.
        return (
            (bool(wanted.part) and order.position == "inside") if wanted.act == Act.OPEN else not order.verb
        )
    if Act.USE in (wanted.act, order.act):
        other = order if wanted.act == Act.USE else wanted
        only_looks = other.act == Act.SEARCH and other.manner == "look" and not other.tool
        shared = wanted.act == Act.USE or order.target in (wanted.target, wanted.tool)
        return bool(wanted.target) and shared and other.act not in _NOT_A_USE and not only_looks
    joins_two = bool(wanted.target and (wanted.tool or wanted.recipient))
    return joins_two and Act.PUT in (wanted.act, order.act) and {wanted.act, order.act} <= _APPLYING


def _name(id_: str, scope: Scope) -> str:
    return scope.things[id_].name if id_ in scope.things else ""
