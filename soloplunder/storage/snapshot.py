"""A snapshot: the whole State at one moment, as TOML with a format number and a checksum.

TOML is slow in bulk, so whatever has grown long (the journal, counts of rolls, the undo history)
is packed as JSON into one string at the end.
"""

import re
from itertools import chain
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
_PACKED_END = b"'\n"

HouseRules = dict[str, dict[str, Any]]
"""Numbers of the rules file, by section."""


class Header(Struct, frozen=True):
    """What is being played."""

    title: str
    module: str
    """The stamp of the save's copy of the module."""
    origin: str = ""
    """The file that the copy was made from."""
    house_rules: HouseRules = {}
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
            _PACKED_END,
        ]
    )
    return b"%b%b%08x\n" % (body, _CHECKSUM, crc32(body))


def encode_checked(header: Header, state: State, *, history: bool = True) -> bytes:
    """For a State that has not all passed through the log, which checks each commit."""
    try:
        content = encode(header, state, history=history)
        _parse(content)
    except (TypeError, *UNREADABLE) as error:
        raise UnsavableError(error) from error
    return content


def read(path: Path, name: str) -> tuple[Header, State]:
    """The snapshot at `path`, of the save or checkpoint that the player knows as `name`."""
    content = _as_written(read_whole(path))
    _check_format(content, name)
    end = content.rfind(_CHECKSUM)
    if end <= 0 or content[end + len(_CHECKSUM) :].strip() != b"%08x" % crc32(memoryview(content)[:end]):
        raise DamagedError(f"{path.name} is damaged")
    try:
        return _parse(content)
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


def _parse(content: bytes) -> tuple[Header, State]:
    """The packed part, which may run to megabytes, is never copied."""
    start = content.index(_PACKED)
    head, _, readable = content[:start].partition(_RECORDS)
    packed = memoryview(content)[start + len(_PACKED) : content.rindex(_PACKED_END + _CHECKSUM)]
    return _header(head), _state(readable, packed)


def _header(head: bytes) -> Header:
    return msgspec.convert(tomli.loads(head.decode()), Header)


def _state(readable: bytes, packed: memoryview) -> State:
    sections = {name: msgspec.Raw(to_json(table)) for name, table in tomli.loads(readable.decode()).items()}
    sections |= msgspec.json.decode(packed, type=dict[str, msgspec.Raw])
    history = _history(sections.pop(_HISTORY)) if _HISTORY in sections else []
    tables = [_table(KINDS[name], section) for name, section in sections.items()]
    return State(chain.from_iterable(table.items() for table in tables), history)


def _table(kind: type[Record], section: msgspec.Raw) -> dict[str, Record]:
    return msgspec.json.decode(section, type=dict[str, kind])  # type: ignore[valid-type]


def _history(section: msgspec.Raw) -> list[tuple[Change, ...]]:
    record = any_record()
    steps = msgspec.json.decode(section, type=list[list[tuple[str, record, record]]])  # type: ignore[valid-type]
    return [tuple([Change(*change) for change in step]) for step in steps]
