"""Fills the stock's templates, and draws from its lists so that nothing repeats until it must.

In a template, `{a|b}` is a choice, and `{name}` is a value that the caller gives or a word from words.toml.
"""

import re
import unicodedata
from collections.abc import Container, Sequence
from random import Random
from typing import Any, TypeVar

import msgspec

from soloplunder.authoring.stocking.stock import stock
from soloplunder.narration import english

T = TypeVar("T")
E = TypeVar("E", bound=msgspec.Struct)

_SLOT = re.compile(r"\{([^{}]*)\}")
_LONGEST_ID = 40
LONGEST_NAME = 60


class Wording:
    def __init__(self, seed: str) -> None:
        self.random = Random(seed)
        self.known: dict[str, str] = {}
        """Values that every template may use, such as the patron's name."""
        self._decks: dict[str, list[int]] = {}

    def draw(self, deck: str, options: Sequence[T]) -> T:
        """The next of these options, which are shuffled again when all have been dealt."""
        left = self._decks.setdefault(deck, [])
        if not left:
            left += self.random.sample(range(len(options)), len(options))
        return options[left.pop()]

    def fill(self, template: str, **values: str) -> str:
        is_prose = template.endswith((".", "!", "?", '"'))

        def replace(slot: re.Match[str]) -> str:
            text = self._value(slot[1], values)
            starts_sentence = slot.start() == 0 or template.endswith(". ", 0, slot.start())
            return english.capital(text) if is_prose and starts_sentence else text

        return _SLOT.sub(replace, template)

    def line(self, key: str, /, **values: str) -> str:
        """One of lines.toml."""
        return self.fill(stock().lines[key], **values)

    def listed(self, key: str, /, **values: str) -> tuple[str, ...]:
        """One of lines.toml that is a list of phrases."""
        return tuple(self.fill(phrase, **values) for phrase in stock().lines[key].split(", "))

    def filled(self, entity: E, **values: str) -> E:
        """A copy with every string filled."""
        return msgspec.convert(self._fill_all(msgspec.to_builtins(entity), values), type(entity))

    def _fill_all(self, value: Any, values: dict[str, str]) -> Any:
        if isinstance(value, dict):
            return {key: self._fill_all(inner, values) for key, inner in value.items()}
        if isinstance(value, tuple | list):
            return [self._fill_all(inner, values) for inner in value]
        return self.fill(value, **values) if isinstance(value, str) else value

    def _value(self, slot: str, values: dict[str, str]) -> str:
        if "|" in slot:
            return self.draw(slot, slot.split("|"))
        if slot in values:
            return values[slot]
        if slot in self.known:
            return self.known[slot]
        return self.fill(self.draw(slot, stock().words[slot]))


class Ids:
    """Makes ids from names, each different from the others and from those that are `reserved`."""

    def __init__(self, reserved: Container[str] = ()) -> None:
        self._reserved = reserved
        self._last_number: dict[str, int] = {}

    def new(self, name: str) -> str:
        key = stem = slug(name)
        while key in self._last_number or key in self._reserved:
            self._last_number[stem] = number = self._last_number.get(stem, 1) + 1
            key = f"{stem}-{number}"
        self._last_number[key] = 1
        return key


def slug(name: str) -> str:
    ascii_name = unicodedata.normalize("NFKD", name.replace("'", "")).encode("ascii", "ignore").decode()
    joined = "-".join(re.findall(r"[a-z0-9]+", ascii_name.lower()))
    return joined.lstrip("0123456789-")[:_LONGEST_ID].rstrip("-") or "thing"


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def mentions(text: str, cues: Sequence[str]) -> bool:
    """Whether any of these words or phrases is in the text, perhaps in the plural."""
    spaced = f" {' '.join(words_of(text))} "
    return any(f" {cue} " in spaced or f" {cue}s " in spaced for cue in cues)


def sentence(text: str) -> str:
    return english.capital(text if text.endswith((".", "!", "?")) else f"{text}.")


def bare(phrase: str) -> str:
    """A name for what a phrase speaks of: "rusty axe" for "A rusty axe"."""
    name = re.sub(r"^(?:an?|the|some|several|numerous|various) ", "", phrase.strip(), flags=re.IGNORECASE)
    return (name[:1].lower() + name[1:LONGEST_NAME]).strip() or "thing"
