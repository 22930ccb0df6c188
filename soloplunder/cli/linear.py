"""The front ends that need no more than lines in and out: plain text, and JSON."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from soloplunder.cli import streams
from soloplunder.game.game import Game
from soloplunder.game.reply import Reply
from soloplunder.world.text import Line

PROMPT = "> "


def run_json(game: Game, opening: Reply, *, author: bool) -> None:
    """One object for the opening, and one for each line."""
    streams.write_json(opening.as_json(author=author))
    for line in streams.lines():
        reply = game.play(line)
        streams.write_json(reply.as_json(author=author))
        if reply.quit:
            return


def run_plain(game: Game, opening: Reply) -> None:
    """Text and a prompt. Only for a terminal is it wrapped."""
    to_terminal, from_terminal = sys.stdout.isatty(), sys.stdin.isatty()
    # A terminal has already shown the player's Enter.
    after_prompt = "" if to_terminal and from_terminal else "\n"
    _write(_text(opening, streams.columns() if to_terminal else 0) + "\n" + PROMPT)
    with _ctrl_c_prompts_again() if from_terminal else nullcontext():
        for line in streams.lines():
            width = streams.columns() if to_terminal else 0
            game.session.width = width or game.session.width
            reply = game.play(line)
            _write(after_prompt + _text(reply, width) + ("" if reply.quit else "\n" + PROMPT))
            if reply.quit:
                return
    _write("\n")


def _write(text: str) -> None:
    sys.stdout.write(streams.printable(text))
    sys.stdout.flush()


def _text(reply: Reply, width: int) -> str:
    lines = [*reply.lines, *reply.asides]
    return "".join([line.text + "\n" for line in (_wrapped(lines, width) if width else lines)])


def _wrapped(lines: list[Line], width: int) -> list[Line]:
    from soloplunder.narration.wrapping import wrap

    return [row for line in lines for row in ([line] if line.fixed else wrap(line, width))]


@contextmanager
def _ctrl_c_prompts_again() -> Iterator[None]:
    """Ctrl-C makes a terminal drop the half-typed line, so all that is left to do is prompt again."""
    previous = signal.signal(signal.SIGINT, lambda *_: os.write(sys.stdout.fileno(), f"\n{PROMPT}".encode()))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
