"""Orders about the game rather than in it: the map, the journal, the recap and help.

The narration that only these need is imported on first use, so that it costs a launch nothing.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from soloplunder.world.orders import Act, Order
from soloplunder.world.records.expedition import Memory
from soloplunder.world.refusal import RefusalError

if TYPE_CHECKING:
    from soloplunder.game.session import Session


def recap(session: "Session") -> None:
    """Where the party is, who is in it, the goal and the open clues, then the place. Changes nothing."""
    session.describe()


def story(session: "Session") -> str:
    """The expedition so far, as Markdown."""
    return ""


def _set_verbosity(session: "Session", order: Order) -> None:
    verbose = order.act is Act.VERBOSE
    telling = session.state.get(Memory).telling
    session.state.edit(Memory, telling=replace(telling, verbose=verbose))
    session.tell("desk-verbose" if verbose else "desk-brief")


def _note(session: "Session", order: Order) -> None:
    if not order.text.strip():
        raise RefusalError("desk-note-empty")
    session.write_journal(order.text.strip(), own=True)
    session.tell("desk-noted")


HANDLERS: dict[Act, Callable[["Session", Order], None]] = {
    Act.NOTE: _note,
    Act.RECAP: lambda session, _: recap(session),
    Act.BRIEF: _set_verbosity,
    Act.VERBOSE: _set_verbosity,
}
