"""What is wrong with a module: a Problem names a key, and a Diagnostic shows it in its file."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from soloplunder.errors import UserError
from soloplunder.world.text import printable

KeyPath = tuple[str | int, ...]
"""The way to a value, such as ("rooms", "hall", "secrets", "niche", "keywords", 0)."""

Severity = Literal["error", "warning", "note"]

_QUOTED_WIDTH = 100
_MESSAGE_WIDTH = 600


class Problem(Struct, frozen=True):
    """Its code has an entry in data/problems."""

    code: str
    where: KeyPath
    message: str
    fix: str = ""
    severity: Severity = "error"
    at_key: bool = False
    """The fault is in the key, not its value."""


class Diagnostic(Struct, frozen=True):
    problem: Problem
    file: str
    line: int
    column: int
    source_line: str = ""

    @property
    def heading(self) -> str:
        return printable(
            f"{self.file}:{self.line}:{self.column}: {self.problem.severity}[{self.problem.code}]:"
        )

    @property
    def body(self) -> str:
        """The cause, then the source line with a mark under the fault, then the likely fix."""
        rows = [self.problem.message[:_MESSAGE_WIDTH]]
        if self.source_line.strip():
            start = max(0, self.column - _QUOTED_WIDTH + 20)
            rows.append(f"{self.line:>5} | {self.source_line[start : start + _QUOTED_WIDTH]}")
            rows.append(f"{'':>{max(5, len(str(self.line)))}} | {'^':>{self.column - start}}")
        if self.problem.fix:
            rows.append(f"  fix: {self.problem.fix[:_MESSAGE_WIDTH]}")
        return "\n".join(map(printable, rows))

    def __str__(self) -> str:
        return f"{self.heading} {self.body}"


class ModuleError(UserError):
    """A module cannot be played. Its `str()` is the full report."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))
