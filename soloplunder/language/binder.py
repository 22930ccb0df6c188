"""Binds a clause to the things in sight, just before it is carried out."""

from collections.abc import Callable

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.frames import fighting, handling, looking, moving, party, people, table
from soloplunder.language.lexicon import grammar
from soloplunder.language.misreading import MisreadError, Misreading
from soloplunder.language.naming import Fit
from soloplunder.language.scope import scope_of
from soloplunder.language.syntax import NONE_AT_ALL, Binding, Clause
from soloplunder.language.words import words_of
from soloplunder.world.conversation import Conversation, Query
from soloplunder.world.orders import SHARE_A_ROUND, SHARE_A_TURN, Act, Order
from soloplunder.world.view import View

Frame = Callable[[Context], list[Order]]

_ACTS_OF_FRAME: dict[Frame, str] = {
    looking.examine: "look search",
    moving.go: "go go_to",
    moving.withdraw: "back onward leave explore bypass",
    moving.flee: "flee",
    handling.optional: "listen smell hide",
    handling.transitive: "read unlock force disarm open close lock drop equip unequip consume light douse",
    handling.take: "take",
    handling.transfer: "put give use",
    handling.improvise: "improvise",
    handling.gesture: "gesture",
    fighting.attack: "attack fight",
    people.address: "tend turn_undead spare threaten hire dismiss free",
    people.talk: "talk ask_about",
    people.bribe: "bribe",
    people.buy: "buy",
    people.sell: "sell",
    fighting.cast: "cast",
    party.sheet: "inventory status spells",
    party.standing: "guard probe rest_when_tired march tactic",
    party.pause: "wait rest",
    table.ask: "ask",
    table.roll: "roll",
    table.command: "inspire map journal note help save restore",
}
_FRAMES = {Act(act): frame for frame, acts in _ACTS_OF_FRAME.items() for act in acts.split()}

MOVES = frozenset({Act.GO, Act.GO_TO, Act.BACK, Act.ONWARD, Act.LEAVE, Act.EXPLORE, Act.BYPASS, Act.FLEE})
_SPOKEN = frozenset({Act.TALK, Act.ASK_ABOUT, Act.BUY, Act.SELL, Act.BRIBE, Act.HIRE})
_HARMLESS = frozenset(
    {Act.LOOK, Act.READ, Act.SMELL, Act.SEARCH, Act.LISTEN, Act.GUARD, Act.GESTURE, Act.ASK}
)
# What is never done on a guess.
_WEIGHTY = MOVES | {
    *(Act.OPEN, Act.UNLOCK, Act.FORCE, Act.ATTACK, Act.FIGHT, Act.CAST, Act.CONSUME, Act.IMPROVISE),
    *(
        Act.GIVE,
        Act.SELL,
        Act.BRIBE,
        Act.SURRENDER,
        Act.DISMISS,
        Act.UNDO,
        Act.NOTE,
        Act.RESTORE,
        Act.RESTART,
        Act.QUIT,
    ),
}


def bind(clause: Clause, view: View, conversation: Conversation) -> Binding:
    if clause.trial and clause.trial[0] is view and clause.trial[1] == conversation:
        return clause.trial[2]
    if clause.obstacle not in ("", view.obstacle):
        return Binding(Act.ONWARD, (), conversation)
    context = Context(clause, view, scope_of(view), conversation)
    try:
        orders = _orders(context)
    except MisreadError as error:
        misreading = Misreading(error.error, error.report, _attempt(context))
        conversation = replace(conversation, query=error.query, stumble=error.stumble)
        if topic := context.maybe(clause.topic):
            conversation = replace(conversation, it=topic.thing.id, part=topic.part)
        return Binding(context.verb.act, (), conversation, misreading=misreading)
    return Binding(orders[0].act, orders, _remember(orders, conversation), tuple(context.notes))


