"""Whole files: read within a limit, and written so that a crash leaves the old one or the new."""

import os
from pathlib import Path

from soloplunder.errors import UserError

UNFINISHED = ".tmp"
MAX_MEGABYTES = 100


def read_whole(path: Path) -> bytes:
    if not path.is_file():
        raise FileNotFoundError(path)
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise UserError(f"{path} is too large: the limit for a file of a save is {MAX_MEGABYTES} MB.")
    return path.read_bytes()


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
        sync_names(path.parent)


def write_unless_taken(path: Path, content: bytes) -> None:
    """Raises FileExistsError rather than replace anything. A write that fails leaves no file."""
    path.touch(exist_ok=False)
    try:
        write_whole(path, content)
    except OSError:
        path.unlink()
        raise


def sync_names(folder: Path) -> None:
    if os.name != "posix":  # Windows cannot open a folder, and journals its names itself.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
