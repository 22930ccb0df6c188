"""Gathers the problems of one compilation."""

from soloplunder.module.compiling.spelling import fold
from soloplunder.module.diagnostics import KeyPath, Problem
from soloplunder.module.limits import MAX_ERRORS


class GivingUpError(Exception):
    """The module is past a limit, and the rest of it is not looked at."""


class MisfitError(Exception):
    """A value will not do. Whoever knows where it is reports it, and goes on with `guess` if there is one."""

    def __init__(self, code: str, message: str, fix: str = "", guess: str | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.fix, self.guess = code, message, fix, guess


class Problems:
    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.lost: set[str] = set()
        """The keys that lead to each value that had to be left out."""
        self._errors = 0

    def misfit(self, error: MisfitError, where: KeyPath, *, at_key: bool = False) -> str | None:
        """Reports it, and gives the guess to go on with."""
        self.error(error.code, where, error.message, error.fix, at_key=at_key)
        if error.code == "limit":
            raise GivingUpError
        if error.guess is None:
            self.lose(where)
        return error.guess

    def lose(self, where: KeyPath) -> None:
        self.lost.update(fold(str(step)) for step in where)

    def error(self, code: str, where: KeyPath, message: str, fix: str = "", *, at_key: bool = False) -> None:
        self._errors += 1
        if self._errors > MAX_ERRORS:
            self.found.append(Problem("limit", where, f"stopped here, after {MAX_ERRORS} errors"))
            raise GivingUpError
        self.found.append(Problem(code, where, message, fix, at_key=at_key))

    def warn(self, code: str, where: KeyPath, message: str, fix: str = "") -> None:
        self.found.append(Problem(code, where, message, fix, "warning"))
