"""One sitting at an expedition: what orders about the game work with, and the reply being put together."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from soloplunder.module.types.adventure import Module
from soloplunder.narration import journal
from soloplunder.narration.narrator import narrate
from soloplunder.referee.referee import Referee
from soloplunder.world.events import Described, Detail, Event, Report
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Entry, Memory
from soloplunder.world.state import State
from soloplunder.world.text import Line, line
from soloplunder.world.view import Chart, View

if TYPE_CHECKING:
    from soloplunder.storage.keeper import Keeper


class Session:
    def __init__(self, module: Module, state: State, keeper: "Keeper | None") -> None:
        self.state = state
        self.keeper = keeper
        self.plain = False
        """The front end wants linear text: no maps drawn in characters."""
        self.width = 80
        self.height = 24
        self.narrating = True
        """False for bots, which need neither text nor a journal."""
        self.last_orders: list[tuple[Order, View]] = []
        """What the last line came to, each with the View that it was read against."""
        self.take_up(module)
        self.start_reply()

    def take_up(self, module: Module) -> None:
        """Play on under this version of the module."""
        self.module = module
        self.referee = Referee(module, self.state, _matches, _stems)

    def start_reply(self) -> None:
        self.events: list[Event] = []
        self.asides: list[Line] = []
        self.quit = False
        self.spoke_of_the_world = False
        self._lines: list[Line] = []
        self._untold: list[Event] = []

    @property
    def view(self) -> View:
        return self.referee.view()

    def chart(self, nearest: int = 0) -> Chart:
        return self.referee.chart(nearest)

    def hear(self, events: Iterable[Event]) -> None:
        """Add what the referee has disclosed to the reply, and what is memorable in it to the journal."""
        events = list(events)
        self._add(events)
        if self.narrating:
            for text in journal.entries(events, self.view):
                self.write_journal(text)

    def tell(self, key: str, /, **details: Detail) -> None:
        self._add([Report(key=key, details=details)])

    def describe(self) -> None:
        self._add([Described(scene=self.view.scene, occasion="look")])

    def show(self, lines: Iterable[Line]) -> None:
        self.lines().extend(lines)

    def aside(self, text: str, *, fixed: bool = False) -> None:
        """Say something to the author, outside the reply's text."""
        self.asides.append(line(text, "aside", fixed=fixed))

    def write_journal(self, text: str, *, own: bool = False) -> None:
        number = len(self.state.all(Entry)) + 1
        self.state.put(Entry(self.view.turn, self.view.scene.name, text, own), str(number))

    def lines(self) -> list[Line]:
        """The reply so far, with everything heard put into words."""
        if self._untold and self.narrating:
            memory = self.state.get(Memory)
            lines, telling = narrate(self._untold, self.view, memory.telling)
            self._lines += lines
            self.state.put(Memory(memory.conversation, telling))
        self._untold = []
        return self._lines

    def save(self, *, undoable: bool = True) -> None:
        """Close the changes made so far as one step, and hand them to the keeper."""
        commit = self.state.commit(undoable=undoable)
        if self.keeper:
            self._add(list(self.keeper.record(commit, self.state)))

    def _add(self, events: list[Event]) -> None:
        self.events += events
        self._untold += events


# The grammar is imported on first use, so that the opening need not wait for it.


def _matches(keyword: str, order: Order, view: View) -> bool:
    from soloplunder.language.keywords import matches

    return matches(keyword, order, view)


def _stems(text: str) -> tuple[str, ...]:
    from soloplunder.language.keywords import stems

    return stems(text)
