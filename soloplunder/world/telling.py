"""What the narrator remembers between replies. It is saved, but never undone."""

from msgspec import Struct


class Telling(Struct, frozen=True, omit_defaults=True):
    verbose: bool = False
    phrases: str = ""
    """Fingerprints of the last few turns of phrase, oldest first, so that none comes twice running."""
    scenery: str = ""
    """Likewise, and reaching further back, of what has been said about places."""
