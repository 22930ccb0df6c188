"""Finds what a pronoun stands for, from what earlier lines were about."""

from soloplunder.language.scope import Referent, Scope, scope_of
from soloplunder.world.conversation import Conversation
from soloplunder.world.view import Thing, View

_HANDLED = frozenset({"lying", "carried"})


def antecedents(
    pronoun: str, prefer: tuple[str, ...], view: View, conversation: Conversation
) -> list[Referent]:
    """`prefer` lists the sorts of thing that the verb wants, best first."""
    scope = scope_of(view)
    if pronoun == "here":
        return [Referent(scope.place)]
    last = _followed(conversation.it, scope)
    group = (
        [thing for id_ in conversation.them if (thing := _followed(id_, scope))] if pronoun == "them" else []
    )
    met = [scope.things[view.meeting.band]] if view.meeting and view.meeting.band in scope.things else []
    if met and (last is None or "band" in prefer):
        return [Referent(met[0])]
    if pronoun == "them" and last is None and scope.creatures and not view.obstacle:
        return [Referent(scope.creatures[0])]
    if pronoun != "it" and _means_creature(pronoun, prefer, last, in_meeting=bool(met) and not group):
        return [Referent(band) for band in met or scope.creatures[: 1 if "band" in prefer else None]]
    if (
        last
        and prefer
        and (found := _turned_up(last, "lying" if prefer[0] in _HANDLED else prefer[0], scope))
    ):
        return found
    if group:
        return [Referent(thing) for thing in group]
    if last is None and view.obstacle in scope.things:
        return [Referent(scope.things[view.obstacle])]
    return [Referent(last, conversation.part)] if last else []


def _means_creature(pronoun: str, prefer: tuple[str, ...], last: Thing | None, *, in_meeting: bool) -> bool:
    """Whether "him" or "them" is a creature here, and not the last thing named."""
    kind = last.kind if last else ""
    if kind == "band" or (kind == "hero" and pronoun == "him"):
        return False
    if "band" in prefer[:1]:
        return True
    if pronoun == "him":
        return in_meeting or kind != "feature"
    return pronoun == "them" and in_meeting and _HANDLED.isdisjoint(prefer)


def _turned_up(searched: Thing, sort: str, scope: Scope) -> list[Referent]:
    """After a search, "take it", "read it" and "disarm it" mean what was found."""
    if sort not in ("lying", "trap", "writing") or searched.kind not in ("feature", "find", "place", "exit"):
        return []
    things = scope.things.values()
    finds = {each.id for each in things if each.kind == "find" and each.on in (searched.id, "")}
    if not finds and "searched" not in searched.states:
        return []
    there = [Referent(each) for each in things if each.id in finds or each.on in (searched.id, *finds)]
    fitting = [each for each in there if sort in scope.sorts(each)]
    return [each for each in fitting if each.thing.kind == "item"] or fitting


def _followed(id_: str, scope: Scope) -> Thing | None:
    """An item's id changes as it changes hands, but it is still "it"."""
    if id_ in scope.things or "/" not in id_:
        return scope.things.get(id_)
    key = id_.rpartition("/")[2]
    return next((each for each in scope.things.values() if each.kind == "item" and each.key == key), None)
