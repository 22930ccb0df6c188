"""Lengths of time and sizes of rooms, in words."""

from functools import lru_cache

from soloplunder.narration.phrasebook import words
from soloplunder.world.view import Scene


@lru_cache(maxsize=256)
def span(watches: float) -> str:
    """To the nearest half, for a story: "half a watch", "two watches"."""
    whole, half = divmod(round(watches * 2), 2)
    if not whole:
        return words("span.half" if half else "span.brief")
    if whole == 1:
        return words("span.one-and-a-half" if half else "span.one")
    return words("span.some-and-a-half" if half else "span.some", watches=whole)


@lru_cache(maxsize=256)
def cost(watches: float) -> str:
    """To the nearest half, for a list: "1 watch", "2.5 watches"."""
    rounded = round(watches * 2) / 2
    return words("span.cost", watches=rounded) if rounded >= 1 else words("span.half")


def dimensions(scene: Scene) -> str:
    """ "forty feet by thirty", "ten feet square" or "thirty feet across"."""
    short, long = sorted(scene.size)
    if short != long:
        return words("size.oblong", long=long, short=short)
    return words("size.square" if scene.shape == "square" else "size.across", long=long)
