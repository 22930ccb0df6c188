"""The ways of a Chart as a map sees them: their bearings, and the pairs of places that they join."""

import re
from collections import defaultdict, deque
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from soloplunder.world.terms import COMPASS
from soloplunder.world.view import Chart, ChartedWay

Step = tuple[int, int]

CLIMBS = {"up": -1, "down": 1}


@lru_cache(maxsize=1024)
def bearing(direction: str) -> Step | None:
    """The compass step that an exit's name holds, as "north" and "second north door" both do."""
    return next((COMPASS[word] for word in re.findall(r"\w+", direction.lower()) if word in COMPASS), None)


def door_of(*ends: ChartedWay | None) -> Literal["locked", "secret", "door", ""]:
    """What most needs saying of a way's door, as it is known from either end."""
    known = [way for way in ends if way]
    if any(way.locked for way in known):
        return "locked"
    if any(way.secret for way in known):
        return "secret"
    return "door" if any(way.door for way in known) else ""


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def reverse(step: Step | None) -> Step | None:
    return None if step is None else (-step[0], -step[1])


class Link(Struct, frozen=True):
    """A walked way between two places, with the way back if one is known."""

    start: str
    way: ChartedWay
    back: ChartedWay | None = None

    @property
    def end(self) -> str:
        return self.way.to

    @property
    def step(self) -> Step | None:
        """From start to end. A way that leaves northward and arrives from the west runs north-east."""
        out, back = bearing(self.way.direction), bearing(self.back_direction)
        if out and back and out != back:
            return sign(out[0] - back[0]), sign(out[1] - back[1])
        return out or reverse(back)

    @property
    def descent(self) -> int:
        """How many levels down it leads."""
        return CLIMBS.get(self.way.direction) or -CLIMBS.get(self.back_direction, 0)

    @property
    def back_direction(self) -> str:
        return self.back.direction if self.back else ""


def links(chart: Chart) -> list[Link]:
    """Each walked way once, in the order of first visits."""
    found: list[Link] = []
    unanswered: defaultdict[tuple[str, str], deque[int]] = defaultdict(deque)
    for place in chart.places.values():
        for way in place.ways:
            if way.to not in chart.places or way.to == place.id:
                continue
            if waiting := unanswered[way.to, place.id]:
                index = next((each for each in waiting if _answers(way, found[each].way)), waiting[0])
                waiting.remove(index)
                found[index] = Link(way.to, found[index].way, way)
            else:
                unanswered[place.id, way.to].append(len(found))
                found.append(Link(place.id, way))
    return found


def _answers(back: ChartedWay, way: ChartedWay) -> bool:
    """Whether these are the two ends of one way, for places that several ways join."""
    if back.direction in CLIMBS or way.direction in CLIMBS:
        return back.direction in CLIMBS and way.direction in CLIMBS
    step = bearing(way.direction)
    return bearing(back.direction) == reverse(step) if step else back.name == way.name
