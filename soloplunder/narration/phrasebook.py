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
_AT_LAUNCH = ("narration", "party", "town")


class Phrase(NamedTuple):
    style: Style
    variants: tuple[str, ...]


class _Phrasebook:
    """Reads a file only when asked for a key that none so far has had, since a launch needs few."""

    def __init__(self) -> None:
        self.phrases: dict[str, Phrase] = {}
        self.journal: dict[str, tuple[str, ...]] = {}
        self._unread = sorted(data.names("phrases"), key=lambda name: name in _AT_LAUNCH)

    def read_as_far_as(self, key: str) -> "_Phrasebook":
        """A key's phrase and its journal line are in the same file."""
        while key not in self.phrases and key not in self.journal and self._unread:
            for table, found, variants in _listing_of(self._unread.pop()):
                if table == JOURNAL:
                    self.journal[found] = variants
                else:
                    self.phrases[found] = Phrase(cast("Style", table), variants)
        return self


_book = cache(_Phrasebook)


def listing() -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The table, key and variants of every phrase in every file."""
    for name in data.names("phrases"):
        yield from _listing_of(name)


def _listing_of(name: str) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    for table, entries in data.read(f"phrases/{name}").items():
        for key, variants in _flattened(entries):
            yield table, key, variants


def _flattened(entries: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in entries.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, (value,) if isinstance(value, str) else tuple(value)


def has(key: str) -> bool:
    return key in _book().read_as_far_as(key).phrases


def phrase(key: str) -> Phrase:
    return _book().read_as_far_as(key).phrases[key]


def journal_line(key: str) -> tuple[str, ...]:
    """Its variants, if it has any."""
    return _book().read_as_far_as(key).journal.get(key, ())


def words(key: str, /, **details: Detail) -> str:
    """A phrase whose wording never varies, to be built into something longer."""
    return fill(phrase(key).variants[0], details)
