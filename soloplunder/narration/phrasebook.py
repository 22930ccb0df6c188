"""The phrases of data/phrases: for each key a style and one or more templates.

A file's tables are styles, with `[journal]` for what a Report writes in the journal. A table within one
groups keys: `[prose.room]` holds "room.bigger".
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, cast

from soloplunder import data
from soloplunder.narration.templates import fill
from soloplunder.world.events import Detail
from soloplunder.world.text import Style

JOURNAL = "journal"


class Phrase(NamedTuple):
    style: Style
    variants: tuple[str, ...]


class Phrasebook(NamedTuple):
    phrases: dict[str, Phrase]
    journal: dict[str, tuple[str, ...]]


def listing() -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The table, key and variants of every phrase in every file."""
    for name in data.names("phrases"):
        for table, entries in data.read(f"phrases/{name}").items():
            for key, variants in _flattened(entries):
                yield table, key, variants


def _flattened(entries: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in entries.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, (value,) if isinstance(value, str) else tuple(value)


@cache
def phrasebook() -> Phrasebook:
    book = Phrasebook({}, {})
    for table, key, variants in listing():
        if table == JOURNAL:
            book.journal[key] = variants
        else:
            book.phrases[key] = Phrase(cast("Style", table), variants)
    return book


def has(key: str) -> bool:
    return key in phrasebook().phrases


def words(key: str, /, **details: Detail) -> str:
    """A phrase whose wording never varies, to be built into something longer."""
    return fill(phrasebook().phrases[key].variants[0], details)
