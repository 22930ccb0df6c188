"""The save's copy of its module, which lets it outlive the original."""

from zlib import crc32

import msgspec

from soloplunder.module.source import Source
from soloplunder.storage.coding import UNREADABLE, to_json
from soloplunder.storage.disk import read_whole
from soloplunder.storage.folder import SaveFolder


def encode(source: Source) -> tuple[str, bytes]:
    """A copy's stamp, which is both its name and its checksum, and its content."""
    content = to_json(source)
    return _stamp(content), content


def read(folder: SaveFolder, stamp: str) -> Source | None:
    """None if it is missing or damaged."""
    if not stamp.isalnum():
        return None
    try:
        content = read_whole(folder.module(stamp))
        return msgspec.json.decode(content, type=Source) if _stamp(content) == stamp else None
    except (OSError, *UNREADABLE):
        return None


def _stamp(content: bytes) -> str:
    return f"{crc32(content):08x}"
