"""Numbered menus and short questions, asked with `input()`, to suit any terminal or screen reader."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from soloplunder.narration.page import BLANK, sentence
from soloplunder.terminal import screen
from soloplunder.world.text import Line, line, printable

T = TypeVar("T", covariant=True)

_LEAVE = ("q", "quit", "exit")


class Option(NamedTuple, Generic[T]):
    value: T
    label: str
    detail: str = ""
    section: str = ""


class Asker:
    """Raises EOFError when the player leaves, by any means."""

    def __init__(self, *, plain: bool) -> None:
        self._plain = plain

    def show(self, *lines: Line) -> None:
        screen.show(lines, plain=self._plain)

    def ask(self, question: Line) -> str:
        self.show(question)
        while True:
            try:
                return printable(input("> ")).strip()
            except UnicodeDecodeError:
                self.show(sentence("start.unreadable"))
            except KeyboardInterrupt:
                raise EOFError from None

    def pick(self, options: Sequence[Option[T]], default: int = 0) -> T:
        """The option given by its number or by words of its label; or for a bare Enter, the default."""
        self.show(*_listing(options), BLANK)
        question = sentence("start.pick", number=default + 1)
        while answer := self.ask(question).casefold().rstrip("."):
            if answer in _LEAVE:
                raise EOFError
            if len(matches := _matching(options, answer)) == 1:
                return matches[0].value
            question = sentence("start.pick-again", count=len(options))
        return options[default].value


def _listing(options: Sequence[Option[T]]) -> list[Line]:
    lines, section = [], ""
    for number, option in enumerate(options, 1):
        if option.section != section:
            section = option.section
            lines += [BLANK, line(section, "heading")]
        lines.append(Line((("exits", f"{number:>3}  "), ("prose", option.label))))
        if option.detail:
            lines.append(line(f"     {option.detail}", "aside"))
    return lines


def _matching(options: Sequence[Option[T]], answer: str) -> list[Option[T]]:
    numbered = [option for number, option in enumerate(options, 1) if answer == str(number)]
    exact = [option for option in options if answer == option.label.casefold()]
    partial = [
        option
        for option in options
        if f" {answer.removesuffix('s') or answer}" in f" {option.label.casefold()}"
    ]
    return numbered or exact or ([] if answer.isdigit() else partial)
