"""The Game: a line in, a Reply out, and the expedition saved in between."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from soloplunder.game.reply import Reply
from soloplunder.game.session import Session
from soloplunder.lazy import LazyModule
from soloplunder.module.types.adventure import Module
from soloplunder.world.events import Failure
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Memory
from soloplunder.world.refusal import RefusalError
from soloplunder.world.state import State
from soloplunder.world.text import printable
from soloplunder.world.view import Chart, View

if TYPE_CHECKING:
    from soloplunder.game import author, desk, lines
    from soloplunder.storage.keeper import Keeper
else:
    author, desk, lines = LazyModule("game.author"), LazyModule("game.desk"), LazyModule("game.lines")

# Set by the tests and by Python's development mode, where a bug should be seen rather than survived.
_STRICT = "PYTHONDEVMODE"

Outcome = tuple[tuple[str, ...], Failure | None]


class Game:
    def __init__(
        self, module: Module, state: State, keeper: "Keeper | None" = None, author: bool = False
    ) -> None:
        self.session = Session(module, state, keeper)
        self.author = author
        self.before_each_line: list[Callable[[Session], None]] = []
        """Such as merging an author's edits into the running game."""

    @property
    def view(self) -> View:
        return self.session.view

    def chart(self) -> Chart:
        return self.session.chart()

    def opening(self) -> Reply:
        """Begin a new expedition, or recap one that is resumed, which changes nothing."""
        session = self.session
        session.start_reply()
        if session.referee.has_begun:
            mark = session.state.mark()
            desk.recap(session)
            if query := session.state.get(Memory).conversation.query:
                session.tell("order-unfinished", order=query.order)
            elif session.view.asking:
                session.tell("question-waiting", order=session.state.get(Memory).conversation.last_line)
            session.lines()
            session.state.roll_back(mark)
        else:
            session.hear(session.referee.begin().events)
            session.lines()
        session.save(undoable=False)
        return self._reply((), None)

    def play(self, line: str) -> Reply:
        """A bug in one line takes that line back, and the game goes on."""
        session = self.session
        session.start_reply()
        try:
            actions, error = self._play(printable(line).strip())
        except Exception as bug:
            if os.environ.get(_STRICT):
                raise
            session.state.roll_back()
            session.start_reply()
            session.tell("bug", bug=f"{type(bug).__name__}: {bug}")
            actions, error = (), "refused"
        session.save()
        return self._reply(actions, error)

    def obey(self, orders: Sequence[Order] | str) -> Reply:
        """For bots, which give Orders, or words that they have read, and read only Events."""
        session = self.session
        session.start_reply()
        session.narrating = False
        try:
            if isinstance(orders, str):
                actions, error = lines.play_line(session, orders)
            else:
                actions, error = tuple(order.act for order in orders), lines.obey(session, orders).error
            session.save()
            return self._reply(actions, error)
        finally:
            session.narrating = True

    def _play(self, line: str) -> Outcome:
        session = self.session
        for hook in self.before_each_line:
            hook(session)
        outcome = self._stage(line) if line.startswith("@") else lines.play_line(session, line)
        said = session.lines()
        if session.spoke_of_the_world:
            lines.note_what_was_said(session, " ".join([each.text for each in said if not each.fixed]))
        return outcome

    def _stage(self, line: str) -> Outcome:
        try:
            if not self.author:
                raise RefusalError("authors-only")
            author.obey(self.session, line)
        except RefusalError as refusal:
            self.session.hear([refusal.event])
            return (), "refused"
        return (), None

    def _reply(self, actions: tuple[str, ...], error: Failure | None) -> Reply:
        session = self.session
        text, view = tuple(session.lines()), session.view
        events, asides = tuple(session.events), tuple(session.asides)
        return Reply(text, events, actions, error, view.turn, view.scene.id, asides, session.quit)
