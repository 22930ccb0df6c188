"""Reads an export's JSON into types, within limits, and names the cause if it cannot."""

import hashlib
import json
import re
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from soloplunder.module.compiling.spelling import clean

S = TypeVar("S", bound=Struct)

MAX_BYTES = 8 * 2**20
MAX_SQUARES = 250_000
MAX_PLACES = 10_000
MAX_WAYS = 200
MAX_NOTES = 5000
MAX_TEXT = 4000
MAX_NOTE = 400

Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Note = Annotated[str, Meta(max_length=MAX_NOTE)]
Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]

_OTHER_KINDS = {
    b"\x89PNG": "a picture",
    b"\xff\xd8": "a picture",
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive",
    b"<": "a web page or an SVG picture",
}
# What is left of a string, number, word or escape that the end of the file interrupted.
_STUMP = re.compile(r'\s*(?:"(?:[^"\\]|\\.)*\\?|\\?[\w.+-]*)\s*', re.DOTALL)


class ExportError(Exception):
    """Its message is the cause, to follow "Cannot import FILE:"."""


def read_json(path: Path) -> Any:
    content = _read(path)
    for start, kind in _OTHER_KINDS.items():
        if content.lstrip().startswith(start):
            raise ExportError(f"it is {kind}. Export the map as JSON instead")
    try:
        return _cleaned(json.loads(content))  # json tells UTF-8, -16 and -32 apart, with or without a BOM
    except UnicodeDecodeError as error:
        if error.end < len(error.object):
            raise ExportError("it is not text in UTF-8, so it is not a JSON export as saved") from error
        raise ExportError("the file is cut off. Export or download it again") from error
    except json.JSONDecodeError as error:
        raise ExportError(_json_fault(error)) from error
    except RecursionError as error:
        raise ExportError("its lists or objects are nested far deeper than any export's") from error
    except ValueError as error:
        raise ExportError("it holds a number with thousands of digits") from error


def typed(export: Any, kind: type[S], tool: str) -> S:
    try:
        return msgspec.convert(export, kind, strict=False)
    except msgspec.ValidationError as error:
        raise ExportError(f"it looks like a {tool} export, but is damaged or too large: {error}") from error


def unknown_keys(table: dict[str, Any], kind: type[Struct], ignored: tuple[str, ...] = ()) -> list[str]:
    return [key for key in table if key not in kind.__struct_encode_fields__ and key not in ignored]


def fingerprint(export: Struct) -> str:
    """A seed that depends on what the export says, and not on how it was saved."""
    return hashlib.sha256(msgspec.json.encode(export, order="sorted")).hexdigest()


def within(count: int, most: int, what: str) -> None:
    if count > most:
        raise ExportError(f"it has {count:,} {what}, and the most that can be imported is {most:,}")


def _read(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise ExportError("it is not an ordinary file")
        within(size, MAX_BYTES, "bytes")
        return path.read_bytes()
    except OSError as error:
        raise ExportError((error.strerror or "it cannot be read").lower()) from error


def _json_fault(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "the file is empty"
    if not error.doc.lstrip().startswith("{"):
        return "it is not a JSON export from One Page Dungeon or donjon"
    if error.msg != "Extra data" and _STUMP.fullmatch(error.doc, error.pos):
        return "the file is cut off. Export or download it again"
    return f"its JSON is damaged at line {error.lineno}, column {error.colno} ({error.msg.lower()})"


def _cleaned(value: Any) -> Any:
    """With no control characters in its text, and no nulls where a key might as well be left out."""
    if isinstance(value, dict):
        return {clean(key): _cleaned(inner) for key, inner in value.items() if inner is not None}
    if isinstance(value, list):
        return [inner if type(inner) is int else _cleaned(inner) for inner in value]
    return " ".join(clean(value).split()) if isinstance(value, str) else value
