"""The referee, as the Game sees it: Orders in, Events out."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.errors import UserError
from soloplunder.module.types.adventure import Module
from soloplunder.referee import arrival, party
from soloplunder.referee.abridging import abridged
from soloplunder.referee.later import dispatch, town, why
from soloplunder.referee.settling import settle
from soloplunder.referee.sight.chart import chart
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.events import Event, Failure, Report
from soloplunder.world.orders import Act, Matcher, Order, Stemmer
from soloplunder.world.records.expedition import Question, Setup
from soloplunder.world.refusal import QuestionError, RefusalError
from soloplunder.world.state import State
from soloplunder.world.view import Chart, View


class Ruling(Struct, frozen=True):
    events: list[Event]
    error: Failure | None = None
    halted: bool = False
    """Something calls for a decision, so the rest of the line should wait."""


class Referee:
    def __init__(self, module: Module, state: State, matches: Matcher, stems: Stemmer) -> None:
        self.table = Table(module, state, matches, stems)

    def view(self) -> View:
        return view(self.table)

    def chart(self, nearest: int = 0) -> Chart:
        return chart(self.table, nearest)

    @property
    def has_begun(self) -> bool:
        return bool(self.table.here)

    def begin(self) -> Ruling:
        """Bring the founders to the start."""
        ruling = self.preside(_begin)
        if ruling.error:
            raise UserError(
                "This module cannot begin: its rules set each other off in a circle at the start."
            )
        return ruling

    def rule(self, orders: Sequence[Order]) -> Ruling:
        """Carry out orders that belong together. If they are refused, nothing has changed."""
        pending = self.table.state.get(Question).order
        self.table.state.put(Question())
        if orders and orders[0].act in (Act.YES, Act.NO):
            if pending is None:
                return Ruling([Report(key="nothing-asked")], "refused")
            if orders[0].act is Act.NO:
                return Ruling([Report(key="as-you-were")])
            orders = [replace(pending, sure=True)]
        elif pending and list(orders) == [pending]:
            orders = [replace(pending, sure=True)]
        ruling = self.preside(lambda table: dispatch.carry_out(table, orders))
        why.remember(self.table, orders, ruling.events)
        return ruling

    def rule_by_keywords(self, attempt: Order) -> Ruling | None:
        """Offer words that were not understood to the module's own rules. None if no rule answers."""

        def offer(table: Table) -> None:
            if dispatch.answer_by_rule(table, attempt):
                settle(table)

        ruling = self.preside(offer)
        return ruling if ruling.events else None

    def preside(self, act: Callable[[Table], None]) -> Ruling:
        """Do something at the table, and gather what comes of it."""
        table = self.table
        mark, had_ended = table.state.mark(), table.ended
        table.clear()
        try:
            act(table)
            if table.ended and not had_ended:
                town.close_expedition(table)
        except RefusalError as refusal:
            table.state.roll_back(mark)
            if isinstance(refusal, QuestionError):
                table.state.put(Question(refusal.order))
            return Ruling([refusal.event], "question" if isinstance(refusal, QuestionError) else "refused")
        return Ruling(abridged(table.events), None, table.halted)


def _begin(table: Table) -> None:
    for founder in table.state.get(Setup).founders:
        party.enlist(table, founder)
    table.tell("title", title=table.module.title)
    if table.module.author:
        table.tell("author", author=table.module.author)
    table.prose(table.module.intro)
    if table.module.goal:
        table.tell("goal", goal=table.module.goal)
    table.tell("party", who=party.names(table, party.living(table)))
    arrival.transport(table, table.module.start, as_start=True)
    settle(table)
