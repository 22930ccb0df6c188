"""Measuring and wrapping text by the columns that it takes in a terminal."""

import re
import unicodedata
from collections.abc import Iterator

from soloplunder.world.text import Line, Style, line

Fragment = tuple[Style, str]


def columns(text: str) -> int:
    """East Asian characters and emoji take two columns, and combining marks none."""
    return len(text) if text.isascii() else sum(map(_character_columns, text))


def _character_columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def clip(text: str, width: int) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    return text if columns(text) <= width else _head(text, width - 1).rstrip() + "…"


def _head(text: str, width: int) -> str:
    """As much of the start of the text as fits."""
    for index, character in enumerate(text):
        width -= _character_columns(character)
        if width < 0:
            return text[:index]
    return text


def wrap_text(text: str, width: int) -> list[str]:
    return [row.text for row in wrap(line(text), width)]


def wrap(paragraph: Line, width: int) -> list[Line]:
    """Rows no wider than `width`, broken at spaces. An indented line keeps its indent on every row."""
    return [Line(tuple(row), fixed=True) for part in _parts(paragraph) for row in _fill(part, max(width, 2))]


def _parts(paragraph: Line) -> list[list[Fragment]]:
    """The paragraph's fragments, parted at its own line breaks."""
    parts: list[list[Fragment]] = [[]]
    for style, text in paragraph.fragments:
        first, *others = text.expandtabs(4).split("\n")
        parts[-1].append((style, first))
        parts.extend([(style, other)] for other in others)
    return parts


def _fill(fragments: list[Fragment], width: int) -> Iterator[list[Fragment]]:
    text = "".join([piece for _, piece in fragments])
    indent = min(len(text) - len(text.lstrip(" ")), width // 2)
    for start, end in _breaks(text, width - indent):
        row: list[Fragment] = [("prose", " " * indent)] if indent and end else []
        offset = 0
        for style, piece in fragments:
            if shown := piece[max(start - offset, 0) : max(end - offset, 0)]:
                row.append((style, shown))
            offset += len(piece)
        yield row


def _breaks(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Where each row starts and ends in the text."""
    start = end = used = 0
    for word in re.finditer("[^ ]+", text):
        needed = word.start() - end + columns(word[0])
        if end and used + needed <= width:
            end, used = word.end(), used + needed
            continue
        if end:
            yield start, end
        start, end = word.span()
        while (cut := start + max(len(_head(text[start:end], width)), 1)) < end:
            yield start, cut
            start = cut
        used = columns(text[start:end])
    yield start, end
