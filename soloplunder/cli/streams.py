"""Standard input and output, made safe against any bytes, any locale and a pipe that closes."""

import codecs
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import cast

from soloplunder.world.text import printable

_MOST_READ = 100_000
"""Characters of one line. The game refuses far fewer, so the rest is not worth keeping."""

# JSON allows these raw, but many a reader ends a line at them.
_LINE_BREAKS = {letter.encode(): b"\\u%04x" % ord(letter) for letter in "\x85\u2028\u2029"}


def prepare() -> None:
    """Let no character, and no stream that was closed before we started, raise an error."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def is_terminal() -> bool:
    """Whether someone is there to be asked a question."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def harmless(text: str) -> str:
    """File names, and the text of a stranger's save, can hold a terminal's escape codes."""
    return "\n".join(map(printable, text.split("\n")))


def quoted(argument: str) -> str:
    """For a command that the user may copy. Double quotes suit the shells of every system."""
    return (
        argument if all(letter.isalnum() or letter in "-_./\\:" for letter in argument) else f'"{argument}"'
    )


def write_json(value: object) -> None:
    """On one line, as UTF-8 whatever the locale."""
    from soloplunder.storage.coding import to_json  # It brings in every record, which only play needs.

    encoded = to_json(value)
    if not encoded.isascii():
        for raw, escaped in _LINE_BREAKS.items():
            encoded = encoded.replace(raw, escaped)
    sys.stdout.buffer.write(encoded + b"\n")
    sys.stdout.buffer.flush()


def write_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(map(str.ljust, row, widths)).rstrip()))


def confirm(question: str) -> bool:
    """Ask at the terminal. Anything but a yes is a no."""
    print(harmless(question), end="", flush=True)
    return sys.stdin.buffer.readline().strip().lower() in (b"y", b"yes")


def complain(message: str) -> None:
    try:
        sys.stdout.flush()
    except OSError:
        discard_output()
    with suppress(OSError):
        print(harmless(message), file=sys.stderr)


def discard_output() -> None:
    """Otherwise Python tries again to flush standard output as it exits, and reports the error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def lines() -> Iterator[str]:
    """Each line of input as soon as it is complete, without its ending."""
    text = cast("io.TextIOWrapper", sys.stdin)
    if text.isatty():
        text.reconfigure(errors="replace")
    else:
        start = cast("io.BufferedReader", text.buffer).peek(2)[:2]
        encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        text.reconfigure(encoding=encoding, errors="replace", newline="\n")
    while line := text.readline(_MOST_READ):
        # The mark keeps a line that was cut among spaces from reading as a short one.
        yield line + "…" if _is_cut(line) else line.rstrip("\r\n")
        while _is_cut(line):
            line = text.readline(_MOST_READ)


def _is_cut(line: str) -> bool:
    return len(line) == _MOST_READ and not line.endswith("\n")
