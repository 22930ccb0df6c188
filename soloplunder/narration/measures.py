"""Lengths of time and sizes of rooms, in words."""

from functools import lru_cache

from soloplunder.narration.phrasebook import words
from soloplunder.world.view import Scene


@lru_cache(maxsize=256)
def span(watches: float) -> str:
    """For a story: "a little while", "half a watch", "two watches"."""
    return words("span.some" if round(watches * 2) else "span.brief", watches=watches)


@lru_cache(maxsize=256)
def cost(watches: float) -> str:
    """For a list, in figures where they are whole: "2 watches", "half a watch"."""
    return words("span.whole" if watches == int(watches) else "span.some", watches=watches)


def dimensions(scene: Scene) -> str:
    """ "forty feet by thirty", "ten feet square" or "thirty feet across"."""
    short, long = sorted(scene.size)
    if short != long:
        return words("size.oblong", long=long, short=short)
    return words("size.square" if scene.shape == "square" else "size.across", long=long)
