"""Reading a save back: the newest sound snapshot, and as much of the log after it as is sound."""

from pathlib import Path

from msgspec import Struct

from soloplunder.module.source import Source
from soloplunder.storage import bookmarks, copies, log, snapshot
from soloplunder.storage.errors import DamagedError
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.snapshot import Header
from soloplunder.world.state import State


class Loaded(Struct):
    header: Header
    state: State
    source: Source | None
    """None if the copy of the module is damaged."""
    generation: int
    """The number of the snapshot that was used."""
    serial: int
    """The number of the last commit that was applied."""
    last_log: Path
    logged: int = 0
    """Bytes of log that were applied."""
    damaged: list[Path] = []
    lost: bool = False
    """The damage may have cost some orders."""


def load(folder: SaveFolder) -> Loaded:
    """Changes nothing on disk."""
    loaded = _newest_snapshot(folder)
    _replay_logs(folder, loaded)
    bookmark = bookmarks.read(folder)
    if bookmark and bookmark.serial > loaded.serial and not loaded.lost:
        loaded.damaged.append(loaded.last_log)
        loaded.lost = True
    beyond = [
        path
        for path, serial in folder.numbered().items()
        if serial > loaded.serial and (path == folder.snapshot(serial) or path.stat().st_size)
    ]
    loaded.lost = loaded.lost or bool(beyond)
    loaded.damaged += [path for path in beyond if path not in loaded.damaged]
    if loaded.source is None:
        loaded.damaged.append(folder.module(loaded.header.module))
    return loaded


def _newest_snapshot(folder: SaveFolder) -> Loaded:
    damaged = []
    for serial in folder.generations():
        try:
            header, state = snapshot.read(folder.snapshot(serial), folder.name)
        except DamagedError:
            damaged.append(folder.snapshot(serial))
        else:
            source = copies.read(folder, header.module)
            return Loaded(header, state, source, serial, serial, folder.log(serial), damaged=damaged)
    raise DamagedError(
        f"{folder.name} cannot be resumed: its snapshots are all damaged or missing."
        f" Nothing in {folder.path} has been changed."
    )


def _replay_logs(folder: SaveFolder, loaded: Loaded) -> None:
    while True:
        start = loaded.serial
        loaded.last_log = folder.log(start)
        try:
            for length in log.replay(loaded.last_log, loaded.state, start):
                loaded.serial += 1
                loaded.logged += length
        except (DamagedError, FileNotFoundError):
            loaded.damaged.append(loaded.last_log)
            loaded.lost = True
            return
        if loaded.serial == start or not folder.log(loaded.serial).exists():
            return
