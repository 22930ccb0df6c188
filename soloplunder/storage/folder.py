"""The files of one save.

Commits are numbered. `snapshot-N.toml` is the State after commit N, and `log-N.txt` holds the commits
that follow it, so one generation's log ends where the next generation begins.
"""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from soloplunder.storage.disk import UNFINISHED
from soloplunder.storage.errors import TakenError

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK = "lock"
_NUMBERED = re.compile(r"snapshot-([0-9]{1,9})\.toml|log-([0-9]{1,9})\.txt")
# Files of ours that hold nothing of the expedition itself.
_SPARE = re.compile(rf"module-[0-9a-f]{{8}}\.json|(snapshot-|module-|bookmark).*{re.escape(UNFINISHED)}")


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name
        self.checkpoints = path / "checkpoints"
        self.damaged = path / "damaged"
        self.bookmark = path / "bookmark.json"
        self._lock: BaseFileLock | None = None

    def snapshot(self, serial: int) -> Path:
        return self.path / f"snapshot-{serial}.toml"

    def log(self, serial: int) -> Path:
        return self.path / f"log-{serial}.txt"

    def module(self, stamp: str) -> Path:
        return self.path / f"module-{stamp}.json"

    def numbered(self) -> dict[Path, int]:
        """Every snapshot and log, with its number."""
        matches = {path: _NUMBERED.fullmatch(path.name) for path in self._entries()}
        return {path: int(hit[1] or hit[2]) for path, hit in matches.items() if hit and path.is_file()}

    def generations(self) -> list[int]:
        """The numbers of the snapshots, newest first."""
        serials = [serial for path, serial in self.numbered().items() if path == self.snapshot(serial)]
        return sorted(serials, reverse=True)

    def sizes(self) -> dict[Path, int]:
        """Whatever another process does to the expedition changes these."""
        return {path: path.stat().st_size for path in self.numbered()}

    def is_vacant(self) -> bool:
        """Nothing is here, but perhaps the leavings of an expedition that was killed as it began."""
        rest = [path for path in self._entries() if path.name != _LOCK and not _SPARE.fullmatch(path.name)]
        return not self.path.is_file() and all(p == self.log(0) and not p.stat().st_size for p in rest)

    def prune(self, oldest: int, stamp: str) -> None:
        """Delete the generations before `oldest`, other copies of the module, and what a crash left."""
        stale = [path for path, serial in self.numbered().items() if serial < oldest]
        stale += [p for p in self._entries() if _SPARE.fullmatch(p.name) and p != self.module(stamp)]
        for path in sorted(stale, reverse=True):  # Each snapshot before its log.
            path.unlink()

    @property
    def is_ours(self) -> bool:
        """This process holds the lock, and the folder has not been deleted from under it."""
        return self._lock is not None and (self.path / _LOCK).exists()

    def lock(self) -> None:
        """Keep other processes out, until `unlock` or the end of this one."""
        import filelock

        self.unlock()
        lock = filelock.FileLock(self.path / _LOCK, blocking=False, thread_local=False)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise TakenError(f"{self.name} is open in another terminal. Quit it there first.") from None
        self._lock = lock

    def unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _entries(self) -> list[Path]:
        return list(self.path.iterdir()) if self.path.is_dir() else []
