"""How a line, or one clause of it, fails to become Orders."""

from msgspec import Struct

from soloplunder.world.conversation import Query
from soloplunder.world.events import Detail, Failure, Report
from soloplunder.world.orders import Act, Order


class Misreading(Struct, frozen=True):
    error: Failure
    report: Report
    attempt: Order = Order(Act.IMPROVISE)
    """Whatever was understood, for a module's keyword rules to answer if they can."""


class MisreadError(Exception):
    """Ends the binding of a clause. `key` is its entry in data/phrases/language.toml."""

    def __init__(
        self, error: Failure, key: str, /, query: Query | None = None, stumble: str = "", **details: Detail
    ) -> None:
        super().__init__(key)
        self.error: Failure = error
        self.report = Report(key=key, details=details)
        self.query = query
        self.stumble = stumble
