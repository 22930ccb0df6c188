"""The oracle's own words and tables."""

from functools import cache

import msgspec

from soloplunder import data


class Vocabulary(msgspec.Struct, frozen=True):
    hidden: str
    existence: tuple[str, ...]
    atmosphere: str
    possession: tuple[str, ...]
    filler: str
    states: dict[str, str]
    why: dict[str, str]
    tables: dict[str, tuple[str, ...]]


@cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(data.read("oracle"), Vocabulary)
