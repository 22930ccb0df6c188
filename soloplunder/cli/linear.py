"""The front ends that need no more than lines in and out: plain text, and JSON."""

import os
import sys
from contextlib import nullcontext

from soloplunder.cli import streams
from soloplunder.game.game import Game
from soloplunder.game.reply import Reply
from soloplunder.terminal import screen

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
    lead = "" if to_terminal and from_terminal else "\n"
    with screen.on_ctrl_c(_prompt_again) if from_terminal else nullcontext():
        _show("", opening, wrapped=to_terminal)
        for line in streams.lines():
            if to_terminal:
                game.session.width, game.session.height = screen.size()
            reply = game.play(line)
            _show(lead, reply, wrapped=to_terminal)
            if reply.quit:
                return
    print()


def _show(lead: str, reply: Reply, *, wrapped: bool) -> None:
    lines = reply.lines + reply.asides
    if wrapped:
        text = screen.render(lines, screen.size()[0], {})
    else:
        text = streams.harmless("".join([line.text + "\n" for line in lines]))
    sys.stdout.write(f"{lead}{text}" if reply.quit else f"{lead}{text}\n{PROMPT}")
    sys.stdout.flush()


def _prompt_again() -> None:
    """Ctrl-C makes a terminal drop the half-typed line, so this is all that is left to do."""
    os.write(sys.stdout.fileno(), f"\n{PROMPT}".encode())
