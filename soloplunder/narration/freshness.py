"""A short memory of what has been said, so that the narrator can prefer what has not."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

_PRINT_LENGTH = 4


@lru_cache(maxsize=4096)
def _fingerprint(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')) & 0xFFF:03x} "


class Memory:
    """The fingerprints of the last `span` texts, as the one string that a Telling keeps."""

    def __init__(self, prints: str, span: int) -> None:
        self.prints = prints
        self._length = span * _PRINT_LENGTH

    def is_fresh(self, text: str) -> bool:
        return _fingerprint(text) not in self.prints

    def note(self, text: str) -> None:
        fingerprint = _fingerprint(text)
        self.prints = (self.prints.replace(fingerprint, "") + fingerprint)[-self._length :]

    def choose(self, options: Sequence[str], start: int = 0) -> str:
        """The first fresh option from `start` round, or else the one said longest ago. It is noted."""
        chosen, oldest = "", len(self.prints)
        for step in range(len(options)):
            option = options[(start + step) % len(options)]
            said_at = self.prints.find(_fingerprint(option))
            if said_at < oldest:
                chosen, oldest = option, said_at
            if said_at < 0:
                break
        self.note(chosen)
        return chosen
