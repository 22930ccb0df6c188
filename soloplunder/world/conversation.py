"""What the parser remembers between lines. It is saved, but never undone."""

from typing import Literal

from msgspec import Struct


class Query(Struct, frozen=True, omit_defaults=True):
    """A question that the parser has put to the player about an order."""

    wants: Literal["choice", "noun", "consent"]
    order: str
    """The words to read again, once it is answered."""
    choices: tuple[str, ...] = ()
    """The ids of the Things that were offered."""
    chosen: tuple[str, ...] = ()
    """The answers to earlier questions about the same order."""


class Conversation(Struct, frozen=True, omit_defaults=True):
    last_line: str = ""
    """For `again` and `oops`."""
    stumble: str = ""
    """The word of the last line that `oops` replaces."""
    it: str = ""
    """The id of the Thing last named."""
    part: str = ""
    """The part of it that was named."""
    them: tuple[str, ...] = ()
    actors: tuple[str, ...] = ()
    """The characters last given an order, for "he" and "she"."""
    heard: str = ""
    """The narrator's latest words, newest first, so that the player can name them."""
    query: Query | None = None
    talking: bool = False
    """The party has spoken to someone here, and has not since moved, searched or fought."""
