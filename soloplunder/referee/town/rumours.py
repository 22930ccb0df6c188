"""Asking around in a safe place: the module's rumours, and then true ones."""

from soloplunder.referee import party
from soloplunder.referee.encounters import meeting
from soloplunder.referee.people import audience, lore
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.people_events import Rumour
from soloplunder.world.records.people import Hearsay
from soloplunder.world.refusal import RefusalError

_KINDS_BY_TURNS = (("band", "way", "secret"), ("secret", "band", "way"))


def ask_around(table: Table, order: Order) -> list[Order] | None:
    """It takes a Turn, whatever comes of it."""
    if not table.safe:
        if audience.at_hand(table):
            return [Order(Act.TALK, actors=order.actors)]
        raise RefusalError("no-gossip")
    party.require_able(table)
    if not meeting.may_carry_on(table):
        return None
    hearsay, today = table.state.get(Hearsay), table.day_and_minute()[0]
    heard_today = hearsay.truths_today if hearsay.day == today else 0
    if heard := _heard_before(table, order, hearsay.rumours):
        table.emit(Rumour(line="own-words", details={"text": heard}, repeated=True))
    elif hearsay.rumours < len(table.module.rumours):
        table.state.edit(Hearsay, rumours=hearsay.rumours + 1)
        table.emit(Rumour(line="own-words", details={"text": table.module.rumours[hearsay.rumours]}))
    elif heard_today < table.rules.people.true_rumours_a_day:
        table.state.edit(Hearsay, day=today, truths_today=heard_today + 1)
        _hear_a_truth(table, _KINDS_BY_TURNS[heard_today % len(_KINDS_BY_TURNS)])
    else:
        raise RefusalError("gossip-spent")
    table.turns_owed += 1
    return None


def _heard_before(table: Table, order: Order, count: int) -> str:
    """One of the first `count` rumours that touches on what is asked about."""
    asked = set(table.stems(order.text))
    return next((each for each in table.module.rumours[:count] if asked & set(table.stems(each))), "")


def _hear_a_truth(table: Table, kinds: tuple[str, ...]) -> None:
    if truth := lore.choose(table, f"rumour:{table.turn}", kinds):
        table.emit(Rumour(line=truth.line, details=truth.details))
        lore.learn(table, truth)
    else:
        table.tell("gossip-idle")
