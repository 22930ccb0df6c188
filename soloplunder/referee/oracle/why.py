"""`why`: the rules behind the last ruling, and its open rolls."""

from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.referee.oracle.vocabulary import vocabulary
from soloplunder.referee.table import Table
from soloplunder.world.events import Encounter, Event, Journeyed, Report, Roll, Searched
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.oracle import LastRuling
from soloplunder.world.refusal import RefusalError

_ROLLS_KEPT = 16
_TOPICS: dict[type[Event], tuple[str, ...]] = {
    Searched: ("search",),
    Encounter: ("encounter", "reaction"),
    Journeyed: ("journey",),
}


def remember(table: Table, orders: Sequence[Order], events: Sequence[Event]) -> None:
    """An order that needed no ruling leaves the last one standing."""
    if orders and orders[0].act is Act.WHY:
        return
    topics = tuple(dict.fromkeys([topic for event in events for topic in _topics(event)]))
    rolls = tuple([event for event in events if isinstance(event, Roll) and not event.hidden])
    if topics or rolls:
        table.state.put(LastRuling(topics, rolls[-_ROLLS_KEPT:]))


def explain(table: Table, order: Order) -> None:
    last, rules = table.state.get(LastRuling), table.rules
    if not (last.topics or last.rolls):
        raise RefusalError("why-nothing")
    numbers: dict[str, int | str] = {
        "search": rules.search.difficulty,
        "notice": rules.search.notice_difficulty,
        "craft": rules.tests.craft_bonus,
        "listen": rules.crafts.listen,
        "surprise": rules.encounters.surprise_difficulty,
        "unguarded": rules.encounters.unguarded_penalty,
        "slow": rules.travel.slow_speed,
        "known": rules.travel.lost_explored,
        "unknown": rules.travel.lost_unexplored,
        "active": rules.rest.active_watches,
        "night": rules.rest.night_watches,
        "death": rules.harm.death_difficulty,
    }
    for topic in last.topics:
        table.tell(f"why-{topic}", **numbers)
    if last.rolls:
        table.tell("why-rolls")
    for roll in last.rolls:
        table.emit(replace(roll, quiet=False))


def _topics(event: Event) -> tuple[str, ...]:
    if isinstance(event, Report):
        topic = vocabulary().why.get(event.key)
        return (topic,) if topic else ()
    if isinstance(event, Journeyed) and event.doing in ("rest", "lost"):
        return ()
    return _TOPICS.get(type(event), ())
