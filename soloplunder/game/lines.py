"""Playing one typed line: read it, then bind and rule on each of its batches in turn."""

from collections.abc import Callable, Sequence

from soloplunder.game import desk, keeping
from soloplunder.game.session import Session
from soloplunder.game.undo import undo
from soloplunder.language.binder import bind
from soloplunder.language.misreading import Misreading
from soloplunder.language.reader import heard, read
from soloplunder.language.syntax import Clause
from soloplunder.referee.referee import Ruling
from soloplunder.world.conversation import Conversation
from soloplunder.world.events import Failure
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.expedition import Memory
from soloplunder.world.refusal import RefusalError

ABOUT_THE_GAME: dict[Act, Callable[[Session, Order], None]] = {
    **desk.HANDLERS,
    **keeping.HANDLERS,
    Act.UNDO: undo,
}


def play_line(session: Session, line: str) -> tuple[tuple[str, ...], Failure | None]:
    """Returns what the line was taken to mean, and why it was not all done."""
    session.last_orders = []
    reading = read(line, session.view, _conversation(session))
    _remember(session, reading.conversation)
    session.hear(reading.notes)
    if reading.misreading:
        return reading.actions, _fall_back_on_keywords(session, reading.misreading).error
    for number, batch in enumerate(reading.batches, 1):
        ruling = _play_batch(session, batch)
        if ruling.error or ruling.halted or session.quit:
            if number < len(reading.batches) and ruling.error != "question" and not session.quit:
                session.tell("rest-dropped")
            return reading.actions, ruling.error
        # Each batch is told against the View as it then stood.
        session.lines()
    return reading.actions, None


def note_what_was_said(session: Session, text: str) -> None:
    """Any noun that the narrator has used can be named."""
    _remember(session, heard(text, _conversation(session)))


def obey(session: Session, orders: Sequence[Order]) -> Ruling:
    if not orders or orders[0].act not in ABOUT_THE_GAME:
        ruling = session.referee.rule(orders)
        session.hear(ruling.events)
        session.spoke_of_the_world |= ruling.error is None
        return ruling
    try:
        for order in orders:
            ABOUT_THE_GAME[order.act](session, order)
    except RefusalError as refusal:
        session.hear([refusal.event])
        return Ruling([], "refused")
    return Ruling([])


def _play_batch(session: Session, batch: Sequence[Clause]) -> Ruling:
    orders: list[Order] = []
    for clause in batch:
        binding = bind(clause, session.view, _conversation(session))
        _remember(session, binding.conversation)
        session.hear(binding.notes)
        if binding.misreading:
            return _fall_back_on_keywords(session, binding.misreading)
        orders += binding.orders
        session.last_orders += [(order, session.view) for order in binding.orders]
    return obey(session, orders)


def _fall_back_on_keywords(session: Session, misreading: Misreading) -> Ruling:
    """Words that mean nothing to the grammar may be just what an author's rule is waiting for."""
    session.last_orders.append((misreading.attempt, session.view))
    may_be_meant = misreading.attempt and misreading.error != "question"
    ruling = session.referee.rule_by_keywords(misreading.attempt) if may_be_meant else None
    ruling = ruling or Ruling([misreading.report], misreading.error)
    session.hear(ruling.events)
    return ruling


def _conversation(session: Session) -> Conversation:
    return session.state.get(Memory).conversation


def _remember(session: Session, conversation: Conversation) -> None:
    memory = session.state.get(Memory)
    if conversation is not memory.conversation:
        session.state.put(Memory(conversation, memory.telling))
