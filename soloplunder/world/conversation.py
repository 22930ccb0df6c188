"""What the parser remembers between lines. It is saved, but never undone."""

from msgspec import Struct


class Conversation(Struct, frozen=True, omit_defaults=True):
    last_line: str = ""
