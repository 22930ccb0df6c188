"""Lines for what is looked up rather than narrated (the map, help, the journal), where wording never varies."""

from collections.abc import Iterable, Sequence
from math import ceil

from soloplunder.narration.english import capital
from soloplunder.narration.phrasebook import phrasebook
from soloplunder.narration.templates import fill
from soloplunder.narration.wrapping import clip, columns
from soloplunder.world.events import Detail
from soloplunder.world.text import Line, Style, line

BLANK = line("")
_GAP = "   "


def words(key: str, /, **details: Detail) -> str:
    """A phrase of the phrasebook, to be built into something longer."""
    return fill(phrasebook().phrases[key].variants[0], details)


def sentence(key: str, /, **details: Detail) -> Line:
    """A phrase of the phrasebook as a paragraph, in its style."""
    return line(capital(words(key, **details)), phrasebook().phrases[key].style)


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
