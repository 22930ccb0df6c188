"""Orders about the game rather than in it: the map, the journal, the recap and help.

The narration that only these need is imported on first use, so that it costs a resume nothing.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from soloplunder.lazy import LazyModule
from soloplunder.narration.recap import recap_page
from soloplunder.storage import names
from soloplunder.storage.disk import write_unless_taken
from soloplunder.storage.errors import cause
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.expedition import Clock, Entry, Memory, Undos
from soloplunder.world.records.party import Character, Party
from soloplunder.world.refusal import RefusalError

if TYPE_CHECKING:
    from soloplunder.game.session import Session
    from soloplunder.narration import export, help_options
    from soloplunder.narration import help as manual
    from soloplunder.narration.maps import page as maps
else:
    export, help_options = LazyModule("narration.export"), LazyModule("narration.help_options")
    manual, maps = LazyModule("narration.help"), LazyModule("narration.maps.page")

_LATEST_ENTRIES = 15
_PLACES_NEARBY = 150
"""As many as the map and the recap look at, so that they cost no more however far the party has been."""
_MINUTES_A_DAY = 24 * 60


def recap(session: "Session") -> None:
    """Where the party is, who is in it, the goal and the open clues, then the place. Changes nothing."""
    chart = session.chart(_PLACES_NEARBY)
    session.show(recap_page(session.view, chart, session.module.goal, _fallen(session)))
    if not session.view.ending:
        session.describe()


def story(session: "Session") -> str:
    """The expedition so far, as Markdown."""
    tale = export.Tale(
        view=session.view,
        chart=session.chart(),
        intro=session.module.intro,
        goal=session.module.goal,
        jottings=_jottings(session, first=1),
        fallen=_fallen(session),
        undos=session.state.get(Undos).times,
    )
    return export.markdown(tale)


def _fallen(session: "Session") -> tuple[str, ...]:
    return tuple(session.state.get(Character, each).name for each in session.state.get(Party).fallen)


def _jottings(session: "Session", first: int) -> "list[export.Jotting]":
    """The journal from its entry number `first`."""
    view, entries = session.view, session.state.all(Entry)
    now = view.day * _MINUTES_A_DAY + view.minute
    jottings = []
    for number in range(first, len(entries) + 1):
        entry = session.state.get(Entry, str(number))
        ago = (view.turn - entry.turn) * session.referee.table.rules.clock.minutes_a_turn
        day, minute = divmod(now - ago, _MINUTES_A_DAY)
        jottings.append(export.Jotting(day, minute, entry.place, entry.text, entry.own))
    return jottings


def _map(session: "Session", order: Order) -> None:
    scene, window = session.view.scene, None if session.plain else (session.width, session.height)
    if order.text == "all":
        session.show(maps.whole_page(session.chart(), scene, window))
    else:
        chart, seen = session.chart(_PLACES_NEARBY), session.state.get(Clock).places_seen
        known = seen if seen > _PLACES_NEARBY else len(chart.places)  # An edit may have removed some.
        session.show(maps.nearby_page(chart, scene, window, known))


def _journal(session: "Session", order: Order) -> None:
    if order.text == "export":
        _export(session)
        return
    earlier = 0 if order.text == "all" else max(len(session.state.all(Entry)) - _LATEST_ENTRIES, 0)
    session.show(export.journal_page(_jottings(session, earlier + 1), earlier))


def _export(session: "Session") -> None:
    """Write the story beside the saves."""
    if session.keeper is None:
        raise RefusalError("journal-page.unsaved")
    folder = session.keeper.folder.path.parent
    try:
        name = next(names.unused(f"{session.keeper.name} story", (each.stem for each in folder.iterdir())))
        path = folder / f"{name}.md"
        write_unless_taken(path, story(session).encode(errors="replace"))
    except OSError as error:
        raise RefusalError("journal-page.not-exported", folder=str(folder), cause=cause(error)) from error
    session.tell("journal-page.exported", path=str(path))


def _note(session: "Session", order: Order) -> None:
    if not order.text.strip():
        raise RefusalError("desk-note-empty")
    session.write_journal(order.text.strip(), own=True)
    session.tell("desk-noted")


def _help(session: "Session", order: Order) -> None:
    session.show(manual.help_page(order.text, session.width, plain=session.plain))


def _options(session: "Session", _: Order) -> None:
    session.show(help_options.options_page(session.view, session.width, plain=session.plain))


def _set_verbosity(session: "Session", order: Order) -> None:
    verbose = order.act is Act.VERBOSE
    telling = session.state.get(Memory).telling
    session.state.edit(Memory, telling=replace(telling, verbose=verbose))
    session.tell("desk-verbose" if verbose else "desk-brief")


HANDLERS: dict[Act, Callable[["Session", Order], None]] = {
    Act.MAP: _map,
    Act.JOURNAL: _journal,
    Act.NOTE: _note,
    Act.RECAP: lambda session, _: recap(session),
    Act.HELP: _help,
    Act.OPTIONS: _options,
    Act.BRIEF: _set_verbosity,
    Act.VERBOSE: _set_verbosity,
}
