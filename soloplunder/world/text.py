"""Styled text, as the narrator hands it to a front end."""

from typing import Literal

from msgspec import Struct

Style = Literal["prose", "heading", "exits", "find", "danger", "roll", "aside", "speech", "good"]


class Line(Struct, frozen=True):
    """A paragraph, which the front end wraps, or with `fixed` a row of a map or table, left as it is."""

    fragments: tuple[tuple[Style, str], ...]
    fixed: bool = False

    @property
    def text(self) -> str:
        return "".join([text for _, text in self.fragments])


def line(text: str, style: Style = "prose", *, fixed: bool = False) -> Line:
    return Line(((style, text),), fixed)
