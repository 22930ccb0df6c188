"""The log: a line for each commit since a snapshot.

A line is a checksum, a space and JSON. The checksum is seeded with the commit's serial number,
so a line that is missing, repeated or out of place fails as surely as one that is garbled.
"""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec

from soloplunder.storage.coding import UNREADABLE, any_record, is_unknown_kind, to_json
from soloplunder.storage.disk import read_whole
from soloplunder.storage.errors import DamagedError, NewerFormatError, UnsavableError
from soloplunder.world.state import Change, Commit, State


class Log:
    """A log that is open for appending."""

    def __init__(self, path: Path, *, sync: bool) -> None:
        self.path = path
        self._file = path.open("ab", buffering=0)
        self._size = self._file.seek(0, os.SEEK_END)
        self._sync = sync

    def append(self, commit: Commit, serial: int) -> int:
        """Write all of a line or none of it, and return its length."""
        payload = _payload(commit)
        line = b"%08x %b\n" % (crc32(payload, serial), payload)
        try:
            written = self._file.write(line)
            while written < len(line):  # A filling disk takes part, and gives its error for the rest.
                written += self._file.write(line[written:])
            if self._sync:
                os.fsync(self._file.fileno())
        except OSError:
            self._file.truncate(self._size)
            raise
        self._size += written
        return written

    def close(self) -> None:
        self._file.close()


def replay(path: Path, state: State, serial: int) -> Iterator[int]:
    """Apply the log that follows commit `serial`, yielding each line's length until one is damaged."""
    *lines, unfinished = read_whole(path).split(b"\n")
    for number, line in enumerate(lines, serial + 1):
        payload = line[9:].removesuffix(b"\r")
        if line[:9] != b"%08x " % crc32(payload, number):
            raise DamagedError(f"{path.name} is damaged")
        try:
            history, records = _decoder().decode(payload)
        except UNREADABLE as error:
            if is_unknown_kind(error):
                raise NewerFormatError(path.parent.name) from None
            raise DamagedError(f"{path.name} is damaged") from None
        changes = [Change(key, state.get(type(record), key), record) for key, record in records]
        state.replay(Commit(tuple(changes), history))
        yield len(line) + 1
    if unfinished:
        raise DamagedError(f"{path.name} is cut short")


def _payload(commit: Commit) -> bytes:
    """It is read back now, when the player can still be warned, rather than found wanting on a resume."""
    try:
        payload = to_json((commit.history, [(change.id, change.after) for change in commit.changes]))
        if commit.changes:
            _decoder().decode(payload)
    except (TypeError, *UNREADABLE) as error:
        raise UnsavableError(error) from error
    return payload


@cache
def _decoder() -> msgspec.json.Decoder[Any]:
    history, record = Commit.__annotations__["history"], any_record()
    return msgspec.json.Decoder(tuple[history, list[tuple[str, record]]])  # type: ignore[valid-type]
