"""Printing styled, wrapped text. It does without prompt_toolkit, so an opening is up before that loads."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from soloplunder.narration.wrapping import columns, wrap
from soloplunder.world.text import Line, Style, printable

MEASURE = 88
"""Prose is no wider than this, however wide the window."""

# Mid tones and the terminal's own red, green and cyan, which all read on light and on dark.
_COLOURS: dict[Style, str] = {
    "heading": "1",
    "exits": "36",
    "find": "38;5;136",
    "danger": "31",
    "good": "32",
    "speech": "3",
    "roll": "2",
    "aside": "2",
}
_WITHOUT_COLOUR: dict[Style, str] = {"heading": "1", "danger": "1", "find": "1"}


def size() -> tuple[int, int]:
    """The window's columns and rows, as they are now."""
    if not sys.stdout.isatty():
        return 80, 24
    width, height = os.get_terminal_size(sys.stdout.fileno())
    return width or 80, height or 24


def show(lines: Iterable[Line], *, plain: bool = False) -> None:
    """Print lines to fit the window. With `plain`, no escape code is written."""
    codes: dict[Style, str] = {}
    if not plain:
        codes = _WITHOUT_COLOUR if os.environ.get("NO_COLOR") else _COLOURS
        _allow_escape_codes()
    sys.stdout.write(render(lines, size()[0], codes))
    sys.stdout.flush()


def render(lines: Iterable[Line], width: int, codes: dict[Style, str]) -> str:
    rows = [row for line in lines for row in _fitted(line, width)]
    return "".join(
        ["".join([_styled(text, codes.get(style)) for style, text in row.fragments]) + "\n" for row in rows]
    )


@contextmanager
def on_ctrl_c(action: Callable[[], object]) -> Iterator[None]:
    """Do that, rather than raise a KeyboardInterrupt that would leave an order half done."""
    previous = signal.signal(signal.SIGINT, lambda *_: action())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _fitted(line: Line, width: int) -> list[Line]:
    if not line.fixed:
        return wrap(line, min(width, MEASURE))
    return [line] if columns(line.text) <= width else wrap(line, width)


def _styled(text: str, code: str | None) -> str:
    return f"\x1b[{code}m{printable(text)}\x1b[0m" if code else printable(text)


@cache
def _allow_escape_codes() -> None:
    """A Windows console prints them as they are, until it is asked to obey them."""
    if sys.platform == "win32":
        import ctypes

        standard_output, processed_wrapping_and_virtual = -11, 0b111
        kernel = ctypes.windll.kernel32
        kernel.SetConsoleMode(kernel.GetStdHandle(standard_output), processed_wrapping_and_virtual)
