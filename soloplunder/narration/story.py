"""The reply as it is being told: what a teller writes to, and chooses its words with."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from soloplunder.narration.english import capital
from soloplunder.narration.freshness import Memory
from soloplunder.narration.phrasebook import phrase
from soloplunder.narration.templates import fill
from soloplunder.world.events import Detail, Event
from soloplunder.world.flavour import draw
from soloplunder.world.telling import Telling
from soloplunder.world.text import Line, Style, line
from soloplunder.world.view import View

_PHRASES_REMEMBERED = 24
_SCENERY_REMEMBERED = 200


class Story:
    def __init__(self, view: View, telling: Telling, events: Sequence[Event] = ()) -> None:
        self.view = view
        self.verbose = telling.verbose
        self.events = events
        """All that this reply tells. Hidden rolls are not among them."""
        self.index = 0
        """Which of them is being told."""
        self.scenery = Memory(telling.scenery, _SCENERY_REMEMBERED)
        self._phrases = Memory(telling.phrases, _PHRASES_REMEMBERED)
        self._closing = ""
        self._lines: list[Line] = []
        self._fragments: list[tuple[Style, str]] = []

    @property
    def is_mid_paragraph(self) -> bool:
        return bool(self._fragments)

    def neighbour(self, offset: int) -> Event | None:
        """The event so many after the one being told, or before it."""
        index = self.index + offset
        return self.events[index] if 0 <= index < len(self.events) else None

    def run_before(self, belongs: Callable[[Any], bool]) -> list[Any]:
        """The unbroken run of events just before this one that belong with it, in order."""
        start = self.index
        while start and belongs(self.events[start - 1]):
            start -= 1
        return list(self.events[start : self.index])

    def say(self, text: str, style: Style = "prose") -> None:
        """Continue the paragraph with `text`, exactly as it is. A line break in it starts another."""
        if "\n" in text:
            first, *others = text.strip("\n").split("\n")
            self.say(first, style)
            for other in others:
                self._lines.append(Line(tuple(self._fragments)))
                self._fragments = []
                self.say(other, style)
        elif self._fragments and text:
            last_style, last = self._fragments[-1]
            if last_style == style:
                self._fragments[-1] = (style, f"{last} {text}")
            else:
                self._fragments.append((style, f" {text}"))
        elif text:
            self._fragments.append((style, text))

    @property
    def is_blank(self) -> bool:
        return not (self._lines or self._fragments)

    def paragraph(self) -> None:
        """End the paragraph, if one is begun."""
        if self._fragments:
            self._lines.append(Line(tuple(self._fragments)))
            self._fragments = []

    def apart(self, text: str, style: Style = "prose") -> None:
        """Add a paragraph of its own."""
        self.paragraph()
        self.say(text, style)
        self.paragraph()

    def row(self, text: str, style: Style = "prose") -> None:
        """Add a row that is not to be wrapped."""
        self.paragraph()
        self._lines.append(line(text, style, fixed=True))

    def tell(self, key: str, /, **details: Detail) -> None:
        """Continue the paragraph with a phrase of the phrasebook, in its style."""
        self.report(key, details)

    def report(self, key: str, details: Mapping[str, Detail]) -> None:
        """As `tell`. A heading has a line to itself, and so has a template that ends in a line break."""
        style, variants = phrase(key)
        template = self.pick(variants)
        text = capital(fill(template, details))
        if style == "heading" or template.endswith("\n"):
            self.apart(text, style)
        else:
            self.say(text, style)

    def close_with(self, key: str) -> None:
        """Tell a phrase once all else is told."""
        self._closing = key

    def word(self, key: str, /, **details: Detail) -> str:
        """A phrase of the phrasebook as a clause, to be built into a sentence."""
        return fill(self.pick(phrase(key).variants), details)

    def pick(self, options: Sequence[str]) -> str:
        """One of `options`, and not one that was picked lately."""
        if len(options) == 1:
            return options[0]
        return self._phrases.choose(options, self.draw(f"{self.view.turn}{self._phrases.prints[-8:]}"))

    def is_news(self, text: str) -> bool:
        """Whether it has not been said lately. It is taken to be said now."""
        is_fresh = self._phrases.is_fresh(text)
        if is_fresh:
            self._phrases.note(text)
        return is_fresh

    def draw(self, about: str) -> int:
        return draw(self.view.seed, about)

    def finish(self) -> tuple[list[Line], Telling]:
        if self._closing:
            self.tell(self._closing)
        self.paragraph()
        return self._lines, Telling(self.verbose, self._phrases.prints, self.scenery.prints)


Teller = Callable[[Any, Story], None]
"""Tells one kind of Event."""

Chronicler = Callable[[Any, View], str | None]
"""Gives the journal's line for one kind of Event, or nothing. Modules list theirs in `ENTRIES`."""
