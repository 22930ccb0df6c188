"""What the narrator remembers between replies. It is saved, but never undone."""

from msgspec import Struct


class Telling(Struct, frozen=True, omit_defaults=True):
    verbose: bool = False
