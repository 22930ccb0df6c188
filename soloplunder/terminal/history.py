"""The lines that the player has typed, kept from run to run. Play goes on without it if the disk refuses."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prompt_toolkit.history import History

KEPT = 1000


class TypedLines(History):
    """A text file with one line an entry, oldest first."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def load_history_strings(self) -> Iterable[str]:
        lines: list[bytes] = []
        with suppress(OSError):
            lines = self._path.read_bytes().splitlines(keepends=True)
            if len(lines) > 2 * KEPT:
                self._path.write_bytes(b"".join(lines[-KEPT:]))
        return [line.decode(errors="replace").rstrip("\r\n") for line in reversed(lines[-KEPT:])]

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            self._path.touch(mode=0o600)
            with self._path.open("ab") as file:
                file.write(string.encode(errors="replace") + b"\n")
