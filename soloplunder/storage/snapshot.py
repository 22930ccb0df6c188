"""A snapshot: the whole State at one moment, as TOML with a format number and a checksum.

TOML is slow in bulk, so whatever has grown long (the journal, counts of rolls, the undo history)
is packed as JSON into one string at the end.
"""

import re
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
import tomli
from msgspec import Struct

from soloplunder.storage.coding import UNREADABLE, any_record, is_unknown_kind, to_json
from soloplunder.storage.disk import read_whole
from soloplunder.storage.errors import DamagedError, NewerFormatError, UnsavableError
from soloplunder.world.records import KINDS, Record
from soloplunder.world.state import Change, State

FORMAT = 1
_READABLE_BYTES = 8_000
_HEADER_BYTES = 65_536
_HISTORY = "undo-history"
_RECORDS = b"\n# What differs from the adventure as written, by kind and id.\n"
_PACKED = b"\n[packed]\njson = '"
_CHECKSUM = b"\n# checksum "


class Header(Struct, frozen=True):
    """What is being played."""

    title: str
    module: str
    """The stamp of the save's copy of the module."""
    origin: str = ""
    """The file that the copy was made from."""
    house_rules: dict[str, dict[str, Any]] = {}
    """The player's own, which go over the module's."""


def encode(header: Header, state: State, *, history: bool = True) -> bytes:
    import tomli_w

    sections: dict[str, Any] = {name: state.all(kind) for name, kind in KINDS.items() if state.all(kind)}
    if history and state.history:
        sections[_HISTORY] = [[(c.id, c.before, c.after) for c in step] for step in state.history]
    readable, packed = {}, {}
    for name, section in sections.items():
        encoded = to_json(section)
        if name == _HISTORY or len(encoded) > _READABLE_BYTES or b"null" in encoded:  # TOML has no null.
            packed[name] = msgspec.Raw(encoded)
        else:
            readable[name] = _untagged(msgspec.json.decode(encoded))
    body = b"".join(
        [
            tomli_w.dumps({"format": FORMAT, **msgspec.json.decode(to_json(header))}).encode(),
            _RECORDS,
            tomli_w.dumps(readable).encode(),
            _PACKED,
            to_json(packed).replace(b"'", rb"\u0027").replace(b"\x7f", rb"\u007f"),
            b"'\n",
        ]
    )
    return b"%b%b%08x\n" % (body, _CHECKSUM, crc32(body))


def encode_checked(header: Header, state: State, *, history: bool = True) -> bytes:
    """For a State that has not all passed through the log, which checks each commit."""
    try:
        content = encode(header, state, history=history)
        _parse(content.rpartition(_CHECKSUM)[0])
    except (TypeError, *UNREADABLE) as error:
        raise UnsavableError(error) from error
    return content


def read(path: Path, name: str) -> tuple[Header, State]:
    """The snapshot at `path`, of the save or checkpoint that the player knows as `name`."""
    content = _as_written(read_whole(path))
    _check_format(content, name)
    body, _, checksum = content.rpartition(_CHECKSUM)
    if checksum.strip() != b"%08x" % crc32(body) or not body:
        raise DamagedError(f"{path.name} is damaged")
    try:
        return _parse(body)
    except (KeyError, *UNREADABLE) as error:
        if isinstance(error, KeyError) or is_unknown_kind(error):
            raise NewerFormatError(name) from None
        raise DamagedError(f"{path.name} is damaged") from None


def read_header(path: Path, name: str) -> Header:
    """Quickly, and on trust: the checksum is not checked."""
    with path.open("rb") as file:
        content = _as_written(file.read(_HEADER_BYTES))
    _check_format(content, name)
    try:
        return _header(content.partition(_RECORDS)[0])
    except UNREADABLE:
        raise DamagedError(f"{path.name} is damaged") from None


def _as_written(content: bytes) -> bytes:
    """Undo what an editor, or a copy to Windows, may have done."""
    content = content.removeprefix(b"\xef\xbb\xbf")
    return content.replace(b"\r\n", b"\n") if b"\r" in content else content


def _check_format(content: bytes, name: str) -> None:
    stated = re.match(rb"format = (\d{1,9})\s", content)
    if stated and int(stated[1]) > FORMAT:
        raise NewerFormatError(name)


def _untagged(table: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    for fields in table.values():
        del fields["kind"]
    return table


def _parse(body: bytes) -> tuple[Header, State]:
    head, _, rest = body.partition(_RECORDS)
    readable, _, packed = rest.partition(_PACKED)
    return _header(head), _state(readable, packed.removesuffix(b"'\n"))


def _header(head: bytes) -> Header:
    return msgspec.convert(tomli.loads(head.decode()), Header)


def _state(readable: bytes, packed: bytes) -> State:
    sections = {name: msgspec.Raw(to_json(table)) for name, table in tomli.loads(readable.decode()).items()}
    sections |= msgspec.json.decode(packed, type=dict[str, msgspec.Raw])
    history = _history(sections.pop(_HISTORY)) if _HISTORY in sections else []
    records: list[tuple[str, Record]] = []
    for name, section in sections.items():
        records += msgspec.json.decode(section, type=dict[str, KINDS[name]]).items()  # type: ignore[valid-type]
    return State(records, history)


def _history(section: msgspec.Raw) -> list[tuple[Change, ...]]:
    record = any_record()
    steps = msgspec.json.decode(section, type=list[list[tuple[str, record, record]]])  # type: ignore[valid-type]
    return [tuple([Change(*change) for change in step]) for step in steps]
