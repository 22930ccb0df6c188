"""Transcripts: seeded games written down, to be replayed as tests of a module."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from soloplunder.authoring.check.walking import Contents
from soloplunder.errors import UserError
from soloplunder.game.game import Game
from soloplunder.game.reply import Reply
from soloplunder.game.start import new_state
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.scalars import Entity
from soloplunder.world.text import printable

_PROMPT = ">"
_PROSE_KEYS = (
    "intro",
    "text",
    "description",
    "clue",
    "partial",
    "reveal",
    "otherwise",
    "hint",
    "inscription",
)
_PROSE_LISTS = ("ambience", "knows", "rumours")


class Exchange(NamedTuple):
    typed: str | None
    """None for the opening."""
    reply: str


class Transcript(NamedTuple):
    seed: int
    exchanges: list[Exchange]

    @property
    def lines_typed(self) -> list[str]:
        return [exchange.typed for exchange in self.exchanges if exchange.typed is not None]

    def __str__(self) -> str:
        parts = [f"# seed {self.seed}"]
        for typed, reply in self.exchanges:
            # A space keeps a reply's own ">" from reading as a prompt.
            rows = [f" {row}" if row.startswith(_PROMPT) else row.rstrip() for row in reply.splitlines()]
            prompt = [] if typed is None else [f"{_PROMPT} {typed}".rstrip()]
            parts.append("\n".join([*prompt, *rows]).strip("\n"))
        return "\n\n".join(parts) + "\n"


class RecordedGame(Game):
    """An author's game, unsaved, that writes down all that is said."""

    def __init__(self, module: Module, seed: int) -> None:
        super().__init__(module, new_state(module, seed), author=True)
        self.session.plain = True
        self.transcript = Transcript(seed, [])

    def opening(self) -> Reply:
        return self._note(None, super().opening())

    def play(self, line: str) -> Reply:
        return self._note(printable(line).strip(), super().play(line))

    def _note(self, typed: str | None, reply: Reply) -> Reply:
        if not reply.quit:
            self.transcript.exchanges.append(Exchange(typed, reply.text))
        return reply


def folder_of(main_file: Path) -> Path:
    return main_file.with_suffix(".transcripts")


def read(path: Path) -> Transcript:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as plain text, in UTF-8.") from None
    heading = re.match(r"\s*#\s*seed\W*?(-?\d{1,18})\b[^\n]*", text, re.IGNORECASE)
    if heading is None:
        raise UserError(f'{path} must begin with its seed, as in "# seed 1".')
    opening, *turns = re.split(rf"^{_PROMPT} ?", text[heading.end() :], flags=re.MULTILINE)
    exchanges = [
        Exchange(typed.strip(), reply) for typed, _, reply in (turn.partition("\n") for turn in turns)
    ]
    return Transcript(int(heading[1]), [Exchange(None, opening), *exchanges])


def replay(module: Module, transcript: Transcript) -> Transcript:
    """What the game says to the same lines today."""
    game = RecordedGame(module, transcript.seed)
    game.opening()
    for line in transcript.lines_typed:
        game.play(line)
    return game.transcript


def prose_of(module: Module) -> Iterator[tuple[KeyPath, str]]:
    """All that the author wrote for the player to read, with where it is."""
    for where, table in Contents(module).tables(Entity):
        for key in _PROSE_KEYS:
            if (text := getattr(table, key, "")) and isinstance(text, str):
                yield (*where, key), text
        for key in _PROSE_LISTS:
            yield from (((*where, key, index), text) for index, text in enumerate(getattr(table, key, ())))


def unreached(
    prose: Iterable[tuple[KeyPath, str]], transcripts: Iterable[Transcript]
) -> list[tuple[KeyPath, str]]:
    replies = {exchange.reply for transcript in transcripts for exchange in transcript.exchanges}
    said = " ".join(" ".join(replies).split())
    return [(where, text) for where, text in prose if " ".join(text.split()) not in said]
