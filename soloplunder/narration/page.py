"""Lines for what is looked up rather than narrated, such as the map and help. Their wording never varies."""

from collections.abc import Iterable, Sequence
from math import ceil

from soloplunder.narration.english import capital
from soloplunder.narration.phrasebook import phrase, words
from soloplunder.narration.wrapping import clip, columns, wrap_text
from soloplunder.world.events import Detail
from soloplunder.world.text import Line, Style, line

BLANK = line("")
_GAP = "   "
_INDENT = "  "
_NARROWEST_TABLE, _WIDEST_TABLE = 60, 100


def sentence(key: str, /, **details: Detail) -> Line:
    """A phrase of the phrasebook as a paragraph, in its style."""
    return line(capital(words(key, **details)), phrase(key).style)


def side_by_side(entries: Iterable[str], width: int, style: Style = "aside") -> list[Line]:
    """Rows of entries, with none split between two."""
    rows: list[str] = []
    for entry in entries:
        if rows and columns(joined := rows[-1] + _GAP + entry) <= width:
            rows[-1] = joined
        else:
            rows.append(clip(entry, width))
    return [line(row, style, fixed=True) for row in rows]


def in_columns(entries: Sequence[str], width: int) -> list[Line]:
    """Entries down as many columns as fit."""
    widest = min(max(map(columns, entries)), width)
    rows = ceil(len(entries) / ((width + len(_GAP)) // (widest + len(_GAP))))
    cells = [clip(entry, widest) for entry in entries]
    padded = [cell + " " * (widest - columns(cell)) for cell in cells]
    return [line(_GAP.join(padded[row::rows]).rstrip(), fixed=True) for row in range(rows)]


def table(rows: Sequence[tuple[str, str]], width: int, *, plain: bool) -> list[Line]:
    """Orders, each with what it does: side by side if there is room, or in one line for a screen reader."""
    if plain:
        return [Line((("exits", order), ("prose", f": {meaning}."))) for order, meaning in rows]
    width = min(width, _WIDEST_TABLE)
    left = max((columns(order) for order, _ in rows if columns(order) < width // 2), default=0)
    margin = len(_INDENT) + left + len(_GAP) if width >= _NARROWEST_TABLE else 2 * len(_INDENT)
    lines = []
    for order, meaning in rows:
        first, *others = meanings = wrap_text(meaning, width - margin)
        if (padding := margin - len(_INDENT) - columns(order)) >= len(_GAP):
            lines.append(Line((("exits", _INDENT + order), ("prose", " " * padding + first)), fixed=True))
            meanings = others
        else:
            lines.append(line(_INDENT + order, "exits"))
        lines += [line(" " * margin + row, fixed=True) for row in meanings]
    return lines


def clock(day: int, minute: int) -> str:
    return words("clock.day", day=day, time=time_of_day(minute))


def time_of_day(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"
