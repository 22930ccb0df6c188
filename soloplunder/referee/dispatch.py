"""Handing each order to the rule that deals with it."""

from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.referee import light, movement, party, standing_orders, wayfinding
from soloplunder.referee.dungeon import doors, traps, turn
from soloplunder.referee.encounters import evasion, obstacles
from soloplunder.referee.later import fighting, people, sheets, town
from soloplunder.referee.oracle import hints, prompts, questions, why
from soloplunder.referee.pointcrawl import journeys
from soloplunder.referee.rules import firing, keywords
from soloplunder.referee.rulings import improvising
from soloplunder.referee.settling import settle
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Handler, Table
from soloplunder.referee.things import carrying, looking, using
from soloplunder.world.events import Roll
from soloplunder.world.orders import SHARE_A_ROUND, SHARE_A_TURN, Act, Order
from soloplunder.world.records.expedition import Plan
from soloplunder.world.records.places import Blocked
from soloplunder.world.refusal import QuestionError, RefusalError


def _give(table: Table, order: Order) -> Sequence[Order] | None:
    return (carrying.hand_over if order.recipient.startswith("@") else people.give)(table, order)


_HANDLERS: dict[Act, Handler] = {
    Act.LOOK: looking.look,
    Act.READ: looking.read,
    Act.SMELL: looking.smell,
    Act.EXITS: looking.exits,
    Act.INVENTORY: looking.inventory,
    Act.TIME: looking.time,
    Act.GESTURE: looking.gesture,
    Act.WAIT: standing_orders.wait,
    Act.PROBE: standing_orders.probe,
    Act.MARCH: standing_orders.march,
    Act.REST_WHEN_TIRED: standing_orders.rest_when_tired,
    Act.REST: journeys.rest,
    Act.EXPLORE: journeys.explore,
    Act.BYPASS: journeys.bypass,
    Act.GO: movement.go,
    Act.BACK: movement.back,
    Act.ONWARD: movement.onward,
    Act.GO_TO: wayfinding.go_to,
    Act.LEAVE: wayfinding.leave,
    Act.OPEN: doors.open_,
    Act.CLOSE: doors.close,
    Act.LOCK: doors.lock,
    Act.TAKE: carrying.take,
    Act.DROP: carrying.drop,
    Act.PUT: carrying.put,
    Act.GIVE: _give,
    Act.USE: using.use,
    Act.CONSUME: using.consume,
    Act.LIGHT: using.light_up,
    Act.DOUSE: using.douse,
    Act.HIDE: evasion.hide,
    Act.FLEE: evasion.flee,
    Act.IMPROVISE: improvising.improvise,
    Act.ASK: questions.ask,
    Act.ROLL: prompts.roll,
    Act.INSPIRE: prompts.inspire,
    Act.WHY: why.explain,
    Act.HINT: hints.hint,
}

# These change nothing in the world, so no rule answers to them and they outlast the ending.
_OUTSIDE_THE_WORLD = frozenset(
    {Act.EXITS, Act.INVENTORY, Act.STATUS, Act.SPELLS, Act.TIME, Act.SCORE}
    | {Act.ASK, Act.ROLL, Act.INSPIRE, Act.WHY, Act.HINT, Act.BEHIND_SCREEN, Act.NEW_PARTY}
)
_HANDS_ON = ("move", "press", "dig")


def carry_out(table: Table, orders: Sequence[Order]) -> None:
    """One batch of orders, and all that follows from them, until something calls for a decision.

    If one thing of a list or one step of a journey is refused, what was done before it stands.
    """
    spoken, steps = deque(orders), deque[Order]()
    outset, refusals = table.state.mark(), []
    while (steps or spoken) and not table.halted:
        mark, told = table.state.mark(), len(table.events)
        try:
            _take_step(table, spoken, steps)
        except QuestionError:
            raise
        except RefusalError as refusal:
            table.take_back(mark, told)
            table.emit(refusal.event)
            refusals.append(refusal)
            steps.clear()
    if refusals and table.state.mark() == outset:
        raise refusals[0]
    _keep_errand(table, cut_short=bool(steps))


def _take_step(table: Table, spoken: deque[Order], steps: deque[Order]) -> None:
    version = table.state.version
    # Keywords answer what the player said, not the steps that it is broken into.
    sequel = _handle(table, _next_together(steps)) if steps else _hear(table, _next_together(spoken))
    if table.state.version != version or table.turns_owed:
        settle(table)
    steps.extendleft(reversed([*(sequel or ()), *table.sequel]))
    table.sequel.clear()


def answer_by_rule(table: Table, order: Order) -> bool:
    """Fire the keyword rule that an order says, if there is one."""
    unseeing = order.act in (Act.LOOK, Act.READ) and light.is_dark(table)
    unheard = order.act in _OUTSIDE_THE_WORLD or table.ended or unseeing
    placed = None if unheard else keywords.answering(table, order)
    if placed is None:
        return False
    ability = placed.rule.test
    hero = party.actor(
        table, order, skill=(lambda each: party.modifier(table, each, ability)) if ability else None
    )
    handled = view(table).things.get(order.target) if order.manner in _HANDS_ON else None
    place, told = table.here, len(table.events)
    took_effect = firing.fire(table, placed, hero)
    if placed.rule.chance and not took_effect:
        # Or the odds could be tried for nothing until they came up.
        table.turns_owed = max(1, table.turns_owed)
    if all(isinstance(event, Roll) for event in table.events[told:]):
        table.tell("rule-done" if took_effect else "nothing-happens")
    if table.here == place and not table.ended:
        if took_effect and placed.kind == "obstacle" and table.state.get(Blocked).obstacle:
            obstacles.overcome(table)
        if handled and party.can_act(table, hero):
            traps.set_off(table, "touch", hero, handled)
        if table.safe and took_effect:
            town.count_reward(table)
    return True


def _hear(table: Table, orders: list[Order]) -> list[Order]:
    """The player's own words go first to the module's rules. Returns what is left for the usual ones."""
    if table.ended and orders[0].act not in (*_OUTSIDE_THE_WORLD, Act.LOOK):
        raise RefusalError("expedition-over")
    return [
        improvising.recast(table, order)
        for order in orders
        if not (table.halted or answer_by_rule(table, order))
    ]


def _next_together(queue: deque[Order]) -> list[Order]:
    together = [queue.popleft()]
    for sharing in (SHARE_A_TURN, SHARE_A_ROUND):
        while queue and together[0].act in sharing and queue[0].act in sharing:
            together.append(queue.popleft())
    return together


def _handle(table: Table, orders: list[Order]) -> Sequence[Order] | None:
    first = orders[0]
    if first.act in SHARE_A_ROUND:
        return fighting.take_round(table, orders)
    if first.act not in SHARE_A_TURN:
        return _handler(first.act)(table, first)
    work = [order for order in orders if order.act is not Act.GUARD]
    for order in orders:
        if order.act is Act.GUARD:
            standing_orders.guard(table, order, busy=[hero for other in work for hero in other.actors])
    turn.take_turn(table, work)
    return None


def _handler(act: Act) -> Handler:
    return _HANDLERS.get(act) or next(
        part.HANDLERS[act] for part in (sheets, fighting, people, town) if act in part.HANDLERS
    )


def _keep_errand(table: Table, *, cut_short: bool) -> None:
    plan = table.state.get(Plan)
    if table.errand and not table.ended and (cut_short or plan.order or plan.legs):
        table.state.put(replace(plan, order=table.errand))
