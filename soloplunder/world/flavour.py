"""Dice for flavour, apart from the dice for rules: the same on any machine, and never saved."""

from zlib import crc32

_MIXER = 0x9E3779B97F4A7C15


def draw(seed: int, about: str) -> int:
    """A number of 32 bits that depends only on the expedition's seed and what it is about."""
    # A checksum alone is too regular: ids that differ by a digit would draw in step.
    mixed = crc32(f"{seed}:{about}".encode(errors="replace")) * _MIXER
    return ((mixed ^ mixed >> 41) * _MIXER >> 48) & 0xFFFFFFFF
