"""Starting an expedition, for the first time or again."""

from collections.abc import Sequence

from msgspec.structs import replace

from soloplunder.game.session import Session
from soloplunder.module.types.adventure import Module
from soloplunder.referee.founders import ready_made
from soloplunder.world.records.expedition import Founder, Setup
from soloplunder.world.state import State


def new_state(
    module: Module, seed: int, founders: Sequence[Founder] | None = None, undo_allowed: bool = True
) -> State:
    """An expedition that `Game.opening` will begin. With no founders, the module's ready-made party goes."""
    return State([("", Setup(seed, tuple(founders or ready_made(module, seed)), undo_allowed))])


def restart(session: Session, seed: int, *, forget: bool = False) -> None:
    """The same module and party, from the start. With `forget`, undo cannot reach back past it."""
    setup = replace(session.state.get(Setup), seed=seed)
    session.state.become([("", setup)], forget=forget)
    session.hear(session.referee.begin().events)
