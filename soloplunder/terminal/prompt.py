"""The prompt: read a line, play it, show the reply. The terminal keeps its scrollback."""

from collections.abc import Iterator
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from soloplunder.game.game import Game
from soloplunder.game.reply import Reply
from soloplunder.narration.page import BLANK
from soloplunder.narration.phrasebook import words
from soloplunder.narration.wrapping import clip
from soloplunder.terminal import screen
from soloplunder.terminal.history import TypedLines
from soloplunder.terminal.status import status_bar
from soloplunder.terminal.suggesting import Suggester
from soloplunder.world.text import printable

_MENU_ROWS = 4
_STYLE = {
    "prompt": "bold",
    "urgent": "bold ansired",
    "auto-suggestion": "ansibrightblack",
    "completion-menu": "bg:default fg:default",
    "completion-menu.completion.current": "bg:default fg:default reverse",
}


def run(game: Game, opening: Reply, history_file: Path | None = None) -> None:
    """Play until the player quits or presses Ctrl-D. The opening has already been shown."""
    if not opening.quit:
        _Prompt(game, history_file).run()


class _Prompt:
    def __init__(self, game: Game, history_file: Path | None) -> None:
        self._game = game
        self._place_names: list[str] | None = None
        self._notice = ""
        self._suggester = Suggester(self._complete)
        keys = KeyBindings()
        keys.add("c-c")(self._clear_line)
        keys.add("<sigint>")(self._clear_line)
        self._session: PromptSession[str] = PromptSession(
            [("class:prompt", "> ")],
            history=TypedLines(history_file) if history_file else InMemoryHistory(),
            completer=self._suggester,
            auto_suggest=self._suggester,
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=_MENU_ROWS,
            bottom_toolbar=self._status,
            key_bindings=keys,
            style=Style.from_dict(_STYLE),
            include_default_pygments_style=False,
            enable_suspend=True,
        )

    def run(self) -> None:
        with screen.on_ctrl_c(lambda: None):  # Between prompts. At one, it is a key like any other.
            while True:
                screen.show([BLANK])
                try:
                    typed = self._session.prompt()
                except EOFError:
                    return
                # A paste may hold several orders.
                if any(self._play(line).quit for line in typed.splitlines() or [""]):
                    return

    def _play(self, line: str) -> Reply:
        self._game.session.width, self._game.session.height = screen.size()
        reply = self._game.play(line)
        screen.show(reply.lines + reply.asides)
        self._place_names, self._notice = None, ""
        if reply.error is None:
            self._suggester.remember(line)
        return reply

    def _complete(self, typed: str) -> list[str]:
        from soloplunder.language.completion import complete  # The first prompt need not wait for it.

        return complete(typed, self._game.view, self._known_places())

    def _known_places(self) -> Iterator[str]:
        """Few lines need these, and a Chart costs more the further the party has been."""
        if self._place_names is None:
            self._place_names = [place.name for place in self._game.chart().places.values()]
        yield from self._place_names

    def _clear_line(self, event: KeyPressEvent) -> None:
        """On a line that is already empty, the player may be trying to leave."""
        self._notice = "" if event.current_buffer.text else words("status.how-to-leave")
        event.current_buffer.cancel_completion()
        event.current_buffer.text = ""

    def _status(self) -> StyleAndTextTuples:
        # The last column is left free, as writing in it scrolls some terminals.
        width = self._session.output.get_size().columns - 1
        if self._notice and not self._session.default_buffer.text:
            return [("", clip(f" {self._notice}", width))]
        pieces = status_bar(self._game.view, width)
        return [("class:urgent" if urgent else "", printable(text)) for text, urgent in pieces]
