"""An author's dialogue: the rules of a group that have `topics`."""

from collections.abc import Collection

from soloplunder.referee import conditions
from soloplunder.referee.people import audience, character
from soloplunder.referee.rules import firing, scope
from soloplunder.referee.rules.scope import Placed
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.places import Spent
from soloplunder.world.refusal import RefusalError

_MOST_OFFERED = 6


def raised(table: Table, band_id: str, words: Collection[str]) -> list[Placed]:
    """The band's rules that these words bring up, the closest fit first."""
    fits = [(_fit(table, placed, set(words)), placed) for placed in _dialogue(table, band_id)]
    return [placed for fit, placed in sorted(fits, key=lambda pair: -pair[0]) if fit]


def answer(table: Table, order: Order, band_id: str, words: Collection[str]) -> bool:
    """Returns whether the author had an answer. A spent topic is told again, without its effects."""
    matching = raised(table, band_id, words)
    live = [placed for placed in matching if not firing.is_spent(table, placed)]
    if ready := next((placed for placed in live if conditions.hold(table, placed.rule.when)), None):
        if objection := firing.objection(table, ready):
            raise objection
        took_effect = firing.fire(table, ready, audience.best_at(table, order, ready.rule.test or "wil"))
        is_told = (ready.rule.text and not ready.rule.after) if took_effect else ready.rule.test
        if not is_told:
            character.say(table, band_id, "agrees" if took_effect else "will-not-say")
        return True
    said = [
        placed for placed in matching if placed.rule.text and table.state.get(Spent, placed.address).spent
    ]
    if said:
        still_true = [placed for placed in said if conditions.hold(table, placed.rule.when)]
        table.prose((still_true or said)[-1].rule.text)
        return True
    if refusal := next((placed.rule.otherwise for placed in live if placed.rule.otherwise), ""):
        raise RefusalError.worded(refusal, "nothing-happens")
    return False


def offer(table: Table, band_id: str) -> None:
    """Say what it has not yet been asked and would answer."""
    fresh = [
        placed.rule.topics[0]
        for placed in _dialogue(table, band_id)
        if not firing.is_spent(table, placed) and conditions.hold(table, placed.rule.when)
    ]
    if fresh:
        table.tell("could-ask", topics=tuple(dict.fromkeys(fresh))[:_MOST_OFFERED])


def _dialogue(table: Table, band_id: str) -> list[Placed]:
    return [each for each in scope.in_scope(table) if each.thing == f"&{band_id}" and each.rule.topics]


def _fit(table: Table, placed: Placed, words: set[str]) -> float:
    """Above 0 if the words hold all of a topic, or are all part of one."""
    stemmed = [set(table.stems(topic)) for topic in placed.rule.topics]
    fitting = [topic for topic in stemmed if topic and words and (topic <= words or words <= topic)]
    return max((len(topic & words) / len(topic | words) for topic in fitting), default=0)
