"""Merging an author's edits to a module's files into the running game."""

from collections.abc import Callable
from pathlib import Path

from soloplunder.errors import UserError
from soloplunder.game.refit import refit_for_good
from soloplunder.game.session import Session
from soloplunder.module.source import Source, read_source
from soloplunder.module.types.adventure import Module


class LiveEdits:
    """Call it before each line."""

    def __init__(self, source: Source, compile_source: Callable[[Source], Module]) -> None:
        self._source = source
        self._compile = compile_source
        self._stamps = self._stamp()

    def __call__(self, session: Session) -> None:
        stamps = self._stamp()
        if stamps == self._stamps:
            return
        self._stamps = stamps
        try:
            self._merge(session, read_source(self._source.origin))
        except UserError as error:
            for row in str(error).splitlines():
                session.aside(row, fixed=True)
            session.aside("Play goes on with the last version that worked.")

    def _merge(self, session: Session, edited: Source) -> None:
        unchanged, self._source = edited.files == self._source.files, edited
        self._stamps = self._stamp()
        if unchanged:
            return
        module = self._compile(edited)
        session.take_up(module)
        session.hear(refit_for_good(session.state, module))
        if session.keeper:
            session.keeper.take_up(edited, module.title)
        session.save()
        session.aside(f"Your edits to {edited.main} are in play.")

    def _stamp(self) -> list[tuple[int, int] | None]:
        folder = Path(self._source.origin).parent
        return [_age_and_size(folder / name) for name in self._source.files]


def _age_and_size(file: Path) -> tuple[int, int] | None:
    try:
        stat = file.stat()
    except OSError:  # Many editors save by removing the file and writing another.
        return None
    return stat.st_mtime_ns, stat.st_size
