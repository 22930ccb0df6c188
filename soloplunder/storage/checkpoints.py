"""Checkpoints: named snapshots, without undo history, that a player can go back to."""

from pathlib import Path

from soloplunder.storage import names, snapshot
from soloplunder.storage.disk import write_whole
from soloplunder.storage.snapshot import Header
from soloplunder.world.state import State


class Checkpoints:
    def __init__(self, folder: Path, header: Header, *, sync: bool) -> None:
        self._folder = folder
        self._header = header
        self._sync = sync

    def names(self) -> list[str]:
        """Newest first."""
        paths = sorted(self._folder.glob("*.toml"), key=lambda path: (path.stat().st_mtime, path.name))
        return [path.stem for path in reversed(paths) if not names.flaw(path.stem)]

    def find(self, wanted: str) -> str | None:
        """The checkpoint of that name, however it is capitalised."""
        return next((name for name in self.names() if names.folded(name) == names.folded(wanted)), None)

    def write(self, name: str, state: State) -> None:
        self._folder.mkdir(exist_ok=True)
        content = snapshot.encode_checked(self._header, state, history=False)
        write_whole(self._path(name), content, sync=self._sync)

    def read(self, name: str) -> tuple[Header, State]:
        return snapshot.read(self._path(name), name)

    def _path(self, name: str) -> Path:
        return self._folder / f"{names.checked(name)}.toml"
