"""Writing files so that a crash leaves the old one or the new one, and never half of either."""

import os
from pathlib import Path

UNFINISHED = ".tmp"


def write_whole(path: Path, content: bytes, *, sync: bool = False) -> None:
    """Replace a file in one step. With `sync`, it has reached the disk by the time this returns."""
    draft = path.with_name(path.name + UNFINISHED)
    try:
        with draft.open("wb") as file:
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if sync:
        _sync_names(path.parent)


def _sync_names(folder: Path) -> None:
    if os.name != "posix":  # Windows cannot open a folder, and journals its names itself.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
