"""Gathers the problems of one compilation."""

from soloplunder.module.diagnostics import KeyPath, Problem
from soloplunder.module.limits import MAX_ERRORS


class TooManyErrorsError(Exception):
    """There is no use in going on."""


class MisfitError(Exception):
    """A value will not do. Whoever knows where it is reports it, and goes on with `guess` if there is one."""

    def __init__(self, code: str, message: str, fix: str = "", guess: str | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.fix, self.guess = code, message, fix, guess


class Problems:
    def __init__(self) -> None:
        self.found: list[Problem] = []
        self._errors = 0

    def error(self, code: str, where: KeyPath, message: str, fix: str = "", *, at_key: bool = False) -> None:
        self._errors += 1
        if self._errors > MAX_ERRORS:
            self.found.append(Problem("limit", where, f"stopped here, after {MAX_ERRORS} errors"))
            raise TooManyErrorsError
        self.found.append(Problem(code, where, message, fix, at_key=at_key))

    def warn(self, code: str, where: KeyPath, message: str, fix: str = "") -> None:
        self.found.append(Problem(code, where, message, fix, "warning"))
