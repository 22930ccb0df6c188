"""Taking back the last order that changed the world."""

from soloplunder.game.session import Session
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Question, Setup, Undos
from soloplunder.world.refusal import RefusalError


def undo(session: Session, order: Order) -> None:
    state = session.state
    if not state.get(Setup).undo_allowed:
        raise RefusalError("undo-forbidden")
    # An undo is a commit of its own, so whatever this line has done so far is saved first.
    session.save()
    if not state.undo():
        raise RefusalError("nothing-to-undo")
    state.put(Question())
    state.put(Undos(state.get(Undos).times + 1))
    view = session.view
    session.tell("undone", place=view.scene.name, clock=f"{view.minute // 60:02}:{view.minute % 60:02}")
    session.lines()
    session.save()
