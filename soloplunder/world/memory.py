"""What the parser and the narrator remember between lines. It is saved, but never undone."""

from msgspec import Struct


class Conversation(Struct, frozen=True, omit_defaults=True):
    """The parser's memory: pronouns, the last line, a question that it has asked."""

    last_line: str = ""


class Telling(Struct, frozen=True, omit_defaults=True):
    """The narrator's memory: its settings, and what it said last."""

    verbose: bool = False
