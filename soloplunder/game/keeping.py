"""Orders about the save: checkpoints, beginning again and leaving."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from soloplunder.errors import UserError
from soloplunder.storage import names
from soloplunder.storage.errors import cause
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.expedition import Outcome, Question, Setup, Undos
from soloplunder.world.refusal import RefusalError

if TYPE_CHECKING:
    from soloplunder.game.session import Session
    from soloplunder.storage.keeper import Keeper

_MOST_LISTED = 12


def _keeper(session: "Session") -> "Keeper":
    if session.keeper is None:
        raise RefusalError("not-being-saved")
    return session.keeper


def _name(order: Order) -> str:
    return " ".join(order.text.strip(" \"'“”‘’").split())


def _save(session: "Session", order: Order) -> None:
    keeper = _keeper(session)
    keeper.check()
    if not session.state.get(Setup).undo_allowed:
        if order.text:
            raise RefusalError("checkpoints-forbidden")
        if keeper.trouble:
            raise RefusalError("saving-failed", folder=str(keeper.folder.path.parent), cause=keeper.trouble)
        session.tell("saved")
        return
    name = _name(order) or f"turn {session.view.turn}"
    if flaw := names.flaw(name):
        raise RefusalError("checkpoint-misnamed", flaw=flaw)
    try:
        existing = keeper.checkpoints.find(name)
        keeper.checkpoints.write(existing or name, session.state)
    except OSError as error:
        raise RefusalError("checkpoint-failed", cause=cause(error)) from None
    session.tell("checkpoint-replaced" if existing else "checkpoint-made", name=existing or name)


def _restore(session: "Session", order: Order) -> None:
    keeper, state = _keeper(session), session.state
    if not state.get(Setup).undo_allowed:
        raise RefusalError("checkpoints-forbidden")
    name = _chosen_checkpoint(keeper, _name(order))
    try:
        header, kept = keeper.checkpoints.read(name)
    except (UserError, OSError):
        raise RefusalError("checkpoint-unreadable", name=name) from None
    # Going back counts as an undo, and leaves be whatever an undo does.
    world = [pair for pair in kept.records() if not pair[1].incidental]
    state.become(world + [pair for pair in state.records() if pair[1].incidental])
    state.put(kept.get(Question))
    state.put(Undos(times=state.get(Undos).times + 1))
    session.tell("restored", name=name)
    if header.module != keeper.header.module:
        from soloplunder.game.refit import refit

        for report in refit(state, session.module):
            session.tell(report.key, **report.details)
    session.describe()


def _chosen_checkpoint(keeper: "Keeper", wanted: str) -> str:
    known = keeper.checkpoints.names()
    if not known:
        raise RefusalError("checkpoints-none")
    listed = tuple(f"“{name}”" for name in known[:_MOST_LISTED])
    if not wanted:
        if len(known) > 1:
            raise RefusalError("checkpoint-which", names=listed, latest=known[0])
        return known[0]
    if name := keeper.checkpoints.find(wanted):
        return name
    raise RefusalError("checkpoint-unknown", names=listed)


def _restart(session: "Session", _: Order) -> None:
    from soloplunder.game.start import restart

    setup = session.state.get(Setup)
    if setup.undo_allowed:
        session.tell("restarted")
        restart(session, setup.seed)
    elif session.state.get(Outcome).result:
        restart(session, setup.seed + 1)  # The same dice again would be an undo by the long way round.
    else:
        raise RefusalError("restart-forbidden")


def _quit(session: "Session", _: Order) -> None:
    keeper = session.keeper
    if keeper and keeper.trouble and not keeper.warned_on_quit:
        keeper.warned_on_quit = True
        raise RefusalError("quit-unsaved", cause=keeper.trouble)
    session.quit = True


HANDLERS: dict[Act, Callable[["Session", Order], None]] = {
    Act.SAVE: _save,
    Act.RESTORE: _restore,
    Act.RESTART: _restart,
    Act.QUIT: _quit,
}
