"""Writing a save: appending commits, and compacting them into a new generation.

The steps are ordered so that a process killed between any two leaves a save that loads whole.
"""

from pathlib import Path

from soloplunder.storage import snapshot
from soloplunder.storage.disk import sync_names, write_whole
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.loading import Loaded
from soloplunder.storage.log import Log
from soloplunder.storage.snapshot import Header
from soloplunder.world.state import Commit, State

# A log is compacted once it passes this size and this share of its snapshot, so the cost is amortised.
COMPACT_AFTER_BYTES = 256_000
COMPACT_AFTER_SHARE = 0.25


class Writer:
    """Any method may raise OSError, after which the Writer is of no more use."""

    def __init__(self, folder: SaveFolder, header: Header, log: Path, serial: int, *, sync: bool) -> None:
        self._folder = folder
        self._header = header
        self._sync = sync
        self.serial = self._generation = serial
        self._log = Log(log, sync=sync)
        self._room = 0

    @classmethod
    def carrying_on(cls, folder: SaveFolder, loaded: Loaded, *, sync: bool) -> "Writer":
        """Append to a save that loaded without damage."""
        room = _room_after(folder.snapshot(loaded.generation).stat().st_size) - loaded.logged
        writer = cls(folder, loaded.header, loaded.last_log, loaded.serial, sync=sync)
        writer._generation, writer._room = loaded.generation, room
        return writer

    @classmethod
    def afresh(cls, folder: SaveFolder, header: Header, state: State, *, sync: bool) -> "Writer":
        """Save a State that no log leads to. It is written twice, so that there is one to fall back on."""
        if folder.is_vacant():
            serial, content = 0, snapshot.encode(header, state)
        else:
            # Past the end of every old log, so that none can seem to lead here.
            serial = 1 + max((n + _lines(path) for path, n in folder.numbered().items()), default=0)
            content = snapshot.encode_checked(header, state)
        writer = cls(folder, header, folder.log(serial), serial, sync=sync)
        try:
            write_whole(folder.snapshot(serial), content, sync=sync)
            folder.prune(serial, header.module)  # First, in case the disk is short of room.
            if sync:
                sync_names(folder.path.parent)
            writer._append(Commit(()))
            writer._begin_generation(content)
        except OSError:
            writer.close()
            if not folder.snapshot(serial).exists():
                folder.log(serial).unlink(missing_ok=True)
            raise
        return writer

    def write(self, commit: Commit, state: State) -> None:
        self._append(commit)
        if self._room < 0:
            self._begin_generation(snapshot.encode(self._header, state))

    def is_intact(self) -> bool:
        """What is appended to a deleted file is lost without an error."""
        return self._log.path.exists() and self._folder.snapshot(self._generation).exists()

    def close(self) -> None:
        self._log.close()

    def _append(self, commit: Commit) -> None:
        self.serial += 1
        self._room -= self._log.append(commit, self.serial)

    def _begin_generation(self, content: bytes) -> None:
        self._log.close()
        self._log = Log(self._folder.log(self.serial), sync=self._sync)
        write_whole(self._folder.snapshot(self.serial), content, sync=self._sync)
        self._folder.prune(self._generation, self._header.module)
        self._generation = self.serial
        self._room = _room_after(len(content))


def _room_after(snapshot_size: int) -> int:
    return max(COMPACT_AFTER_BYTES, int(snapshot_size * COMPACT_AFTER_SHARE))


def _lines(path: Path) -> int:
    return path.read_bytes().count(b"\n") if path.suffix == ".txt" else 0
