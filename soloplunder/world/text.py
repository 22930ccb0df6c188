"""Styled text, as the narrator hands it to a front end."""

import re
from typing import Literal

from msgspec import Struct

Style = Literal["prose", "heading", "exits", "find", "danger", "roll", "aside", "speech", "good"]

_UNPRINTABLE = re.compile("[\\x00-\\x1f\\x7f-\\x9f\\ud800-\\udfff\\u2028-\\u202e\\u2066-\\u2069\\ufeff]")


class Line(Struct, frozen=True):
    """A paragraph, which the front end wraps, or with `fixed` a row of a map or table, left as it is."""

    fragments: tuple[tuple[Style, str], ...]
    fixed: bool = False

    @property
    def text(self) -> str:
        return "".join([text for _, text in self.fragments])


def line(text: str, style: Style = "prose", *, fixed: bool = False) -> Line:
    return Line(((style, text),), fixed)


def printable(text: str) -> str:
    """With a space for each control character and broken surrogate, which no terminal or save should get."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)