def _orders(context: Context) -> tuple[Order, ...]:
    clause = context.clause
    orders: list[Order] = []
    for mentions in (clause.mentions, *clause.listed):
        context.begin(mentions)
        if "unknown" in context.verb.traits:
            raise _not_understood(context)
        if not clause.text and any(mention.count == NONE_AT_ALL for mention in mentions):
            raise MisreadError("refused", "count-of-none")
        orders += _FRAMES.get(context.verb.act, handling.plain)(context)
        if context.verb.act == Act.MARCH:
            break
    if not orders:
        raise MisreadError("refused", "nothing-for-all", verb=context.verb.head)
    if "undecided" in clause.flags and orders[0].act in _WEIGHTY | {Act.TAKE, Act.DROP}:
        raise MisreadError("question", "undecided")
    if "guessed" in clause.flags and orders[0].act in _WEIGHTY:
        raise _consent(context, "did-you-mean", context.remainder())
    if "conditional" in clause.flags and (orders[0].act in _WEIGHTY or orders[0].manner in ("move", "press")):
        raise _consent(context, "no-conditions", context.restated())
    if "construed" in clause.flags and not is_harmless(orders[0]):
        raise _consent(context, "did-you-mean", context.remainder())
    if "doubtful" in clause.flags and not is_harmless(orders[0]):
        raise _consent(context, "in-doubt", context.restated(clause.order))
    return tuple(dict.fromkeys(orders)) if len(orders) > 1 else (orders[0],)


def is_harmless(order: Order) -> bool:
    """Whether doing it by mistake costs a Turn at the most."""
    return order.act in _HARMLESS and order.manner in ("look", "feel", "tap")


def _consent(context: Context, key: str, order: str) -> MisreadError:
    query = Query("consent", order, chosen=context.clause.chosen)
    return MisreadError("question", key, query, order=order)


def _not_understood(context: Context) -> MisreadError:
    """Says what was understood, and offers something that would work."""
    if context.verb.head == "question":
        return MisreadError("not-understood", "unknown-question")
    said = [each for each in words_of(context.clause.source) if each.stem]
    senses = [sense for each in said[1:] for sense in context.scope.senses(each.noun)[:1]]
    named = [sense for sense in senses if sense.fit <= Fit.SYNONYM and sense.thing.kind != "hero"]
    strange = next((each.text for each in said if not each.verb and not context.scope.senses(each.noun)), "")
    is_the_verb = strange in [each.text for each in said[: len(context.actors) + 1]]
    if named and is_the_verb and strange not in grammar().roles.meanings:
        thing = named[0].part or named[0].thing.name
        return MisreadError("not-understood", "unknown-verb", stumble=strange, word=strange, thing=thing)
    key = "unknown-in-meeting" if context.view.meeting else "unknown-order"
    return MisreadError("not-understood", key, stumble=strange)


def _attempt(context: Context) -> Order:
    """As much of a failed clause as binds. An order that only awaits consent offers nothing."""
    clause = context.clause
    if not clause.flags.isdisjoint(("guessed", "conditional", "doubtful")):
        return Order(Act.IMPROVISE)
    found = [each for mention in clause.mentions if len(each := context.candidates(mention)) == 1]
    items = [each.thing.id for (each,) in found if each.thing.kind == "item" and each.fit <= Fit.KIND]
    others = [each for (each,) in found if each.thing.kind != "item"]
    return context.order(
        Act.IMPROVISE,
        verb=context.verb.head if clause.verb else "",
        target=others[0].thing.id if others else items[0] if items else "",
        part=others[0].part if others else "",
        tool=items[0] if items and others else "",
        text=clause.text or clause.source,
    )


def _remember(orders: tuple[Order, ...], conversation: Conversation) -> Conversation:
    last = orders[-1]
    actors = last.actors or conversation.actors
    if last.act in MOVES:
        return Conversation(conversation.last_line, actors=actors)
    talking = last.act in _SPOKEN or (conversation.talking and last.act not in SHARE_A_TURN | SHARE_A_ROUND)
    if (actors, talking) != (conversation.actors, conversation.talking):
        conversation = replace(conversation, actors=actors, talking=talking)
    if not last.target:
        return conversation
    them = tuple([order.target for order in orders]) if len(orders) > 1 else ()
    part = last.part if not last.recipient else ""
    return replace(conversation, it=last.target, part=part, them=them)
